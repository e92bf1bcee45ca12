import subprocess
import sys

import pytest
from tests.helpers import pick, write
from tests.scripted_model import KEY, Pause, Reply, error

QUESTION = "How much salt does the dough need?"
GOOD = "Use 2% salt [bread:2]."
SLIDES = (
    "How does the oven do it, and how much of the heat is the pot's?",
    "The dough needs salt at 2%.",
    "Salt slows the yeast.",
)


@pytest.fixture(autouse=True)
def bread(scripted_model, deck):
    deck("bread", *SLIDES)


def runs(sql):
    return sql.tuples(
        "select verdict, is_current from run_metrics join run using (run_id) order by seq"
    )


def markers(request):
    return [slide["marker"] for slide in request.data["slides"]]


def test_what_was_found_read_and_cited_is_recorded(scripted_model, ledger, sql):
    scripted_model.say(GOOD)
    run = ledger.ask(QUESTION, reads=1, cohort="b")
    assert pick([run], "answer", "verdict", "question", "agent", "cohort", "reads_basis") == [
        (GOOD, "verified", QUESTION, "scripted", "b", "logged")
    ]
    assert [request.data for request in scripted_model.requests] == [
        {"question": QUESTION, "slides": [{"marker": "[bread:2]", "text": SLIDES[1]}]}
    ]
    assert sql.tuples("select state, slide from evidence_state order by seq") == [
        *(("candidate", 2), ("candidate", 3), ("direct_read", 2), ("claim_supported", 2))
    ]
    assert "salt" not in str(sql("select * from job"))


def test_a_korean_question_and_one_layer(scripted_model, deck, cli):
    deck("김치 담그기", "배추는 여덟 시간 절인다.", "몇 번 헹군다.", layer="source")
    deck("요약", "배추는 오래 절인다.")
    scripted_model.say("배추는 여덟 시간 절입니다 [김치 담그기:1].")
    said = cli("ask", "배추를", "몇 시간 절이나요?", "--layer", "source")
    assert markers(scripted_model.requests[0]) == ["[김치 담그기:1]"]
    assert said.stdout.startswith("배추는 여덟 시간 절입니다 [김치 담그기:1].\n\nverified")
    assert "Drafting from [김치 담그기:1]" in said.stderr


def test_a_held_draft_is_repaired_with_its_faults_in_hand(scripted_model, ledger, cli, sql):
    ledger.add("terms", term="magic")
    draft = "Salt is magic [bread:2]. It slows yeast [bread:3]. Use it [1]. Enjoy."
    scripted_model.say(draft, GOOD)
    run = cli.json("ask", QUESTION, "--reads", 1)
    assert (run["answer"], len(run["attempts"]), len(run["details"])) == (GOOD, 2, 1)
    assert runs(sql) == [("held", False), ("verified", True)]
    repair = scripted_model.requests[1].data
    assert (repair["draft"], repair["faults"][0]["phrases"]) == (draft, ["magic"])
    assert pick(repair["faults"], "sentence", "problem") == [
        ("Salt is magic [bread:2].", "forbidden_term"),
        ("It slows yeast [bread:3].", "not_read"),
        ("Use it [1].", "unknown_source"),
        ("Enjoy.", "uncited"),
    ]


def test_it_is_repaired_once_and_asking_again_replaces_it(scripted_model, cli, sql):
    scripted_model.say("# Salt", "Some.", "Some.", "Some.", GOOD)
    said = cli("ask", QUESTION, status=1).stdout
    assert "held" in said and "uncited" in said
    assert scripted_model.requests[1].data["faults"][0]["problem"] == "no_sentences"
    cli("ask", QUESTION, "--no-strict")
    cli("ask", f" {QUESTION}")
    assert runs(sql) == [*[("held", False)] * 3, ("waived", False), ("verified", True)]


@pytest.mark.parametrize(
    "edit", [("Salt is out.", *SLIDES), (SLIDES[0], "The dough needs 3% salt")]
)
def test_a_slide_that_changes_meanwhile_is_not_passed_off_as_read(
    scripted_model, ledger, sql, edit
):
    def while_editing(request):
        write("bread.txt", "\f".join(edit))
        return GOOD

    scripted_model.say(while_editing, lambda request: f"Anew {markers(request)[0]}.")
    assert ledger.ask(QUESTION)["answer"].startswith("Anew")
    assert runs(sql) == [("verified", True)]


