import pytest
from tests.helpers import OWNER, pg_dump, pick

COLUMNS = ["--source-column", "Deck", "--slide-column", "page", "--text-column", "body"]


@pytest.fixture(autouse=True)
def lectures(sql, admin):
    admin(f"grant create on schema public to {OWNER}")
    sql(
        """create table public."강의 100%" ("Deck" text, page text, body text, school text);
           insert into "강의 100%" values ('a', '1', 'One', 'east'), ('a', '2', null, 'east'),
                                          ('b', '7', 'Seven', 'west');
           create view public.lectures as select * from "강의 100%" """
    )


def test_attaching_reads_the_table_and_leaves_it_as_it_was(cli, url):
    before = pg_dump(url, "--schema=public")
    cli("sources", "attach", "강의 100%", *COLUMNS, "--lineage-column", "school")
    slides = pick(cli.json("show", "slides"), "source", "slide", "text")
    assert slides == [("a", 1, "One"), ("a", 2, ""), ("b", 7, "Seven")]
    assert pick(cli.json("show", "sources"), "source", "lineage") == [("a", "east"), ("b", "west")]
    assert pg_dump(url, "--schema=public") == before


def test_check_and_gate_notice_an_update_unasked(cli, ledger, sql):
    cli("sources", "attach", "lectures", *COLUMNS)
    first, second = ({"run_id": name, "answer": f"So [{name}]."} for name in ("a:1", "b:7"))
    assert pick(ledger.check([first, second]), "verdict") == [("verified",)] * 2
    sql("update lectures set body = body || ' more'")
    assert ledger.check(first)[0]["hold_reason"] == "stale"
    stale = next(row for row in ledger.gate("citations")["verdict"] if row["criterion"] == "stale")
    assert stale["offender_count"] == 2


def test_sync_follows_renamed_and_deleted_rows(cli, sql):
    cli("sources", "attach", "lectures", *COLUMNS)
    sql("""update lectures set "Deck" = 'c' where "Deck" = 'a'""")
    sql("delete from lectures where page = '7'")
    synced = pick(cli.json("sources", "sync"), "source", "change")
    assert synced == [("c", "renamed"), ("b", "removed")]


@pytest.mark.parametrize(
    ("row", "said"),
    [("'a', '1'", "stands twice"), ("'a', 'x'", "no whole number"), ("null, '3'", "no Deck")],
)
def test_a_faulty_row_is_named_and_nothing_is_stored(cli, sql, row, said):
    sql(f"insert into lectures values ({row})")
    assert said in cli("sources", "attach", "lectures", *COLUMNS, status=2).stderr
    assert cli.json("show", "sources") == []


def test_a_dropped_table_is_out_of_reach_and_no_deletion(cli, sql):
    cli("sources", "attach", "lectures", *COLUMNS)
    sql("drop view lectures")
    assert "out of reach" in cli("sources", "sync", status=2).stderr
    assert len(cli.json("show", "slides")) == 3
