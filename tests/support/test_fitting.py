"""Thresholds that are fitted to humans' verdicts."""

import random

from tests.helpers import pick

from groundbook.support.fitting import Example, fit
from groundbook.support.scoring import Limits, Score

EDITOR = "human:editor"


def test_a_fit_is_tried_on_held_out_verdicts_and_adopted_by_a_human(ledger, deck, sql, cli):
    deck("deck", *(f"Loaves of kind {number} have seeds." for number in range(200)))
    ledger.check(
        {
            "run_id": f"r{run}",
            "answer": " ".join(
                f"Loaf {run} has {size} seeds [deck:{10 * run + size + 1}]." for size in range(10)
            ),
            "read": ["deck:1-200"],
        }
        for run in range(20)
    )
    sql(
        """insert into support (run_id, claim_id, judge, supported, reason)
           select run_id, claim_id, %s, position > 2, 'Read.' from claim""",
        EDITOR,
    )
    refusal = cli("fit-support", status=2).stderr
    assert "there are 0 and 0" in refusal
    assert "200 more have no score" in refusal

    # A judge that tells them apart, but on a scale that today's thresholds miss.
    sql(
        """insert into sentence_score
               (run_id, claim_id, tier, judge, is_provisional, score, contradiction)
           select run_id, claim_id, 'local', 'a judge', false,
               case when position > 2 then 0.03 else 0.01 end,
               case when position > 2 then 0.02 else 0.04 end
           from claim"""
    )
    assert "Nothing has changed" in cli("fit-support").stdout
    cli("fit-support", "--adopt", status=2)
    cli("fit-support", "--adopt", "--by", "agent:eager", status=3)
    assert not ledger.show("support_fit")

    result = cli.json("fit-support", "--adopt", "--by", EDITOR)
    good, bad = (row["in_doubt"] for row in result["confusion"][:2])
    assert good + bad == result["held_out_sentences"] == 200 - result["fitted_sentences"]
    assert pick(result["confusion"][2:], "passed", "in_doubt", "held") == [
        (good, 0, 0),
        (0, 0, bad),
    ]
    [stored] = ledger.show("support_fit")
    assert pick([stored], "hold_from", "doubt_below", "by") == [(0.03, 0.02, EDITOR)]
    assert len(stored["fitted_on"]) == result["fitted_sentences"]
    assert ledger.fit_support()["confusion"][0]["passed"] == good


def test_fitted_thresholds_hold_few_supported_sentences_that_they_never_saw():
    dice = random.Random(1)

    def example(is_supported):
        score = dice.betavariate(4, 2) if is_supported else dice.betavariate(2, 4)
        return Example("", is_supported, Score(score, 1 - score))

    unseen = [example(True).score for _ in range(4000)]
    shares = []
    for _ in range(30):
        limits = fit(
            [example(place < 120) for place in range(160)], Limits(0.8, 0.5), 0.02, 0.9, 0.35
        )
        shares.append(sum(map(limits.holds, unseen)) / len(unseen))
    assert 0.005 < sum(shares) / len(shares) <= 0.02
