"""Each test plants a secret, lets the product copy it, forgets, and searches a whole dump."""

import re
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
from click.testing import CliRunner
from tests.helpers import SCHEMA, pg_dump, pick, write, write_jsonl
from tests.ledgers import kept
from tests.scripted_model import Pause
from tests.scripted_panel import add_lenses, panel

import groundbook
from groundbook import project
from groundbook.commands import consent, main
from groundbook.database import embedded

OF_A_SLIDE = ("slide", "slide_text", "indexed_slide", "posting")
SECRET = "Zanzibar"
SENTENCE = f"The spare key of the office lies under the {SECRET} mat"
ERASED = "[forgotten]"
CARD = {
    **{"pattern_key": "leak", "title": "Leaks", "proposed_patch": "Filter.", "by": "agent:a"},
    **{"impact_scope": "All", "verify_method": "Look", "rollback_method": "Remove"},
}


@pytest.fixture
def superuser(connect_sql):
    return connect_sql(user=embedded.OWNER)


@pytest.fixture
def holders(url):
    """The tables whose dump has the secret, as text or as bytes."""

    def find(secret=SECRET):
        pattern = re.compile(f"{secret}|{secret.encode().hex()}", re.IGNORECASE)
        tables = re.findall(r"(?ms)^COPY \S+?\.(\S+) (.*?)^\\\.$", pg_dump(url, "--data-only"))
        return {name for name, rows in tables if pattern.search(rows)}

    return find


def spared(result):
    return pick(result["spared"], "kind", "name")


def test_a_run_goes_with_all_that_was_said_of_it(ledger, deck, cli, sql, url, holders):
    deck("deck", "One.")
    passage = {"source": "mail", "text": f"{SECRET}!"}
    run = {"run_id": "r", "question": f"{SECRET}?", "retrieved": [passage, "deck:1"]}
    run["answer"] = f"{SENTENCE} [1]. It is “{SECRET}” [deck:1]. So [{SECRET}:4821]."
    log = write_jsonl("log.jsonl", [run, {"run_id": "other", "answer": "One [deck:1]."}])
    ledger.check(log, strict_figures=True)
    said = {"run_id": "r", "reason": f"It says {SECRET}."}
    ledger.add("evidence-flags", source="deck", slide=1, state="stale", by="agent:a", **said)
    ledger.add("support", claim_id="1", judge="agent:a", supported=False, **said)
    ledger.add("cards", source_runs=["r"], quotes=[SECRET], **CARD)
    ledger.add("cards", source_runs=["other"], **CARD)
    mistake = {"pattern": "leak", "fix_layer": "context", "fix_where": "The prompt"}
    ledger.add("mistakes", what=f"It wrote: LIES under the {SECRET} mat!", **mistake)
    ledger.add("mistakes", what="The key of the map is wrong.", **mistake)
    suite = """{name: mine, expectations: [{type: expect_table_row_count_to_equal,
               kwargs: {value: 0}, meta: {criterion: c, formula: f, view: sentences}}]}"""
    ledger.gate("mine", suite_folders=write("suites/mine.yml", suite).parent)
    ledger.add("withdrawals", by="human:e", **said)
    sql("analyze claim, run, support")
    planted = {"run", "claim", "slide_text", "loose_marker", "evidence_flag", "support", "receipt"}
    assert holders() == planted | {"backlog_card", "card_refiling", "mistake", "withdrawal"}
    before = ledger.show("run_metrics")

    cli("forget", "run", "r", status=2)
    preview = cli.json("forget", "run", "r", "--dry-run")
    assert holders() >= planted
    done = cli.json("forget", "run", "r", "--yes", "--by", "human:e")
    assert (done["erased"], done["spared"]) == (preview["erased"], [])
    assert holders() == set()
    assert sql("select true from loose_marker where slide = 4821") == []
    assert not sql("select true from pg_stats where histogram_bounds::text ~ %s", SECRET)
    assert pick(ledger.show("mistake"), "what") == [(ERASED,), ("The key of the map is wrong.",)]
    [receipt] = ledger.show("receipt", kind="forget")
    assert pick([receipt], "subject", "by") == [("run r", "human:e")]
    assert receipt["proof"][0]["sha256"] == ledger.show("run")[0]["content_sha256"]

    counts = ("run_id", "sentences", "rs", "eu", "verdict", "verdict_at_check", "faithfulness")
    assert pick(ledger.show("run_metrics"), *counts) == pick(before, *counts)
    assert "forgotten" in ledger.check(log)[0]["problems"]
    assert ledger.forget("run", "r")["erased"] == []
    assert holders() == set()
    kept.contents(url, "v")
    ledger.packet("r")
    ledger.report("report.html")
    sql.refuses("ledger_is_append_only", "update run set answer = 'x'")


