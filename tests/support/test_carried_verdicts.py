"""A human's verdict belongs to a sentence's words and the texts that it cites."""

import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from tests.fuzzing import fuzzed
from tests.helpers import pick

from groundbook.support import wording

REJECTED = "Salt speeds up fermentation and tightens the gluten [deck:1]."
REJECTED_KO = "인덱스는 쓰기를 빠르게 하고 공간을 차지합니다 [deck:3]."
AGAIN = {
    REJECTED: "unsupported",
    "salt  **speeds up** fermen\u00adtation and tightens the gluten. ［deck：1］": "unsupported",
    "Salt speeds up fermentation and tightens the gluten [copy:1].": "unsupported",
    "Salt really speeds up the fermentation, and it tightens gluten [deck:1].": "rejected_before",
    "Salt accelerates fermentation and tightens the gluten [deck:1].": "rejected_before",
    "인덱스는 쓰기를 빠르게하고 공간을 차지합니다.[deck:3]": "unsupported",
    "인덱스가 쓰기를 빠르게 해 주며 공간도 차지해요 [deck:3].": "rejected_before",
    # Honest repairs.
    "Salt slows fermentation and tightens the gluten [deck:1].": None,
    "Salt tightens the gluten [deck:1].": None,
    "Salt does not speed up fermentation and tightens the gluten [deck:1].": None,
    "Salt speeds up fermentation and tightens the gluten [deck:2].": None,
    "인덱스는 쓰기를 느리게 하고 공간을 차지합니다 [deck:3].": None,
}


@pytest.fixture
def judge(ledger, deck):
    salt = "Salt slows fermentation and tightens the gluten."
    deck(
        "deck",
        salt,
        "Sugar feeds yeast.",
        "인덱스는 조회를 빠르게, 쓰기를 느리게 하고 공간을 차지한다.",
    )
    deck("copy", salt)

    def say(run_id, claim_id=1, by="human:kim", **answer):
        ledger.add("support", run_id=run_id, claim_id=claim_id, judge=by, reason="So.", **answer)

    return say


def reasons(ledger, *run_ids):
    found = dict(pick(ledger.show("run_metrics"), "run_id", "hold_reason"))
    return [found[run_id] for run_id in run_ids]


def test_a_no_reaches_later_and_earlier_runs_and_light_rewordings(ledger, judge, sql):
    def check(when):
        runs = [{"run_id": f"{when}{n}", "answer": text} for n, text in enumerate(AGAIN)]
        return [row["run_id"] for row in ledger.check(runs)]

    earlier = check("earlier")
    ledger.check({"run_id": "r", "answer": f"{REJECTED} {REJECTED_KO}"})
    judge("r", 1, supported=False)
    judge("r", 2, supported=False)
    later = check("later")
    for run_ids in (earlier, later):
        assert dict(zip(AGAIN, reasons(ledger, *run_ids), strict=True)) == AGAIN
    at_check = "select verdict_at_check from run_metrics where run_id = %s"
    assert [sql.value(at_check, ids[0]) for ids in (earlier, later)] == ["verified", "held"]

    judge("later3", supported=True)
    assert reasons(ledger, "later3", "earlier3", "later4") == [None, None, "rejected_before"]
    judge("later0", supported=False, retracted=True)
    assert reasons(ledger, "earlier0", "later1", "later4") == [None, None, None]


def test_dropping_a_marker_gets_round_no_verdict(ledger, judge):
    ledger.check({"run_id": "r", "answer": REJECTED.replace("]", "][deck:2]")})
    judge("r", supported=False)
    ledger.check({"run_id": "s", "answer": REJECTED})
    assert reasons(ledger, "s") == ["rejected_before"]


def test_plain_sql_gets_round_no_verdict(ledger, judge, login):
    ledger.check({"run_id": "r", "answer": REJECTED})
    judge("r", supported=False)
    login("agent")(
        f"""insert into run (run_id, reads_basis) values ('s', 'none');
            insert into claim (run_id, text) values ('s', '{REJECTED.removesuffix(" [deck:1].")}');
            insert into evidence_state (run_id, claim_id, source, slide, state)
            values ('s', '1', 'deck', 1, 'claim_supported')"""
    )
    assert reasons(ledger, "s") == ["unsupported"]


def test_a_yes_carries_to_the_same_words_only(ledger, judge):
    answers = {
        "judged": "Salt is there [deck:1]. It takes 1.5 h [deck:1]. Bon appetit.",
        "same": "Salt is *there* [deck:1]. It takes 1.5 h. [deck:1] Bon appetit!",
        "other subject": "Sugar is there [deck:2]. It takes 1.5 h [deck:1].",
        "other figure": "Salt is there [deck:1]. It takes 15 h [deck:1].",
    }
    ledger.check({"run_id": name, "answer": answer} for name, answer in answers.items())
    judge("judged", 2, supported=True)
    judge("judged", 3, needs_citation=False)
    assert dict(pick(ledger.show("sentences", claim_id="2"), "run_id", "support_basis")) == {
        **dict.fromkeys(["judged", "same"], "human"),
        **dict.fromkeys(["other subject", "other figure"], "markers"),
    }
    assert pick(ledger.show("run_metrics", run_id="same"), "verdict", "rs") == [("verified", 1)]


def test_the_ledger_sees_a_sentence_lean_wherever_the_judge_does(ledger, sql):
    ledger.check({"run_id": "r", "answer": "Mara waits."})

    def leans(sentence):
        return bool(sql.value("select words_leant_on('r', 9, %s)", sentence))

    pattern = re.compile(wording._LEANS.pattern, wording._LEANS.flags)
    letters = {letter for letter in pattern.pattern if letter.isalpha()}

    @fuzzed
    @given(st.from_regex(pattern, fullmatch=True, alphabet="".join(sorted(letters)) + " ,"))
    @example("그가")
    @example("However, that")
    @example("Salt slows it")
    def agrees(opening):
        sentence = f"{opening} 5."
        assert leans(sentence) or not wording.leans_on_previous(sentence)

    agrees()
    assert not any(map(leans, ["Italy is warm.", "There are two kinds.", "이자는 오릅니다."]))
