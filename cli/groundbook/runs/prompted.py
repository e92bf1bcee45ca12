"""The slides whose text stands in a model's input under no marker."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from groundbook.database.session import Database
from groundbook.readers.answers.letters import letters
from groundbook.sources.catalogue import State

# Letters and digits. Fewer, such as a title alone, may stand in a question by chance.
_LEAST = 10


class Probe(NamedTuple):
    slide: int
    letters: str
    text_id: int


def probes(database: Database, sources: Mapping[str, State]) -> dict[str, list[Probe]]:
    """For each source, what to look for of each slide: its text, less a title that stands apart."""
    found: dict[str, list[Probe]] = {}
    query = """select slide, title, text, text_id
               from {schema}.slide join {schema}.slide_text using (text_id)
               where revision_id = %s and not is_erased order by slide"""
    for name, state in sources.items():
        for row in database.rows(query, [state.revision_id]):
            whole = letters(row["text"])
            body = whole.removeprefix(letters(row["title"] or ""))
            if len(wanted := body if len(body) >= _LEAST else whole) >= _LEAST:
                found.setdefault(name, []).append(Probe(row["slide"], wanted, row["text_id"]))
    return found


def standing_in(prompt: str, wanted: list[Probe]) -> Iterator[Probe]:
    whole = letters(prompt)
    return (probe for probe in wanted if probe.letters in whole)
