"""A hub: a database of its own that reads several ledgers as one, through postgres_fdw."""

import re
from collections.abc import Mapping
from contextlib import closing
from typing import NamedTuple

from psycopg import sql
from psycopg.conninfo import conninfo_to_dict

from groundbook.database import inventory
from groundbook.database.clients import open_connection
from groundbook.database.session import Database, Record, identifiers
from groundbook.errors import BadInput, GroundbookError, Refused

VIEWS = ("cohort_metrics", "daily_metrics", "run_metrics")
_MARK = "A Groundbook hub."
_LONGEST_NAME_BYTES = 40
# postgres_fdw sets these itself, or takes them with the login.
_NOT_OF_THE_SERVER = {"user", "password", "client_encoding", "fallback_application_name"}


class _Member(NamedTuple):
    name: str
    schema: str
    server: dict[str, str]
    login: dict[str, str]
    columns: dict[str, dict[str, str]]  # each view's, with their types


def set_up(hub: Database, members: Mapping[str, str]) -> Record:
    """Make the hub's views span exactly these ledgers, given by name as URL or URL#schema."""
    if not members:
        raise BadInput("A hub needs at least one member. Give each as NAME=URL.")
    found = [_inspect(name, address, hub.schema) for name, address in members.items()]
    with hub.transaction():
        _prepare(hub)
        # Members of different releases share the older one's columns.
        shared = {
            view: {
                column: kind
                for column, kind in found[0].columns[view].items()
                if all(column in member.columns[view] for member in found)
            }
            for view in VIEWS
        }
        _release_members(hub, shared)
        for member in found:
            _link(hub, member, shared)
        for view, columns in shared.items():
            parts = (
                hub.compose(
                    "select {name}::text as ledger, {columns} from {schema}.{table}",
                    name=sql.Literal(member.name),
                    columns=identifiers(columns),
                    table=sql.Identifier(f"{member.name} {view}"),
                )
                for member in found
            )
            _replace_view(hub, view, sql.SQL(" union all ").join(parts))
    return {"schema": hub.schema, "ledgers": list(members), "views": list(VIEWS)}


def _inspect(name: str, address: str, default_schema: str) -> _Member:
    if not re.fullmatch(r"\w[\w.-]*", name) or len(name.encode()) > _LONGEST_NAME_BYTES:
        raise BadInput(
            f"{name[:50]!r} cannot name a member. Use letters, digits, _ . and -, at most"
            f" {_LONGEST_NAME_BYTES} bytes of them."
        )
    given = re.fullmatch(r"(postgres(?:ql)?://.*?)(?:#([a-z_][a-z0-9_]*))?", address)
    if not given:
        raise BadInput(f"Member {name} needs a postgresql:// URL that logs in as a reader.")
    url, schema = given[1], given[2] or default_schema
    try:
        with closing(open_connection(url)) as connection:
            member, info = Database(connection, schema), connection.info
            if inventory.relations(member) is None:
                raise BadInput(f"It has no schema {schema}. Name its ledger's as URL#SCHEMA.")
            _require_reader(member)
            place = {"host": info.host, "port": info.port, "dbname": info.dbname}
            settings = {"connect_timeout": 10} | conninfo_to_dict(url) | place
            server = {key: str(settings[key]) for key in settings.keys() - _NOT_OF_THE_SERVER}
            login = {"user": info.user} | ({"password": info.password} if info.password else {})
            columns = {view: _columns(member, view) for view in VIEWS}
    except GroundbookError as error:
        error.args = (f"Member {name}: {error}",)
        raise
    return _Member(name, schema, server, login, columns)


def _require_reader(member: Database) -> None:
    """The hub keeps each login, and whoever gets at one must be able to do no more than read."""
    if member.value(
        """select bool_or(has_any_column_privilege(oid, 'insert')) from pg_class
           where relkind = 'r' and relnamespace = to_regnamespace(quote_ident(%s))""",
        [member.schema],
    ):
        raise Refused(
            f"Its login {member.connection.info.user} may write the ledger, and a hub maps reader"
            " roles only. Make one there with: groundbook db grant ROLE --as reader"
        )


