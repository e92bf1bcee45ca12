"""From a Postgres URL to a connection of our own, or to one that another program makes."""

import re
from collections.abc import Mapping

import psycopg
from psycopg import pq
from psycopg.conninfo import conninfo_to_dict

from groundbook.database.dates import clamp_dates
from groundbook.errors import BadInput, OutOfReach

_OPTIONS = {option.keyword.decode(): option for option in pq.Conninfo.get_defaults()}


def open_connection(url: str) -> psycopg.Connection:
    try:
        given = conninfo_to_dict(url)
    except psycopg.Error:
        # libpq's message quotes the URL, password and all.
        raise BadInput(
            "--db is not a valid Postgres URL. Write postgresql://user:password@host:port/database"
            " and percent-encode special characters."
        ) from None
    if "@" in f"{given.get('host')}{given.get('port')}" or not re.fullmatch(
        r"[\d,]*", str(given.get("port", ""))
    ):
        raise BadInput(
            "--db has no valid host and port. In a password, write @ as %40 and / as %2F."
        )
    try:
        connection = psycopg.connect(
            url,
            autocommit=True,
            client_encoding="utf8",
            fallback_application_name="groundbook",
            connect_timeout=given.get("connect_timeout", 10),
        )
    except psycopg.Error as error:
        reason = str(error).strip().splitlines()[0]
        raise OutOfReach(f"Cannot reach the database: {reason}. Check --db.") from None
    clamp_dates(connection)
    # Writers take a lock and then look, which shows them nothing new under a stricter default.
    connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
    return connection


def as_variables(parts: Mapping[str, object]) -> dict[str, str]:
    """The parts of a URL that libpq also takes from the environment, under their names there."""
    return {
        variable.decode(): str(value)
        for name, value in parts.items()
        if (variable := _OPTIONS[name].envvar)
    }


def without_secrets(url: str) -> tuple[dict[str, str], dict[str, str]]:
    """The URL's parts that may stand on a command line, and the variables for the others.

    Anyone on the machine can read a command line.
    """
    given = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    secrets = {name: given.pop(name) for name in list(given) if _OPTIONS[name].dispchar == b"*"}
    for name in secrets:
        if not _OPTIONS[name].envvar:
            raise BadInput(
                f"{name} in --db would be seen on a command line. Move it to a service file"
                " (~/.pg_service.conf), and name that with ?service=NAME."
            )
    return given, as_variables(secrets)
