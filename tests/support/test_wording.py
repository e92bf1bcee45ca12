import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.support.answers import labelled

from groundbook.support import wording
from groundbook.support.cases import Case


def problem(case):
    finding = wording.judge(case)
    return finding and finding.problem


@pytest.mark.parametrize("label", ["right", "absent", "changed_figure", "unrelated"])
def test_wording_holds_what_is_plainly_wrong_and_nothing_else(label):
    expected = None if label in ("right", "absent") else label
    assert [case.sentence for _, case in labelled(label) if problem(case) != expected] == []


def test_the_excerpt_is_the_line_that_gives_the_other_figure():
    texts = ("Salt\nUse 2% salt.", "Baking\nSteam for 10 minutes.\nBake at 230 °C for 40 minutes.")
    place, start, end = wording.judge(Case("Bake at 180 °C.", texts)).excerpt
    assert texts[place][start:end] == "Bake at 230 °C for 40 minutes."


@pytest.mark.parametrize(
    ("sentence", "text"),
    [
        ("소금은 발효를 늦춥니다.", "Salt slows fermentation."),
        ("An index makes every read faster.", "인덱스는 조회를 빠르게 한다."),
        ("Das Salz ist nicht gut für die Hefe.", "Salt is bad for the yeast."),
        ("Salt slows fermentation.", " \n"),
    ],
)
def test_it_abstains_on_what_words_cannot_tell(sentence, text):
    assert wording.judge(Case(sentence, (text,))) is None


def test_a_pronoun_or_a_demonstrative_leans_on_the_sentence_before():
    leaning = ["It also firms.", "However, they differ.", "이는 느립니다.", "또한 이 값은 큽니다."]
    alone = ["Italy is warm.", "There are two kinds.", "이자는 오릅니다.", "그림은 둘입니다."]
    assert list(filter(wording.leans_on_previous, leaning + alone)) == leaning


def test_similarity_counts_content_words_whatever_their_endings():
    assert wording.similarity("메모리를 설정합니다.", "메모리는 설정한다") == 1
    assert 0 < wording.similarity("Salt slows the yeast.", "Salt slowed fermentation.") < 1
    assert wording.similarity("The salt is here.", "The oven is here.") == 0


PIECES = [
    *"019 .,:/-~%$|\t\n\"'만억시월일분원반İ½٣",
    "one ",
    "may ",
    "a ",
    " and ",
    "hundred",
    "m",
    "salt",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(TEXTS, TEXTS)
def test_any_text_is_judged_and_none_is_held_against_itself(sentence, text):
    finding = wording.judge(Case(sentence, (text,)))
    if finding:
        assert 0 <= finding.score <= 1
        assert 0 <= finding.excerpt.start < finding.excerpt.end <= len(text)
    line = " ".join(text.split())
    assert problem(Case(line, (line,))) is None


def test_importing_the_tiers_loads_no_runtime():
    code = "import sys, groundbook.support.local; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "onnxruntime", "huggingface_hub"} & set(loaded)
