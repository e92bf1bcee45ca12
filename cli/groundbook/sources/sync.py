"""Keeping the catalogue level with the files and tables that it was read from."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path

from groundbook.database import trust
from groundbook.database.session import Database, Record, identifiers
from groundbook.errors import BadInput, ReadOnly, Refused, notices
from groundbook.locale import _, ngettext
from groundbook.readers.documents import Unread
from groundbook.readers.text import clean
from groundbook.sources import catalogue, files, origins, tables
from groundbook.sources.catalogue import State, Unreachable
from groundbook.writers.terminal import one_line

_Reread = Callable[[], list[Record]]
_OF_A_VERSION = (
    *("source_id", "name", "revision_id", "lineage", "numbering", "superseded_by", "origin"),
    *("location", "path", "host", "file_sha256", "first_slide"),
)


def sync(database: Database) -> list[Record]:
    """Re-read everything. One place that fails does not keep the others from being read."""
    changes: list[Record] = []
    failures: list[BadInput] = []
    for reread in _rereads(database, catalogue.states(database), everywhere=True, needed=None):
        try:
            changes += _apply(database, reread)
        except BadInput as error:
            failures.append(error)
    _mention_claims(database)
    _confirm_unchanged(database)
    if failures:
        announce(changes)
        lines = [str(failure) for failure in failures]
        if any(isinstance(failure, Unreachable) for failure in failures):
            lines.append(
                "Its sources stay as they were. If it has moved, add it at its new place; to stop"
                " reading it, run groundbook sources detach PATH_OR_TABLE."
            )
        raise BadInput("\n".join(lines))
    return changes


def bring(database: Database, paths: Sequence[Path]) -> None:
    """Add what a check comes with. A source that is not this role's to revise stays as it is."""
    changes = files.add(database, paths, None, catalogue.Options())
    catalogue.report_similar(database, changes)
    announce(changes)


def _confirm_unchanged(database: Database) -> None:
    """A run that an agent's check held for a changed file waits for that source's next version.

    If the file has been put back since, nothing else would ever store one.
    """
    doubted = "version_id in (select version_id from {schema}.run_hold)"
    if not trust.is_trusted(database):
        return
    with database.transaction():
        catalogue.lock(database)
        states = catalogue.states(database, database.compose(doubted).as_string())
        unsure = {state.version_id for state in _changed(database, states)}
        database.rows(
            """insert into {schema}.source_version ({columns})
               select {columns} from {schema}.source_version
               where version_id = any(%s::integer[]) and is_trusted""",
            [[state.version_id for state in states if state.version_id not in unsure]],
            columns=identifiers(_OF_A_VERSION),
        )


def _mention_claims(database: Database) -> None:
    if claims := catalogue.states(database, "is_claim and revision_id is not null"):
        notices.warning(
            f"Sources that an agent's role added are re-read only by that role: {len(claims):,},"
            f" such as {claims[0].name!r}. To follow one, add its file or table yourself."
        )


def notice_changes(database: Database, names: Collection[str] | None = None) -> dict[str, State]:
    """Bring the sources about to be judged up to date, and return them. None means all of them.

    What is out of reach is said and passed over. A judged source that has changed and cannot be
    read is an error, since its stored text is known to be out of date. One that has changed and
    is not this role's to revise comes back with `is_changed`.
    """
    if names is None:
        judged = catalogue.by_name(catalogue.states(database))
    else:
        judged = catalogue.named(database, names)
    present = [state for state in judged.values() if state.is_present]
    # An unknown name may be a new file or new rows anywhere.
    everywhere = names is None or len(present) < len(names)
    suspects = list(judged.values()) if everywhere else list(_changed(database, present))
    if not suspects and not everywhere:
        return judged

    needed = {state.name for state in present}
    kept: set[str] = set()
    for reread in _rereads(database, suspects, everywhere=everywhere, needed=needed):
        try:
            announce(changes := _apply(database, reread))
            kept |= {change["source"] for change in changes if change["change"] == catalogue.KEPT}
        except Unreachable as error:
            notices.warning(f"{error} Its sources are judged by the text last read.")
        except ReadOnly:
            notices.warning(
                "A source has changed, and this database is read-only, so the text last read is"
                " judged. Run groundbook sources sync on the primary server."
            )
        except Refused as error:
            if error.rule != "role_has_the_right":
                raise
            notices.warning("A source has changed, and this role may not store the revision.")
    found = catalogue.named(database, judged.keys() if names is None else names)
    return {
        name: replace(state, is_changed=True) if state.name in kept else state
        for name, state in found.items()
    }


