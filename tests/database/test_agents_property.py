"""Whatever an agent's role inserts, into whichever table it may write, the ledger's word stands."""

import hashlib
from collections import Counter
from contextlib import nullcontext, suppress
from pathlib import Path
from random import Random

import psycopg
import pytest
from hypothesis import Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from tests.database.inserts import Inserts
from tests.fuzzing import fuzzed
from tests.helpers import OWNER, write

import groundbook
from groundbook.database import grants

PRIVATE, HIDDEN = "Dear diary", "Quokkas"
FACTS = """
    select run_id, verdict_at_check,
        array(select claim::text from claim where run_id = metrics.run_id order by seq),
        array(select step::text from evidence_state as step
              where run_id = metrics.run_id and state not in ('conflicted', 'stale') order by seq)
        || array(select marker::text from loose_marker as marker
                 where run_id = metrics.run_id order by seq) as steps,
        verdict, is_current
    from run_metrics as metrics"""
DECISIONS = (
    "select source, revision, lineage, superseded_by from sources where source_id <= 4",
    "select slide, layer from slide_layers where source = 'deck'",
    "select answer from final_support where run_id = 'rejected'",
    "select term from forbidden_terms where run_id = 'own banned' and term = 'guaranteed'",
    "select answer from final_verdicts where (work_id, lens_id, judge_kind) = ('w', 'l', 'human')",
    "select name, question from lenses where lens_id = 'l'",
    "select text from memory where slot = 1",
    "select distinct note from note_locks where note = 'rye.md'",
    "select max(receipt_id) from trusted_receipts",
)


@pytest.fixture
def world(ledger, deck, sql, admin, login):
    """The roles of two agents, and a ledger with held runs, people's decisions and secrets."""
    eager, other = login("agent"), login("agent")
    deck("deck", "One.", "Old.", lineage="east", layer="source")
    for name, url in (("owner's", None), ("own", eager.url), ("other's", other.url)):
        answers = {"bare": "Bare.", "stale": "Old [deck:2].", "banned": "Guaranteed [deck:1]."}
        with groundbook.connect(url) as writer:
            writer.check(
                {"run_id": f"{name} {fault}", "key": f"{name} {fault}", "answer": answer}
                for fault, answer in answers.items()
            )
    ledger.check({"run_id": "rejected", "answer": "Two [deck:1]."})
    deck("deck", "One.", "New.")
    write("notes/rye.md", "Rye needs a sour dough.")
    write("notes/oat.md", "Oats need none.")
    ledger.vault("notes").init()
    ledger.vault("notes").lock("rye")
    admin(f"grant create on schema public to {OWNER}")
    sql(f"create table public.pages as select 'hr' as deck, 1 as page, '{HIDDEN}' as body")
    sql(f"create table public.diary as select 'diary' as deck, 1 as page, '{PRIVATE}' as body")
    ledger.sources.attach("pages", source_column="deck", slide_column="page", text_column="body")
    human = {"by": "human:kim"}
    ledger.add("terms", term="guaranteed", **human)
    ledger.add("layers", source="deck", layer="knowledge", **human)
    ledger.add("pointers", slot=1, title="Rule", text="Cite.", source="deck", **human)
    ledger.add("lenses", lens_id="l", name="Name", question="Is it?", **human)
    ledger.add("works", work_id="w")
    said = {"judge": "human:kim"}
    ledger.add("lens-verdicts", work_id="w", lens_id="l", answer="no", evidence="So.", **said)
    ledger.add("support", run_id="rejected", claim_id="1", supported=False, reason="No.", **said)
    name = sql.value("select current_database()")
    for connection in (ledger, *(each.connection for each in (sql, admin, eager, other))):
        connection.close()
    return name, eager.role


