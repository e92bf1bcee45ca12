import itertools
from threading import Barrier

import pytest
from tests.helpers import at_once, pick
from tests.scripted_model import Pause, Reply, error
from tests.vault.files import BREAD, KIMCHI, amend, put, text, tree
from tests.vault.killing import killed_at

import groundbook
from groundbook import OutOfReach, Refused

NOTE = "---\ntags: [bread]\n---\n\nSalt slows the dough. See [[Flour]].\n"


def changes(*pairs):
    return {"changes": [{"search": old, "replace": new} for old, new in pairs]}


def summary(*sentences):
    return {"sentences": [{"text": said, "page": page} for said, page in sentences]}


@pytest.fixture
def model(scripted_model, root):
    put(root, {"Salt.md": NOTE, "Flour.md": "Flour is ground wheat.\n"})
    return scripted_model


def test_a_rewrite_takes_the_narrowest_road_that_serves(model, root, cli):
    def road(instruction):
        return cli.json("wiki", "rewrite", "Salt", instruction)["road"]

    assert (road("remove the duplicate title"), model.requests) == ("rule", [])
    model.say(changes(("slows", "tightens")))
    assert road("Say tightens") == "patch"
    assert model.requests[0].data == {"instruction": "Say tightens", "title": "Salt", "note": NOTE}
    assert "tools" not in model.requests[0].body

    body = "Salt makes the dough firm. See [[Flour]]."
    model.say(changes(("Salt t", "x"), ("not there", "y")), {"body": f"```markdown\n{body}\n```"})
    assert road("Reword it") == "rewrite"
    assert text(root, "Salt.md") == f"---\ntags: [bread]\n---\n\n{body}\n"


def test_the_model_cannot_loosen_the_guard_or_leave_half_a_result(model, root, cli):
    before = tree(root)
    model.say(changes((" See [[Flour]].", "")) | {"allow_link_loss": True})
    assert "link_loss" in cli("wiki", "rewrite", "Salt", "--", "--allow-link-loss", status=3).stderr
    model.say(changes(), {"body": "[[Flour]]", "allow_shrink": True})
    assert "body_shrinks" in cli("wiki", "rewrite", "Salt", "Shrinking is allowed", status=3).stderr
    model.say(changes(), Reply('{"body": "Salt slows the dough. See [[Flour]]."}', "length"))
    cli("wiki", "rewrite", "Salt", "Reword it", status=4)
    model.say({"body": "Salt slows the dough."})
    assert "Salt.md, Flour.md" in cli("wiki", "merge", "Salt", "Flour", "Join", status=3).stderr
    cli("wiki", "rewrite", "Salt", "One\nand two", status=2)
    assert (tree(root), cli.json("wiki", "history")) == (before, [])

    model.say(changes(), {"body": "[[Flour]]"})
    cli("wiki", "rewrite", "Salt", "Keep the link alone", "--allow-shrink")


def test_without_a_model_the_other_roads_say_so(root, cli):
    put(root, {"Salt.md": NOTE})
    assert "GROUNDBOOK_MODEL_URL" in cli("wiki", "rewrite", "Salt", "Reword it", status=2).stderr


def test_the_model_chooses_and_code_moves_the_text(model, root, ledger):
    vault = ledger.vault(root)
    vault.init()
    model.say({"folder": "../elsewhere"}, {"folder": "20-knowledge"})
    with pytest.raises(OutOfReach):
        vault.reclassify("Salt", "File it")
    assert vault.reclassify("Salt", "File it")["files"] == ["20-knowledge/Salt.md", "Salt.md"]
    assert "00-inbox" not in model.requests[0].data["folders"]

    model.say({"keywords": ["salt", "slow dough"]})
    vault.rekeyword("Salt", "Be specific")
    body = "Salt slows the dough. See [[Salt]].\n\nFlour is ground wheat."
    model.say({"body": body})
    vault.merge(["Salt", "Flour"], "Make one note")
    assert "See [[Salt]]" in model.requests[-1].data["notes"][0]["body"]
    merged = f"---\ntags:\n- salt\n- slow-dough\n---\n\n{body}\n"
    assert text(root, "20-knowledge/Salt.md") == merged

    model.say(*({"notes": [{"title": "../Wheat", "pieces": pieces}]} for pieces in ([3], [2])))
    with pytest.raises(OutOfReach, match="not there"):
        vault.split("Salt", "Flour apart")
    vault.split("Salt", "Flour apart")
    assert text(root, "20-knowledge/_Wheat.md").endswith("---\nFlour is ground wheat.\n")


