"""Fits seeds/support_weights.csv, and prints the judges' accuracy by cross-validation.

python -m tests.benchmarks.fit_support FOLDER [--cache FOLDER] [--model FOLDER] [--dry-run]
"""

import argparse
import csv
import zlib
from collections import Counter
from pathlib import Path

from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from tests.benchmarks import support_data
from tqdm import tqdm

from groundbook import project
from groundbook.support import local, wording
from groundbook.support.local.evidence import gather
from groundbook.support.local.features import observe, weighed

FOLDS = 5
COLUMNS = {
    "support": "entailed words words_quoted words_missing figures_missing long_constant"
    " long_entailed long_words_quoted long_names_missing long_figures_missing",
    "contradiction": "contradicted entailed contradicted_words_quoted figure_rivalled"
    " long_words_missing",
    "support_across_languages": "entailed figures_missing long_constant long_entailed",
    "contradiction_across_languages": "contradicted entailed figure_rivalled long_constant",
}
# What a row counts for. Each set's two sides balance, so that one threshold suits all sets.
# Only klue says which unsupported sentences are contradicted, and expertqa is kept for measuring.
ROW_WEIGHTS = {
    "support": {
        "klue": {"supported": 2, "contradicted": 1, "unsupported": 1},
        "wice": {"supported": 4, "unsupported": 2},
        "cited-answers": {"supported": 0.3},
    },
    "contradiction": {
        "klue": {"supported": 1, "contradicted": 1, "unsupported": 0.3},
        "wice": {"supported": 1},
        "cited-answers": {"supported": 1},
    },
}


def observed(rows, model):
    found = []
    for start in tqdm(range(0, len(rows), 20), disable=None):
        cases = [row.case for row in rows[start : start + 20]]
        found += map(observe, cases, gather(cases, model))
    return list(zip(rows, found, strict=True))


def fit(examples):
    weights = {}
    for column, listed in COLUMNS.items():
        target, names = column.partition("_")[0], listed.split()
        wanted = "supported" if target == "support" else "contradicted"
        used = [
            ([seen.features[name] for name in names], row.label == wanted, weight)
            for row, seen in examples
            if seen and (weight := ROW_WEIGHTS[target].get(row.source, {}).get(row.label))
        ]
        model = LogisticRegression(max_iter=1000).fit(*zip(*used, strict=True))
        values = (round(float(value), 3) for value in (*model.intercept_, *model.coef_[0]))
        weights[column] = dict(zip(["constant", *names], values, strict=True))
    return weights


def cross_validated(examples):
    """Each row with its finding, by weights that never saw its passages."""
    folds = [zlib.crc32(row.group.encode()) % FOLDS for row, _ in examples]
    placed = list(zip(examples, folds, strict=True))
    fits = [fit([each for each, fold in placed if fold != left_out]) for left_out in range(FOLDS)]
    return [(row, weighed(seen, fits[fold])) for (row, seen), fold in placed]


def outcome(finding):
    """As the models derive it, under the default thresholds."""
    limit = {name: float(row["value"]) for name, row in project.seed("thresholds").items()}
    if finding.problem or finding.contradiction >= limit["support_hold_from"]:
        return "held"
    return "in doubt" if finding.score < limit["support_doubt_below"] else "supported"


def is_held_at_wording(case):
    finding = wording.judge(case)
    return bool(finding and finding.problem)


def percent(flags):
    flags = list(flags)
    return f"{sum(flags) / len(flags):.1%}" if flags else ""


def measures(judged):
    rows, labels = [row for row, _ in judged], [row.label == "supported" for row, _ in judged]
    right = [outcome(finding) for row, finding in judged if row.label == "supported"]
    wrong = [outcome(finding) for row, finding in judged if row.label != "supported"]
    scores = [finding.score for _, finding in judged]
    return {
        "AUC of `support_score` at `local`": f"{roc_auc_score(labels, scores):.3f}"
        if wrong
        else "",
        "Supported sentences held at `wording`": percent(
            is_held_at_wording(row.case) for row in rows if row.label == "supported"
        ),
        "Supported sentences held at `local`": percent(each == "held" for each in right),
        "Supported sentences in doubt": percent(each == "in doubt" for each in right),
        "Unsupported sentences held": percent(each == "held" for each in wrong),
        "Unsupported sentences held or in doubt": percent(each != "supported" for each in wrong),
        "Sentences given another row's passages, held at `wording`": percent(
            map(is_held_at_wording, support_data.with_other_passages(rows))
        ),
    }


def show(header, *rows):
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print()


def report(judged):
    sets = {name: [each for each in judged if each[0].source == name] for name in support_data.SETS}
    columns = [measures(some) for some in sets.values()]
    show(["", *sets], *([name, *(column[name] for column in columns)] for name in columns[0]))

    counts = Counter((row.source, row.label, outcome(finding)) for row, finding in judged)
    outcomes = ("supported", "in doubt", "held")
    kinds = sorted({key[:2] for key in counts}, key=lambda kind: (list(sets).index(kind[0]), kind))
    show(["Set", "Label", *outcomes], *([*k, *(counts[*k, o] for o in outcomes)] for k in kinds))

    answers = sets["expertqa"]
    right = {row.group for row, _ in answers} - {
        r.group for r, _ in answers if r.label != "supported"
    }
    for tier, held in (
        ("wording", {row.group for row, _ in answers if is_held_at_wording(row.case)}),
        ("local", {row.group for row, finding in answers if outcome(finding) == "held"}),
    ):
        print(
            f"Wholly right answers of expertqa held at {tier}: {len(right & held)} of {len(right)}"
        )


def write(weights):
    with (project.ROOT / "seeds" / "support_weights.csv").open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["feature", *weights])
        for name in dict.fromkeys(name for column in weights.values() for name in column):
            writer.writerow([name, *(column.get(name, "") for column in weights.values())])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the folders support and expertqa")
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path.home() / ".cache" / "groundbook-fit",
        help="keeps the 8-bit model, and its answers for the next fit",
    )
    parser.add_argument("--model", help="the folder of another model than the default")
    parser.add_argument("--dry-run", action="store_true", help="leave the seed as it is")
    given = parser.parse_args()
    model = local.load(given.model, given.cache).model
    rows = [row for name in support_data.SETS for row in support_data.rows(given.folder, name)]
    examples = observed(rows, support_data.Remembering(model, given.cache / "answers.db"))
    report(cross_validated(examples))
    if not given.dry_run:
        write(fit(examples))


if __name__ == "__main__":
    main()
