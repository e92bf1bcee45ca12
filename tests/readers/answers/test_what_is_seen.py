"""Whatever a reader sees as a statement becomes a sentence, and nothing else does."""

from pathlib import Path

import pytest

from groundbook.readers import front_matter
from groundbook.readers.answers.markers import Citation, find_citations
from groundbook.readers.answers.reasoning import without_reasoning
from groundbook.readers.answers.sentences import split_sentences
from groundbook.readers.answers.statements import plain
from groundbook.readers.documents import read_slides
from groundbook.readers.logs.spans import Span, marked_sentences

CITED = "Salt slows the yeast [1]."
SEEN = ("Salt slows the yeast.", [1])


def read(answer):
    return [
        (plain(text), [number for _, number in cited]) for text, cited in split_sentences(answer)
    ]


TITLE_PLACES = [
    "## {}",
    "> # {} #",
    "{}\n===",
    "<h3>{}</h3>",
    "| {} | Notes |\n|-|-|\n| | [9] |",
    "<table><caption>{}</caption></table>",
    "<table><tr><th>{}</th></tr></table>",
    "<details><summary>{}</summary></details>",
    "<figure><figcaption>{}</figcaption></figure>",
    "![{}](a.png)",
    '<img src="a.png" alt="{}">',
    "> [!TIP] {}",
    "---\ntitle: Draft\nsummary: {}\n---",
]
OTHER_PLACES = [
    "**{}**",
    "> {}",
    "```\n{}\n```",
    "~~~markdown\n- {}\n~~~",
    "```python\nx = 1\n{}.\n```",
    "```sh\n# {}.\n```",
    "<pre>\n{}\n</pre>",
    "$$\n\\text{{{}}}\n$$",
    "    {}",
    "References\n- {}",
    "References\n- [{}](https://a.example)",
    "---\nNote: {}\n---",
    "Hi.\n<think>{}</think>",
    "Hi.\n<think>\n{}",
    "```\n<think>\n{}.\n</think>\n```",
    "```\nIt is so.\n- <!--\n```\n{}\n\n-->",
]


@pytest.mark.parametrize("claim", ["Sugar cures a dense loaf", "인덱스는 쓰기를 빠르게 한다"])
@pytest.mark.parametrize("place", TITLE_PLACES + OTHER_PLACES)
def test_a_statement_is_a_sentence_wherever_it_stands(place, claim):
    *before, last = read(f"{place.format(claim)}\n\n{CITED}")
    assert last == SEEN
    assert [cited for words, cited in before if claim in words] in ([[]], [[9]])


@pytest.mark.parametrize("place", TITLE_PLACES)
def test_a_title_is_no_sentence(place):
    for title in ("Salt", "Baking times and temperatures", "인덱스의 장단점"):
        assert read(f"{place.format(title)}\n\n{CITED}") == [SEEN]


def test_which_headings_state_something():
    names = (
        "Key points|Step 2: Mix the dough|1.2 Storage|5 baking tips|How salt works|"
        "What is an index?|Why it matters|Pros and cons|Operating systems overview|Week 3|"
        "Postgres 15|Use cases|C#|Materials needed|Required reading|Salt vs. sugar|"
        "The 7-day rule|Topics covered in class|3장 인덱스|트랜잭션 개요|인덱스란?|"
        "빵을 굽는 방법|인덱스가 필요한 이유|주의할 점|장점 3가지|데이터 흐름"
    )
    claims = (
        "Salt Kills Yeast|Indexes speed up writes|Copyright expires|Rye is toxic|"
        "Never add salt|Fee: $50|Bake at 180 °C|Answer: sugar|Registration required|"
        "Why salt kills yeast|No|Kim invented the radio|Store bread in the fridge|"
        "Salt (a mineral) spoils dough|Sugar = cure|Ｓａｌｔ ｋｉｌｌｓ|Salt ki\u200blls|"
        "La sal mata la levadura.|塩は酵母を殺します|등록비 5만 원|상업적 이용 불가|"
        "쓰기가 빨라짐|등록은 필요 없음|소금은 효모의 적|마감: 금요일"
    )
    assert [title for title in names.split("|") if read(f"# {title}")] == []
    assert [title for title in claims.split("|") if not read(f"# {title}")] == []


@pytest.mark.parametrize(
    "code",
    [
        '```python\ndef f(a):\n    """\n    Return the sum.\n    """\n    # It adds them.\n```',
        "```\npip install requests\ngit add .\nkubectl get pods\n```",
        "```\nSELECT name FROM users\nWHERE age IS NULL\n```",
        "```sql\n-- 인덱스를 만든다\nCREATE INDEX a ON b (c);\n```",
        '```json\n{\n  "note": "It is in a string.",\n}\n```',
        "```yaml\nname: It runs the tests\non: push\n```",
        "```c\n/*\nThis adds them up.\n*/\nint a[2];\n```",
        "```\nHello, world!\n```",
        "---\ndescription: Cited summary of Rye.\n---\n### 원문에서 뽑은 문장 (모델 없음)",
        "---\ntitle: Rye is sour\noriginal: a/Rye is sour.pdf\npages_read: 1-3, 7\n---",
        "Sources\n- Original: [Rye is sour.pdf](a/Rye%20is%20sour.pdf)",
        "| No. | Heat (°C) | Required | 8 GB |\n|-|-|-|-|\n| | | | |",
        "---\ndate: 2026-01-01 10:00\ntags: [a, b]\nquestion: Is salt bad at 2%?\n---",
    ],
)
def test_code_and_bookkeeping_stay_out(code):
    assert read(f"{code}\n\n{CITED}") == [SEEN]


