"""Storing a manuscript as a source and a work, and its shuffled copy as a control."""

import hashlib
import os
import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.lenses.kinds import WORKS
from groundbook.readers.paths import meant
from groundbook.readers.scripts.scenes import Scene, read_scenes, titles
from groundbook.readers.scripts.speeches import speeches
from groundbook.readers.text import clean, read_bytes
from groundbook.records import store
from groundbook.sources import catalogue


def work_row(database: Database, work_id: str) -> Record | None:
    rows = database.rows("select * from {schema}.work_revisions where work_id = %s", [work_id])
    return rows[0] if rows else None


def add(
    database: Database,
    path: Path,
    work_id: str | None,
    fields: Mapping[str, object],
    *,
    control: bool,
    by: str | None,
) -> tuple[str, str | None]:
    """Returns the ids of the work and of its control. `fields` are those of kind `works`."""
    [path] = meant([path])
    data = read_bytes(path)
    scenes = read_scenes(path, data)
    name = catalogue.label(path.stem if work_id is None else work_id)
    if not name:
        raise BadInput("The work's id is blank. Give one with --work.")
    location = clean(os.fspath(path.resolve()))
    control_id = f"{name} (shuffled)" if control else None
    with database.transaction():
        catalogue.lock(database)
        if work_id is None:
            _refuse_namesake(database, name, location, scenes)
        whereabouts = (location, hashlib.sha256(data).hexdigest())
        source_id = _store(database, name, scenes, fields, by, whereabouts)
        if control_id:
            [original] = database.rows("select * from {schema}.works where work_id = %s", [name])
            known = work_row(database, control_id)
            copied = {"control_of": name} | ({} if known else {"author": original["author"]})
            # Superseded from the start, so that nothing finds or cites a scene out of its place.
            _store(database, control_id, shuffled(scenes), copied, by, superseded_by=source_id)
    return name, control_id


def shuffled(scenes: Sequence[Scene]) -> list[Scene]:
    """Always the same order for one text. Numbers stay in place, or they would give it away."""
    texts = [scene.rest for scene in scenes]
    if len(set(texts)) < 2:
        raise BadInput("--control shuffles scenes, and this manuscript has only one. Leave it out.")
    chance = random.Random("\f".join(texts))
    orders = [chance.sample(range(len(scenes)), len(scenes)) for _ in range(20)]
    orders.append([*range(1, len(scenes)), 0])

    def intact(order: list[int]) -> tuple[bool, int]:
        neighbours = sum(order[at] + 1 == order[at + 1] for at in range(len(order) - 1))
        in_place = sum(at == moved for at, moved in enumerate(order))
        return [texts[moved] for moved in order] == texts, neighbours + in_place

    moved = [scenes[at] for at in min(orders, key=intact)]
    marks = iter([scene.mark for scene in scenes if scene.mark])
    return [
        scene._replace(episode=place.episode, lead=place.lead, mark=scene.mark and next(marks))
        for place, scene in zip(scenes, moved, strict=True)
    ]


def _source_of(database: Database, work_id: str) -> catalogue.State | None:
    work = work_row(database, work_id)
    found = catalogue.states(database, "source_id = %s", work["source_id"]) if work else []
    return found[0] if found else None


def _refuse_namesake(database: Database, name: str, location: str, scenes: Sequence[Scene]) -> None:
    """Another folder's draft.txt is no revision of this one, unless they share a scene."""
    old = _source_of(database, name)
    if not (old and old.location) or Path(old.location).parent == Path(location).parent:
        return
    if not database.value(
        """select true from {schema}.slide join {schema}.slide_text using (text_id)
           where revision_id = %s
               and wording = any(array(select {schema}.wording_of(unnest(%s::text[]))))""",
        [old.revision_id, [scene.text for scene in scenes]],
    ):
        raise BadInput(
            f"{location} and {old.location} would both be the work {name!r}, and have no scene in"
            f" common. If it is a new draft, give --work {name!r}; if not, another --work."
        )


def _store(
    database: Database,
    work_id: str,
    scenes: Sequence[Scene],
    fields: Mapping[str, object],
    by: str | None,
    whereabouts: tuple[str | None, str | None] = (None, None),
    superseded_by: int | None = None,
) -> int:
    """Returns the id of the work's source."""
    old = _source_of(database, work_id)
    # A source that follows a file or a table would be read again by pages, and lose its scenes.
    if old and (old.path or old.origin):
        old = None
    new = old or catalogue.new_source(database, _free_name(database, work_id))
    numbers = list(range(1, len(scenes) + 1))
    revision_id = database.value(
        "select {schema}.store_revision(%s, %s::integer[], %s::text[], %s::text[])",
        [new.source_id, numbers, titles(scenes), [scene.text for scene in scenes]],
    )
    if not database.value("select true from {schema}.scene where revision_id = %s", [revision_id]):
        episodes = [(revision_id, at, scene.episode) for at, scene in enumerate(scenes, 1)]
        database.copy("scene", ("revision_id", "slide", "episode"), episodes)
        spoken = [(revision_id, *speech) for speech in speeches(scenes)]
        database.copy("speech", ("revision_id", "slide", "speaker", "words"), spoken)
    location, file_sha256 = whereabouts
    new = replace(new, revision_id=revision_id, location=location, file_sha256=file_sha256)
    catalogue.save(database, old, replace(new, superseded_by=superseded_by or new.superseded_by))
    given = {name: value for name, value in fields.items() if value is not None}
    store.add(database, WORKS, {"work_id": work_id, "source": new.name, **given}, by)
    return new.source_id


def _free_name(database: Database, work_id: str) -> str:
    name = work_id
    while catalogue.named(database, [name]):
        name += " (manuscript)"
    return name
