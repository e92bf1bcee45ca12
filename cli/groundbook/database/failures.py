"""Postgres's errors, turned into Groundbook's."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg

from groundbook import project
from groundbook.errors import BadInput, GroundbookError, OutOfReach, ReadOnly, Refused, Unproven

NEEDS_PROOF = "human_is_proven"


def refusal(rule: str, detail: str = "") -> Refused:
    """The error for a named rule: what happened, what the rule says, and the cure."""
    wording = project.seed("ledger_rules").get(rule)
    said = f"{wording['meaning']} {wording['cure']}" if wording else "A ledger rule refuses this."
    kind = Unproven if rule == NEEDS_PROOF else Refused
    return kind(f"{detail}. {said} [{rule}]" if detail else f"{said} [{rule}]", rule)


def explain(error: psycopg.Error) -> GroundbookError:
    diagnosis = error.diag
    message = diagnosis.message_primary or str(error).strip()
    if isinstance(error, psycopg.errors.NotNullViolation):
        return refusal("field_is_given", f"{diagnosis.column_name} is missing")
    if isinstance(error, psycopg.IntegrityError):
        # Only refuse() and key violations say something that the rule's sentence does not.
        if diagnosis.source_function == "exec_stmt_raise":
            detail = message
        else:
            key = re.match(r"Key \((.*?)\)=\((.*)\)", diagnosis.message_detail or "")
            detail = _spelt_out(key[1].split(", "), key[2]) if key else ""
        return refusal(diagnosis.constraint_name or "", detail)
    if isinstance(error, psycopg.errors.InsufficientPrivilege):
        return refusal("role_has_the_right", message)
    if isinstance(error, psycopg.DataError | psycopg.errors.ProgramLimitExceeded):
        return BadInput(f"The database cannot take this value: {message}.")
    if isinstance(error, psycopg.errors.ReadOnlySqlTransaction):
        return ReadOnly(
            f"This has to write, and the connection is read-only, as a replica's is ({message})."
            " Give --db the primary server."
        )
    if isinstance(error, psycopg.errors.DeadlockDetected | psycopg.errors.SerializationFailure):
        return OutOfReach(f"The database gave way to other work ({message}). Repeat the command.")
    is_unanswered = isinstance(error, psycopg.OperationalError) and not error.sqlstate
    if is_unanswered or diagnosis.severity_nonlocalized in ("FATAL", "PANIC"):
        return OutOfReach(
            f"The connection to the database was lost ({message.splitlines()[0]}). Nothing is half"
            " stored. Repeat the command when the server is back."
        )
    return OutOfReach(f"The database says: {message}")


def _spelt_out(columns: list[str], values: str) -> str:
    pairs = zip(columns, values.split(", ", len(columns) - 1), strict=False)
    return ", ".join(f"{column} is {value}" for column, value in pairs if value != "null")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        raise explain(error) from error
