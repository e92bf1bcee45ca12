"""SIGKILL before each lasting effect of an inbox run, an edit, its undo and its redo."""

import itertools
import re

import pytest
from click.testing import CliRunner
from tests.helpers import pick
from tests.vault.files import BREAD, put, text, tree
from tests.vault.killing import killed_at

from groundbook.commands import main

NOTES = {"a.md": "Of a.\r\n", "in/b.md": "Of b.\n", "c.md": "[[b]]"}
MERGED = {"a.md": b"Of a.\r\n\r\n## b\r\n\r\nOf b.\r\n", "c.md": b"[[a]]"}


def merge(vault):
    vault.merge(["a", "b"], join=True)


def test_a_killed_inbox_run_is_finished_with_nothing_lost_or_doubled(ledger, tmp_path, sql):
    states = set()
    for step in itertools.count():
        vault = ledger.vault(tmp_path / f"vault{step}")
        vault.init()
        put(vault.root, {"00-inbox/bread.txt": BREAD, "00-inbox/twin.txt": BREAD})
        before = tree(vault.root)
        if not killed_at(step, vault.root, lambda vault: vault.inbox()):
            break
        assert list(tree(vault.root).values()).count(BREAD.encode()) == 2
        states.add(len(tree(vault.root)))

        run = vault.inbox()
        assert run["outcome"] == "pass", step
        assert pick(run["files"], "outcome") == [("filed",), ("set_aside",)]
        assert {re.sub(r"\d{4}-\d\d-\d\d | \d+", "", path) for path in tree(vault.root)} == {
            *("contract.yml", "00-inbox/set-aside/twin.txt", "10-sources/originals/bread.txt"),
            *("10-sources/bread.md", "10-sources/inventory.md"),
            *("60-actions/inbox.md", "70-evaluation/receipt.md"),
        }
        assert len(tree(vault.root)) == 7
        assert text(vault.root, "10-sources/inventory.md").count("\n- ") == 1
        assert pick(vault.history(), "kind", "state") == [("inbox", "applied")]
        assert sql.tuples("select (select count(*) from run) as runs, count(*) from receipt") == [
            (step + 1, step + 1)
        ]
        assert {proof["status"] for proof in vault.verify()["receipts"][0]["proofs"]} == {"same"}
        vault.undo()
        assert tree(vault.root) == before
    assert len(states) == 5, "Kills fell before, between and after the four notes."


@pytest.mark.parametrize("direction", ["do", "undo", "redo"])
def test_a_killed_action_is_whole_or_none(root, ledger, direction):
    put(root, NOTES)
    vault, apart, torn, ends = ledger.vault(root), tree(root), 0, set()
    merge(vault)
    if direction != "undo":
        vault.undo()
    start, end = (MERGED, apart) if direction == "undo" else (apart, MERGED)
    command = merge if direction == "do" else lambda vault: getattr(vault, direction)()
    for step in itertools.count():
        if not killed_at(step, root, command):
            break
        torn += tree(root) not in (start, end)
        state = vault.history()[0]["state"]
        assert tree(root) == {"applied": MERGED, "undone": apart}[state], step
        sources = {f"{row['source']}.md" for row in ledger.show("sources")}
        assert sources == set(tree(root))
        ends.add(state)
        if tree(root) == end:
            vault.redo() if direction == "undo" else vault.undo()
    assert (tree(root), ends) == (end, {"applied", "undone"})
    assert torn >= 3


@pytest.mark.parametrize("edited", ["c.md", "in/b.md"])
def test_what_is_edited_after_a_crash_is_never_overwritten(root, ledger, edited):
    put(root, NOTES)
    vault, before = ledger.vault(root), tree(root)
    kill_once_written(vault, "a.md")
    assert ledger.show("attention", code="interrupted_action")
    put(root, {edited: "Mine."})
    assert vault.history()[0]["state"] == "abandoned"
    assert tree(root) == before | {edited: b"Mine."}


def test_a_written_note_that_is_edited_after_a_crash_does_not_stop_the_rest(root, ledger):
    put(root, NOTES)
    vault = ledger.vault(root)
    kill_once_written(vault, "c.md")
    put(root, {"a.md": "Mine."})
    assert vault.history()[0]["state"] == "applied"
    assert tree(root) == MERGED | {"a.md": b"Mine."}


def test_a_killed_undo_that_is_repeated_undoes_one_action(root, ledger):
    put(root, NOTES)
    vault = ledger.vault(root)
    vault.rekeyword("c", keywords=["kept"])
    before = tree(root)
    merge(vault)
    for step in itertools.count():
        assert killed_at(step, root, lambda vault: vault.undo())
        if ledger.show("vault_history", state="interrupted"):
            break
    vault.undo()
    assert tree(root) == before


@pytest.mark.parametrize(
    "words", [("merge", "a", "b", "--join"), ("reclassify", "b", "--to", "out")], ids=lambda w: w[0]
)
def test_a_killed_edit_that_is_repeated_is_finished_and_done_once(root, ledger, words):
    put(root, NOTES)
    vault = ledger.vault(root)
    edit = merge if words[0] == "merge" else lambda vault: vault.reclassify("b", to="out")
    for step in itertools.count():
        assert killed_at(step, root, edit)
        if ledger.show("vault_history", state="interrupted"):
            break
    [killed] = ledger.show("vault_history")
    result = CliRunner().invoke(main, ["wiki", *words, "--vault", str(root)])
    assert result.exit_code == 0, result.stderr
    assert f"Action {killed['action_id']} ({words[0]}, by rule) is applied." in result.stdout
    assert vault.history()[0]["action_id"] == killed["action_id"]


def test_another_edit_after_a_killed_one_is_made_too(root, ledger):
    put(root, NOTES)
    vault = ledger.vault(root)
    for step in itertools.count():
        assert killed_at(step, root, merge)
        if ledger.show("vault_history", state="interrupted"):
            break
    vault.merge(["a", "c"], join=True)
    assert list(tree(root)) == ["a.md"]


def kill_once_written(vault, path):
    for step in itertools.count():
        assert killed_at(step, vault.root, merge)
        if tree(vault.root)[path] == MERGED[path]:
            return
        if ("applied",) in pick(vault.history(), "state"):
            vault.undo()
