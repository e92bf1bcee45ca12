"""The report, in real Chromium."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from tests.helpers import HOSTILE, SCHEMA, assert_text_stayed_text

from groundbook import project
from groundbook.publications.browser import opened


def report(cli, *options):
    cli("report", "--out", "out/report.html", *options)
    return Path("out/report.html").read_text("utf-8")


def fill(ledger, deck, text):
    """A row behind every panel, with `text` in every field that a user writes."""
    source, by = "<i>" + text[-150:], f"human:{text}"
    deck(source, f"{text} 5. Bake it hot.", f"{text} 6", numbering=text, layer="source")
    deck("other", "One.", numbering=text)
    described = dict.fromkeys(("run_id", "question", "agent", "cohort"), text)
    answer = f"Bake it hot [{source}:1]. `{text}` [{source}:9]."
    ledger.check(described | {"answer": answer, "read": [{"source": source, "slide": 1}]})
    cell = {"cell_id": text, "question": text, "answer": f"`{text}`"}
    dates = {"as_of": "2020-01-01", "review_by": "2020-01-02"}
    ledger.publications.add({"publication_id": text, "title": text, **dates, "cells": [cell]})
    card = "pattern_key title proposed_patch impact_scope verify_method rollback_method"
    verdict = {"answer": "yes", "judge": by}
    for kind, texts, others in [
        ("figures", "figure_id phrase", {}),
        ("measurements", "figure_id method", {"value": 5, "by": by}),
        ("cards", card, {"source_runs": [text]}),
        ("mistakes", "pattern what fix_where", {"fix_layer": "memory"}),
        ("experiments", "experiment_id metric plan", {"direction": "lower", "baseline": 1}),
        ("lenses", "lens_id name question", {}),
        ("works", "work_id", {}),
        ("lens-verdicts", "work_id lens_id evidence", verdict),
        ("lens-verdicts", "work_id lens_id evidence", verdict | {"judge": f"agent:{text}"}),
    ]:
        least = {"min_change": 0} if kind == "experiments" else {}
        ledger.add(kind, **dict.fromkeys(texts.split(), text), **others, **least)
    ledger.database.insert(
        "receipt",
        {"kind": text, "subject": text, "outcome": "fail", "trace": "[]", "proof": "[]"}
        | {"verdict": json.dumps([{"criterion": text, "verdict": "fail"}, "odd", {}])},
    )


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_users_text_stays_text_in_every_field(cli, ledger, deck, lang):
    fill(ledger, deck, HOSTILE)
    html = report(cli, "--lang", lang)
    assert not re.search(r"<link|@import|url\((?!#)|href=\"(?!#)", html)
    with opened(html, None, 1280) as page:
        assert page.get_attribute("html", "lang") == lang
        assert page.locator(".empty").count() == 0
        for section in page.locator("section").all():
            assert "<i>W" in section.inner_text() or "<script>" in section.inner_text()
        assert_text_stayed_text(page)


def test_the_page_opens_with_attention_and_sets_each_slide_beside_its_sentence(cli, ledger, deck):
    fill(ledger, deck, "plain")
    with opened(report(cli), None, 1280) as page:
        assert page.locator("section").first.get_attribute("id") == "attention"
        assert "The source has no such slide." in page.inner_text("#attention")
        assert page.locator(".tiles b").all_inner_texts() == ["0", "1", "50.0%", "100%"]
        assert "the gate working" in page.inner_text(".tiles")
        for guide in page.locator("div.panel > h3 + .guide, .tiles .guide").all_inner_texts():
            assert re.search("better|good", guide)

        good, bad = page.locator(".said").all()
        slide = page.locator(".slides").first
        assert "Bake it hot." in slide.inner_text()
        assert slide.bounding_box()["x"] > good.bounding_box()["x"] + good.bounding_box()["width"]

        def colours():
            style = "node => getComputedStyle(node)"
            bar = page.locator(".desk .mark-rect path").first.evaluate(f"{style}.fill")
            return {bar, *(each.evaluate(f"{style}.backgroundColor") for each in (good, bad))}

        light = colours()
        page.emulate_media(color_scheme="dark")
        assert len(light | colours()) == 6


def test_an_empty_ledger_says_so_and_a_changed_file_is_noticed(cli, ledger, deck):
    assert report(cli).count('class="empty"') == 8
    deck("deck", "One.")
    ledger.check({"answer": "So [deck:1]."})
    Path("deck.txt").write_text("Two.")
    assert project.seed("codes_ko")["stale"]["meaning"] in report(cli, "--lang", "ko")
    assert ".html" in cli("report", "--out", "report.pdf", status=2).output


def test_commands_name_their_ledger_and_sources_are_named_whole(cli, ledger, deck):
    names = ["제과제빵 기능사 필기 대비 특강 제3강 발효와 반죽 온도", "a-long-name-" * 6 + "end"]
    for name in names:
        deck(name, "One.", layer="source")
    ledger.check({"answer": "Uncited."})
    with opened(report(cli), None, 375) as page:
        assert page.inner_text(".where code").startswith(f"groundbook --schema {SCHEMA} show ")
        drawn = "".join(page.locator("#layers .phone text").all_text_contents()).replace(" ", "")
        assert all(name.replace(" ", "") in drawn for name in names)
    demo = replace(ledger.settings, db="groundbook_demo", schema="akm", home=Path("/a home"))
    assert demo.command == "GROUNDBOOK_HOME='/a home' groundbook --db groundbook_demo"


def test_a_large_ledger_gives_a_small_page_that_says_what_it_left_out(cli, ledger, deck):
    deck("deck", *[f"{n} " + "<&> 긴 글 " * 300 for n in range(5)])
    sentence = "긴 <&> 문장 " * 60 + "[deck:1-6]. "
    ledger.check(
        {"answer": sentence * 12, "cohort": f"c{n}", "created_at": 1_600_000_000 + n * 86_400}
        for n in range(200)
    )
    html = report(cli)
    assert len(html.encode()) < 5_000_000
    for shown in ("15 of 200", "180 of 200", "10 of 200", "10 of 12", "3 of 6"):
        assert f"Showing {shown};" in html


def test_intervals_are_drawn(cli, ledger, deck, sql):
    deck("deck", *(f"Loaves of kind {number} have seeds." for number in range(50)))
    ledger.check(
        {"cohort": cohort, "key": f"q{slide}", "read": [f"deck:{slide}"]}
        | {"answer": f"Loaves have seeds [deck:{slide}]." + " So does rye." * (cohort == "old")}
        for cohort in ("old", HOSTILE)
        for slide in range(1, 51)
    )
    ledger.samples.draw(50, HOSTILE)
    sql(
        """insert into support (run_id, claim_id, judge, supported, reason)
           select run_id, claim_id, 'human:editor', place > 10, 'Read.' from drawn_sentence"""
    )
    with opened(report(cli), None, 1280) as page:
        compared = page.locator(".panel", has_text="Is the newest cohort better?")
        assert compared.locator(".desk .mark-symbol path").count() == 6
        assert "Better" in compared.locator("tr", has_text="Verified at once").inner_text()
        estimated = page.locator(".panel", has_text="Truly supported sentences")
        assert estimated.locator(".desk .mark-rule.role-mark line").count() == 1
        assert all(share in estimated.inner_text() for share in ("80.0%", "67.0%", "88.8%"))
        assert_text_stayed_text(page)
