"""The one-page grid, in real Chromium."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from PIL import Image
from tests.helpers import HOSTILE, assert_text_stayed_text, pick, write
from tests.shared_data import shared

from groundbook.publications.browser import opened

PRIMER = Path(__file__).with_name("openchain.yml")


def test_ten_cells_on_openchain_go_through_review_to_a_second_edition(cli, ledger):
    folder, name = shared("data/openchain"), "compliance-primer"
    stale_slides = json.loads((folder / "expected.json").read_text("utf-8"))["stale_slides"]
    ledger.sources.add(folder / "curriculum-1.2.pptx", name="curriculum")
    cli("publications", "add", PRIMER)
    cli("publications", "publish", name)
    ledger.sources.add(folder / "curriculum-2.0.pptx", name="curriculum")

    primer = yaml.safe_load(PRIMER.read_text("utf-8"))
    cells = {cell["cell_id"]: cell for cell in primer["cells"]}
    diff = cli.json("publications", "diff", name)
    assert dict(pick(diff["cells"], "cell_id", "status")) == {
        cell_id: "stale_answer"
        if any(f":{slide}]" in cell["answer"] for slide in stale_slides)
        else "current"
        for cell_id, cell in cells.items()
    }
    moves = pick(diff["changed"], "slide", "current_slide")
    assert moves == [(13, 12), (15, 14), (20, 19), (4, None), (25, 24)]

    cells["foss"]["answer"] = "Open Source terms let anyone change and share it [curriculum:12]."
    cells["policy"] |= {"question": "What is public domain?", "answer": "Free [curriculum:18]."}
    cli("publications", "add", write("second.yml", yaml.safe_dump(primer)))
    cli("publications", "publish", name, status=3)
    decisions = dict.fromkeys(cells, "keep") | {"foss": "update", "policy": "replace"}
    rows = "".join(f"{name},{cell},{decision},Read it\n" for cell, decision in decisions.items())
    sheet = write("reviews.csv", f"publication_id,cell_id,decision,reason\n{rows}")
    cli("load", "cell-reviews", sheet, "--by", "human:editor")
    cli("publications", "publish", name)
    cli("gate", "publications", "citations")

    cli("publications", "render", name, "--out", "page.html")
    with opened(Path("page.html").read_text("utf-8"), None, 1280) as page:
        marked = [cell.get_attribute("data-cell") for cell in page.locator(".changed").all()]
        assert marked == ["foss", "policy"]
        assert page.inner_text("[data-cell=copyleft] .cite") == "curriculum:14"
        assert page.inner_text("[data-cell=copyright] .cite") == "curriculum:6"
        for part in ("Edition 2", "2026-12-01", "2099-06-30", "curriculum · revision 2 · 20"):
            assert part in page.inner_text("body")


def test_the_page_is_stable_and_its_png_is_cropped_with_its_glyphs(ledger, deck, draft):
    def rendered(out):
        ledger.publications.render("p", out)
        return Path(out).read_bytes()

    deck("김치", "여덟 시간 절인다.")
    answer = "2026. 12. 1. 기준 **10%**가 여덟 시간이다 [김치:1]."
    draft(a=("절이는 시간은?", answer))
    assert rendered("a.html") == rendered("b.html")
    for part in ("기준일", "<p>2026. 12. 1. 기준 <strong>10%"):
        assert part in Path("a.html").read_text("utf-8")
    first = rendered("a.png")
    width, height = Image.open("a.png").size
    assert (width, height < 900) == (2400, True)
    # Empty boxes in place of Hangul would look the same whatever the syllables.
    draft(a=("절이는 시간은?", answer.replace("여덟", "아홉")))
    assert rendered("b.png") != first


def test_a_korean_png_needs_a_korean_font(cli, draft, monkeypatch):
    def font_files(pattern):
        said = subprocess.check_output(["fc-list", "--format", "%{file}\n", pattern], text=True)
        return set(said.splitlines())

    fonts = Path("fonts").resolve()
    fonts.mkdir()
    shutil.copy(min(font_files(":lang=en") - font_files(":lang=ko")), fonts)
    config = f"<fontconfig><dir>{fonts}</dir><cachedir>{fonts}</cachedir></fontconfig>"
    monkeypatch.setenv("FONTCONFIG_FILE", str(write(fonts / "fonts.conf", config)))
    draft(a="여덟 시간이다.")
    said = cli("publications", "render", "p", "--out", "a.png", status=2).output
    assert "Korean glyphs" in said


def test_users_text_stays_text_in_every_field(ledger, deck):
    name = "<b>" + "W" * 150
    deck(name, "One.")
    answer = f"{HOSTILE} [a](javascript:alert(1)) ![b](http://localhost/b) [{name}:1]."
    cell = {"cell_id": HOSTILE, "question": HOSTILE, "answer": answer}
    dates = {"as_of": "2020-01-01", "review_by": "2020-01-02"}
    ledger.publications.add({"publication_id": HOSTILE, "title": HOSTILE, **dates, "cells": [cell]})
    ledger.publications.render(HOSTILE, "page.html")
    with opened(Path("page.html").read_text("utf-8"), None, 1280) as page:
        assert_text_stayed_text(page)
        assert page.locator("a").count() == 0
        assert page.get_attribute("article", "data-cell") == HOSTILE


@pytest.mark.parametrize("out", ["page.html", "page.png"])
def test_text_that_overflows_fails_the_render_and_names_its_cell(cli, draft, out):
    draft(short="Fits.", long="가나다 " * 700)
    said = cli("publications", "render", "p", "--out", write(out, "earlier"), status=2).output
    assert "overflows cell long of p" in said
    assert Path(out).read_text() == "earlier"


def test_a_template_of_ones_own_is_escaped_and_measured(cli, draft):
    def render(template, status=0):
        arguments = ("--out", "page.html", "--template", write("own.html", template))
        return cli("publications", "render", "p", *arguments, status=status).output

    draft(narrow=("<i>?", "Fits."), wide="W" * 60)
    grid = """{% for cell in cells %}<div data-cell="{{ cell.cell_id }}" style="width: WIDTH">
              {{ cell.question }} {{ cell.answer_html }}</div>{% endfor %}"""
    assert "overflows cell wide of" in render(grid.replace("WIDTH", "200px"), status=2)
    render(grid.replace("WIDTH", "1200px"))
    assert "&lt;i&gt;?" in Path("page.html").read_text()
    assert "own.html, line 2" in render("\n{{ cels }}", status=2)
    assert "own.html, line 3" in render("\n\n{% for %}", status=2)
    assert "overflow was not checked" in render("{{ publication.title }}")


def test_without_chromium_html_is_written_with_a_notice(cli, draft, monkeypatch, tmp_path):
    draft(a="Fits.")
    monkeypatch.setattr("groundbook.publications.browser._PROGRAMS", ())
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    assert "was not checked" in cli("publications", "render", "p", "--out", "a.html").stderr
    assert "not on PATH" in cli("publications", "render", "p", "--out", "a.png", status=2).stderr
    monkeypatch.setenv("GROUNDBOOK_CHROMIUM", str(tmp_path / "lost"))
    assert "no program" in cli("publications", "render", "p", "--out", "a.png", status=2).stderr
