"""Which knowledge notes a document bears on, by the words and the ranking of search.

The notes are taken from the disk and not from the index, which a dry run leaves as it is.
"""

from collections.abc import Iterable
from functools import cached_property

from groundbook.database.session import Database, Record
from groundbook.readers.text import clean
from groundbook.vault.notes.folder import stem
from groundbook.vault.notes.note import Note

# A number or a single letter names nothing, and how a name is spaced does not matter.
_WORDS_OF_NAMES = """
    with words as (
        select distinct note, name, word
        from unnest(%(notes)s::integer[], %(names)s::text[]) as names (note, name),
            {schema}.index_words(name)
        where length(word) > 1 and word !~ '^[0-9]| '
    ),
    weights as (
        select word, {schema}.rarity(count(distinct note), %(count)s) as weight
        from words group by word
    )
    select note, jsonb_object_agg(word, weight) as weights
    from words join weights using (word) group by note, name order by note
"""
_WORDS_OF_A_TEXT = """
    select word, {schema}.prominence(times, 1, 1) as prominence
    from {schema}.counted_words(null, %s)
"""


class Relatives:
    def __init__(self, database: Database, notes: Iterable[Note]) -> None:
        self._database, self._notes = database, list(notes)

    def of(self, text: str, most: int) -> list[Note]:
        """Those whose title, alias, keyword or tag the text uses, the best first."""
        if not self._notes or not most:
            return []
        rows = self._database.rows(_WORDS_OF_A_TEXT, [clean(text)])
        said = {row["word"]: row["prominence"] for row in rows}
        used: dict[int, dict[str, float]] = {}
        for name in self._names:
            if all((scores := _scores(name["weights"], said)).values()):
                used.setdefault(name["note"], {}).update(scores)
        best = sorted(used, key=lambda note: -sum(used[note].values()))
        return [self._notes[note] for note in best[:most]]

    @cached_property
    def _names(self) -> list[Record]:
        named = [(at, name) for at, note in enumerate(self._notes) for name in _names(note)]
        notes, names = map(list, zip(*named, strict=True))
        return self._database.rows(
            _WORDS_OF_NAMES, {"notes": notes, "names": names, "count": len(self._notes)}
        )


def _names(note: Note) -> set[str]:
    heading = [note.headings[0].text] if note.headings and note.headings[0].level == 1 else []
    fields = (note.front.strings(name) for name in ("aliases", "keywords", "tags"))
    listed = (name for names in fields for name in names)
    return set(map(clean, [note.title, stem(note.path), *heading, *listed]))


def _scores(weights: dict[str, float], said: dict[str, float]) -> dict[str, float]:
    """A longer Korean name may be spaced in the text, but 의사 is not in 그의 사과."""
    return {
        word: weight * (said.get(word) or (len(weights) > 1 and said.get(" ".join(word), 0)))
        for word, weight in weights.items()
    }
