"""Alembic, set up so that all it makes is inside the ledger's schema."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg
import sqlalchemy
from alembic import command, context, op
from alembic.config import Config
from psycopg import sql

from groundbook import project
from groundbook.database import inventory
from groundbook.database.connecting import open_database
from groundbook.database.failures import explain, explained
from groundbook.database.session import Database
from groundbook.errors import GroundbookError, OutOfReach
from groundbook.settings import Settings

PLACEHOLDER = "@schema@"
Step = Callable[[], None]


def upgrade(database: Database) -> None:
    config = Config(attributes={"database": database})
    config.set_main_option("script_location", str(project.ROOT / "migrations").replace("%", "%%"))
    command.upgrade(config, "head")


def steps_beside(script: str) -> tuple[Step, Step]:
    """A revision's upgrade and downgrade: the .up.sql and .down.sql beside its script."""

    def run(direction: str) -> None:
        database: Database = op.get_context().opts["database"]
        if direction == "down":
            inventory.refuse_if_entangled(database, "a downgrade")
            _drop_models(database)
        text = Path(script).with_suffix(f".{direction}.sql").read_text("utf-8")
        database.rows("{script}", script=sql.SQL(text.replace(PLACEHOLDER, f'"{database.schema}"')))

    return lambda: run("up"), lambda: run("down")


def run_environment() -> None:
    """The body of migrations/env.py."""
    if database := context.config.attributes.get("database"):
        _migrate(database, builds_views=True)
        return
    try:
        database = open_database(Settings.resolve())
        with database.connection, one_at_a_time(database):
            _migrate(database, builds_views=False)
    except GroundbookError as error:
        raise SystemExit(f"Error: {error}") from error


@contextmanager
def one_at_a_time(database: Database) -> Iterator[None]:
    """One connection at a time builds, saves, restores or drops a ledger."""
    database.require_session("Work on a whole ledger")
    with database.holding("ledger"):
        yield


@contextmanager
def _explained() -> Iterator[None]:
    """Alembic's own statements go through SQLAlchemy, which wraps the driver's errors."""
    try:
        with explained():
            yield
    except sqlalchemy.exc.DBAPIError as error:
        if isinstance(error.orig, psycopg.Error):
            raise explain(error.orig) from error
        raise


def _migrate(database: Database, *, builds_views: bool) -> None:
    was_ready = inventory.is_ready(database)
    check_server(database)
    # SQLAlchemy borrows this very connection, so that the schema is made in its transaction.
    engine = sqlalchemy.create_engine(
        "postgresql+psycopg://",
        creator=lambda: database.connection,
        poolclass=sqlalchemy.StaticPool,
        pool_reset_on_return=None,  # On a lost connection, its rollback would log a traceback.
    )
    with _explained(), engine.connect() as connection, database.transaction():
        if inventory.relations(database) is None:
            database.rows(
                """create schema {schema};
                   create table {schema}.groundbook_install (built_by text);
                   insert into {schema}.groundbook_install default values"""
            )
        if builds_views:
            # Run even where it changes nothing, so that a replica says no before dbt starts.
            query = "update {schema}.groundbook_install set built_by = %s where not %s"
            database.rows(query, [inventory.UNFINISHED, was_ready])
        database.rows("set local search_path = {schema}, pg_temp")
        # Alembic commits nothing when it finds a transaction already begun.
        connection.begin()
        context.configure(connection, version_table_schema=database.schema, database=database)
        context.run_migrations()
        if context.get_context().get_current_revision() is None:
            database.rows(
                """drop table if exists {schema}.alembic_version, {schema}.groundbook_install;
                   drop schema {schema}"""
            )


def check_server(database: Database) -> None:
    info = database.connection.info
    if info.server_version < 150000:
        raise OutOfReach("Groundbook needs Postgres 15 or later; this server is older.")
    if (encoding := info.parameter_status("server_encoding")) != "UTF8":
        raise OutOfReach(f"This database's encoding is {encoding}. Groundbook needs UTF8.")


def _drop_models(database: Database) -> None:
    """Views stand in the way of a downgrade, and dbt can build them again."""
    for name in inventory.relations(database) or ():
        if re.sub(inventory.SET_ASIDE, "", name) in project.model_names():
            database.rows("drop view if exists {schema}.{name} cascade", name=sql.Identifier(name))
        elif name in project.seed_names():
            database.rows("drop table {schema}.{name} cascade", name=sql.Identifier(name))
