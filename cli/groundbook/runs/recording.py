"""Recording runs: in batches, all in one transaction."""

import re
import threading
from collections.abc import Iterator, Sequence
from itertools import chain

from groundbook.database import trust
from groundbook.database.session import Database
from groundbook.errors import notices
from groundbook.runs import attempts, batches, citations, drafts, holds, matching
from groundbook.runs.citations import ResolvedRun, SlideLookup, Target
from groundbook.runs.given import Item, Run
from groundbook.settings import Settings
from groundbook.sources import catalogue, sync
from groundbook.support import reading, tiers
from groundbook.support.sentences import source_test

_ANALYZE_FROM = 500  # new runs
_PLACE_IN_FILE = re.compile(r", (?:line|item|sheet|row) |(?<=^run) \d+$")

# The ids of recorded runs, in order, each with what the check has to say beside its verdict.
Recorded = dict[str, tuple[str, ...]]


def record(
    database: Database,
    runs: Iterator[Run],
    *,
    strict: bool,
    by: str | None,
    judged_by: Settings | None = None,
    strict_figures: bool = False,
) -> Recorded:
    """Record the runs that are new, and judge all of them at the tier of `judged_by`.

    Without such settings only the markers are followed.
    """
    is_source = source_test(database)
    logs_cite: dict[str, bool] = {}
    replacements: dict[str | None, str] = {}  # by key
    connection = threading.Lock()  # In a bulk load another thread stores while this one splits.

    def split(run: Run) -> citations.Split:
        if run.is_keyed_by_path:
            with connection:
                if said := drafts.choose_key(database, run):
                    replacements[run.key] = said
        found = citations.split(run, is_source)
        _note_citing(found, logs_cite)
        return found

    remaining = batches.batched(map(split, runs))
    first, second = next(remaining, []), next(remaining, [])
    is_bulk = bool(second)
    judges = tiers.Judges()
    if judged_by:
        tier = tiers.wanted(judged_by, len(first) + len(second))
        judges = tiers.load_or_fall_back(judged_by, tier)
    # Changes in the sources are stored first and apart, so that no lock on the catalogue is held
    # while runs load. Which sources the later batches cite is not known yet.
    sources = sync.notice_changes(database, None if is_bulk else _names(database, first))
    is_trusted = trust.is_trusted(database)
    notes = (judges.shortfall,) if judges.shortfall else ()
    recorded: Recorded = {}
    earlier: list[str] = []

    known: SlideLookup | None = None

    def look_up(items: set[Item]) -> SlideLookup:
        nonlocal known
        if is_bulk and (unseen := {item.source for item in items} - sources.keys()):
            sources.update(catalogue.named(database, unseen))
        known = SlideLookup(database, items, sources, known)
        return known

    def store(batch: Sequence[ResolvedRun]) -> int:
        identified = attempts.identify(database, batch)
        new = _write(database, identified)
        earlier.extend(identified.keys() - new.keys() - recorded.keys())
        for run_id, resolved in identified.items():
            said = replacements.get(resolved.run.key) if run_id in new else None
            recorded[run_id] = (*notes, said) if said else notes
        presplit = [
            run_id for run_id, resolved in new.items() if resolved.run.sentences is not None
        ]
        reading.read_new(
            database, list(new), judges, split_by_others=presplit, is_trusted=is_trusted
        )
        holds.hold_changed(database, list(identified), sources.values())
        if strict_figures:
            holds.hold_figures(database, list(new), by)
        if len(new) >= _ANALYZE_FROM > len(recorded) - len(new):
            _analyze(database)  # Counting must not be planned for empty tables.
        holds.finish_runs(database, only_if_free=True)
        return len(new)

    with database.transaction():
        if is_bulk or len(first) > 1:
            database.lock("run")  # Two loads of the same runs in another order would deadlock.
        if is_bulk:
            is_source("")  # Now, since the connection will be busy while batches are split.
            new_runs = batches.overlapped(
                chain([first, second], remaining), look_up, store, connection
            )
        else:
            new_runs = (
                store(list(map(look_up(citations.items_of(first)).resolve, first))) if first else 0
            )
        if is_bulk and new_runs >= _ANALYZE_FROM:
            _analyze(database)
        for start in range(0, len(earlier), batches.RUNS):
            page = earlier[start : start + batches.RUNS]
            if is_trusted:
                reading.read_again(database, page, judges, is_a_check=True)
            if strict_figures:
                holds.hold_figures(database, page, by)
        holds.finish_runs(database)
        if not strict:
            holds.waive(database, list(recorded), by)
    _explain_uncited(logs_cite)
    return recorded


