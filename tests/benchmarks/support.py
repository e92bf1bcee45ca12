"""Prints how well support is judged, against the labels of ExpertQA's domain experts.

python -m tests.benchmarks.support FOLDER [--nli NAME] [--sample RUNS]
"""

import argparse
import json
import random
import re
import shutil
import tempfile
from pathlib import Path

import groundbook
from groundbook.database import launcher
from groundbook.database.embedded import Server

_MARKER = re.compile(r"\s*\[(\d+(?:, ?\d+)*)\]")


def labelled(ledger):
    """Whether the experts reject each cited sentence whose cited passages all have their text."""
    citations = ledger.show("citations")
    cited = {(row["run_id"], row["claim_id"]) for row in citations}
    cited -= {(row["run_id"], row["claim_id"]) for row in citations if row["cited_text"] is None}
    return {
        place: row["answer"] == "no"
        for row in ledger.show("final_support", question="supported", judge_kind="human")
        if (place := (row["run_id"], row["claim_id"])) in cited
    }


def score(name, flagged, labels):
    """Precision and recall at finding the sentences that the experts reject."""
    flagged = flagged & labels.keys()
    hits = sum(labels[place] for place in flagged)
    return {
        "judge": name,
        "sentences": len(labels),
        "flagged": len(flagged),
        "precision": hits / len(flagged) if flagged else None,
        "recall": hits / sum(labels.values()),
    }


def figure_scores(ledger, labels):
    warned = {(row["run_id"], row["claim_id"]) for row in ledger.show("figure_warnings")}
    with_figures = {
        (row["run_id"], row["claim_id"])
        for row in ledger.show("sentences")
        if re.search(r'[0-9"“]', _MARKER.sub("", row["text"]))
    }
    return [
        score("figure warning", warned, labels),
        score("baseline: any digit or quotation mark", with_figures, labels),
        score("baseline: every sentence", set(labels), labels),
    ]


def entailment_scores(ledger, labels, name, sample):
    run_ids = sorted({run_id for run_id, _ in labels})
    if sample:
        run_ids = random.Random(1).sample(run_ids, sample)
    result = ledger.judge_support(*run_ids, nli=name)
    labels = {place: label for place, label in labels.items() if place[0] in run_ids}
    rejected = {(row["run_id"], row["claim_id"]) for row in result["rejections"]}
    return [score(name, rejected, labels), score("baseline: every sentence", set(labels), labels)]


def suggestion_scores(ledger, runs, labels):
    """With all markers removed, is the suggestion a passage that a supported sentence cited?"""
    found = []
    for run in runs:
        texts = {passage["ref"]: passage.get("text") for passage in run["retrieved"]}
        choices = list(dict.fromkeys(filter(None, texts.values())))
        if len(choices) < 2:
            continue
        bare = [_MARKER.sub("", sentence) for sentence in run["sentences"]]
        given = {"answer": " ".join(bare), "sentences": bare, "retrieved": run["retrieved"]}
        [checked] = ledger.check(given, dry_run=True)
        for sentence, row in zip(run["sentences"], checked["details"], strict=True):
            if labels.get((run["run_id"], row["claim_id"])) is False:
                refs = ",".join(_MARKER.findall(sentence)).split(",")
                right = {texts[int(ref)] for ref in refs}
                suggested = row["suggestion"] and texts[int(row["suggestion"].strip("[]"))]
                found.append((suggested in right, choices[0] in right, len(right) / len(choices)))
    names = ("suggestion", "baseline: the first passage", "baseline: any passage, by chance")
    return [
        {"choice": name, "sentences": len(found), "top-1": sum(hits) / len(found)}
        for name, hits in zip(names, zip(*found, strict=True), strict=True)
    ]


def tables(ledger, folder, nli=None, sample=None):
    runs = list(map(json.loads, (folder / "runs.jsonl").read_text("utf-8").splitlines()))
    ledger.check(runs)
    ledger.load("support", folder / "support.jsonl")
    labels = labelled(ledger)
    yield figure_scores(ledger, labels)
    yield suggestion_scores(ledger, runs, labels)
    if nli:
        yield entailment_scores(ledger, labels, nli, sample)
        yield ledger.show("support_judge_accuracy")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds runs.jsonl and support.jsonl")
    parser.add_argument("--nli", metavar="NAME", help="also measure this entailment model")
    parser.add_argument("--sample", type=int, metavar="RUNS", help="on this many seeded runs only")
    given = parser.parse_args()
    home = Path(tempfile.mkdtemp(prefix="groundbook-bench-")).resolve()
    home.chmod(0o755)
    try:
        with groundbook.connect("support", schema="akm", home=home) as ledger:
            for rows in tables(ledger, given.folder, given.nli, given.sample):
                for row in rows:
                    cells = (
                        f"{name} {value:.3f}" if isinstance(value, float) else f"{name} {value}"
                        for name, value in row.items()
                    )
                    print(" | ".join(cells))
                print(flush=True)
    finally:
        launcher.stop(Server(home))
        shutil.rmtree(home)


if __name__ == "__main__":
    main()
