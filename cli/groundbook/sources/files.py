"""Sources that are files, added one by one or by the folder."""

import os
import socket
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, notices
from groundbook.readers import documents
from groundbook.readers.paths import meant
from groundbook.readers.text import clean
from groundbook.sources import catalogue, origins
from groundbook.sources.catalogue import Options, State, Unreachable
from groundbook.sources.forgotten import Forgotten
from groundbook.sources.listing import (
    File,
    is_companion,
    list_folder,
    location_of,
    mention_left_out,
    refuse_shared_names,
)

_IS_READ = "revision_id is not null and path is not null"


def path_of(state: State) -> Path:
    return Path(os.fsdecode(state.path or b""))


def is_unchanged(state: State) -> bool:
    try:
        return state.is_present and File(state.name, path_of(state)).sha256 == state.file_sha256
    except BadInput:
        return False


def is_up_to_date(state: State) -> bool:
    return not state.is_outdated and is_unchanged(state)


def add(
    database: Database, paths: Sequence[Path], name: str | None, options: Options
) -> list[Record]:
    """Add files and folders, all or none."""
    # Links are kept as given: one that is pointed at a newer deck is then a revision.
    paths = list(dict.fromkeys(Path(os.path.abspath(path)) for path in meant(paths)))  # noqa: PTH100
    choices = {row["path"]: row["settings"].get("choice") for row in origins.followed(database)}
    folders = {
        path: list_folder(path, choices.get(bytes(path)))
        for path in paths
        if os.path.isdir(path)  # noqa: PTH112
    }
    if name is not None and (folders or len(paths) > 1 or not name.strip()):
        raise BadInput("--name names one file. Give one file and a name that is not blank.")
    named = [*Forgotten(database).states, *catalogue.states(database, _IS_READ)]
    known = {path_of(state): state.name for state in named}
    singles = [
        File(catalogue.label(name or known.get(path) or path.stem), path)
        for path in paths
        if path not in folders
    ]
    refuse_shared_names([*singles, *(file for listed in folders.values() for file in listed)])

    changes = []
    with database.transaction():
        catalogue.lock(database)
        for file in singles:
            old = catalogue.bearer(database, file.name)
            if name is None:
                Forgotten(database).refuse_content(file.path, file.sha256)
            if old and name is None:
                _refuse_unrelated(database, file, old)
            if not (old and old.file_sha256 == file.sha256) and not file.slides:
                raise BadInput(f"{file.path} is empty: it has no text. Fill it or leave it out.")
            changes.append(_store(database, file, old, options))
        for folder, listed in folders.items():
            mention_left_out(folder)
            _register(database, folder, options)
            changes += _read_folder(database, location_of(folder), listed, options, asked=True)
        if not changes:
            types = ", ".join(sorted(documents.SUFFIXES))
            raise BadInput(f"{paths[0]} holds no document to add ({types}).")
    return changes


def sync_folder(database: Database, origin: Record, needed: Collection[str] | None) -> list[Record]:
    """Re-read a folder. A file that cannot be read stops this only if its source is `needed`."""
    folder = Path(os.fsdecode(origin["path"]))
    settings = dict(origin["settings"])
    listed = list_folder(folder, settings.pop("choice", None))
    refuse_shared_names(listed)
    options = Options(**settings)
    return _read_folder(database, origin["location"], listed, options, asked=False, needed=needed)