def _changed(database: Database, states: Sequence[State]) -> Iterator[State]:
    """Those that may differ from their file or rows. Takes no lock and writes nothing."""
    yield from (state for state in states if state.path and not files.is_up_to_date(state))
    attached = [state for state in states if state.origin and not state.path]
    for origin in origins.followed(database) if attached else ():
        own = [state for state in attached if state.origin == origin["location"]]
        names = [state.name for state in own if origin["kind"] == "table"]
        try:
            found = tables.survey(database, origin, names) if names else {}
        except Unreachable:
            found = {}
        yield from (
            state for state in own if not tables.is_unchanged(state, found.get(state.name), origin)
        )


def _rereads(
    database: Database, states: Sequence[State], *, everywhere: bool, needed: Collection[str] | None
) -> Iterator[_Reread]:
    locations = {state.origin for state in states if state.is_present}
    for origin in origins.followed(database):
        has_stake = origin["location"] in locations
        if has_stake or everywhere:
            yield partial(_reread_origin, database, origin, needed, has_stake)
    for state in states:
        if state.path and not state.origin and (needed is None or not files.is_up_to_date(state)):
            yield partial(_reread_file, database, state)


def _reread_origin(
    database: Database, origin: Record, needed: Collection[str] | None, has_stake: bool
) -> list[Record]:
    try:
        with database.transaction():
            if origin["kind"] == "table":
                return tables.sync(database, origin)
            return files.sync_folder(database, origin, needed)
    except BadInput as error:
        if has_stake or (needed is None and not isinstance(error, Unreachable)):
            raise
        # A place that all its sources have left may be gone without anyone minding.
        if catalogue.states(
            database, "origin = %s and revision_id is not null", origin["location"]
        ):
            notices.warning(str(error))
        return []


def _reread_file(database: Database, seen: State) -> list[Record]:
    # Another writer may have got there while this one waited for the lock.
    state = catalogue.bearer(database, seen.name)
    if state is None or state.source_id != seen.source_id or not state.path or state.origin:
        return []
    return files.sync_file(database, state)


def _apply(database: Database, reread: _Reread) -> list[Record]:
    with database.transaction():
        catalogue.lock(database)
        changes = reread()
        catalogue.report_similar(database, changes)
    return changes


def describe(change: Record) -> str:
    """One change in a line, and in another what was not read."""
    name = one_line(change["source"])
    if change["change"] == catalogue.KEPT:
        return _(
            "{source}: has changed, and this role may not store the revision."
            " Have the owner or a person run groundbook sources sync.",
            source=name,
        )
    said = f"{name}: {change['change']}"
    if change["renamed_from"]:
        said += " " + _("(was {name})", name=one_line(change["renamed_from"]))
    if change["change"] == "removed":
        return said
    slides = ngettext("1 slide", "{n:,} slides", change["slides"])
    said += ", " + _("revision {number}, {slides}", number=change["revision"], slides=slides)
    if change["change"] == "revised":
        said += ": " + _("{unchanged} unchanged, {moved} moved, {new} new, {gone} gone", **change)
    if change["blank_slides"] and change["change"] in ("added", "revised"):
        blank = ", ".join(map(str, change["blank_slides"]))
        said += "; " + _("no text on slide {numbers}", numbers=blank)
    if change["unread"]:
        said += "\n  " + _("not read: {things}", things=_unread(change["unread"]))
    return said


def _unread(rows: Sequence[Record]) -> str:
    """Slide by slide, with slides in a row that are alike said once."""
    stretches: list[tuple[int, int, str]] = []
    for slide, own in groupby(rows, lambda row: row["slide"]):
        things = ", ".join(Unread(row["what"]).counted(row["count"]) for row in own)
        is_more = stretches and stretches[-1][1:] == (slide - 1, things)
        stretches.append((stretches.pop()[0] if is_more else slide, slide, things))
    return ", ".join(
        f"slide {first} ({things})" if first == last else f"slides {first}-{last} ({things})"
        for first, last, things in stretches
    )


def announce(changes: Sequence[Record]) -> None:
    for change in changes:
        if change["change"] != "unchanged":
            notices.warning(describe(change))


def detach(database: Database, place: str) -> list[Record]:
    """Stop re-reading a file, folder or table. Its sources keep the text last read."""
    spellings = [clean(place), clean(os.path.abspath(place))]  # noqa: PTH100
    with database.transaction():
        catalogue.lock(database)
        places = [
            origin
            for origin in origins.declared(database)
            if origin["location"] in spellings or origin["settings"].get("table", [])[1:] == [place]
        ]
        for origin in places:
            row = {"location": origin["location"], "kind": origin["kind"], "is_detached": True}
            database.insert("origin", row)
        states = catalogue.states(
            database,
            "(origin = any(%s::text[]) or (origin is null and location = any(%s)))",
            [origin["location"] for origin in places],
            spellings,
        )
        if not places and not states:
            raise BadInput(f"{place} was neither added nor attached. See: groundbook show sources")
        for state in states:
            catalogue.save(database, state, replace(state, origin=None, location=None, path=None))
    return [{"source": state.name} for state in states if state.is_present]