def _columns(member: Database, view: str) -> dict[str, str]:
    member.rows("select from {schema}.{view} limit 0", view=sql.Identifier(view))
    rows = member.rows(
        """select attname, typname from pg_attribute join pg_type on pg_type.oid = atttypid
           where attrelid = format('%%I.%%I', %s::text, %s::text)::regclass and attnum > 0
           order by attnum""",
        [member.schema, view],
    )
    return {row["attname"]: row["typname"] for row in rows}


def _prepare(hub: Database) -> None:
    if hub.rows("select 1 from pg_class where relname = %s", [inventory.MARKER]):
        raise Refused(
            "This database holds a ledger, and a hub needs an extension, which a ledger's database"
            " never gets. Give the hub a database of its own, such as --db hub."
        )
    schemas = hub.rows(
        "select obj_description(oid, 'pg_namespace') as mark from pg_namespace where nspname = %s",
        [hub.schema],
    )
    if schemas and schemas[0]["mark"] != _MARK:
        raise Refused(f"Schema {hub.schema} exists, and is no hub. Give another with --schema.")
    hub.rows(
        """create extension if not exists postgres_fdw;
           create schema if not exists {schema};
           comment on schema {schema} is {mark}""",
        mark=sql.Literal(_MARK),
    )


def _release_members(hub: Database, shared: Mapping[str, Mapping[str, str]]) -> None:
    """The views stay, with their grants and what analysts have built on them."""
    for view, columns in shared.items():
        nulls = (
            sql.SQL("null::{} as {}").format(sql.Identifier(kind), sql.Identifier(column))
            for column, kind in {"ledger": "text", **columns}.items()
        )
        _replace_view(hub, view, sql.SQL("select ") + sql.SQL(", ").join(nulls))
    linked = hub.rows(
        """select relname, srvname from pg_foreign_table
           join pg_class on pg_class.oid = ftrelid
           join pg_foreign_server as server on server.oid = ftserver
           where relnamespace = to_regnamespace(quote_ident(%s))""",
        [hub.schema],
    )
    for row in linked:
        hub.rows("drop foreign table {schema}.{table}", table=sql.Identifier(row["relname"]))
    for server in {row["srvname"] for row in linked}:
        hub.rows("drop server {server} cascade", server=sql.Identifier(server))


def _link(hub: Database, member: _Member, shared: Mapping[str, Mapping[str, str]]) -> None:
    """The server bears the member's name, since that is what an error says when it is down."""
    server = sql.Identifier(member.name)
    hub.rows(
        """create server {server} foreign data wrapper postgres_fdw options ({settings});
           create user mapping for current_user server {server} options ({login})""",
        server=server,
        settings=_options(member.server | {"async_capable": "true", "fetch_size": "5000"}),
        login=_options(member.login),
    )
    for view, columns in shared.items():
        typed = (sql.SQL(" ").join(map(sql.Identifier, pair)) for pair in columns.items())
        hub.rows(
            "create foreign table {schema}.{table} ({columns}) server {server} options ({remote})",
            table=sql.Identifier(f"{member.name} {view}"),
            columns=sql.SQL(", ").join(typed),
            server=server,
            remote=_options({"schema_name": member.schema, "table_name": view}),
        )


def _options(values: Mapping[str, str]) -> sql.Composed:
    pairs = (sql.SQL("{} {}").format(sql.Identifier(key), value) for key, value in values.items())
    return sql.SQL(", ").join(pairs)


def _replace_view(hub: Database, view: str, query: sql.Composable) -> None:
    name = sql.Identifier(view)
    hub.rows("create or replace view {schema}.{view} as {body}", view=name, body=query)
