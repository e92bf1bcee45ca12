"""Sources that are rows of the user's own table or view. Their text never leaves the database."""

from collections.abc import Collection
from dataclasses import replace

from psycopg import errors, sql

from groundbook.database.session import Database, Record
from groundbook.database.trust import is_trusted
from groundbook.errors import BadInput, GroundbookError
from groundbook.sources import catalogue, origins
from groundbook.sources.catalogue import Options, State, Unreachable
from groundbook.sources.forgotten import Forgotten

_ROWS = """(
    select
        btrim(normalize({source}::text), E' \\t\\r\\n\\u00a0\\u3000') as name,
        substring({slide}::text from '^ *0*([0-9]{{1,9}})(?:[.]0*)? *$')::integer as slide,
        {slide}::text as slide_as_given,
        coalesce({text}::text, '') as text,
        nullif(btrim(normalize({lineage}::text)), '') as lineage
    from {table}
) as given"""
_DIGEST = """encode(sha256(string_agg(
    int4send(slide) || sha256(convert_to(text, 'UTF8')), '' order by slide
)), 'hex')"""


def attach(
    database: Database, table: str, columns: dict[str, str | None], options: Options
) -> list[Record]:
    """`columns` names the table's column for source, slide, text and, if any, lineage."""
    with database.transaction():
        catalogue.lock(database)
        found = _find(database, table)
        settings: Record = {
            "table": [found["schema"], found["name"]],
            "numbering": options.numbering,
        }
        for role, column in columns.items():
            spellings = [] if column is None else [column, column.strip('"'), column.lower()]
            settings[role] = next((name for name in spellings if name in found["columns"]), None)
            if column is not None and settings[role] is None:
                raise BadInput(
                    f"{found['location']} has no column {column!r}."
                    f" It has: {', '.join(found['columns'])}."
                )
        origins.register(database, "table", found["location"], settings)
        origin = {"location": found["location"], "settings": settings, "recorded_by": None}
        return sync(database, origin, options)


def _find(database: Database, table: str) -> Record:
    """The table as SQL would find it, or else spelt exactly so."""
    for spelling in (table, sql.Identifier(*table.split(".", 1)).as_string()):
        try:
            with database.transaction():
                found = database.rows(
                    """select nspname::text as schema, relname::text as name,
                           format('%%I.%%I', nspname, relname) as location,
                           array(select attname::text from pg_attribute
                                 where attrelid = pg_class.oid and attnum > 0 and not attisdropped
                                 order by attnum) as columns
                       from pg_class join pg_namespace on pg_namespace.oid = relnamespace
                       where pg_class.oid = to_regclass(%s)""",
                    [spelling],
                )
        except GroundbookError:
            if database.connection.closed:
                raise
            continue
        if found:
            return found[0]
    raise BadInput(f"There is no table or view {table!r}. Give it as schema.table.")


def _read(database: Database, origin: Record, query: str, *params: object) -> list[Record]:
    settings = origin["settings"]
    parts: dict[str, sql.Composable] = {
        role: sql.Identifier(settings[role]) if settings[role] else sql.NULL
        for role in ("source", "slide", "text", "lineage")
    }
    try:
        with database.transaction():
            # Rows that a policy hides from another role would look deleted, so ask for an error.
            database.rows(
                "select set_config('row_security', 'off', true) where session_user <> %s",
                [origin["recorded_by"]],
            )
            query = query.replace("{rows}", _ROWS).replace("{digest}", _DIGEST)
            rows = database.rows(query, params, table=sql.Identifier(*settings["table"]), **parts)
            database.rows("set local row_security = on")  # The ledger has policies of its own.
            return rows
    except GroundbookError as error:
        if isinstance(cause := error.__cause__, errors.ProgrammingError):
            raise Unreachable(
                f"The table {origin['location']} is out of reach: {cause.diag.message_primary}."
            ) from error
        raise


def survey(
    database: Database, origin: Record, names: Collection[str] | None = None
) -> dict[str, Record]:
    """For each source in the table, or each of `names`: a hash of its rows, and their faults."""
    rows = _read(
        database,
        origin,
        """select name, {digest} as sha256, min(lineage) as lineage, max(lineage) as other_lineage,
               count(*) > count(distinct slide) as has_bad_slides
           from {rows} where %s::text[] is null or name = any(%s::text[])
           group by name order by name""",
        *[None if names is None else list(names)] * 2,
    )
    return {row["name"]: row for row in rows}


def is_unchanged(state: State, found: Record | None, origin: Record) -> bool:
    return (
        found is not None
        and state.is_present
        and not found["has_bad_slides"]
        and found["sha256"] == state.file_sha256
        and (
            not origin["settings"]["lineage"]
            or found["lineage"] == found["other_lineage"] == state.lineage
        )
    )


