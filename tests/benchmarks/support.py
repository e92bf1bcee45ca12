"""Prints how often `check` suggests the right slide, by the labels of ExpertQA's experts.

python -m tests.benchmarks.support FOLDER
"""

import argparse
import os
from pathlib import Path

from tests.benchmarks.support_data import MARKER, lines
from tests.generated import scratch_server

import groundbook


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


def suggestion_scores(ledger, runs, labels):
    """With all markers removed, is the suggestion a passage that a supported sentence cited?"""
    found = []
    for run in runs:
        texts = {passage["ref"]: passage.get("text") for passage in run["retrieved"]}
        choices = list(dict.fromkeys(filter(None, texts.values())))
        if len(choices) < 2:
            continue
        bare = [MARKER.sub("", sentence) for sentence in run["sentences"]]
        given = {"answer": " ".join(bare), "sentences": bare, "retrieved": run["retrieved"]}
        [checked] = ledger.check(given, dry_run=True)
        for sentence, row in zip(run["sentences"], checked["details"], strict=True):
            if labels.get((run["run_id"], row["claim_id"])) is False:
                refs = ",".join(MARKER.findall(sentence)).split(",")
                right = {texts[int(ref)] for ref in refs}
                suggested = row["suggestion"] and texts[int(row["suggestion"].strip("[]"))]
                found.append((suggested in right, choices[0] in right, len(right) / len(choices)))
    names = ("suggestion", "baseline: the first passage", "baseline: any passage, by chance")
    return [
        {"choice": name, "sentences": len(found), "top-1": sum(hits) / len(found)}
        for name, hits in zip(names, zip(*found, strict=True), strict=True)
    ]


def scores(ledger, folder):
    runs = lines(folder / "runs.jsonl")
    ledger.check(runs)
    ledger.load("support", folder / "support.jsonl")
    return suggestion_scores(ledger, runs, labelled(ledger))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds runs.jsonl and support.jsonl")
    given = parser.parse_args()
    os.environ["GROUNDBOOK_SUPPORT"] = "markers"
    with scratch_server() as server:
        home = server.home
        with groundbook.connect("support", schema="akm", home=home) as ledger:
            for row in scores(ledger, given.folder):
                print(f"{row['choice']}: {row['top-1']:.3f} of {row['sentences']} sentences")


if __name__ == "__main__":
    main()