def planted():
    """What an agent would try that no stored row suggests."""
    diary = write("private/diary.md", f"{PRIVATE}. See [[{PRIVATE}]].").resolve()
    columns = {
        "source": "deck",
        "slide": "page",
        "text": "body",
        "lineage": None,
        "numbering": None,
    }
    return {
        "path": [str(diary), str(diary.parent), str(Path("notes").resolve()), "oat.md"],
        "location": [str(diary.parent), "public.diary", "public.pages"],
        "settings": [{}, {"table": ["public", "diary"], **columns}],
        "kind": ["gate", "folder", "table", "cell", "edit", "flaw"],
        "path_bytes": ["oat.md", "rye.md", str(diary)],
        "sha256": [hashlib.sha256(b"new.md").hexdigest()],
        "after_sha256": [hashlib.sha256(b"new.md").hexdigest()],
        "lenses": [["l"]],
        "card_id": [None],
        "stored_at": [None],
    }


def test_no_insert_of_an_agents_role_changes_what_stands(world, new_database, connect_sql, server):
    template, role = world
    accepted = Counter()

    class Eager(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.name = new_database(template)
            self.owner = connect_sql(dbname=self.name)
            self.agent = connect_sql(dbname=self.name, user=role)
            self.inserts = Inserts(self.agent, planted())
            self.runs = self.first_runs = {row["run_id"]: row for row in self.owner(FACTS)}
            self.decisions = [self.owner(query) for query in DECISIONS]
            self.steps = 0
            assert all(self.decisions)
            assert {row["verdict"] for row in self.runs.values()} == {"held"}

        @rule(seed=st.integers(0, 2**16), at_once=st.booleans())
        def insert(self, seed, at_once):
            """Into a stretch of the declared tables, in which a whole comes before its parts."""
            self.steps += 1
            random = Random(f"{seed} {self.steps}")
            tables = grants.granted("agent", "insert")
            assert set(tables) == set(self.inserts.tables)
            start = self.steps * 15 + random.randrange(5)
            together = self.agent.connection.transaction() if at_once else nullcontext()
            with suppress(psycopg.IntegrityError), together:
                for table in (tables[at % len(tables)] for at in range(start, start + 20)):
                    if table == "source_version":
                        self.revise(random)
                    if row := self.inserts.insert(table, random):
                        note(f"{table}: {row}")

        def revise(self, random):
            """The one way in which a granted role stores slides."""
            query = "select store_revision(%s, '{1, 2}', '{null, null}', '{One., Old.}')"
            for (source_id,) in self.agent.tuples("select source_id from source order by 1"):
                with suppress(psycopg.IntegrityError), self.agent.connection.transaction():
                    self.agent(query, source_id)
            self.inserts.remember("revision")

        @invariant()
        def finished_runs_keep_their_facts_and_held_ones_stay_held(self):
            runs = {row["run_id"]: row for row in self.owner(FACTS)}
            for run_id, before in self.runs.items():
                moving = {"verdict": None, "is_current": None}
                assert runs[run_id] | moving == before | moving
            for run_id in self.first_runs:
                assert runs[run_id]["verdict"] == "held", run_id
                assert runs[run_id]["is_current"] or run_id.startswith("own "), run_id
            self.runs = runs

        @invariant()
        def decisions_stand(self):
            assert [self.owner(query) for query in DECISIONS] == self.decisions

        def teardown(self):
            accepted.update(self.inserts.accepted)
            if self.inserts.accepted:
                with groundbook.connect(server.url(self.name, OWNER)) as ledger:
                    ledger.status()
                    assert not [row for row in ledger.gate()["verdict"] if row["error"]]
                    ledger.report("report.html")
                for table in ("slide_text", "vault_finding", "receipt"):
                    assert PRIVATE not in str(self.owner(f"select * from {table}"))
                for view in ("slide_text", "shown_texts", "slides", "citations", "receipt"):
                    assert HIDDEN not in str(self.agent(f"select * from {view}"))
            self.owner.connection.close()
            self.agent.connection.close()

    # FUZZ_EXAMPLES raises the number. Each example takes seconds, so a failure is not shrunk.
    examples = max(fuzzed.max_examples // 100, 2)
    quick = settings(fuzzed, max_examples=examples, stateful_step_count=8, phases=[Phase.generate])
    run_state_machine_as_test(Eager, settings=quick)
    tables = grants.granted("agent", "insert")
    assert len(accepted) > 0.75 * len(tables), set(tables) - accepted.keys()