def sync(database: Database, origin: Record, asked: Options | None = None) -> list[Record]:
    """Re-read a table. Options that the user has just `asked` for reach its known sources too."""
    location = origin["location"]
    surveyed = survey(database, origin)
    own = catalogue.by_name(catalogue.states(database, "origin = %s", location))
    gone = [state for state in own.values() if state.is_present and state.name not in surveyed]
    pairs: list[tuple[State | None, State]] = []
    forgotten, kept = Forgotten(database), []
    anothers = _anothers_names(database)
    for name, found in surveyed.items():
        _refuse_faults(database, origin, found)
        old = own.get(name) or catalogue.bearer(database, name)
        about = f"{name} of {location}"
        labels = (name, found["lineage"], origin["settings"]["numbering"])
        is_known = old and (old.name, old.lineage) == labels[:2]
        if not (asked or is_known or catalogue.are_names(database, about, *labels)):
            continue
        if forgotten.leaves_out(about, None if asked else old, found["sha256"], aloud=bool(asked)):
            continue
        if old and old.is_present and old.location not in (location, None) and not old.is_claim:
            raise BadInput(
                f"{location} has a source {name!r}, and so has {old.location}. Rename one, or let"
                " the table take over after: groundbook sources detach"
                f" {old.origin or old.location}"
            )
        renamed = [state for state in gone if state.file_sha256 == found["sha256"]]
        if renamed and not (old and old.is_present):
            gone.remove(old := renamed[0])
        if name in anothers or (old and old.name in anothers):
            is_same = old and old.name == name and is_unchanged(old, found, origin)
            if old and is_same and (asked or Options()).applied_to(old) == old:
                pairs.append((old, old))
            else:
                kept.append(catalogue.kept(old.name if old else name))
            continue
        new = old or catalogue.new_source(database, name)
        if old is None or old.is_claim:
            new = Options(numbering=origin["settings"]["numbering"]).in_full().applied_to(new)
        new = replace(new, name=name, origin=location, location=location, path=None, host=None)
        if origin["settings"]["lineage"]:
            new = replace(new, lineage=found["lineage"])
        pairs.append((old, (asked or Options()).applied_to(new)))

    changed = [
        new
        for _, new in pairs
        if not new.is_present or new.file_sha256 != surveyed[new.name]["sha256"]
    ]
    stored = _store_revisions(database, origin, changed) if changed else {}
    changes = [
        catalogue.save(database, old, replace(new, **stored.get(new.name, {})))
        for old, new in pairs
    ]
    return changes + kept + [catalogue.remove(database, state) for state in gone]


def _anothers_names(database: Database) -> set[str]:
    """Asked beforehand, since a table's revisions are stored in one statement."""
    query = """select array(select name::text from {schema}.source_name
                            where not {schema}.may_revise(source_id))"""
    return set() if is_trusted(database) else set(database.value(query))


def _store_revisions(database: Database, origin: Record, changed: list[State]) -> dict[str, Record]:
    rows = _read(
        database,
        origin,
        """select name, {digest} as file_sha256, {schema}.store_revision(
               source_id, array_agg(slide), array_agg(null::text), array_agg(text)
           ) as revision_id
           from {rows}
           join unnest(%s::text[], %s::integer[]) as wanted (name, source_id) using (name)
           group by name, source_id""",
        [state.name for state in changed],
        [state.source_id for state in changed],
    )
    return {row.pop("name"): row for row in rows}


def _refuse_faults(database: Database, origin: Record, found: Record) -> None:
    location, settings, name = origin["location"], origin["settings"], found["name"]
    if not name:
        raise BadInput(
            f"{location} has rows with no {settings['source']}. Fill them in, or attach a view"
            " that leaves them out."
        )
    if found["lineage"] != found["other_lineage"]:
        raise BadInput(
            f"{location}: the source {name!r} has two lineages, {found['lineage']!r} and"
            f" {found['other_lineage']!r}. A source has one; correct {settings['lineage']}."
        )
    if found["has_bad_slides"]:
        bad = _read(
            database,
            origin,
            """select slide, min(slide_as_given) as given from {rows} where name = %s
               group by slide having slide is null or count(*) > 1 order by slide limit 1""",
            name,
        )[0]
        fault = "is no whole number from 0 up" if bad["slide"] is None else "stands twice"
        raise BadInput(
            f"{location}: in the source {name!r}, {settings['slide']} {bad['given'] or 'null'}"
            f" {fault}. Give each row of a source a number of its own."
        )
