"""The seeded thresholds that steer a review."""

from groundbook.database.session import Database


def limit(database: Database, name: str) -> int:
    return int(database.value("select value from {schema}.thresholds where name = %s", [name]))