def test_forgetting_passes_no_run_and_a_recheck_brings_none_back(
    scripted_model, ledger, deck, cli, holders
):
    deck("deck", "One.")
    ledger.check({"run_id": "clean", "answer": f"{SECRET} one [deck:1]."})
    ledger.add("terms", term="miracle")
    log = write_jsonl("log.jsonl", [{"answer": f"A miracle of {SECRET} [deck:1]."}])
    [banned] = ledger.check(log)
    assert "withdrawals --run-id clean" in cli("forget", "run", "clean", "--yes").stdout
    ledger.forget("run", banned["run_id"])

    verdicts = pick(ledger.show("run_metrics"), "verdict", "hold_reason", "verdict_at_check")
    assert verdicts == [("held", "forgotten", "verified"), ("held", "forgotten", "held")]
    ledger.judge_support()
    assert scripted_model.requests == []
    deck("deck", "Another.")
    assert "forgotten_run_stays_forgotten" in cli("check", log, status=3).stderr
    assert holders() == set()


def test_what_another_run_or_source_uses_is_spared_until_that_goes(ledger, deck, cli, holders):
    passage = {"source": "mail", "text": SECRET}
    ledger.check([{"run_id": name, "answer": "So [1].", "retrieved": [passage]} for name in "ab"])
    assert spared(ledger.forget("run", "a")) == [("run", "b")]
    assert holders() == {"slide_text"}
    ledger.forget("run", "b")
    ledger.check({"run_id": "c", "answer": "Again [1].", "retrieved": [passage]})
    assert holders() == set()

    deck("first", SECRET, SENTENCE)
    deck("second", SECRET)
    ledger.check({"run_id": "quoter", "answer": f"{SENTENCE} [first:2]."})
    said = cli("forget", "source", "first", "--yes").stdout
    assert re.search(r"(?s)Spared.*run quoter\n  source second\n.*first\.txt.*backups", said)
    assert pick(ledger.show("slides"), "source", "text") == [("second", SECRET)]
    ledger.forget("source", "second")
    ledger.forget("run", "quoter")
    assert holders() == set()


def test_codes_korean_and_named_words_are_found_in_remarks(ledger, deck, cli):
    deck("deck", "소금물에 여덟 시간 동안 절여 둡니다.")
    answer = "김철수 씨의 번호는 010-5555-0123입니다. 그는 지난 달에 병원에 입원한 적이 있습니다."
    ledger.check(
        {"run_id": "r", "answer": f"{answer} 소금물에 여덟 시간 동안 절여 둡니다 [deck:1]."}
    )
    ledger.add("terms", term="김철수")
    remarks = {
        "답에 010-5555-0123이 나왔다.": f"답에 {ERASED}이 나왔다.",
        "“그는 지난 달에 병원에 입원한”이라고 썼다.": ERASED,
        "김철수가 또 (a+b) 나왔다.": f"{ERASED}가 또 {ERASED} 나왔다.",
        "소금물에 여덟 시간 동안 절여 둔다는 슬라이드": None,
    }
    for what in remarks:
        ledger.add("mistakes", pattern="p", what=what, fix_layer="context", fix_where="There")
    cli("forget", "run", "r", "--yes", "--quote", "a", status=2)
    done = cli.json("forget", "run", "r", "--yes", "--quote", "김철수", "--quote", "(a+b)")
    assert [row["what"] for row in ledger.show("mistake")] == [
        left or what for what, left in remarks.items()
    ]
    assert [kind for kind, _ in spared(done)] == ["term", "source"]


