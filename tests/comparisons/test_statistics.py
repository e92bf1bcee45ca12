"""dbt's arithmetic against statsmodels and ppi-python, and against a truth that is known."""

import numpy
import pytest
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint
from statsmodels.stats.weightstats import CompareMeans, DescrStatsW
from tests.comparisons import simulation

from groundbook import project

# What ppi-python 0.2.3 gives for ppi_mean_ci(truth[:600], scores[:600], scores[600:], alpha=0.05).
# It is no dependency, since it installs a package `tests`, which would hide this one.
PPI_PYTHON = {
    "good": (0.66821945, 0.72374691),
    "lenient": (0.65880915, 0.71716150),
    "harsh": (0.64999788, 0.71205407),
    "useless": (0.64439322, 0.71894011),
}


def ends(row):
    return pytest.approx((row["low"], row["high"]), abs=1e-5)


def test_the_quantiles_are_scipys():
    for line in (project.ROOT / "seeds/quantiles.csv").read_text().split()[1:]:
        probability, degrees, value = line.split(",")
        law = stats.t(int(degrees)) if degrees else stats.norm
        assert float(value) == pytest.approx(law.ppf(float(probability)), abs=1e-6)


def test_differences_agree_with_statsmodels(sql):
    n = 30
    a, b = simulation.two_cohorts(numpy.random.default_rng(1), 1, n, 0.1)
    paired, apart = (simulation.compared(sql, a, b, is_paired=each) for each in (True, False))
    a, b = ({name: values[0] for name, values in side.items()} for side in (a, b))

    assert DescrStatsW(b["attempts"] - a["attempts"]).tconfint_mean() == ends(paired["attempts"][0])
    welch = CompareMeans.from_data(b["attempts"], a["attempts"]).tconfint_diff(usevar="unequal")
    assert welch == pytest.approx([apart["attempts"][0][end] for end in ("low", "high")], abs=0.002)
    counts = (b["verified"].sum(), n, a["verified"].sum(), n)
    assert confint_proportions_2indep(*counts, method="agresti-caffo") == ends(
        apart["first_verified"][0]
    )
    # Agresti and Min's is the plain interval with half a pair more in each cell.
    weighed = DescrStatsW([*(b["verified"] - a["verified"]), 1, -1, 0], [1] * n + [0.5, 0.5, 1])
    margin = 1.959964 * weighed.std / (n + 2) ** 0.5
    assert (weighed.mean - margin, weighed.mean + margin) == ends(paired["first_verified"][0])

    # RS is a regression of each sentence on its cohort, with errors clustered by question.
    sentences = numpy.array(
        [
            (place < side["supported"][question], 1, is_b, question)
            for is_b, side in enumerate((a, b))
            for question in range(n)
            for place in range(side["statements"][question])
        ]
    )
    clusters = {"groups": sentences[:, 3], "use_correction": False}
    fit = sm.OLS(sentences[:, 0], sentences[:, 1:3]).fit(cov_type="cluster", cov_kwds=clusters)
    margin = stats.t.ppf(0.975, n - 1) * fit.bse[1] * (n / (n - 1)) ** 0.5
    assert (fit.params[1] - margin, fit.params[1] + margin) == ends(paired["first_rs"][0])


@pytest.mark.parametrize(("is_paired", "gain"), [(True, 0), (False, 0), (True, 0.1)])
def test_differences_cover_the_truth(sql, is_paired, gain):
    dice = numpy.random.default_rng(2)
    a, b = simulation.two_cohorts(dice, 1200, 30, gain)
    if not is_paired:
        _, b = simulation.two_cohorts(dice, 1200, 30, gain)
    for metric, rows in simulation.compared(sql, a, b, is_paired=is_paired).items():
        assert 0.93 <= simulation.coverage(rows, simulation.true_differences(gain)[metric]) <= 0.97
        if not gain:
            assert 0.03 <= numpy.mean([row["outcome"] != "unclear" for row in rows]) <= 0.07


def test_a_few_like_answers_prove_nothing(sql):
    for questions, outcome in ((1, "unclear"), (2, "unclear"), (8, "better")):
        a, b = simulation.two_cohorts(numpy.random.default_rng(3), 1, questions, 0)
        for side, is_right in ((a, 0), (b, 1)):
            side["verified"][:], side["attempts"][:] = is_right, 2 - is_right
        rows = simulation.compared(sql, a, b, is_paired=True)
        assert {rows[metric][0]["outcome"] for metric in ("first_verified", "attempts")} == {
            outcome
        }


def test_estimates_agree_with_ppi_python(sql):
    for judge, (low, high) in PPI_PYTHON.items():
        # This generator's stream is the same in every release of numpy.
        truth, scores = simulation.population(numpy.random.RandomState(4), 5000, 0.7, judge)
        [row] = simulation.estimated(sql, truth, scores, numpy.arange(600)[None])
        assert row["estimate"] == pytest.approx((low + high) / 2, abs=1e-6)
        # Wilson's interval leans a little towards a half.
        assert (row["low"], row["high"]) == pytest.approx((low, high), abs=0.002)
        assert row["high"] - row["low"] == pytest.approx(high - low, rel=0.02)

    for verdicts in (truth, truth | True):
        [row] = simulation.estimated(sql, verdicts, scores * 0, numpy.arange(50)[None])
        assert proportion_confint(verdicts[:50].sum(), 50, method="wilson") == ends(row)
    [row] = simulation.estimated(sql, truth, scores, numpy.arange(49)[None])
    assert (row["estimate"], row["low"], row["high"]) == (None, None, None)


def test_estimates_cover_the_truth_from_the_smallest_sample(sql):
    dice = numpy.random.default_rng(5)
    for judge, share in (("good", 0.8), ("lenient", 0.6), ("harsh", 0.9)):
        truth, scores = simulation.population(dice, 5000, share, judge)
        rows = simulation.estimated(sql, truth, scores, simulation.draws(dice, 5000, 1200, 50))
        assert 0.93 <= simulation.coverage(rows, truth.mean()) <= 0.97
        assert judge == "good" or abs(rows[0]["judge_alone"] - truth.mean()) > 0.15
