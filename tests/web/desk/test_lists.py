"""The desk's lists and queues, without a browser."""

from datetime import date

import pytest
from sklearn.metrics import cohen_kappa_score

import groundbook
from groundbook.desk.rewordings import paired
from groundbook.errors import Refused
from groundbook.web.desk.drawing import percent, with_support


def test_every_filter_pages_through_just_its_runs(ledger, deck):
    deck("deck", "Salt.", "Flour.")
    runs = [
        {
            "run_id": f"r{n}",
            "cohort": "ab"[n % 2],
            "agent": "xyz"[n % 3],
            "created_at": f"2026-01-{n // 10 + 1:02} 12:00",
            "question": "소금물은 얼마나?" if n in (3, 4) else "How much?",
            "answer": "Salt is good." if n % 4 == 0 else f"Salt is good [deck:{1 + (n < 9)}].",
        }
        for n in range(130)
    ]
    ledger.check(runs[:-2])
    ledger.check(runs[-2:], strict=False)
    ledger.add("withdrawals", run_id="r0", reason="Wrong.", by="human:mina")
    flour = ledger.show("slide_text", text="Flour.")[0]["text_id"]

    def found(**asked):
        ids = []
        while True:
            page = ledger.desk.answers.find(**asked, before=ids[-1] if ids else "")
            ids += [row["run_id"] for row in page.rows]
            if not page.has_more:
                return [int(run_id[1:]) for run_id in reversed(ids)]

    assert found(with_past=True) == list(range(130))
    assert found(words="SAL good") == list(range(1, 130))
    assert found(words="소금") == [3, 4]
    assert found(words="소금", cohort="b") == [3]
    assert found(words="nowhere") == []
    assert found(cohort="b", agent="x") == list(range(3, 130, 6))
    assert found(verdict="held") == list(range(4, 128, 4))
    assert found(verdict="waived") == [128]
    assert found(problem="uncited", agent="y") == list(range(4, 130, 12))
    assert found(problem="uncited", verdict="verified") == []
    assert found(since=date(2026, 1, 2), until=date(2026, 1, 3)) == list(range(10, 30))
    assert found(text_id=flour) == [1, 2, 3, 5, 6, 7]
    assert ledger.desk.answers.names("agent") == ["x", "y", "z"]


def test_turns_lapse_ties_go_to_a_third_and_agreement_is_kappa(ledger, sql):
    ledger.check([{"run_id": f"r{n}", "answer": f"Loaf {n} is sour."} for n in range(4)])
    with (
        groundbook.connect(by="human:a") as one,
        groundbook.connect(by="human:b") as two,
        groundbook.connect(by="human:c") as three,
    ):
        a, b, c = (each.desk.sentences for each in (one, two, three))
        assert [a.next(), b.next(), a.next()] == [("r0", "1"), ("r1", "1"), ("r0", "1")]
        sql("update desk_turn set expires_at = now() where person = 'human:a'")
        assert b.next() == ("r0", "1")
        said = {a: ["no", "no", "needs_none", "yes"], b: ["no", "yes", "needs_none", "yes"]}
        for person, answers in said.items():
            for n, answer in enumerate(answers):
                place = f"r{n}", "1"
                person.judge(*place, answer, seen=person.show(*place)["seen"])
        assert [a.next(), b.next(), c.next()] == [None, None, ("r1", "1")]
    [row] = ledger.show("human_agreement")
    assert (row["agreed"], row["kappa"]) == (3, pytest.approx(cohen_kappa_score(*said.values())))


def test_a_deferred_card_is_not_applied(ledger):
    card = dict.fromkeys(
        ("proposed_patch", "impact_scope", "verify_method", "rollback_method"), "x"
    )
    card_id = ledger.add("cards", **card, pattern_key="k", title="t", source_runs="r")["card_id"]

    def decide(decision, by):
        ledger.add("card-decisions", card_id=card_id, decision=decision, reason="Why not.", by=by)

    with pytest.raises(Refused, match="card_is_judged_by_a_human"):
        decide("deferred", "agent:tutor")
    decide("approved", "human:mina")
    decide("deferred", "human:mina")
    with pytest.raises(Refused, match="was deferred"):
        decide("applied", "agent:tutor")


def test_marks_and_pairs():
    slide = "배추를 소금물에 6시간 절인다."
    marked = with_support(slide, "배추는 8시간 동안 소금물로 절인다 [김치:6].")
    assert "".join(text for _, text in marked) == slide
    assert [text for kind, text in marked if kind] == ["배추를", "소금물에", "시간", "절인다"]
    assert [percent(share) for share in (0.999, 1, 0.001, None)] == ["99%", "100%", "1%", "–"]

    def slides(*texts):
        return [{"slide": n, "title": None, "text": text} for n, text in enumerate(texts)]

    changes = paired(slides("Rye is dark.", "Bake it for an hour."), slides("Bake it for a day."))
    assert {each["old"]["slide"]: bool(each["new"]) for each in changes} == {0: False, 1: True}


def test_words_are_found_as_runs_come_and_not_once_they_are_erased(ledger, deck, sql):
    deck("deck", "Salt.")

    def found(words):
        page = ledger.desk.answers.find(words=words, with_past=True)
        return [row["run_id"] for row in page.rows]

    ledger.check({"run_id": "a", "answer": f"A “quokka”(쿼카는) {'x' * 5000} [deck:1]."})
    assert found("Quok 쿼카") == ["a"]
    ledger.check({"run_id": "b", "answer": "Another/quokka [deck:1]."})
    assert found("quokka") == ["b", "a"]
    assert not sql("select from run join run_word using (run_id) where words <> run_words(run)")
    ledger.forget("run", "a")
    assert not sql("select from run_word where run_id = 'a' and words::text ~ 'quokka'")
    assert found("quokka") == ["b"]
