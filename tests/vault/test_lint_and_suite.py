from tests.helpers import pick
from tests.vault.files import BREAD, amend, only, put, text


def test_lint_of_ordinary_notes_asks_for_nothing_but_sound_ones(root, cli):
    put(
        root,
        {
            "Home.md": "[[Daily/today]] ![[pic.png]] [files](files) `[[code]]` [w](https://a.org)",
            "Daily/today.md": "---\ntype: log\n---\nNo heading. [back](../Home.md)",
            "files/pic.png": b"\x89PNG",
            ".obsidian/stray.md": "[[hidden]]",
            "empty.md": "",
        },
    )
    assert cli.json("vault", "lint") == []
    put(root, {"a.md": "---\ntitle: a: b\n---\n\n[[gone]]", "b.md": b"\xff\xfe\x00"})
    assert pick(cli.json("vault", "lint", status=1), "path", "line", "code", "written_by") == [
        ("a.md", 1, "bad_front_matter", None),
        ("a.md", 5, "broken_link", None),
        ("b.md", None, "unreadable_note", None),
    ]
    assert pick(cli.json("show", "attention", "code=broken_link"), "example") == [("a.md",)]


def test_each_criterion_of_the_suite_can_fail(vault, root, ledger, sql):
    def verdicts():
        return {row["criterion"]: row["verdict"] for row in ledger.gate("vault")["verdict"]}

    assert set(verdicts().values()) == {"not_tested"}
    put(root, {"00-inbox/bread.txt": BREAD, "mine.md": "[[My own broken link]]"})
    first = vault.inbox()["action_id"]
    assert set(verdicts().values()) == {"pass"}
    ledger.gate("vault")
    assert sql.value("select count(*) from vault_lint") == 2, "The same findings are stored once."

    amend(root, "criteria.headings.log", ["Result", "Signed"])
    amend(root, "repair.add_missing_headings", False)
    put(root, {"00-inbox/tea.txt": "Green tea steeps for two minutes."})
    assert vault.inbox()["outcome"] == "fail"
    note = text(root, "10-sources/bread.md").replace("sha256:", "hash:") + "[[gone]]"
    put(root, {"10-sources/bread.md": note, "10-sources/originals/bread.txt": "Other text."})
    vault.lint()
    sql("insert into vault_step (action_id, direction) values (%s, 'undo')", first)
    assert set(verdicts().values()) == {"fail"}
    assert len(verdicts()) == 6


def test_a_gate_looks_at_the_files_as_they_are_now(vault, root, cli):
    put(root, {"00-inbox/bread.txt": BREAD})
    vault.inbox()
    only(root, "10-sources/originals/*").unlink()
    assert "vault.changed_original" in cli("gate", "vault", status=1).stdout
    [run] = cli.json("show", "inbox_verdicts", "criterion=summaries")
    assert (run["verdict"], pick(run["offenders"], "detail")) == ("fail", [("stale",)])


def test_each_criterion_of_a_run_can_fail(vault, root, ledger):
    put(root, {"00-inbox/bread.txt": BREAD})
    vault.inbox()
    put(root, {"10-sources/bread.md": "[[gone]]", "10-sources/inventory.md": ""})
    put(root, {"10-sources/originals/bread.txt": "Other text."})
    vault.lint()
    ledger.sources.sync()
    assert [row["verdict"] for row in ledger.show("inbox_verdicts")] == ["fail"] * 6
