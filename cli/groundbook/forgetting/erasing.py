"""`forget`. The erasing itself is one function of the database; see migrations 0012, 0022."""

from collections.abc import Sequence

from psycopg import sql

from groundbook.database import inventory
from groundbook.database.failures import refusal
from groundbook.database.session import ANYONE, Database, Record
from groundbook.errors import BadInput
from groundbook.records.declaration import text
from groundbook.settings import Settings
from groundbook.sources import catalogue, uploads

_SHORTEST_QUOTE_BYTES = 4
_ALWAYS_OUT_OF_REACH = [
    "backups made until now, and reports, pages and other files that were written from the ledger",
    "the file or log that the text came from, and any model's provider that was sent it",
    "old row versions in Postgres's files until VACUUM FULL, and its write-ahead log and archives",
]


def forget(
    database: Database,
    kind: str,
    name: str,
    quotes: Sequence[str],
    settings: Settings,
    *,
    dry_run: bool,
) -> Record:
    if inventory.is_anothers(database):
        raise refusal("role_has_the_right", "Only the ledger's owner forgets")
    by = settings.by
    words = [text(quote) for quote in ([quotes] if isinstance(quotes, str) else quotes)]
    if any(len(word.encode()) < _SHORTEST_QUOTE_BYTES for word in words):
        raise BadInput(
            "A quote that short stands nearly everywhere. Give four letters or two syllables."
        )
    run_id, source_id = _subject(database, kind, name)
    if not dry_run:  # Now, so that nobody waits for a locked ledger while a person types.
        database.require_proof("forgetting", by and text(by))
    with database.proven(ANYONE), database.transaction(keep=not dry_run):
        done: Record = database.value(
            "select {schema}.forget(%s, %s, %s::text[], %s)",
            [run_id, source_id, words, by and text(by)],
        )
        held_runs = database.value(
            """select array(select run_id from {schema}.run_attempts
                            where run_id = any(%s::text[]) and is_current order by seq)""",
            [done["runs"]],
        )
        # Within the transaction, so that a dry run finds the same copies and names them alike.
        copies = [at for at in done["locations"] if uploads.is_spare(database, settings.home, at)]
    for location in () if dry_run else copies:
        uploads.discard(database, settings.home, location)
    if not dry_run:
        # The planner's statistics hold samples of each column's values. Writers need not wait.
        for table in {place["place"].partition(".")[0] for place in done["erased"]}:
            database.rows("analyze {schema}.{table}", table=sql.Identifier(table))
    return {
        "receipt_id": None if dry_run else done["receipt_id"],
        **{part: done[part] for part in ("runs", "sources", "erased", "spared")},
        "out_of_reach": [
            *(at for at in done["locations"] if at not in copies),
            *_ALWAYS_OUT_OF_REACH,
        ],
        "held_runs": held_runs,
        "is_dry_run": dry_run,
    }


def _subject(database: Database, kind: str, name: str) -> tuple[str | None, int | None]:
    if kind == "source":
        return None, catalogue.require(database, name).source_id
    if kind != "run":
        raise BadInput(f"A run or a source can be forgotten, and {kind!r} is neither.")
    if not database.value("select true from {schema}.run where run_id = %s", [text(name)]):
        raise BadInput(f"There is no run {name!r}. groundbook show run_metrics lists them.")
    return text(name), None