def sync_file(database: Database, state: State) -> list[Record]:
    """Re-read a file that was added by itself: edited, renamed within its folder, or deleted."""
    path = path_of(state)
    if not state.is_present and Forgotten(database).is_source(state):
        return []
    if os.path.lexists(path):
        return [_store(database, File(state.name, path), state, Options())]
    if not state.is_present:
        return []
    if state.host != socket.gethostname():
        raise Unreachable(f"{path} was added on {state.host}, and is out of reach from here.")
    try:
        beside = sorted(other for other in path.parent.iterdir() if other.suffix == path.suffix)
    except OSError as error:
        raise Unreachable(f"{path} is out of reach: its folder is missing or shut.") from error
    taken = {path_of(known) for known in catalogue.states(database, _IS_READ)}
    for other in beside:
        if other not in taken and is_unchanged(replace(state, path=bytes(other))):
            # A name that the user chose outlasts the file's, and a taken name stays taken.
            name = catalogue.label(other.stem)
            is_free = catalogue.are_names(database, "A new name", name) and not _is_taken(
                database, name
            )
            if state.name != catalogue.label(path.stem) or not is_free:
                name = state.name
            return [_store(database, File(name, other), state, Options())]
    return [catalogue.remove(database, state)]


def _is_taken(database: Database, name: str) -> bool:
    state = catalogue.bearer(database, name)
    return state is not None and state.is_present


def _register(database: Database, folder: Path, options: Options) -> None:
    """Remember the folder, with the options that its later files are to get."""
    location = location_of(folder)
    earlier = [row["settings"] for row in origins.followed(database) if row["location"] == location]
    given = {
        name: clean(value) if isinstance(value, str) else value
        for name, value in asdict(options).items()
        if value is not None
    }
    given.pop("by", None)  # Nobody has looked at a file that turns up later.
    origins.register(database, "folder", location, (earlier or [{}])[0] | given, bytes(folder))


def _refuse_unrelated(database: Database, file: File, old: State) -> None:
    """A file from elsewhere revises a source only if the old one is gone or they share a slide."""
    if not old.is_present or old.is_claim or old.location is None or path_of(old) == file.path:
        return
    if old.path and not os.path.lexists(path_of(old)):
        return
    if not _shares(database, file, [old]):
        raise BadInput(
            f"{file.path} and {old.location} would both be named {file.name!r}, and have no slide"
            f" in common. If it is a new revision, add it with --name {file.name!r}; if not, with"
            " another --name."
        )


def _shares(database: Database, file: File, among: Sequence[State]) -> list[Record]:
    """The sources that have slides of this file, best first."""
    texts = [slide.text for slide in file.slides if slide.text]
    return database.rows(
        """select revision_id, count(distinct wording) > %s * (
               select value from {schema}.thresholds where name = 'similar_slide_share'
           ) as is_similar
           from {schema}.slide join {schema}.slide_text using (text_id)
           where revision_id = any(%s)
               and wording = any(array(select {schema}.wording_of(unnest(%s::text[]))))
           group by revision_id order by count(distinct wording) desc""",
        [len(set(texts)), [state.revision_id for state in among], texts],
    )


def _read_folder(
    database: Database,
    origin: str,
    listed: Sequence[File],
    options: Options,
    *,
    asked: bool,
    needed: Collection[str] | None = None,
) -> list[Record]:
    """When the user `asked` for this folder, the options reach its known sources too."""
    own = catalogue.by_name(catalogue.states(database, "origin = %s", origin))
    names = {file.name for file in listed}
    gone = [state for state in own.values() if state.is_present and state.name not in names]
    changes, forgotten = [], Forgotten(database)
    # Exact copies claim the sources that have gone before any merely similar file can.
    lost = {state.file_sha256 for state in gone}
    for file in sorted(listed, key=lambda file: bool(lost) and not _has_hash(file, lost)):
        old = own.get(file.name) or catalogue.bearer(database, file.name)
        try:
            # Unless all are to be reported, a file that is as it was costs no query.
            is_known = old and old.is_present and (old.origin, path_of(old)) == (origin, file.path)
            is_known = is_known and old and not old.is_outdated
            if needed is not None and old and is_known and old.file_sha256 == file.sha256:
                continue
            if forgotten.leaves_out(file.path, old, file.sha256, aloud=needed is None):
                continue
            if old and old.is_present and old.origin != origin and not old.is_claim:
                if asked:
                    _refuse_unrelated(database, file, old)
                elif not old.path or os.path.lexists(path_of(old)):
                    if path_of(old) != file.path:
                        notices.warning(f"{file.path} is left out: another source has its name.")
                    continue
            if not (old and old.is_present):
                # Otherwise one file that turns up in a followed folder would stop every command.
                labels = (file.name, options.lineage, options.numbering)
                if not (asked or catalogue.are_names(database, file.path, *labels)):
                    continue
                if not file.slides:
                    if asked:
                        notices.warning(f"{file.path} is left out: it is empty.")
                    continue
                if renamed := _renamed(database, file, gone):
                    gone.remove(old := renamed)
            is_new = asked or not old or old.is_claim
            changes.append(_store(database, file, old, options if is_new else Options()))
        except BadInput as error:
            is_aside = is_companion(file.path) and not (old and old.is_present)
            if not is_aside and (needed is None or (old and old.name in needed)):
                raise
            notices.warning(f"Left out: {error}")
    removed = [catalogue.remove(database, state) for state in gone]
    return sorted(changes, key=lambda change: change["source"]) + removed


