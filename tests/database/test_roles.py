import psycopg
import pytest
from tests.helpers import OWNER, SCHEMA, write

DENIED = psycopg.errors.InsufficientPrivilege
VERDICT = """insert into lens_verdict (work_id, lens_id, judge, answer, evidence)
             values ('w', 'l', %s, 'yes', 'Scene 1')"""
MAPPING = "insert into layer_map (source, layer, decided_by) values ('deck', 'source', %s)"
WAIVER = "insert into waiver (run_id, problems) values ('r', '{uncited}')"


@pytest.fixture(autouse=True)
def records(ledger, deck):
    deck("deck", "One")
    ledger.check({"run_id": "r", "answer": "Bare."})
    ledger.add("lenses", lens_id="l", name="Name", question="Is it?")
    ledger.add("works", work_id="w")


def test_an_agent_is_refused_every_human_word(login):
    agent = login("agent")
    agent(VERDICT, "agent:a")
    agent(MAPPING, "llm")
    agent("insert into work (work_id, author) values ('theirs', 'human:writer')")
    agent.refuses("tag_suits_the_role", VERDICT, "human:editor")
    agent.refuses("tag_suits_the_role", "insert into lens (lens_id, by) values ('l', 'human:e')")
    agent.refuses("role_is_a_humans", MAPPING, "human")
    for statement in (WAIVER, "insert into withdrawal values ('r', 'x', 'human:editor')"):
        with pytest.raises(DENIED):
            agent(statement)
    authored = "insert into run (run_id, agent) values (%s, %s)"
    for name in ("human:kim", "Human: kim", "ｈｕｍａｎ：kim", "\u200bhuman:kim"):
        agent.refuses("role_is_a_humans", authored, name, name)
    agent(authored, "its own", "humanities:tutor")
    login("human")(authored, "a person's", "human:kim")


def test_an_agent_cannot_reinstate_a_source(login, ledger, deck, cli, server, sql):
    deck("later", "Two")
    ledger.sources.supersede("deck", "later")
    url = server.url(sql.value("select current_database()"), login("agent").role)
    assert "may not reinstate" in cli("--db", url, "sources", "reinstate", "deck", status=3).stderr


def test_every_column_that_says_who_speaks_is_bound_or_the_owners_alone(sql, login):
    spoken = sql.tuples(
        """select relname, exists (
               select from pg_trigger
               where tgrelid = attrelid and tgfoid = 'check_tags'::regproc
                   and position(convert_to(attname, 'UTF8') in tgargs) > 0
           )
           from pg_attribute join pg_class on pg_class.oid = attrelid
           where atttypid in ('actor'::regtype, 'human'::regtype) and relkind = 'r'"""
    )
    unbound = {table for table, is_bound in spoken if not is_bound}
    assert unbound == {"role_binding", "upload_vote"}
    writable = "select has_any_column_privilege(%s, %s, 'insert')"
    role = login("human").role
    assert not any(sql.value(writable, role, table) for table in unbound)


def test_an_actor_ties_a_role_to_one_name(login):
    agent, human = login("agent", "--actor", "a"), login("human", "--actor", "human:editor")
    agent(VERDICT, "agent:a")
    for other in ("agent:b", "rule:a"):
        agent.refuses("tag_suits_the_role", VERDICT, other)
    human(VERDICT, "human:editor")
    human(VERDICT, "agent:b")
    human(MAPPING, "human")
    human(WAIVER)
    human.refuses("tag_suits_the_role", VERDICT, "human:other")


@pytest.mark.parametrize("kind", ["reader", "agent", "human"])
def test_no_granted_role_edits_stamps_or_rebinds(login, kind):
    role = login(kind)
    assert role.value("select verdict from run_metrics") == "held"
    for statement in (
        "update run set agent = 'x'",
        "delete from lens_verdict",
        "truncate waiver",
        "insert into run (run_id, recorded_at) values ('x', now())",
        "update thresholds set value = 0",
        "delete from standing_text",
        "update role_binding set kind = 'human'",
        "select setval('fact_order', 1)",
        "alter table lens_verdict disable trigger all",
    ):
        with pytest.raises(DENIED):
            role(statement)


def test_a_member_is_bound_by_all_its_roles_even_after_set_role(login):
    agents, humans = login("agent"), login("human")
    login(member_of=humans.quoted)(VERDICT, "human:editor")
    both = login(member_of=f"{agents.quoted}, {humans.quoted}")
    both(VERDICT, "agent:a")
    both(f"set role {humans.quoted}")
    both.refuses("tag_suits_the_role", VERDICT, "human:editor")


def test_the_owner_is_trusted_until_it_takes_a_role(login, sql, admin):
    agent = login("agent").quoted
    admin(f"grant {agent} to {OWNER}")
    sql(VERDICT, "human:editor")
    sql(f"set role {agent}")
    sql.refuses("tag_suits_the_role", VERDICT, "human:editor")


@pytest.mark.parametrize("granted", [(), ("reader",)])
def test_postgres_rights_alone_let_nobody_write(login, granted):
    role = login(*granted, member_of="pg_write_all_data")
    role.refuses("role_has_the_right", "insert into run (run_id) values ('x')")
    role.refuses("role_has_the_right", "insert into role_binding values (session_user, 'human')")


def test_a_new_grant_replaces_the_old_and_revoke_ends_it(login, cli):
    role = login("human")
    cli("db", "grant", role.role, "--as", "reader")
    with pytest.raises(DENIED):
        role(VERDICT, "agent:a")
    cli("db", "revoke", role.role)
    with pytest.raises(DENIED):
        role(f'select from "{SCHEMA}".run_metrics')


def test_a_grant_that_could_not_hold_is_refused(login, cli):
    assert "no role" in cli("db", "grant", "nobody at all", "--as", "agent", status=2).stderr
    assert "nothing binds it" in cli("db", "grant", "groundbook", "--as", "agent", status=2).stderr
    cli("db", "grant", login().role, "--as", "agent", "--actor", "human:editor", status=3)


def test_an_embedded_agent_login_does_an_agents_work_and_no_more(cli, sql):
    name = sql.value("select current_database()")
    url = cli.json("--db", name, "db", "url", "--agent", "튜터")["url"]
    write("deck.txt", "Revised\fTwo")
    cli("sources", "sync")
    cli(
        "--db",
        url,
        "check",
        write("a.md", "So [deck:2] [new:1]."),
        "--sources",
        write("new.txt", "x"),
    )
    cli("--db", url, "load", "terms", write("terms.csv", "term\ncure"), "--by", "agent:튜터")
    cli("--db", url, "gate", status=1)
    cli("--db", url, "check", write("c.md", "Two [deck:2]."), "--no-strict")
    for command in (["check", write("b.md", "Bare.")], ["gate"]):
        assert "waive" in cli("--db", url, *command, "--no-strict", status=3).stderr
    assert "db grant" in cli("db", "url", "--agent", "tutor", status=2).stderr


def test_a_reader_is_told_of_a_change_that_it_cannot_store(login, server, sql, cli):
    url = server.url(sql.value("select current_database()"), login("reader").role)
    write("deck.txt", "Revised")
    assert "may not store the revision" in cli("--db", url, "status").stderr
    assert cli.json("--db", url, "sources", "search", "one")
