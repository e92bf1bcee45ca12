"""Commands, the site and MCP use only the interface. import-linter holds their imports."""

import re
from pathlib import Path

import groundbook

PAST_THE_INTERFACE = re.compile(
    r"\.database\b|\{schema\}|\bpsycopg\b|\.jobs\.(run|start|submit)\(|\bledger(\(\))?\._"
    r"|[\"']\s*(select .* from|insert into|update \S+ set|delete from) "
)


def test_no_door_touches_the_connection_runs_sql_or_builds_a_job():
    package = Path(groundbook.__file__).parent
    files = [path for door in ("commands", "mcp", "web") for path in (package / door).rglob("*.py")]
    lines = [(path.name, line) for path in files for line in path.read_text("utf-8").splitlines()]
    assert lines
    assert [(name, line) for name, line in lines if PAST_THE_INTERFACE.search(line)] == []