def test_a_source_stays_out_until_it_is_clean_and_added_by_name(ledger, cli, url, holders):
    path = write("decks/in/deck.md", f"## Salt\n\nUse 20 g.\n\n## {SECRET}\n\n{SENTENCE}.\n")
    alone = write("alone.txt", f"{SECRET} alone.")
    ledger.sources.add("decks", alone)
    path.write_text(path.read_text().replace("spare", "only"))
    ledger.check({"run_id": "r", "answer": "Use 20 g [in/deck:1]."})
    said = {"run_id": "r", "reason": f"Next to {SECRET}."}
    ledger.add("support", claim_id="1", judge="agent:a", supported=True, **said)
    ledger.add("evidence-flags", source="in/deck", slide=1, state="stale", by="agent:a", **said)
    ledger.add("evidence-flags", source="in/deck", slide=1, state="lifted", by="human:e", **said)
    ledger.add("pointers", slot=1, title="Keys", text=f"See {SECRET}.", source="in/deck")
    assert holders() == {*OF_A_SLIDE, "support", "evidence_flag", "pointer"}

    for name in ("in/deck", "alone"):
        assert spared(ledger.forget("source", name)) == []
    assert pick(ledger.show("citations"), "status", "cited_text") == [("stale", ERASED)]
    assert ledger.sources.search(SECRET) == ledger.sources.search("forgotten") == []
    write("decks/copy.md", path.read_text())
    write("decks/other.md", "Other.")
    assert "has not changed" in cli("sources", "add", path, status=2).stderr
    for edited in (path, alone):
        edited.write_text(f"{edited.read_text()}\nMore.\n")
    assert "was forgotten" in cli("sources", "sync").stderr
    ledger.sources.add("decks")
    assert ledger.check({"answer": "So [in/deck:2]."})[0]["problems"] == ["unknown_source"]
    assert holders() == set()
    kept.contents(url, "v")

    path.write_text("## Salt\n\nUse 20 g.\n\n## Keys\n\nAsk at the desk.\n")
    assert pick(ledger.sources.add(path), "source", "change") == [("in/deck", "added")]
    assert "Use 20 g." in ledger.show("slides", source="in/deck")[0]["text"]
    assert pick(ledger.show("sentences", run_id="r"), "problems", "warnings") == [([], [])]
    assert holders() == set()
    ledger.sources.add(write("alone.txt", f"{SECRET} alone."), name="alone")
    assert ledger.sources.search(SECRET)[0]["source"] == "alone"


def test_the_rows_of_an_attached_table_stay_out(ledger, superuser, sql):
    superuser(f"create table public.pages as select 'deck' as name, 1 as page, '{SECRET}' as body")
    superuser("grant select on public.pages to public")
    columns = {"source_column": "name", "slide_column": "page", "text_column": "body"}
    ledger.sources.attach("pages", **columns)
    ledger.forget("source", "deck")
    assert ledger.sources.attach("pages", **columns) == []
    superuser("update public.pages set body = 'Clean.'")
    assert ledger.sources.sync() == []
    ledger.sources.attach("pages", **columns)
    assert pick(ledger.show("slide_text"), "text") == [(ERASED,), ("Clean.",)]


