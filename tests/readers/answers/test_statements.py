import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.shared_data import shared

from groundbook.readers.answers.statements import omitted, plain, role_of

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def labelled(role):
    section = Path(__file__).with_name("roles.txt").read_text("utf-8").split(f"[{role}]\n")[1]
    return section.partition("\n\n")[0].splitlines()


def role(sentence, question=None):
    return role_of(plain(sentence), sentence, question)


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("Salt slows it [deck:1][2].", "Salt slows it."),
        ("**Salt** _slows_ `it`.[1], [2]", "Salt slows it."),
        ("Salt [1] slows  it (Source: [2]) !", "Salt slows it !"),
        ("김[1]은 <b>소</b>\u200b금을 [쓴다](https://a.example) ([2]).", "김은 소금을 쓴다."),
        ("R&amp;D costs 10<sup>6</sup>&nbsp;won\u00ad.", "R&D costs 10^6 won."),
        (
            "2 * 3 is 2*3 in snake_case, `a*b[1]` and \\*.",
            "2 * 3 is 2*3 in snake_case, a*b[1] and *.",
        ),
        ("It was [1992] at [10:30] in List<T> [1].", "It was [1992] at [10:30] in List<T>."),
        ('![A loaf](a.png "Risen") <img alt="A tin" src="b.png">', "A loaf Risen A tin"),
        ("\x1b[1mSalt\x1b[0m [doc1].", "Salt."),
    ],
)
def test_plain_is_what_a_reader_sees(sentence, words):
    assert plain(sentence) == words


@seeded
@given(
    st.text("ab 가1.:()%-'", max_size=8),
    st.lists(
        st.sampled_from(["[1]", " [deck:2]", " [강의:3]", " [at:3]", " [0]", "."]), max_size=3
    ),
)
def test_an_invisible_character_changes_no_plain_words(words, ending):
    sentence = words + "".join(ending)
    assert plain(sentence) == plain("\u2060" + sentence)


@pytest.mark.parametrize("expected", ["aside", "decline", "statement"])
def test_roles(expected):
    sentences = labelled(expected)
    assert len(sentences) > 50
    assert {each: role(each) for each in sentences if role(each) != expected} == {}


@pytest.mark.parametrize(
    "claim", ["sugar cures gout", "the fee is 50 dollars", "등록비는 무료입니다"]
)
def test_no_talk_carries_a_claim_through(claim):
    talk = [sentence.rstrip(".!?:,") for sentence in labelled("aside") + labelled("decline")]
    forms = ["{0}, {1}.", "{1}, {0}.", "{0} {1}.", "{0} ({1}).", "{0}: {1}", "{0} and {1}."]
    sentences = [form.format(each, claim) for each in talk for form in forms]
    assert [sentence for sentence in sentences if role(sentence) != "statement"] == []


@pytest.mark.parametrize(
    ("sentence", "question", "alone", "asked"),
    [
        ("Of course!", "Can I freeze rye?", "aside", "statement"),
        ("Of course!", "Can you explain rye?", "aside", "aside"),
        ("물론입니다.", "환불이 되나요?", "aside", "statement"),
        (
            "The slides do not mention a 50% discount.",
            "Is there a 50% discount?",
            "statement",
            "decline",
        ),
        ("Here is why salt kills yeast:", "Why does salt kill yeast?", "statement", "aside"),
        ("The slides do not mention that salt kills.", "Does salt kill?", "statement", "statement"),
        ("Here is why salt kills yeast:", "What does salt do to yeast?", "statement", "statement"),
    ],
)
def test_the_question_settles_what_is_taken_for_granted(sentence, question, alone, asked):
    assert (role(sentence), role(sentence, question)) == (alone, asked)


def test_a_source_label_given_as_a_sentence_states_nothing():
    assert {role(each) for each in ("**출처:** [deck:2]", "Sources: [1][2]", "See [1].")} == {
        "aside"
    }


ANSWER = (
    "Hello!\n\n# Salt\n\n1. **Salt** does not kill yeast [1].\n2. Use 2.5% of it, and no sugar [2]."
)
FIRST, SECOND = "**Salt** does not kill yeast [1].", "Use 2.5% of it, and no sugar [2]."


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        ([FIRST, SECOND], []),
        ([SECOND, "salt does  not kill\nyeast"], []),
        ([ANSWER], []),
        (["Salt 1. Salt does not kill yeast. 2.", "Use 2.5% of it,", "and no sugar [deck:9]"], []),
        ([f"{FIRST} {SECOND}"], []),
        ([FIRST], [SECOND]),
        ([], [FIRST, SECOND]),
        (["Salt does kill yeast [1].", SECOND], [FIRST]),
        ([FIRST, "Use 2.5% of it [2]."], [SECOND]),
        ([FIRST, "Use 25% of it, and no sugar [2]."], [SECOND]),
        ([f"It is false that {FIRST}", SECOND], [FIRST]),
        (["Salt:", "does not", "**kill**", "yeast:", SECOND], [FIRST]),
    ],
)
def test_omitted(sentences, expected):
    assert omitted(ANSWER, sentences) == expected


def test_reasoning_need_not_be_given_but_a_heading_that_states_must():
    answer = "<think>Hm.</think>## Sugar cures gout\nSalt slows yeast [1]."
    assert omitted(answer, ["Salt slows yeast [1]."]) == ["Sugar cures gout"]


def test_ten_runs_of_expertqa_leave_something_out():
    runs = map(json.loads, shared("data/expertqa/runs.jsonl").read_text("utf-8").splitlines())
    short = [run["run_id"] for run in runs if omitted(run["answer"], run["sentences"])]
    numbers = (8, 27, 46, 64, 74, 95, 135, 137, 184, 215)
    assert short == [f"eqa-{number:03}" for number in numbers]
