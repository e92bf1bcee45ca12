"""Prints how often the intervals cover the truth, and the verdicts that the judge's scores save.

python -m tests.benchmarks.comparisons [FOLDER] [--cache FOLDER]
"""

import argparse
from pathlib import Path

import numpy
import psycopg
from psycopg.rows import dict_row
from tests.benchmarks import fit_support, support_data
from tests.benchmarks.fit_support import show
from tests.comparisons import simulation
from tests.generated import scratch_server
from tests.helpers import Sql

import groundbook
from groundbook.support import local

TRIALS = 2000
POPULATION = 20_000


def differences(sql, dice):
    rows = []
    for questions, is_paired, gain in (
        (10, True, 0),
        (30, True, 0),
        (30, False, 0),
        (30, True, 0.1),
        (100, True, 0),
    ):
        a, b = simulation.two_cohorts(dice, TRIALS, questions, gain)
        if not is_paired:
            _, b = simulation.two_cohorts(dice, TRIALS, questions, gain)
        found, truth = (
            simulation.compared(sql, a, b, is_paired=is_paired),
            simulation.true_differences(gain),
        )
        covered = (f"{simulation.coverage(found[name], truth[name]):.1%}" for name in truth)
        rows.append([questions, "yes" if is_paired else "no", gain, *covered])
    show(["Questions", "Paired", "True gain", *truth], *rows)


def estimates(sql, dice):
    def covered(judge, share, verdicts):
        truth, scores = simulation.population(dice, POPULATION, share, judge)
        drawn = simulation.draws(dice, POPULATION, TRIALS, verdicts)
        found = simulation.estimated(sql, truth, scores, drawn)
        return f"{simulation.coverage(found, truth.mean()):.1%}"

    cases = [(0.6, 50), (0.8, 50), (0.95, 50), (0.8, 200)]
    show(
        ["Judge", *(f"{share:.0%} true, {verdicts} verdicts" for share, verdicts in cases)],
        *([judge, *(covered(judge, *case) for case in cases)] for judge in simulation.JUDGES),
    )


def savings(sql, dice, sets):
    """Each set's rows, repeated, stand for a large cohort, and their labels for the verdicts."""
    rows = []
    for name, scored in sets.items():
        truth, scores = (
            numpy.tile(column, POPULATION // len(scored)) for column in zip(*scored, strict=True)
        )
        drawn = simulation.draws(dice, len(truth), TRIALS // 2, 100)
        found = simulation.estimated(sql, truth, scores, drawn)
        worth = numpy.mean([row["verdicts_worth"] for row in found])
        covered = simulation.coverage(found, truth.mean())
        shares = (truth.mean(), scores.mean(), covered)
        rows.append(
            [name, *(f"{each:.1%}" for each in shares), f"{worth:.0f}", f"{1 - 100 / worth:.0%}"]
        )
    show(["Set", "Supported", "Judge alone", "Covered", "100 verdicts are worth", "Saved"], *rows)


def scored_sets(folder, cache):
    """By weights that never saw the row. cited-answers has no trusted label but "supported"."""
    model = support_data.Remembering(local.load(None, cache).model, cache / "answers.db")
    rows = [row for name in support_data.SETS for row in support_data.rows(folder, name)]
    judged = fit_support.cross_validated(fit_support.observed(rows, model))
    return {
        name: [
            (row.label == "supported", found.score) for row, found in judged if row.source == name
        ]
        for name in ("klue", "wice", "expertqa")
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", type=Path, nargs="?", help="holds the folders support and expertqa"
    )
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache" / "groundbook-fit")
    given = parser.parse_args()
    with scratch_server() as server:
        groundbook.init(url := server.url("postgres"), schema="akm")
        options = {"autocommit": True, "row_factory": dict_row, "options": "-c search_path=akm"}
        with psycopg.connect(url, **options) as connection:
            sql = Sql(connection)
            differences(sql, numpy.random.default_rng(11))
            estimates(sql, numpy.random.default_rng(12))
            if given.folder:
                savings(sql, numpy.random.default_rng(13), scored_sets(given.folder, given.cache))


if __name__ == "__main__":
    main()