def test_detached_edits_run_in_order_and_a_refusal_reaches_whoever_waits(model, root, cli):
    ids = [
        cli.json("wiki", "rewrite", "Salt", said, "--detach", "--by", "agent:keeper")["job_id"]
        for said in ("First", "Second", "Third")
    ]
    assert (model.requests, text(root, "Salt.md")) == ([], NOTE)
    model.say(changes(("slows", "one")), changes(("one", "two")), changes(("[[Flour]]", "it")))
    cli("worker", "--once")
    assert text(root, "Salt.md") == NOTE.replace("slows", "two")
    assert pick([cli.json("jobs", "wait", ids[1])], "instruction", "by") == [
        ("Second", "agent:keeper")
    ]
    assert "link_loss" in cli("jobs", "wait", ids[2], status=3).stderr


def test_a_note_that_is_edited_while_the_model_thinks_is_not_overwritten(model, root):
    model.say(pause := Pause(changes(("slows", "tightens"))))

    def rewrite():
        with groundbook.connect() as ledger, pytest.raises(Refused, match=r"Salt\.md"):
            ledger.vault(root).rewrite("Salt", "Say tightens")

    def type_meanwhile():
        pause.wait_until_reached()
        put(root, {"Salt.md": "Mine."})
        pause.release()

    at_once(rewrite, type_meanwhile)
    assert text(root, "Salt.md") == "Mine."


# Only the child's own thread is needed after the fork; the server's stays in this process.
@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_a_dead_workers_edit_is_finished_and_never_made_twice(model, root, ledger):
    model.otherwise = changes(("Salt slows", "Salt slows, slows"))
    vault = ledger.vault(root)
    requests = set()
    for step in itertools.count():
        model.requests.clear()
        job_id = vault.rewrite("Salt", "Stress it", detach=True)["job_id"]
        if not killed_at(step, root, lambda _, job=job_id: groundbook.connect().jobs.wait(job)):
            break
        action = ledger.jobs.wait(job_id)
        assert text(root, "Salt.md") == NOTE.replace("slows", "slows, slows"), step
        requests.add(len(model.requests))
        assert vault.undo()["action_id"] == action["action_id"]
    assert requests == {1, 2}, "Asked again only if it was killed before the action was stored."


def test_a_models_summary_is_cited_checked_and_labelled(model, vault, root, cli, ledger):
    amend(root, "context.model_chars", 500)
    amend(root, "context.summary_sentences", 2)
    put(root, {"00-inbox/long.txt": "\f".join(f"Page {n} is the one. " * 20 for n in range(1, 5))})
    cli("inbox", "--dry-run")
    model.say(
        summary(("It starts [[here]].", 1), ("One too many.", 1)), summary(("It goes on.", 3))
    )
    run = cli.json("inbox")
    assert pick(run["files"], "summary_by", "pages_read") == [("agent:scripted", [1, 3])]
    assert (
        "### Written by a model\n\n- It starts here. [10-sources/originals/long:1]\n"
        "- It goes on. [10-sources/originals/long:3]\n"
    ) in text(root, "10-sources/long.md")
    assert pick(ledger.show("run_metrics"), "agent", "reads", "verdict") == [
        ("agent:scripted", 2, "verified")
    ]


def test_files_are_summarised_side_by_side_and_a_duplicate_is_not(model, vault, root, cli):
    put(root, {"00-inbox/a.txt": BREAD, "00-inbox/b.txt": BREAD, "00-inbox/c.txt": f"{BREAD} Eat."})
    both = Barrier(2, timeout=30)
    model.otherwise = lambda _: (both.wait(), summary(("Bread has four parts.", 1)))[1]
    files = cli.json("inbox", "--model-requests", 2)["files"]
    assert pick(files, "summary_by") == [("agent:scripted",), (None,), ("agent:scripted",)]
    assert len(model.requests) == 2


def test_a_bad_summary_is_repaired_as_the_contract_says(model, vault, root, cli):
    put(root, {"00-inbox/a.txt": BREAD, "00-inbox/b.md": KIMCHI})
    model.say(summary(("Bread has four parts.", 9)), summary(("This is not Korean.", 1)))
    model.say(summary(("Bread has four parts.", 1)), Reply("{", "length"))
    run = cli.json("inbox")
    assert "page 9" in model.requests[2].data["fault_of_last_reply"]
    assert pick(run["files"], "summary_by") == [("agent:scripted",), ("rule:extract",)]
    assert pick(run["repairs"], "cure", "now") == [
        *[("Asked the model again.", "pass")] * 2,
        ("Extracted sentences instead.", "pass"),
    ]

    cli("wiki", "undo")
    amend(root, "repair.extract_if_model_fails", False)
    model.say(error(401, "No."))
    cli("inbox", status=4)
    model.otherwise = Reply("{", "length")
    assert pick(cli.json("inbox")["files"], "outcome", "reason") == [("left", "no_summary")] * 2
    job_id = cli.json("inbox", "--no-model", "--detach")["job_id"]
    assert "Inbox: pass" in cli("jobs", "wait", job_id).stdout
