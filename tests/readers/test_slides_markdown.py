from pathlib import Path

import pytest

from groundbook.readers.documents import read_slides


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
