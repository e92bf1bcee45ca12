"""Finding the slides, of any revision, that have a passage's text."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Collection, Container, Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple, TypeVar

from groundbook.database.session import Database

K = TypeVar("K")
_HEADING_SIGNS = re.compile(r"\A#{1,6} +")

_ODD_SPACE = re.compile("[\t-\r\x85\xa0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]")
_BETWEEN_DIGITS = re.compile(" (?<=[0-9] ) *+(?=[0-9])")


class Place(NamedTuple):
    """A slide, as of the latest version of its source in which it had the text."""

    source: str  # the present name
    slide: int
    name: str  # the name in that version
    version_id: int
    text_id: int
    wording: str
    stands: bool


def wording_of(text: str) -> bytes:
    """As the SQL function of this name, which would double the time of a run with passages."""
    parts = _BETWEEN_DIGITS.split(_ODD_SPACE.sub(" ", text))
    return hashlib.sha256(" ".join(part.replace(" ", "") for part in parts).encode()).digest()


def places_of(database: Database, texts: Collection[str]) -> dict[str, list[Place]]:
    """White space is ignored, as for staleness; so is the # that a Markdown slide has lost."""
    probes = [
        (text, probe) for text in texts for probe in {text, _HEADING_SIGNS.sub("", text)} if probe
    ]
    if not probes:
        return {}
    rows = database.rows(
        """select asked.number, found.*
           from unnest(%b::bytea[]) with ordinality as asked (wording, number)
           cross join lateral (
               select distinct on (present.source_id, slide.slide)
                   present.name as source, slide.slide, version.name, version.version_id,
                   text_id, encode(asked.wording, 'hex') as wording,
                   version.version_id = present.version_id and present.superseded_by is null
                       as stands
               from {schema}.shown_texts
               join {schema}.slide using (text_id)
               join {schema}.source_version as version using (revision_id)
               join {schema}.current_source as present using (source_id)
               where shown_texts.wording = asked.wording
               order by present.source_id, slide.slide, version.version_id desc
           ) as found""",
        [[wording_of(probe) for _, probe in probes]],
    )
    places = defaultdict(list)
    for row in rows:
        places[probes[row.pop("number") - 1][0]].append(Place(**row))
    return dict(places)


def choose(
    found: Mapping[K, tuple[str, int | None, Sequence[Place]]], cited: Container[tuple[str, int]]
) -> dict[K, Place]:
    """For each passage of one run, given its source, its slide and the slides with its text, one.

    It is the one that the log names, else one that still stands. But text that only an earlier
    version had dates the run, and its markers then go by that version's numbers.
    """

    def best(source: str, slide: int | None, places: Sequence[Place]) -> Place:
        names = (source, PurePosixPath(source.replace("\\", "/")).stem)
        return min(
            places,
            key=lambda place: (
                (place.source, place.slide) != (source, slide),
                not place.stands,
                (place.source, place.slide) not in cited,
                place.source not in names,
                0 if place.stands else -place.version_id,
                place.source,
                place.slide,
            ),
        )

    chosen = {key: best(*passage) for key, passage in found.items()}
    dated: dict[str, int] = {}
    for place in chosen.values():
        if not place.stands:
            dated[place.source] = min(place.version_id, dated.get(place.source, place.version_id))
    for key, (source, slide, places) in found.items():
        if since := dated.get(chosen[key].source):
            later = [p for p in places if p.source == chosen[key].source and p.version_id >= since]
            then = min(place.version_id for place in later)
            if (source, slide) != (chosen[key].source, chosen[key].slide):
                chosen[key] = best(source, slide, [p for p in later if p.version_id == then])
    return chosen
