"""Fitting the local judge's two thresholds to a ledger's own verdicts."""

import hashlib
import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from groundbook.database.session import Database, Record
from groundbook.database.thresholds import limit, threshold
from groundbook.errors import BadInput
from groundbook.support.scoring import Limits, Score, limits_of

_STEP = 1e-6  # Scores are stored to six places.
_HELD_OUT_OF = 3

_VERDICTS = """
    select {schema}.words_of(claim.text) as words, judged.support_ids, final.answer, scored.*
    from (
        select run_id, claim_id, array_agg(support_id) as support_ids from {schema}.support
        where judge like 'human:%' and supported is not null
        group by run_id, claim_id
    ) as judged
    join {schema}.claim using (run_id, claim_id)
    cross join lateral (
        select min(answer) as answer from {schema}.final_support
        where run_id = judged.run_id and claim_id = judged.claim_id
            and question = 'supported' and judge_kind = 'human'
    ) as final
    left join lateral (
        select score, contradiction, problem, case_sha256 from {schema}.sentence_score
        where run_id = judged.run_id and claim_id = judged.claim_id
            and tier = 'local' and not is_provisional
        order by seq desc limit 1
    ) as scored on true
    where not exists (select from {schema}.forgetting where run_id = judged.run_id)
    order by judged.run_id, judged.claim_id
"""


class Example(NamedTuple):
    words: str
    is_supported: bool
    score: Score

    @property
    def is_held_out(self) -> bool:
        """By its words alone, so a sentence stays on its side wherever and whenever it recurs."""
        return int.from_bytes(hashlib.sha256(self.words.encode()).digest()) % _HELD_OUT_OF == 0


def fit_support(database: Database, by: str | None, *, adopt: bool) -> Record:
    if adopt and not by:
        raise BadInput("A human adopts thresholds. Give --by human:NAME.")
    with database.snapshot():
        verdicts, today = database.rows(_VERDICTS), limits_of(database)
    examples = _examples(verdicts)
    _require_enough(database, examples, verdicts)
    fitted = [each for each in examples if not each.is_held_out]
    held_out = [each for each in examples if each.is_held_out]
    shares = (
        float(threshold(database, f"fit_{name}_share")) for name in ("held", "caught", "doubted")
    )
    proposed = fit(fitted, today, *shares)
    fit_id = None
    if adopt:
        words = {each.words for each in fitted}
        used = sorted(
            each for row in verdicts if row["words"] in words for each in row["support_ids"]
        )
        row = {**proposed._asdict(), "fitted_on": used, "by": by}
        fit_id = database.insert("support_fit", row)["fit_id"]
    return {
        "fit_id": fit_id,
        "fitted_sentences": len(fitted),
        "held_out_sentences": len(held_out),
        **proposed._asdict(),
        "confusion": [
            *_confusion("today", today, held_out),
            *_confusion("proposed", proposed, held_out),
        ],
    }


def _examples(verdicts: Sequence[Record]) -> list[Example]:
    """A sentence that recurs with the same texts is one example."""
    found = {
        (row["words"], row["case_sha256"]): Example(
            row["words"],
            row["answer"] == "yes",
            Score(row["score"], row["contradiction"], row["problem"]),
        )
        for row in verdicts
        if row["answer"] and row["score"] is not None
    }
    return list(found.values())


def _require_enough(
    database: Database, examples: Sequence[Example], verdicts: Sequence[Record]
) -> None:
    yeses, noes = (
        len({each.words for each in examples if each.is_supported is side})
        for side in (True, False)
    )
    wanted = limit(database, "fit_supported_verdicts"), limit(database, "fit_unsupported_verdicts")
    sides = {(each.is_held_out, each.is_supported) for each in examples}
    if yeses >= wanted[0] and noes >= wanted[1] and len(sides) == 4:
        return
    cure = "Judge more at groundbook desk."
    if unscored := sum(row["score"] is None for row in verdicts if row["answer"]):
        cure += (
            f" {unscored:,} more have no score of the local judge; those that cite a text get one"
            " from groundbook judge-support --support local."
        )
    raise BadInput(
        f"Too few verdicts to fit on. It takes {wanted[0]} different sentences that humans found"
        f" supported and {wanted[1]} that they did not, and there are {yeses:,} and {noes:,}."
        f" {cure}"
    )


def fit(
    examples: Sequence[Example], today: Limits, held: float, caught: float, doubted: float
) -> Limits:
    """Hold all that `held` allows, then doubt until `caught` or `doubted` is reached."""
    good = [each.score for each in examples if each.is_supported]
    bad = [each.score for each in examples if not each.is_supported]

    # Of n + 1, since the share is meant for the next sentence. The wording's holds use it up.
    spare = math.floor(held * (len(good) + 1)) - 1 - sum(bool(each.problem) for each in good)
    against = sorted((each.contradiction or 0 for each in good if not each.problem), reverse=True)
    passed = against[max(spare, 0)] if against else 1
    above = [
        value for each in bad if not each.problem and (value := each.contradiction or 0) > passed
    ]
    hold_from = (
        _between(passed, min(above)) if above else max(today.hold_from, _between(passed, passed))
    )

    good_scores, bad_scores = (sorted(each.score or 0 for each in side) for side in (good, bad))
    last_caught = bad_scores[math.ceil(caught * len(bad)) - 1]
    next_good = min((score for score in good_scores if score > last_caught), default=last_caught)
    most = good_scores[min(math.floor(doubted * len(good)), len(good) - 1)]
    return Limits(hold_from, min(_between(last_caught, next_good), most))


def _between(lower: float, upper: float) -> float:
    """Above `lower`, and as far from both as can be."""
    return min(1.0, round(max((lower + upper) / 2, lower + _STEP), 6))


def _confusion(name: str, limits: Limits, examples: Sequence[Example]) -> list[Record]:
    def state(score: Score) -> str:
        return "held" if limits.holds(score) else "in_doubt" if limits.doubts(score) else "passed"

    counts = Counter((each.is_supported, state(each.score)) for each in examples)
    return [
        {"thresholds": name, **limits._asdict(), "humans_say": said}
        | {column: counts[side, column] for column in ("passed", "in_doubt", "held")}
        for side, said in ((True, "supported"), (False, "unsupported"))
    ]
