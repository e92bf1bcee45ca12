"""The labelled sentences that the judges are fitted and measured on."""

import json
import random
import re
import sqlite3
from typing import NamedTuple

from groundbook.support import wording
from groundbook.support.cases import Case
from groundbook.support.local.evidence import Logits

MARKER = re.compile(r"\s*\[(\d+(?:, ?\d+)*)\]")
SETS = ("klue", "wice", "cited-answers", "expertqa")


class Row(NamedTuple):
    source: str
    group: str  # rows that share passages or an answer stay in one fold
    case: Case
    label: str  # "supported", "contradicted", or "unsupported" where the labels do not say which


def lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]


def _plain_rows(folder, source):
    for row in lines(folder / "support" / f"{source}.jsonl"):
        # That study's people rejected sentences against a shorter quotation than the passage here.
        if row["supported"] or source != "cited-answers":
            label = "contradicted" if row.get("label") == "contradiction" else "unsupported"
            case = Case(row["sentence"], tuple(row["passages"]))
            yield Row(source, case.texts[0], case, "supported" if row["supported"] else label)


def _expertqa_rows(folder):
    """The labelled sentences whose cited passages all came with their text."""
    labels = {
        (row["run_id"], row["claim_id"]): row.get("supported")
        for row in lines(folder / "expertqa" / "support.jsonl")
    }
    for run in lines(folder / "expertqa" / "runs.jsonl"):
        texts = {str(passage["ref"]): passage.get("text") for passage in run["retrieved"]}
        bare = [" ".join(MARKER.sub("", sentence).split()) for sentence in run["sentences"]]
        for place, sentence in enumerate(run["sentences"]):
            refs = re.findall(r"\d+", " ".join(MARKER.findall(sentence)))
            cited = tuple(dict.fromkeys(map(texts.get, refs)))
            is_supported = labels.get((run["run_id"], str(place + 1)))
            if cited and all(cited) and is_supported is not None:
                leans = place and wording.leans_on_previous(bare[place])
                case = Case(bare[place], cited, bare[place - 1] if leans else None)
                label = "supported" if is_supported else "unsupported"
                yield Row("expertqa", run["run_id"], case, label)


def rows(folder, source):
    return list(_expertqa_rows(folder) if source == "expertqa" else _plain_rows(folder, source))


def with_other_passages(given):
    """Each sentence with the passages of a row that shares none with its own."""
    dice = random.Random(1)
    for row in given:
        while set((other := dice.choice(given)).case.texts) & set(row.case.texts):
            pass
        yield Case(row.case.sentence, other.case.texts)


class Remembering:
    """The model, with its answers kept in a file, so that a second fit takes seconds."""

    def __init__(self, model, path):
        self.model, self.likeness = model, model.likeness
        self.file = sqlite3.connect(path, timeout=60)
        self.file.execute("create table if not exists answers (question primary key, logits)")

    def _known(self, pair):
        query = "select logits from answers where question = ?"
        found = self.file.execute(query, [json.dumps([self.model.digest, *pair])]).fetchone()
        return found and Logits(*json.loads(found[0]))

    def __call__(self, pairs):
        new = [pair for pair in dict.fromkeys(pairs) if not self._known(pair)]
        answers = [
            (json.dumps([self.model.digest, *pair]), json.dumps(logits))
            for pair, logits in zip(new, self.model(new), strict=True)
        ]
        with self.file:
            self.file.executemany("insert or replace into answers values (?, ?)", answers)
        return [self._known(pair) for pair in pairs]
