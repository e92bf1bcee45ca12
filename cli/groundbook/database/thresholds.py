"""Rows of table `thresholds`, for the few that Python applies."""

from decimal import Decimal

from groundbook.database.session import Database


def threshold(database: Database, name: str) -> Decimal:
    value: Decimal = database.value("select value from {schema}.thresholds where name = %s", [name])
    return value


def limit(database: Database, name: str) -> int:
    """A threshold that counts something."""
    return int(threshold(database, name))