def test_only_the_slides_that_fitted_the_model_count_as_read(scripted_model, ledger):
    scripted_model.say(error(400, "Too long.", code="context_length_exceeded"), GOOD)
    assert pick([ledger.ask(QUESTION)], "candidates", "reads") == [(2, 1)]
    assert list(map(markers, scripted_model.requests)) == [
        ["[bread:2]", "[bread:3]"],
        ["[bread:2]"],
    ]


def test_a_failing_model_is_status_4_and_its_reply_is_no_run(scripted_model, cli, sql):
    cut = Reply(GOOD, "length")
    scripted_model.say(cut, error(404, f"Unknown to {KEY}"), {"marker": "[bread:2]"}, "Some.", cut)
    assert "cut off" in cli("ask", QUESTION, status=4).stderr
    assert KEY not in cli("ask", QUESTION, status=4).output + str(sql("select * from job"))
    assert "JSON in place" in cli("ask", QUESTION, status=4).stderr
    assert runs(sql) == []
    assert "is held, and its repair failed" in cli("ask", QUESTION, status=4).stderr
    assert runs(sql) == [("held", True)]
    scripted_model.close()
    assert "Cannot reach the model" in cli("ask", QUESTION, status=4).stderr


def test_bad_input_costs_no_request(scripted_model, cli, sql, monkeypatch):
    for arguments, cause in [
        ([" "], "blank"),
        (["Who was Napoleon?"], "No slide holds"),
        ([QUESTION, "--layer", "action"], "of layer action"),
        ([QUESTION, "--layer", "deck"], "no layer"),
        ([QUESTION, "--reads", 0], "from 1"),
        ([QUESTION, "--key", "k" * 3000], "Shorten"),
        ([QUESTION, "--detach", "--model", "other"], "worker"),
    ]:
        assert cause in cli("ask", *arguments, status=2).stderr
    monkeypatch.delenv("GROUNDBOOK_MODEL_URL")
    assert "GROUNDBOOK_MODEL_URL" in cli("ask", QUESTION, status=2).stderr
    assert (scripted_model.requests, runs(sql)) == ([], [])


def test_a_detached_question_waits_for_a_worker_and_delays_no_other(scripted_model, cli, sql):
    sql("select submit_job('edit', 'vault', '{}'); select * from claim_job('{edit}')")
    assert cli("ask", QUESTION, "--detach").stdout == "2\n"
    assert cli.json("ask", "Salt?", "--detach")["place"] == 2
    scripted_model.say(GOOD, "Some.", "Some.")
    cli("ask", "Which dough?")
    assert "cancelled" in cli("jobs", "cancel", 3).stdout
    assert pick(cli.json("worker", "--once"), "job_id", "state") == [(2, "done")]
    assert "uncited" in cli("jobs", "wait", 2, status=1).stdout
    cli("jobs", "wait", 3, status=3)
    states = [job["state"] for job in cli.json("show", "jobs")]
    assert states == ["running", "done", "cancelled", "done"]


def test_after_a_killed_worker_the_stored_draft_is_not_asked_for_again(scripted_model, ledger, sql):
    scripted_model.say("Some.", pause := Pause(), GOOD)
    job_id = ledger.ask(QUESTION, detach=True)["job_id"]
    with subprocess.Popen([sys.executable, "-m", "groundbook", "worker"]) as worker:
        try:
            pause.wait_until_reached()
            assert ledger.jobs.status(job_id)["step"].startswith("Repairing")
        finally:
            worker.kill()
    assert ledger.jobs.wait(job_id)["answer"] == GOOD
    assert ["draft" in request.data for request in scripted_model.requests] == [False, True, True]
    assert runs(sql) == [("held", False), ("verified", True)]

    # As if the worker had died just before ending the job.
    sql("update job set state = 'running', finished_at = null, result = null, payload = '{}'")
    assert ledger.jobs.wait(job_id)["answer"] == GOOD
    assert len(scripted_model.requests) == 3


def test_the_command_line_starts_without_the_model_client():
    probe = (
        "import sys, groundbook.commands; print({'openai', 'groundbook.model'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "set()\n"
