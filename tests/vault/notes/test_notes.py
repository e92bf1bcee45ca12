"""Notes as text: bytes, front matter, links, patches and the title rule. No database."""

import codecs
import random
import unicodedata

import pytest
from tests.vault.files import block

from groundbook.errors import BadInput
from groundbook.vault.edits import patches
from groundbook.vault.inbox.related import Relatives
from groundbook.vault.inbox.summaries import statements_of
from groundbook.vault.notes import front_matter, links, titles
from groundbook.vault.notes.note import Note
from groundbook.vault.wording import language_of

TEXT = "---\ntitle: 김치\n---\n# 김치\n\n배추를 절인다.\n\n양념을 넣는다."
SAVED = {
    "utf-8": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "cp949": lambda text: text.replace("\n", "\r\n").encode("cp949"),
    "utf-16-le": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
}


def note(text, path="note.md"):
    return Note.parse(path, text.encode())


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_an_edit_keeps_encoding_and_line_ends(save):
    old = Note.parse("a.md", save(TEXT))
    assert (old.text, old.data) == (TEXT, save(TEXT))
    new = TEXT.replace("절인다.", "절인다.\n똠방각하") + "\n끝"
    assert old.with_text(new).data == save(new)
    assert titles.without_duplicate(old).data == save(TEXT.replace("# 김치\n", ""))


def test_lines_that_stay_keep_their_own_end_and_unicode_form():
    apart = unicodedata.normalize("NFD", "김치")
    old = note(f"{apart}\r\n\none\n\r\ntwo\r\n\u2028\fthree\r\n")
    new = old.with_text(old.text.replace("one", "1\n2"))
    assert new.raw == f"{apart}\r\n\n1\n2\r\n\r\ntwo\r\n\u2028\fthree\r\n"


def test_a_character_that_the_encoding_lacks_is_named():
    old = Note.parse("a.md", TEXT.encode("cp949"))
    with pytest.raises(BadInput, match="cp949, which cannot hold '🥬'"):
        _ = old.with_text(TEXT + "🥬").data


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Note\n\nText\n", "\nText\n"),
        ("\n#  note #\nText", "\nText"),
        ("Note\n====\nText", "Text"),
        ("---\ntitle: 'A: b'\n---\n\n# A: b\nText", "---\ntitle: 'A: b'\n---\n\nText"),
        ("# Twice\n\n# Twice\nText", "\n# Twice\nText"),
        ("# Note\n# Note\n\n# Note\n", "# Note\n\n# Note\n"),
        *(
            (same, same)
            for same in ("# Other\n", "## Note\n", "Text\n\n# Note\n", "```\n# Note\n```\n", "")
        ),
    ],
)
def test_only_a_leading_h1_equal_to_the_title_goes(before, after):
    assert titles.without_duplicate(note(before)).raw == after


def test_the_rule_is_taken_only_for_the_whole_instruction():
    asked = ["제목 중복 제거", "중복된 제목을 지워줘.", "Please remove the duplicate title!"]
    other = ["제목 중복 제거하고 요약해줘", "do not remove the duplicate title", "remove the title"]
    assert [said for said in asked + other if titles.is_asked(said)] == asked


def test_links_of_every_form_are_found_and_none_in_code():
    text = """\
---
up: "[[Parent]]"
---
[[Plain]] [[A/B#Part|shown]] ![[pic.png|300]] [[#^block]]
| [[Cell\\|alias]] |
[a](one%20two.md#x "title") ![b](<my pic.png>) [![c](inner.png)](https://example.org/a)
<img src="tag.png"> https://example.org/bare.

[ref]: other/ref.md
[^1]: a footnote.

`[[span]]` ``a ` [[span2]]`` \\[[escaped]] %% [[hidden]] %% <!-- [[comment]] -->

- item
\t- [[Nested]]

~~~
[[fenced]]
~~~

    [[indented]]

> ```
> [[quoted code]]
> ```
"""
    assert [str(link) for link in links.find(note(text))] == [
        *("[[Parent]]", "[[Plain]]", "[[A/B#Part]]", "![[pic.png]]", "[[#^block]]", "[[Cell]]"),
        *("(one two.md#x)", "!(my pic.png)", "!(inner.png)", "(https://example.org/a)"),
        *("!(tag.png)", "(https://example.org/bare)", "(other/ref.md)", "[[Nested]]"),
    ]