def _analyze(database: Database) -> None:
    database.rows(
        """analyze (skip_locked)
               {schema}.run (run_id, key, kind), {schema}.claim (run_id),
               {schema}.evidence_state (run_id, state, version_id), {schema}.loose_marker,
               {schema}.run_count, {schema}.run_at_check (run_id), {schema}.sentence_score (run_id),
               {schema}.source_version, {schema}.current_source, {schema}.standing_text"""
    )


def _names(database: Database, splits: Sequence[citations.Split]) -> set[str] | None:
    """The sources that these runs are judged by. Another tool's passages may come from any."""
    if any(split.run.is_imported for split in splits):
        return None
    items = citations.items_of(splits)
    unnamed = citations.texts_of(item for item in items if item.slide is None)
    return {item.source for item in items if item.slide is not None} | {
        place.source for found in matching.places_of(database, unnamed).values() for place in found
    }


def _note_citing(split: citations.Split, logs_cite: dict[str, bool]) -> None:
    """For each log that has a sentence, whether any cites something."""
    if split.run.is_logged and split.claims:
        log = _PLACE_IN_FILE.split(split.run.where, 1)[0]
        logs_cite[log] = logs_cite.get(log) or any(claim.citations for claim in split.claims)


def _explain_uncited(logs_cite: dict[str, bool]) -> None:
    for log in (log for log, cites in logs_cite.items() if not cites):
        notices.warning(
            f"No answer in {'this log' if log == 'run' else log} has a marker or a citation, so"
            " each scores zero: check judges a sentence by what it cites. To ask a model whether"
            " the text that was read supports it, run groundbook judge-support with an endpoint."
        )


def _write(database: Database, identified: dict[str, ResolvedRun]) -> dict[str, ResolvedRun]:
    """Returns the runs that were new."""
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
            resolved.content,
            run.kind,
        )
        for run_id, resolved in identified.items()
        for run in [resolved.run]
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
        # An agent's role can store any text under any hash.
        query = """select run_id, run.content_sha256, case
                       when agent_role is not null and forgetting.seq is null
                       then coalesce(answer, '')
                   end as answer
                   from {schema}.run left join {schema}.forgetting using (run_id)
                   where run_id = any(%s) order by run.seq"""
        for row in database.rows(query, [repeated]):
            resolved = identified[row["run_id"]]
            is_its_text = row["answer"] in (None, resolved.run.answer)
            if row["content_sha256"] != resolved.content or not is_its_text:
                raise attempts.id_is_used(row["run_id"], resolved.run)

    claims = [
        (run_id, claim.claim_id, position, claim.text)
        for run_id, resolved in new.items()
        for position, claim in enumerate(resolved.claims, 1)
    ]
    steps = [
        (run_id, claim_id, *target, state)
        for run_id, resolved in new.items()
        for claim_id, target, state in resolved.steps
    ]
    loose = [
        (run_id, claim_id, *target)
        for run_id, resolved in new.items()
        for claim_id, target in resolved.loose
    ]
    database.copy("claim", ("run_id", "claim_id", "position", "text"), claims)
    database.copy("evidence_state", ("run_id", "claim_id", *Target._fields, "state"), steps)
    database.copy("loose_marker", ("run_id", "claim_id", *Target._fields), loose)
    cut_short = [
        (run_id, "incomplete", why) for run_id, each in new.items() if (why := each.run.cut_short)
    ]
    database.copy("run_hold", ("run_id", "problem", "detail"), cut_short)
    return new