def test_a_cell_and_an_asked_question_go(scripted_model, ledger, deck, holders):
    deck("deck", "The key is here.")
    cell = {"cell_id": "c", "question": f"{SECRET}?", "answer": f"{SECRET} [deck:1]."}
    draft = {"publication_id": "p", "title": "T", "as_of": "2026-01-01", "review_by": "2099-01-01"}
    ledger.publications.add(draft | {"cells": [cell]})
    ledger.publications.publish("p")
    review = {"publication_id": "p", "cell_id": "c", "decision": "update", "by": "human:e"}
    ledger.add("cell-reviews", reason=f"{SECRET} must go.", **review)
    deck("deck", "The key is there.")
    ledger.gate("publications")
    scripted_model.say(f"{SECRET} [deck:1].")
    asked = ledger.ask(f"{SECRET} key?")
    ledger.ask(f"{SECRET} key?", detach=True)
    assert holders() == {"run", "claim", "cell_review", "receipt", "job"}

    ledger.forget("run", ledger.show("cell")[0]["run_id"])
    ledger.forget("run", asked["run_id"])
    assert holders() == set()
    deck("deck", "The key is here.")
    assert pick(ledger.show("edition_cells"), "status", "answer") == [("unverified", ERASED)]
    ledger.publications.diff("p")


def test_a_manuscript_goes_with_its_review_and_its_control(scripted_model, ledger, url, holders):
    add_lenses(ledger)
    scripted_model.otherwise = panel(note=f"{SECRET} is slow.", reason=f"{SECRET} shows it.")
    clean = "S#1. Pier\nMina: The boat is late again.\n\nS#2. Hall\nMina: Then we shall wait.\n"
    path = write("play.txt", f"{clean}\nS#3. {SECRET}\n{SECRET}: {SENTENCE}.\n")
    ledger.review(path, control=True, meeting="m", held_at="2099-01-01")
    copies = {"speech", "diagnosis", "lens_verdict", "review_reply", "prediction"}
    assert holders() == {*OF_A_SLIDE, *copies}
    counts = ("work_id", "lines", "words")
    before = ledger.show("work_results"), sorted(pick(ledger.show("character_counts"), *counts))

    assert ledger.forget("source", "play")["sources"] == ["play", "play (shuffled)"]
    assert holders() == set()
    after = ledger.show("work_results"), sorted(pick(ledger.show("character_counts"), *counts))
    assert after == before
    kept.contents(url, "v")
    scripted_model.otherwise = panel()
    again = ledger.review(write(path, clean))
    assert (again["is_settled"], ERASED in again["page"]) == (True, False)


def test_a_vaults_original_and_note_go_with_their_summary_and_history(ledger, cli, holders):
    Path("vault").mkdir()
    vault = ledger.vault("vault")
    vault.init()
    write("vault/00-inbox/memo.txt", f"{SENTENCE}. Nobody else may know that it lies there.\n")
    vault.inbox()
    assert holders() == {*OF_A_SLIDE, "inbox_file", "run", "claim", "vault_snapshot"}
    [original] = [row for row in ledger.show("sources") if row["location"].endswith("memo.txt")]
    done = ledger.forget("source", original["source"])
    assert (len(done["sources"]), len(done["runs"]), done["spared"]) == (2, 1, [])
    assert holders() == set()

    body = "Bread needs flour, water, salt and a good deal of time in a warm place.\n"
    write("vault/20-knowledge/note.md", f"{body}\n[[{SECRET}]]\n")
    vault.lint()
    vault.replace("note", f"{body}\n[[{SECRET}]] and more.\n")
    assert holders() == {*OF_A_SLIDE[1:], "vault_snapshot", "vault_finding"}
    ledger.forget("source", "20-knowledge/note")
    assert "erased" in cli("wiki", "diff", "--vault", "vault", status=2).stderr
    with pytest.raises(groundbook.Refused, match="locked"):
        vault.replace("note", f"{body}\n[[{SECRET}]] and yet more.\n")
    write("vault/00-inbox/later.txt", f"{body}\n")
    vault.inbox()
    assert holders() == set()
    assert vault.verify()["outcome"] == "pass"


