"""Running dbt on Groundbook's project, against one ledger."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Sequence

from psycopg.conninfo import conninfo_to_dict

from groundbook import project
from groundbook.database.clients import as_variables
from groundbook.database.session import Database
from groundbook.settings import Settings

# profiles.yml names these itself. Any other part of the URL reaches dbt as libpq's variable.
_IN_PROFILE = {"host", "port", "user", "password", "dbname"}
# dbt makes millions of objects that it keeps, and searching them for cycles is a tenth of a build.
_START = (
    "import gc; gc.set_threshold(500_000);"
    " from groundbook.writers.terminal import guard; guard();"
    " from dbt.cli.main import cli; cli(prog_name='groundbook dbt')"
)
# Its standard input is a pipe that closes when the parent ends, however it ends.
_END_WITH_PARENT = (
    "import os, threading;"
    "threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start();"
)


def environment(database: Database, settings: Settings) -> dict[str, str]:
    """The variables that point dbt, Alembic and Groundbook at this ledger."""
    info = database.connection.info
    identity = f"{project.ROOT} {info.host} {info.port} {info.dbname} {info.user} {settings.schema}"
    work = settings.home / "dbt" / hashlib.sha256(os.fsencode(identity)).hexdigest()[:12]
    given = {} if settings.is_embedded else conninfo_to_dict(settings.db)
    return as_variables({name: given[name] for name in given.keys() - _IN_PROFILE}) | {
        "GROUNDBOOK_DB": settings.db,
        "GROUNDBOOK_SCHEMA": settings.schema,
        "GROUNDBOOK_HOME": str(settings.home),
        "GROUNDBOOK_PGHOST": info.host,
        "GROUNDBOOK_PGPORT": str(info.port),
        "GROUNDBOOK_PGUSER": info.user,
        "GROUNDBOOK_PGDATABASE": info.dbname,
        # dbt keeps variables with this prefix out of its logs.
        "DBT_ENV_SECRET_GROUNDBOOK_PASSWORD": info.password,
        "DBT_TARGET_PATH": str(work / "target"),
        "DBT_LOG_PATH": str(work / "logs"),
    }


def invocation(
    database: Database, settings: Settings, arguments: Sequence[str], *, tied: bool = False
) -> tuple[list[str], dict[str, str]]:
    """The command line and environment of a dbt process. Its own DBT_* settings do not apply."""
    ambient = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    ours = {
        "DBT_PROJECT_DIR": str(project.ROOT),
        "DBT_PROFILES_DIR": str(project.ROOT),
        "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
        "DBT_USE_COLORS": "false",  # The guard cannot tell dbt's colours from a user's text.
        "PYTHONUTF8": "1",
    }
    command = [sys.executable, "-P", "-c", _END_WITH_PARENT * tied + _START, *arguments]
    return command, ambient | environment(database, settings) | ours


def run(
    database: Database, settings: Settings, arguments: Sequence[str]
) -> subprocess.CompletedProcess[str]:
    """Run dbt to its end. If this process is killed, dbt does not build on beside the next one."""
    command, variables = invocation(database, settings, arguments, tied=True)
    lifeline, held = os.pipe()
    try:
        return subprocess.run(
            command,
            env=variables,
            stdin=lifeline,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    finally:
        os.close(lifeline)
        os.close(held)
