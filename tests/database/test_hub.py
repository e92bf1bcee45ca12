"""A hub over ledgers on two real servers."""

import psycopg
import pytest
from tests.database.test_kills import own_server
from tests.helpers import SCHEMA, Sql, pg_dump

import groundbook
from groundbook.database import launcher, restoring
from groundbook.database.clients import open_connection
from groundbook.database.session import Database


def test_a_hub_stacks_its_members_and_names_one_that_is_down(
    ledger, deck, login, cli, url, server, new_database
):
    deck("deck", "One.")
    ledger.check({"answer": "So [deck:1].", "cohort": "a", "created_at": "2026-03-02T05:00+09:00"})
    reader = login("reader")
    with own_server() as other:
        launcher.start(other, "west")
        with open_connection(other.url("west")) as connection:
            dump = pg_dump(url, "--no-owner", "--no-privileges", f'--schema="{SCHEMA}"')
            lines = dump.replace(f'CREATE SCHEMA "{SCHEMA}";', "").encode().splitlines(True)
            restoring.load(Database(connection, SCHEMA), lines)
            connection.execute("create role analyst login")
            connection.execute("alter database west set timezone = 'Asia/Seoul'")
        with groundbook.connect(other.url("west")) as west:
            west.grant("analyst", "reader")
            west.check({"answer": "Bare.", "cohort": "a", "created_at": "2026-03-02T05:00+09:00"})

        hub = server.url(new_database("template0"))
        members = [f"동부={reader.url}", f"west={other.url('west', 'analyst')}#{SCHEMA}"]
        assert "holds a ledger" in cli("hub", *members, status=3).stderr
        for writer in (url, login("agent").url):
            assert "reader roles only" in cli("--db", hub, "hub", f"a={writer}", status=3).stderr
        cli("--db", hub, "hub", members[0])
        with psycopg.connect(hub, autocommit=True, row_factory=psycopg.rows.dict_row) as connection:
            sql = Sql(connection)
            sql(f'set search_path = "{SCHEMA}"; create view public.mine as table run_metrics')
            cli("--db", hub, "hub", *members)
            totals = "select ledger, runs, held_runs from cohort_metrics order by runs"
            assert sql.tuples(totals) == [("동부", 1, 0), ("west", 2, 1)]
            assert sql.tuples("select distinct day::text from daily_metrics") == [("2026-03-01",)]
            assert sql.value("select count(*) from public.mine where verdict = 'held'") == 1

            launcher.stop(other)
            with pytest.raises(psycopg.OperationalError, match='server "west"'):
                sql(totals)
        assert "Member west" in cli("--db", hub, "hub", *members, status=4).stderr