def test_only_the_owner_forgets(ledger, deck, superuser, connect_sql, cli, url, sql):
    ledger.check({"run_id": "r", "answer": SECRET})
    superuser(f"create role {(role := f'role_{uuid.uuid4().hex[:8]}')} login")
    ledger.grant(role, "human")
    theirs = connect_sql(user=role)
    as_role = re.sub(r"//\w+@", f"//{role}@", url)
    assert "owner" in cli("--db", as_role, "forget", "run", "r", "--yes", status=3).stderr
    theirs.refuses("role_has_the_right", "select forget('r', null)")
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        theirs("insert into forgetting values (1, 'r')")
    for attempt in (
        "select erase('run', 'answer', 'null', 'true', array[1])",
        "alter table run disable trigger append_only",
        "set session_replication_role = replica",
    ):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            theirs(attempt)
    sql.refuses("ledger_is_append_only", "select erase('run', 'answer', 'null', 'true', array[1])")
    assert "human" in cli("forget", "run", "r", "--yes", "--by", "agent:a", status=3).stderr
    for kind in ("run", "source"):
        assert f"There is no {kind}" in cli("forget", kind, "absent", "--yes", status=2).stderr
    assert sql.value("select answer from run") == SECRET


def test_on_a_terminal_it_shows_what_it_would_do_and_asks(ledger, sql, monkeypatch):
    ledger.check({"run_id": "r", "answer": SECRET})
    monkeypatch.setattr(consent, "is_terminal", lambda: True)
    for typed, status, answer in (("\n", 2, SECRET), ("y\n", 0, ERASED)):
        result = CliRunner().invoke(main, ["forget", "run", "r"], input=typed)
        assert (result.exit_code, sql.value("select answer from run")) == (status, answer)
        assert "run.answer: 1" in result.stderr


def test_it_waits_for_a_writer_and_not_for_a_running_job(
    scripted_model, ledger, deck, sql, connect_sql, holders
):
    deck("deck", "One.")
    ledger.check({"run_id": "r", "answer": f"{SECRET} [deck:1]."})
    writer = connect_sql()
    writer(f"begin; insert into withdrawal values ('r', '{SECRET}', 'human:e')")
    scripted_model.say(pause := Pause("One [deck:1]."))
    with ThreadPoolExecutor(1) as pool, groundbook.connect() as other:
        forgetting = pool.submit(other.forget, "run", "r")
        while not sql(
            "select true from pg_locks where relation = 'withdrawal'::regclass and not granted"
        ):
            assert not forgetting.done()
        # In the other order than forget() takes its locks in, and yet no deadlock.
        writer("select lock_sources(); insert into run (run_id) values ('late'); commit")
        forgetting.result()
        assert holders() == set()

        asking = pool.submit(other.ask, "One?")
        pause.wait_until_reached()
        with pytest.raises(groundbook.Refused, match="nothing_is_under_way"):
            ledger.forget("run", "late")
        pause.release()
        asking.result()


def test_writers_go_on_while_it_reads_and_what_they_add_goes_too(ledger, deck, sql, holders):
    deck("deck", f"{SENTENCE}.")
    ledger.check({"run_id": "r", "answer": "So [deck:1]."})
    # The reading now stops near its end, for as long as this connection holds the lock.
    sql(
        """alter function quoting_places rename to places;
           create function quoting_places(text[], integer[], jsonb, text, bigint[])
           returns table (kind text, name text, why text) language sql begin atomic
               select pg_advisory_xact_lock(1);
               select * from places($1, $2, $3, $4, $5);
           end;
           select pg_advisory_lock(1)"""
    )
    with ThreadPoolExecutor(1) as pool, groundbook.connect() as other:
        forgetting = pool.submit(other.forget, "source", "deck")
        while not sql(
            """select true from pg_locks join pg_database on database = oid
               where datname = current_database() and objid = 1 and not granted"""
        ):
            assert not forgetting.done()
        try:
            ledger.database.rows("set lock_timeout = '10s'")
            ledger.check({"run_id": "late", "answer": "And so [deck:1]."})
            vote = {"claim_id": 1, "judge": "agent:a", "supported": True}
            ledger.add("support", run_id="late", reason=f"It names {SECRET}.", **vote)
            ledger.add("withdrawals", run_id="r", reason=SENTENCE, by="human:kim")
        finally:
            sql("select pg_advisory_unlock(1)")
        forgetting.result()
    assert holders() == set()