def _has_hash(file: File, hashes: Collection[str | None]) -> bool:
    try:
        return file.sha256 in hashes
    except BadInput:
        return False


def _renamed(database: Database, file: File, gone: Sequence[State]) -> State | None:
    """The source that has gone from its old name to this file, edited on the way or not."""
    if exact := next((state for state in gone if state.file_sha256 == file.sha256), None):
        return exact
    best = _shares(database, file, gone)[:1] if gone else []
    similar = [share["revision_id"] for share in best if share["is_similar"]]
    return next((state for state in gone if state.revision_id in similar), None)


def _store(database: Database, file: File, old: State | None, options: Options) -> Record:
    options = options.in_full() if old and old.is_claim else options
    if change := catalogue.unless_anothers(database, lambda: _revise(database, file, old, options)):
        return change
    if old and old.is_present and old.file_sha256 == file.sha256 and options.applied_to(old) == old:
        catalogue.map_whole(database, old.name, options)
        return catalogue.save(database, old, old)
    return catalogue.kept(old.name if old else file.name)


def _revise(database: Database, file: File, old: State | None, options: Options) -> Record:
    new = options.applied_to(old or catalogue.new_source(database, file.name))
    unread = []
    if not (
        old
        and old.is_present
        and (old.file_sha256, old.first_slide) == (file.sha256, new.first_slide)
        and not (old.is_outdated and _is_still_readable(file))
    ):
        slides = file.slides
        unread = [
            {"slide": number, "what": str(what), "count": count}
            for number, slide in enumerate(slides, new.first_slide)
            for what, count in Counter(slide.unread).items()
        ]
        revision_id = database.value(
            "select {schema}.store_revision(%s, %s::integer[], %s::text[], %s::text[])",
            [
                new.source_id,
                list(range(new.first_slide, new.first_slide + len(slides))),
                [slide.title for slide in slides],
                [slide.text for slide in slides],
            ],
        )
        new = replace(new, revision_id=revision_id, readers_version=documents.READERS_VERSION)
    new = replace(new, name=file.name, file_sha256=file.sha256)
    if (new.path, new.origin) != (bytes(file.path), file.origin):
        # A file of a folder stays that folder's when it is added again by itself.
        origin = file.origin or (new.origin if new.path == bytes(file.path) else None)
        new = replace(new, origin=origin, path=bytes(file.path), location=location_of(file.path))
        new = replace(new, host=socket.gethostname())
    change = catalogue.save(database, old, new)
    catalogue.map_whole(database, new.name, options)
    return change | {"unread": unread}


def _is_still_readable(file: File) -> bool:
    """A file that has not changed does not stop a command for being refused by a newer reader."""
    try:
        return bool(file.slides)
    except BadInput as error:
        notices.warning(f"{error} Its text stays as it was last read.")
        return False
