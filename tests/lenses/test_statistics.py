"""The three statistics against their reference libraries, on ragged panels with abstentions."""

from collections import defaultdict

import krippendorff
import numpy
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import fleiss_kappa

answers = st.sampled_from(["yes", "no", "yes", "no", "abstain"])
items = st.lists(
    st.tuples(st.lists(answers, max_size=5), st.lists(answers, max_size=3)), max_size=9
)


def reference_fleiss(counts):
    """statsmodels wants equal panels, so it gives the observed agreement of each size of panel."""

    def chance(table):
        return ((numpy.sum(table, axis=0) / numpy.sum(table)) ** 2).sum()

    by_size = defaultdict(list)
    for row in counts:
        by_size[sum(row)].append(row)
    if len(by_size) == 1:
        return fleiss_kappa(counts)
    observed = sum(
        len(table)
        * (1 if chance(table) == 1 else 1 - (1 - fleiss_kappa(table)) * (1 - chance(table)))
        for table in by_size.values()
    )
    return (observed / len(counts) - chance(counts)) / (1 - chance(counts))


def close_to(value):
    return None if value is None else pytest.approx(value, rel=0, abs=1e-9)


@settings(
    max_examples=40,
    deadline=None,
    derandomize=True,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(items)
@example([(["yes", "yes"], ["yes"]), (["yes"], ["yes"])])
@example([(["yes", "no", "no"], ["no"]), (["yes", "yes", "yes"], ["yes", "no"])])
def test_the_statistics_match_the_libraries(desk, sql, items):
    with sql.connection.transaction(force_rollback=True):
        desk.judge("w", "l", "human:alone", "abstain")
        desk.judge("w", "l", "agent:a", "abstain")
        for number, (humans, agent) in enumerate(items):
            desk.work(f"w{number}")
            desk.judge(f"w{number}", "l", "agent:a", *agent)
            for rater, answer in enumerate(humans):
                desk.judge(f"w{number}", "l", f"human:{rater}", answer)
        [panel] = sql("select * from panel_agreement where judge_kind = 'human'")
        [lens] = sql("select * from lens_agreement where judge_kind = 'human'")
        [judge] = sql("select * from judge_accuracy")

    tallies = [(humans.count("yes"), humans.count("no")) for humans, _ in items]
    counts = [tally for tally in tallies if sum(tally) >= 2]
    is_defined = bool(counts) and all(numpy.sum(counts, axis=0))
    kappa = reference_fleiss(counts) if is_defined else None
    alpha = (
        krippendorff.alpha(value_counts=numpy.array(tallies), level_of_measurement="nominal")
        if is_defined
        else None
    )
    assert panel["items"] == lens["items"] == len(counts)
    assert panel["fleiss_kappa"] == lens["fleiss_kappa"] == close_to(kappa)
    assert panel["krippendorff_alpha"] == close_to(alpha)

    pairs = [
        (answer, "yes" if yeses > noes else "no")
        for (yeses, noes), (_, agent) in zip(tallies, items, strict=True)
        for answer in agent
        if yeses != noes and answer != "abstain"
    ]
    has_both = len({answer for pair in pairs for answer in pair}) == 2
    assert judge["items"] == len(pairs)
    assert judge["cohen_kappa"] == close_to(
        cohen_kappa_score(*zip(*pairs, strict=True)) if has_both else None
    )