def test_it_reads_again_if_its_subject_is_revised_meanwhile(ledger, deck, sql, holders):
    deck("deck", "Nothing yet.")
    sql(
        f"""alter function quoting_places rename to places;
            create function quoting_places(text[], integer[], jsonb, text, bigint[])
            returns table (kind text, name text, why text) language sql begin atomic
                select store_revision($2[1], '{{1}}', '{{a}}', array[reverse('{SENTENCE[::-1]}')])
                where (select count(*) from revision) = 1;
                select * from places($1, $2, $3, $4, $5);
            end"""
    )
    ledger.add("mistakes", pattern="leak", what=SENTENCE, by="human:kim")
    ledger.forget("source", "deck")
    assert sql.value("select count(*) from revision") == 2
    assert holders() == set()


def test_forget_knows_every_column_of_prose(sql):
    """A new one goes into remark_columns(), or quoting_places() and here, or holds no prose."""
    own = {"run.question", "run.answer", "claim.text", "slide.title", "slide_text.text"}
    own |= {"review_reply.outcome", *(f"job.{at}" for at in ("subject", "payload", "step"))}
    own |= {"job.result", "job.error", "figure_match.written", "figure_match.context"}
    own |= {"indexed_slide.words", "posting.word"}
    reported = {"term.term", "term.unless", "figure.phrase", "figure.unit", "lens.name"}
    reported |= {"lens.question", "lens.guidance", "lens.character", "source_version.location"}
    no_prose = {
        *("backlog_card.source_runs", "card_refiling.source_runs", "rubric.lenses"),
        *("waiver.problems", "receipt.proof", "receipt.subject", "groundbook_install.built_by"),
        *("job.error_rule", "job.submitted_by", "account.password_hash", "login_attempt.address"),
        "passphrase.hash",
        *("service.destination", "service.secret", "service.time_zone", "ticket.destination"),
        *("loaded_row.path", "origin.location", "origin.settings", "vault_place.location"),
        *("source_version.host", "source_version.origin"),
        *("cell_trace.change", "counting.definition", "indexed_source.place", "posting.place"),
        *(f"desk_turn.{at}" for at in ("queue", "item", "person")),
        *(f"second_opinion.{at}" for at in ("queue", "place", "person")),
    }
    columns = sql.tuples(
        """select relname || '.' || attname
           from pg_attribute join pg_class on pg_class.oid = attrelid
           where relkind = 'r' and relnamespace = to_regnamespace(quote_ident(%s))
               and atttypid = any('{text, text[], prose, jsonb}'::regtype[])
               and attname !~ '(sha256|^recorded_by|^first_id|^agent_role)$'
               and relname !~ '^upload'
               and relname !~ '^(touched|run_(mark|word|count|at_check)|standing_ban|term_match)$'
               and relname <> all(%s) and (atttypid <> 'text'::regtype or not exists (
                   select from pg_constraint
                   where conrelid = attrelid and conkey = array[attnum] and contype <> 'n'
               ))
           except select relation || '.' || unnest(columns) from remark_columns()""",
        SCHEMA,
        list(project.seed_names()),
    )
    assert {column for (column,) in columns} == own | reported | no_prose
