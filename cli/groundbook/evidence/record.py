"""Recording runs: in batches, all in one transaction."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain

from groundbook.database.session import Database
from groundbook.errors import notices
from groundbook.evidence import attempts, batches, holds, matching, pins
from groundbook.evidence.pins import Pin, Pinned, Pins
from groundbook.evidence.runs import Item, Run
from groundbook.sources import catalogue, sync

_WAIVED_AT_ONCE = 2000
_ANALYZE_FROM = 500  # new runs
_PLACE_IN_FILE = re.compile(r", (?:line|item|sheet|row) |(?<=^run) \d+$")


def record(
    database: Database,
    runs: Iterator[Run],
    *,
    strict: bool,
    by: str | None,
    strict_figures: bool = False,
) -> list[str]:
    """Record the runs that are new, and return the ids of all of them, in order."""

    @cache
    def source_names() -> set[str]:
        return set(database.value("select array(select name::text from {schema}.source_name)"))

    logs_cite: dict[str, bool] = {}

    def split(run: Run) -> pins.Split:
        found = pins.split(run, lambda name: name in source_names())
        _note_citing(found, logs_cite)
        return found

    remaining = batches.batched(map(split, runs))
    first, second = next(remaining, []), next(remaining, [])
    is_bulk = bool(second)
    # Changes in the sources are stored first and apart, so that no lock on the catalogue is held
    # while runs load. Which sources the later batches cite is not known yet.
    sources = sync.notice_changes(database, None if is_bulk else _names(database, first))
    run_ids: dict[str, None] = {}

    known: Pins | None = None

    def look_up(items: set[Item]) -> Pins:
        nonlocal known
        if is_bulk and (unseen := {item.source for item in items} - sources.keys()):
            sources.update(catalogue.named(database, unseen))
        known = Pins(database, items, sources, known)
        return known

    def store(batch: Sequence[Pinned]) -> int:
        identified = attempts.identify(database, batch)
        run_ids.update(dict.fromkeys(identified))
        return _write(database, identified)

    with database.transaction():
        if is_bulk or len(first) > 1:
            database.lock("run")  # Two loads of the same runs in another order would deadlock.
        if is_bulk:
            source_names()  # Now, since the connection will be busy while batches are split.
            new_runs = batches.overlapped(chain([first, second], remaining), look_up, store)
        else:
            new_runs = store(list(map(look_up(pins.items_of(first)).pin, first))) if first else 0
        if new_runs >= _ANALYZE_FROM:
            database.rows(
                """analyze (skip_locked)
                       {schema}.run (run_id, key), {schema}.claim (run_id),
                       {schema}.evidence_state (run_id, state, version_id),
                       {schema}.run_slides (run_id), {schema}.loose_marker,
                       {schema}.source_version, {schema}.current_source, {schema}.standing_text"""
            )
        if strict_figures:
            holds.hold_figures(database, list(run_ids), by)
        if not strict:
            waive(database, list(run_ids), by)
    _explain_uncited(logs_cite)
    return list(run_ids)


def _names(database: Database, splits: Sequence[pins.Split]) -> set[str] | None:
    """The sources that these runs are judged by. Another tool's passages may come from any."""
    if any(split.run.is_imported for split in splits):
        return None
    items = pins.items_of(splits)
    unnamed = pins.texts_of(item for item in items if item.slide is None)
    return {item.source for item in items if item.slide is not None} | {
        place.source for found in matching.places_of(database, unnamed).values() for place in found
    }


def _note_citing(split: pins.Split, logs_cite: dict[str, bool]) -> None:
    """For each log that has a sentence, whether any cites something."""
    if split.run.is_logged and split.claims:
        log = _PLACE_IN_FILE.split(split.run.where, 1)[0]
        logs_cite[log] = logs_cite.get(log) or any(claim.citations for claim in split.claims)


def _explain_uncited(logs_cite: dict[str, bool]) -> None:
    for log in (log for log, cites in logs_cite.items() if not cites):
        notices.warning(
            f"No answer in {'this log' if log == 'run' else log} has a marker or a citation, so"
            " each scores zero: check follows citations, and does not compare meaning. To ask"
            " whether the text that was read supports each sentence, run groundbook judge-support."
        )


def _write(database: Database, identified: dict[str, Pinned]) -> int:
    described = [
        (
            run_id,
            run.key,
            run.question,
            run.answer,
            run.agent,
            run.cohort,
            run.created_at,
            run.reads_basis,
            pinned.content,
            run.kind,
        )
        for run_id, pinned in identified.items()
        for run in [pinned.run]
    ]
    inserted = database.rows(
        """insert into {schema}.run (
               run_id, key, question, answer, agent, cohort, created_at, reads_basis,
               content_sha256, kind
           )
           select
               run_id, key, question, answer, agent, cohort, coalesce(created_at, now()), basis,
               sha, kind
           from unnest(
               %b::text[], %b::text[], %b::text[], %b::text[], %b::text[], %b::text[],
               %b::timestamptz[], %b::text[], %b::text[], %b::text[]
           ) as given (run_id, key, question, answer, agent, cohort, created_at, basis, sha, kind)
           on conflict do nothing returning run_id""",
        [list(column) for column in zip(*described, strict=True)],
    )
    new = {row["run_id"]: identified[row["run_id"]] for row in inserted}
    if repeated := list(identified.keys() - new.keys()):
        query = (
            "select run_id, content_sha256 from {schema}.run where run_id = any(%s) order by seq"
        )
        for row in database.rows(query, [repeated]):
            pinned = identified[row["run_id"]]
            if row["content_sha256"] != pinned.content:
                raise attempts.id_is_used(row["run_id"], pinned.run)

    claims = [
        (run_id, claim.claim_id, position, claim.text)
        for run_id, pinned in new.items()
        for position, claim in enumerate(pinned.claims, 1)
    ]
    steps = [
        (run_id, claim_id, *pin, state)
        for run_id, pinned in new.items()
        for claim_id, pin, state in pinned.steps
    ]
    loose = [
        (run_id, claim_id, *pin) for run_id, pinned in new.items() for claim_id, pin in pinned.loose
    ]
    database.copy("claim", ("run_id", "claim_id", "position", "text"), claims)
    database.copy("evidence_state", ("run_id", "claim_id", *Pin._fields, "state"), steps)
    database.copy("loose_marker", ("run_id", "claim_id", *Pin._fields), loose)
    return len(new)


def waive(database: Database, run_ids: Sequence[str], by: str | None) -> None:
    database.rows("set local jit = off")
    for start in range(0, len(run_ids), _WAIVED_AT_ONCE):
        database.rows(
            """insert into {schema}.waiver (run_id, problems, by)
               select run_id, problems, %s from {schema}.run_metrics
               where run_id = any(%s) and verdict = 'held'""",
            [by, run_ids[start : start + _WAIVED_AT_ONCE]],
        )