@pytest.mark.parametrize(
    ("link", "path"),
    [
        ("[[NOTE]]", "a/note.md"),
        ("[[b/note]]", "deep/b/note.md"),
        ("[[top]]", "top.md"),
        ("[t](top.md)", "a/top.md"),
        ("[t](../top.md)", "top.md"),
        ("[t](/top.md)", "top.md"),
        ("[[v1.2]]", "v1.2.md"),
        ("![[pic.png]]", "files/pic.png"),
        ("[[김치]]", unicodedata.normalize("NFD", "김치.md")),
        ("[[ote]]", None),
        ("[[pic]]", None),
    ],
)
def test_a_link_leads_where_obsidian_would_take_it(link, path):
    files = ["a/note.md", "deep/b/note.md", "top.md", "a/top.md", "v1.2.md", "files/pic.png"]
    index = links.Index([*files, unicodedata.normalize("NFD", "김치.md")])
    [found] = links.find(note(link))
    assert index.resolve(found, "a/here.md") == path


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("tags: [a, b] # why\n", "tags:\n- 새\n"),
        ("tags:\n  - a\n  - b\n# of the next\n", "tags:\n- 새\n# of the next\n"),
        ("tags:\n", "tags:\n- 새\n"),
        ("tags: |\n  a\n  b\n", "tags:\n- 새\n"),
    ],
)
def test_setting_a_field_leaves_the_other_lines(old, new):
    frame = '---\ndate:   2026-01-02\n{}z: "007"\n---\nBody'
    assert front_matter.with_field(frame.format(old), "tags", ["새"], "") == frame.format(new)


def test_front_matter_is_told_from_rules_and_a_slip_lifts_no_lock():
    assert not front_matter.read("---\nA slide\n---\nAnother").text
    slipped = front_matter.read("---\ntitle: a: b\nlocked: true\n---\n")
    assert slipped.error
    assert slipped.is_locked
    assert not front_matter.read("---\nlocked: false\n---\nlocked: true").is_locked


def patched(text, patch):
    return patches.apply(text, patches.parse(patch, "p"), "n")


def test_blocks_apply_in_any_order_and_an_empty_one_takes_its_line():
    patch = "Why:\r\n```\n" + block("three", "3") + block("one\ntwo", "") + "```\n"
    assert patched("zero\none\ntwo\nthree!\n", patch) == "zero\n3!\n"


@pytest.mark.parametrize(
    ("patch", "said"),
    [
        (block("one", "1") + block("four", "4"), "block 2 .* matches nowhere"),
        (block("aa", "b"), "more than once, first on lines 3 and 3"),
        (block("one\ntw", "1") + block("two", "2"), "blocks 1 and 2 overlap"),
        (block("", "x"), "searches for nothing"),
        (block("one\n=======", "1"), "line 4: this block has two lines"),
        ("<<<<<<< SEARCH\none\n=======\n1\n", "line 1: this block has no end"),
        ("<<<<<<< SEARCH\none\n>>>>>>> REPLACE", "line 3: .* out of place"),
        ("one", "holds no block"),
    ],
)
def test_a_patch_that_does_not_fit_says_why(patch, said):
    with pytest.raises(BadInput, match=said):
        patched("one\ntwo\naaa\n", patch)


def test_no_jumble_of_patch_lines_does_more_than_its_blocks_say():
    chance, applied = random.Random(5), 0
    loose = ["<<<<<<< SEARCH\n", "=======\n", ">>>>>>> REPLACE\n", "one\n", "\n"]
    for _ in range(2000):
        parts = chance.choices(
            [*loose, block("two", "2"), block("one", "1")], k=chance.randint(1, 6)
        )
        try:
            result = patched("head\none\ntwo\ntail\n", "".join(parts))
        except BadInput:
            continue
        applied += 1
        assert result.startswith("head\n")
        assert result.endswith("tail\n")
    assert applied > 100


def test_language_goes_by_the_words_not_the_code_between_them():
    assert language_of("Apache License 2.0 라이선스는 NOTICE 파일을 요구한다") == "ko"
    assert language_of("The word 김치 is one that the whole of the world has come to know") == "en"
    assert language_of("これは日本語の文書です") == "other"


def test_related_notes_are_those_whose_names_the_text_uses(ledger):
    notes = [
        note("", "art.md"),
        note("---\naliases: [소금물]\n---\n", "brine.md"),
        note("", "License.md"),
        note("", "2026-01-02.md"),
        note("", "격리수준.md"),
        note("", "의사.md"),
    ]
    text = "Start 2026-01-02: licenses, a license. 소금물에 절인다. 그의 사과, 격리 수준."
    with ledger._pool.borrow() as database:
        found = Relatives(database, notes).of(text, 5)
    assert [each.path for each in found] == ["격리수준.md", "brine.md", "License.md"]


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("Salt slows it [3].", "Salt slows it."),
        ("A share lies in [0, 1].", "A share lies in (0, 1)."),
        ("Read `row[1]` and `__init__` **first**.", "Read row(1) and __init__ first."),
    ],
)
def test_a_summary_drops_a_documents_citations_and_keeps_its_other_brackets(sentence, said):
    assert statements_of(sentence, 1) == [(said, 1)]
