"""A document's summary: cited sentences that pass `check`, extracted or written by a model."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from groundbook.database.session import Database
from groundbook.readers.answers.markers import find_citations, marker
from groundbook.readers.answers.sentences import split_sentences
from groundbook.runs import recording, verdicts
from groundbook.runs.given import read_runs
from groundbook.vault.notes.escaping import inert

EXTRACTOR = "rule:extract"
_DECORATION = re.compile(
    r"!\[[^\[\]]*\]\([^()]*\)|!\[\[[^\[\]]*\]\]"  # images
    r"|\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|\[([^\[\]]*)\]\([^()]*\)"  # links, whose text stays
    r"|`([^`]+)`|(?P<numbers>\s*\[[\d,\s–-]+\])"  # code, which stays, and its own citations
    r"|\s*\[\^[^\[\]]*\]|\*\*|__|~~|==|`"  # footnotes and emphasis
)
_TERM = re.compile(r"[가-힣]{2}|[^\W\d_]{4,}")
_WHOLE_SENTENCE = re.compile(r"[.!。][\"'”’)]*\Z|(?:다|요)\Z")
_USUAL_CHARS = range(25, 240)
_LONGEST_CHARS = 400


class Statement(NamedTuple):
    text: str
    page: int


@dataclass(frozen=True)
class Summary:
    statements: list[Statement]
    pages_read: list[int]
    by: str

    def cited(self, source: str) -> str:
        return "\n".join(f"- {text} {marker(source, page)}" for text, page in self.statements)


def statements_of(text: str, page: int) -> list[Statement]:
    """One for each sentence, since each needs a marker of its own."""
    sentences = (_DECORATION.sub(_what_stays, sentence.text) for sentence in split_sentences(text))
    return [
        Statement(said, page)
        for said in (inert(each).lstrip("#>-+* ") for each in sentences)
        if said
    ]


def _what_stays(found: re.Match[str]) -> str:
    if found["numbers"]:
        return "" if find_citations(found[0]) else found[0]  # [0, 1] is something that it says.
    return found[1] or found[2] or found[3] or ""


def passing(database: Database, statements: Sequence[Statement]) -> list[Statement]:
    """Those that `check` verifies. A banned term, for one, would hold the whole summary."""
    trials = [
        {"run_id": f"trial {place} of a summary", "answer": f"- {text} [1]"}
        for place, (text, _) in enumerate(statements)
    ]
    with database.transaction(keep=False):
        database.lock("run")
        given = read_runs(trials, {"retrieved": [{"source": "its page"}]})
        checked = list(
            verdicts.verdicts(database, recording.record(database, given, strict=True, by=None))
        )
    return [
        each for each, run in zip(statements, checked, strict=True) if run["verdict"] == "verified"
    ]


def extract(database: Database, pages: Mapping[int, str], wanted: int) -> Summary | None:
    """The sentences with most of the document's own frequent words, and few in common."""
    found = (statement for page, text in pages.items() for statement in statements_of(text, page))
    order = list({_shortened(text): page for text, page in reversed(list(found))}.items())
    candidates = [Statement(*pair) for pair in reversed(order)]
    terms = {each: set(_TERM.findall(each.text.lower())) for each in candidates}
    holders = Counter(term for own in terms.values() for term in own)
    # A word in one sentence is no topic, and a word in most of them is none either.
    weights = {
        term: math.log(1 + count) * math.log(1 + len(candidates) / count) * (count - 0.5) ** 0.5
        for term, count in holders.items()
    }

    def score(each: Statement) -> tuple[bool, bool, float]:
        is_usual = len(each.text) in _USUAL_CHARS
        weight = sum(weights[term] for term in sorted(terms[each])) / math.sqrt(
            len(terms[each]) + 8
        )
        return is_usual and bool(_WHOLE_SENTENCE.search(each.text)), is_usual, weight

    chosen: list[Statement] = []
    while candidates and len(chosen) < wanted:
        batch: list[Statement] = []
        while candidates and len(chosen) + len(batch) < wanted:
            batch.append(best := max(candidates, key=score))
            candidates.remove(best)
            weights.update({term: weights[term] / 3 for term in terms[best]})
        chosen += passing(database, batch)
    places = {each: place for place, each in enumerate(terms)}
    chosen.sort(key=lambda each: (each.page, places[each]))
    return Summary(chosen, list(pages), EXTRACTOR) if chosen else None


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_CHARS else text[:_LONGEST_CHARS].rstrip("\\ ") + "…"
