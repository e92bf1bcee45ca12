"""Generated rows through the ledger's own views, with each trial a cohort."""

import numpy

# A judge's scores, as beta distributions, of supported sentences and of others.
JUDGES = {
    "good": ((1.2, 0.25), (0.4, 0.9)),
    "lenient": ((9, 1), (5, 3)),
    "harsh": ((4, 5), (2, 8)),
    "useless": ((2, 2), (2, 2)),
}


def feed(sql, view, **columns):
    """Puts a table of these arrays under an inner view. Its other columns are null."""
    arrays = dict(zip(columns, numpy.broadcast_arrays(*columns.values()), strict=True))
    if not sql.value("select to_regclass(%s)", f"fed_{view}"):
        sql(f"create unlogged table fed_{view} (like {view})")
        sql(f"create or replace view {view} as select * from fed_{view}")
    sql(f"truncate fed_{view}")
    with sql.connection.cursor().copy(f"copy fed_{view} ({', '.join(arrays)}) from stdin") as copy:
        for row in zip(*(array.ravel().tolist() for array in arrays.values()), strict=True):
            copy.write_row(row)
    sql(f"analyze fed_{view}; set jit = off")


def answers(dice, ease):
    """Answers whose sentences share the answer's own quality, and so are not independent."""
    quality = dice.beta(4 * ease, 4 * (1 - ease))
    statements, reads = dice.integers(1, 8, ease.shape), dice.integers(2, 7, ease.shape)
    supported = dice.binomial(statements, quality)
    return {
        "verified": dice.binomial(1, quality),
        "declined": dice.binomial(1, (1 - quality) / 2),
        "attempts": 1 + dice.binomial(2, 1 - quality),
        "supported": supported,
        "statements": statements,
        "faithful": supported,
        "judged": statements,
        "used_reads": dice.binomial(reads, quality),
        "reads": reads,
    }


def true_differences(gain):
    shares = dict.fromkeys(("first_verified", "first_rs", "eu", "faithfulness"), gain)
    return shares | {"attempts": -2 * gain, "declined": -gain / 2}


def two_cohorts(dice, trials, questions, gain):
    """Both answer the same questions, of which some are hard."""
    ease = dice.uniform(0.35, 0.85, (trials, questions))
    return answers(dice, ease), answers(dice, ease + gain)


def compared(sql, a, b, *, is_paired):
    """The rows of cohort_comparison by metric, each in the order of the trials."""
    columns = {}
    for side, given in (("a", a), ("b", b)):
        for name, values in (given | {"run_id": a["verified"]}).items():
            absent = numpy.full(values.shape, None)
            parts = [values] if is_paired else [values, absent][:: 1 if side == "a" else -1]
            columns[f"{name}_{side}"] = numpy.hstack(parts)
    trial = numpy.arange(len(a["verified"]))[:, None]
    feed(sql, "int_question_pairs", cohort_a=trial, cohort_b="b", is_compared=True, **columns)
    by_metric = {}
    for row in sql("select * from cohort_comparison order by cohort_a::integer"):
        by_metric.setdefault(row["metric"], []).append(row)
    return by_metric


def population(dice, size, share, judge):
    truth = dice.random(size) < share
    scores = (dice.beta(*shape, size) for shape in JUDGES[judge])
    return truth, numpy.where(truth, *scores)


def estimated(sql, truth, scores, drawn):
    """The rows of faithfulness_estimates. `drawn` has a row of places for each trial."""
    trial = numpy.arange(len(drawn))
    feed(sql, "int_cohorts", cohort=trial)
    feed(
        sql,
        "int_drawn_sentences",
        cohort=trial[:, None],
        population=len(scores),
        score_mean=scores.mean(),
        score_variance=scores.var(),
        score=scores[drawn],
        state=numpy.where(truth[drawn], "supported", "unsupported"),
        is_counted=True,
    )
    return sql("select * from faithfulness_estimates order by cohort::integer")


def draws(dice, size, trials, verdicts):
    return numpy.array([dice.choice(size, verdicts, replace=False) for _ in range(trials)])


def coverage(rows, truth):
    return numpy.mean([row["low"] <= truth <= row["high"] for row in rows])