@pytest.mark.parametrize(
    "label",
    [
        "**출처:** [deck:2]",
        "Sources: [2]",
        "(출처: 강의 자료 [deck:2])",
        "> *Source: Baking basics, slide 2 [2]*",
        "## References\n- [2]",
        "### Sources: [2]",
        "See also [2].",
    ],
)
def test_a_source_label_gives_its_markers_to_the_statement_before(label):
    assert read(f"## Salt kills yeast\n\n{label}") == [("Salt kills yeast", [2])]
    assert read(f"It rises.\n\nThanks!\n\n{label}") == [("It rises.", [2]), ("Thanks!", [])]
    assert read(f"It rises.\n\n# Salt\n\n{label}") == [("It rises.", [])]
    assert read(label) == []


def test_a_source_label_hides_no_statement():
    assert read("Source: coal is cheap [1]") == [("Source: coal is cheap", [1])]


@pytest.mark.parametrize(
    "reasoning",
    [
        "<think>\nMaybe [2].\n\nNo.\n</think>\n\n",
        " <THINKING>a</THINKING><think></think>",
        "Maybe [2].\n</think>\n",
        "[THINK]Maybe [2].[/THINK]",
        "<|channel|>analysis<|message|>Hm [2]<|end|><|start|>assistant<|channel|>final<|message|>",
        "Thinking: Maybe [2].\n\n",
        "Thinking: Maybe.\n\nOr [2].\nSignature: abc=\n\nRedacted Thinking: xyz\n\n",
    ],
)
def test_reasoning_in_front_is_left_out(reasoning):
    assert without_reasoning(reasoning + CITED) == CITED
    assert read(reasoning + CITED) == [SEEN]
    assert find_citations(reasoning + CITED) == [Citation(None, 1)]


@pytest.mark.parametrize("answer", [f"<think>{CITED}", f"Thinking: {CITED}", f"{CITED}</think>"])
def test_reasoning_alone_is_no_answer(answer):
    assert read(answer) == []


def test_a_tag_elsewhere_hides_nothing_and_lends_no_marker():
    assert read("It rises <think>maybe [1]</think> It falls.") == [
        ("It rises", []),
        ("maybe", [1]),
        ("It falls.", []),
    ]
    assert read("It rises.<think>[1]</think>") == [("It rises.", [])]
    for mention in ("`</think>`", "</think>", "<think> and </think>"):
        assert [cited for _, cited in read(f"It rises. It has {mention} in it [1].")] == [[], [1]]
    once = without_reasoning(f"<think>a</think>It rises.</think>{CITED}")
    assert read(once) == [("It rises.", []), SEEN]


@pytest.mark.parametrize(
    "leftover",
    [
        "\x1b[0m",
        "\x1b[38;5;196m\x1b[K",
        "\\u001b[0m",
        " \ue200cite\ue202turn1view0\ue202turn0search12\ue201",
        " citeturn1view0",
        " fileciteturn0file2",
        " :contentReference[oaicite:3]{index=3}",
        "<|im_end|>",
    ],
)
def test_a_leftover_is_no_sentence(leftover):
    assert read(f"{leftover}{CITED}{leftover}\n{leftover}".replace("0Salt", "0 Salt")) == [SEEN]


def test_a_leftover_hides_no_statement():
    assert len(read(f"\ue200cite\ue202Sugar cures gout\ue201\n\n\x1b]It rises.\n\n{CITED}")) == 3


def test_markers_of_azure_and_ragflow_are_refs():
    assert read("A [1][doc9]. B [doc1, doc2]. C [ID:0][ID: 2, 3]. D [ID:0-1].") == [
        ("A.", [1, 9]),
        ("B.", [1, 2]),
        ("C.", [1, 3, 4]),
        ("D.", [1, 2]),
    ]
    assert find_citations("[ID:0] [doc1:3]") == [Citation(None, 1), Citation("doc1", 3)]
    assert find_citations("[ID:2]", is_source="ID".__eq__) == [Citation("ID", 2)]


@pytest.mark.parametrize(
    ("top", "is_settings"),
    [
        ("---\ntitle: Rye is sour.\ntags:\n- a\n---\n", True),
        ("\n---\r\nTitle: Rye\r\n...\r\n", True),
        ('+++\ntitle = "Rye"\n+++\n', True),
        ("---\nNote: rye is sour.\n---\n", False),
        ("---\n주의: 호밀은 시다\n---\n", False),
        ("---\ntitle: Rye\n\nRye is sour.\n\n---\n", False),
        ("+++\nRye is sour.\n+++\n", False),
        ("---\ntitle: Rye\n", False),
    ],
)
def test_front_matter_is_only_settings(top, is_settings):
    text = f"{top}\nOats have no gluten."
    assert (front_matter.split(text)[1] != text) == is_settings
    slides = read_slides(Path("a.md"), text.encode())
    assert (
        "".join(slide.text for slide in slides).strip() == "Oats have no gluten."
    ) == is_settings


def test_a_logged_citation_falls_on_a_heading_that_states():
    text = "## Salt kills yeast\nSalt kills yeast quickly."
    assert marked_sentences(text, [Span(3, 19, 1)], "log") == [
        "Salt kills yeast [1]",
        "Salt kills yeast quickly.",
    ]
