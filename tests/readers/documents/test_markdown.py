from pathlib import Path

import pytest

from groundbook.readers.documents import read_document, read_slides


def slides(text):
    return read_slides(Path("a.md"), text.encode())


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (
            "Lead\n# One\n### Two ##\nThree\n=====\n\nFour\n---",
            [None, "One", "Two", "Three", "Four"],
        ),
        ("---\ntitle: a\n# remark\n---\n# One", ["One"]),
        ("+++\ntitle = 'a'\n+++\n# One", ["One"]),
        ("---\n# One\n\ntext\n\n---\n# Two", ["One", "Two"]),
        ("<!--\n# Hidden\n-->\n\n<br>\n\n# One", ["One"]),
        ("<style>\np {}\n</style>\n# One", ["One"]),
        ("# One\n```\n# code\n```\n\n    # code\n> # quoted\n\n#tag", ["One"]),
        ("# One\n|a|b|\n|-|-|\n|1|2|\n---\n", ["One"]),
        ('# <span style="x">라이선스</span>는 **굵게**<br>[`a`](b) &amp;', ["라이선스는 굵게 a &"]),
        ("# List<String>\n#\ntext", ["List<String>", None]),
    ],
)
def test_sections(text, titles):
    assert [slide.title for slide in slides(text)] == titles


def test_the_body_keeps_markdown_and_code_but_not_html():
    kept = "1. **a** [deck:1] `<b>` <name> if a <b and c> d\n```\n<!-- x --> &amp;\n```"
    [slide] = slides(f"# T\n<b>x</b>y<!-- note -->&lt;\n\n{kept}\n")
    assert slide.text == f"T\nxy<\n\n{kept}"


def test_what_is_not_read_is_named():
    deck = b"---\nmarp: true\nfooter: Draft\n---\nA `![a](b)`\n\n---\n![](b.png) <img src=c>"
    unread = [slide.unread for slide in read_document(Path("a.md"), deck)]
    assert unread == [["header or footer"], ["picture", "picture"]]


def test_html_that_changes_a_number_is_written_out():
    [slide] = slides("# 10<sup>6</sup>\nCO<sub>2</sub> <del>5</del>3 `2<sup>2</sup>`")
    assert slide == ("10⁶", "10⁶\nCO₂ ~~5~~3 `2<sup>2</sup>`")


BODY = "# One\n## More\n\n---\n\nTwo\n```\n---\n```\n\n---\n\n---\n\n# Four\n\n---\n"
FRONTS = ["marp: true", "paginate: true", "theme: seriph", "theme: black", "slides: true"]


@pytest.mark.parametrize(
    "top",
    [
        *(f"---\n{front}\n---\n\n" for front in FRONTS),
        "<!-- _class: lead -->\n",
        '<!-- .slide: data-background="red" -->\n',
    ],
)
def test_a_deck_is_cut_at_its_rules(top):
    texts = [slide.text for slide in slides(top + BODY)]
    assert texts == ["One\n\nMore", "Two\n```\n---\n```", "", "Four"]
    assert [slide.text for slide in slides(top + BODY + "\nFive\n")] == [*texts, "Five"]


@pytest.mark.parametrize(
    "top",
    [
        "",
        *(f"---\n{front}\n---\n" for front in ("marp: false", "layout: post", "theme: grief")),
        "```\n<!-- _class: lead -->\n```\n",
    ],
)
def test_a_rule_in_a_note_cuts_nothing(top):
    assert [slide.title for slide in slides(top + BODY) if slide.title] == ["One", "More", "Four"]


@pytest.mark.parametrize(
    ("text", "texts"),
    [
        ("---\nmarp: true\n---\nA\n---\nB\n\n***\nC", ["A\nB", "C"]),
        ("---\nheadingDivider: 2\n---\n<!-- x -->\n# A\n### B\n## C", ["A\n\nB", "C"]),
        ("---\nformat: revealjs\ntitle: T\n---\n## A\n\n---\n\n## B", ["T", "A", "B"]),
        ("---\ntheme: moon\n---\nA\n---\nB\n----\nC", ["A", "B", "C"]),
        (
            "---\nseparator: <!--s-->\nverticalSeparator: ^\\n--\\n\n---\nA\n<!--s-->\nB\n--\nC",
            [*"ABC"],
        ),
        (
            "A\n---\nlayout: two-cols\n---\nB\n::right::\n<v-click>C</v-click>\n"
            "---\nhide: true\n---\nHidden\n---\nWarning: it burns.\n---\n# D",
            ["A", "B\n\nC", "Warning: it burns.", "D"],
        ),
    ],
)
def test_each_program_cuts_in_its_own_way(text, texts):
    assert [slide.text for slide in slides(text)] == texts
