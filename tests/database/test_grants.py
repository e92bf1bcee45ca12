"""The declaration of grants is whole, and Postgres's rights are just what it says."""

from tests.shared_data import ROOT

from groundbook import project
from groundbook.database import grants, roles

RELATIONS = """select relname::text from pg_class
    where relnamespace = (select relnamespace from pg_class where oid = 'run'::regclass)
        and relkind in ('r', 'v') and """
DEFINERS = """select proname::text from pg_proc
    where pronamespace = (select relnamespace from pg_class where oid = 'run'::regclass)
        and prosecdef and """


def declared(right):
    return {name for grant in grants.GRANTS for name in getattr(grant, right).split()}


def test_somebody_has_decided_on_every_table_and_function(sql):
    """Name a new one in cli/groundbook/database/grants.py."""
    tables = {name for (name,) in sql.tuples(RELATIONS + "relkind = 'r'")} - project.seed_names()
    decided = declared("insert") | declared("select") | set(grants.CLOSED.split())
    assert tables == decided - project.model_names()
    functions = {name for (name,) in sql.tuples(DEFINERS + "prorettype <> 'trigger'::regtype")}
    assert functions == declared("execute") | set(grants.PUBLIC.split())


def test_somebody_has_decided_on_every_inner_view():
    inner = {path.stem for path in (ROOT / "models" / "inner").rglob("*.sql")}
    decided = declared("select") | set(grants.CLOSED.split())
    assert inner == decided & project.model_names()


def test_each_kind_has_its_declared_rights_and_loses_any_others(ledger, sql, login):
    public = {view["name"] for view in ledger.views()}
    for kind in grants.EVERY_ROLE:
        session = login(kind)
        sql(f"grant select on stg_slides to {session.quoted}")
        sql(f"grant insert (text) on slide_text to {session.quoted}")
        roles.renew(ledger.database)

        def having(query, session=session):
            return {name for (name,) in session.tuples(query)}

        reads = having(RELATIONS + "has_any_column_privilege(oid, 'select')")
        assert reads == public | set(grants.granted(kind, "select"))
        writes = having(RELATIONS + "has_any_column_privilege(oid, 'insert')")
        assert writes == set(grants.granted(kind, "insert"))
        calls = having(DEFINERS + "has_function_privilege(oid, 'execute')")
        assert calls == {*grants.granted(kind, "execute"), *grants.PUBLIC.split()}
    assert not [
        name for name in grants.granted("reader", "select") if name in project.model_names()
    ]


def test_a_reader_reads_every_public_view_and_no_lookup(ledger, deck, login):
    deck("deck", "Total 5")
    ledger.add("figures", figure_id="f", phrase="total")
    reader = login("reader")
    for view in ledger.views():
        reader(f'select * from "{view["name"]}"')
    assert reader.value("select value from figure_mentions") == 5
    for hidden in ("figure_match", "int_figure_matches"):
        assert not reader.value("select has_table_privilege(%s, 'select')", hidden)
