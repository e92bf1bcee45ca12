import hashlib
import shutil
import unicodedata
from datetime import date

import pytest
from tests.helpers import pick
from tests.shared_data import shared
from tests.vault.files import BREAD, KIMCHI, amend, only, put, text, tree

from groundbook import BadInput, Refused

FOLDERS = ["00-inbox", "10-sources", "20-knowledge", "30-context", "50-procedures", "60-actions"]
FOLDERS += ["70-evaluation", "80-outputs"]


def failed(run):
    return [result["criterion"] for result in run["verdict"] if result["verdict"] == "fail"]


def test_init_makes_only_what_is_missing(root, cli):
    put(root, {"20-knowledge/mine.md": "Mine.", "mine.pdf": b"x", "mine.md": "Also mine."})
    assert "vault init" in cli("inbox", status=2).stderr
    assert cli.json("vault", "init")["made"] == [*FOLDERS[:2], *FOLDERS[3:], "contract.yml"]
    amend(root, "context.folders.outputs", "결과물")
    before = tree(root)
    assert cli.json("vault", "init")["made"] == ["결과물"]
    assert tree(root) == before
    assert pick(cli.json("show", "sources"), "source") == [("20-knowledge/mine",), ("mine",)]


def test_the_public_documents_are_filed_and_a_changed_original_fails(vault, root, cli, ledger):
    given = [*shared("data/ko-oss-training/notes").iterdir()]
    given.append(shared("data/openchain/curriculum-2.0.pdf"))
    for path in given:
        shutil.copyfile(path, root / "00-inbox" / path.name)

    run = cli.json("inbox")
    assert {result["verdict"] for result in run["verdict"]} == {run["outcome"]} == {"pass"}
    assert tree(root / "00-inbox") == {}
    assert tree(root / "10-sources/originals") == {path.name: path.read_bytes() for path in given}
    for path in given:
        note = text(root, f"10-sources/{path.stem}.md")
        assert ("## Summary" if path.suffix == ".pdf" else "## 요약") in note
        assert hashlib.sha256(path.read_bytes()).hexdigest() in note
    assert pick(ledger.show("run_metrics"), "kind", "verdict") == [("summary", "verified")] * 16
    cli("check", "--dry-run", *(root / f"10-sources/{path.stem}.md" for path in given))
    cli("vault", "lint")
    cli("receipts", "verify")

    with (root / "10-sources/originals/curriculum-2.0.pdf").open("ab") as original:
        original.write(b"\n")
    assert "original changed" in cli("receipts", "verify", run["receipt_id"], status=1).stdout


def test_a_run_links_its_notes_and_leaves_a_receipt(vault, root, ledger):
    mine = {
        "20-knowledge/소금물.md": "농도는 [[없는 노트]] 참고.\r\n",
        "20-knowledge/Tea.md": "Tea.",
    }
    put(root, {"00-inbox/김치.md": KIMCHI.encode("cp949"), **mine})
    before = tree(root, folders=True)
    assert pick(vault.inbox(dry_run=True)["files"], "outcome") == [("filed",)]
    assert (tree(root, folders=True), ledger.show("run"), vault.history()) == (before, [], [])

    run = vault.inbox()
    assert run["outcome"] == "pass", "The user's own broken link is not the run's."
    note, log = text(root, "10-sources/김치.md"), only(root, "60-actions/*")
    assert "### 원문에서 뽑은 문장 (모델 없음)" in note
    assert "- 김치는 실온에서 하루 익힌 뒤 냉장고에 넣는다. [10-sources/originals/김치:2]" in note
    assert "pages_read: 1-2" in note
    for target in ("10-sources/originals/김치", "20-knowledge/소금물", f"60-actions/{log.stem}"):
        assert f"[[{target}|" in note
    assert "Tea" not in note
    for back in (log.read_text("utf-8"), text(root, "10-sources/inventory.md")):
        assert "[[10-sources/originals/김치|김치.md]] ↔ [[10-sources/김치|김치]]" in back
    assert "## 결과" in log.read_text("utf-8")
    assert {name: text(root, name) for name in mine} == mine

    receipt = only(root, "70-evaluation/*").read_text("utf-8")
    assert [line for line in receipt.split("\n") if line.startswith("## ")] == [
        f"## {part}" for part in ("Trace", "Proof", "Verdict", "Repair")
    ]
    for proof in run["proof"]:
        assert proof["sha256"] == hashlib.sha256((root / proof["path"]).read_bytes()).hexdigest()
        assert proof["sha256"] in receipt

    after = tree(root, folders=True)
    assert vault.inbox()["action_id"] is None
    vault.undo()
    assert tree(root, folders=True) == before
    assert pick(ledger.show("run_metrics"), "is_current") == [(False,)]
    assert len(ledger.show("receipt")) == 1
    assert vault.verify()["outcome"] == "not_tested"
    vault.redo()
    assert tree(root, folders=True) == after
    assert pick(ledger.show("run_metrics"), "is_current", "verdict") == [(True, "verified")]


def test_what_cannot_be_filed_is_set_aside_or_left_with_its_reason(vault, root, tmp_path):
    put(root, {"00-inbox/bread.txt": BREAD, "10-sources/mine.md": "My own note."})
    vault.inbox()
    unfit = {
        "again.txt": BREAD,
        "bread.md": "Another text under a taken name.",
        "MINE.txt": "This would overwrite my note.",
        "broken.pdf": b"%PDF-1.7 cut off",
        "empty.md": "",
        "code.md": "```\nx = 1\n```\n",
        "old.hwp": b"\xd0\xcf",
        "new (1).txt": "Twins arrive in one run.",
    }
    put(root / "00-inbox", unfit | {"new.txt": "Twins arrive in one run.", ".DS_Store": b"\0"})
    put(root, {"00-inbox/set-aside/old.hwp": b"earlier", "00-inbox/big.pdf.part": b"%PDF"})
    put(tmp_path, {"outside.txt": "Not in the vault."})
    (root / "00-inbox/link.txt").symlink_to(tmp_path / "outside.txt")
    before = tree(root)

    run = vault.inbox()
    assert {row["file"][9:]: (row["outcome"], row["reason"]) for row in run["files"]} == {
        **dict.fromkeys(["again.txt", "new (1).txt"], ("set_aside", "duplicate")),
        **dict.fromkeys(["bread.md", "MINE.txt"], ("set_aside", "name_clash")),
        **dict.fromkeys(["broken.pdf", "empty.md", "old.hwp"], ("set_aside", "unreadable")),
        "code.md": ("set_aside", "no_summary"),
        **dict.fromkeys(["link.txt", "big.pdf.part"], ("left", "unreadable")),
        "new.txt": ("filed", None),
    }
    after = tree(root)
    for row in run["files"]:
        assert after[row["kept_as"] or row["file"]] == before.pop(row["file"])
    assert after.pop("10-sources/inventory.md").startswith(before.pop("10-sources/inventory.md"))
    assert before.items() <= after.items()
    assert vault.inbox()["action_id"] is None, "What was left makes no further runs."


def test_awkward_names_and_text_stay_text(vault, root, cli, ledger):
    ledger.add("terms", term="guaranteed")
    hostile = (
        "Results are guaranteed for every single reader of this page.\n\n"
        "As shown in [12], see [[Nowhere]] and ![[gone.png]] or [this](lost.md) for a[i] now.\n\n"
        "It has <iframe src='x'> and #tags and %% a comment and [deck:3] in the line."
    )
    names = ["[공지] 1, 2장 #3: 안내?.txt", unicodedata.normalize("NFD", "하위/김치.md")]
    put(root / "00-inbox", {names[0]: hostile, names[1]: KIMCHI, "\udcb1\udce8.txt": BREAD})
    put(root, {"김치.md": "Mine.", "home.md": "[[김치]]"})

    run = cli.json("inbox")
    notes = ["10-sources/(공지) 1, 2장 _3_ 안내_.md", "10-sources/하위/김치 (소스).md"]
    assert sorted(row["note"] for row in run["files"]) == sorted([*notes, "10-sources/__.md"])
    note = text(root, notes[0])
    assert "guaranteed" not in note
    assert "As shown in, see Nowhere and or this for a(i) now." in note
    assert r"\<iframe src='x'> and \#tags and %\% a comment and (deck:3)" in note
    cli("vault", "lint")
    cli("receipts", "verify")


def test_the_contract_drives_the_run(root, ledger):
    vault = ledger.vault(root)
    vault.init()
    folders = {"sources": "자료", "originals": "원본", "knowledge": "지식", "actions": "일지/"}
    for name, path in (folders | {"evaluation": "평가", "set_aside": "보류"}).items():
        amend(root, f"context.folders.{name}", path)
    amend(root, "trigger", {"folder": "받은 것", "kinds": ["markdown", "text"]})
    amend(root, "context.inventory", "목록.md")
    amend(root, "context.summary_sentences", 1)
    amend(root, "route", [{"language": "ko", "to": "sources"}, {"name": "b*", "to": "en/notes"}])
    amend(root, "criteria.checks", ["headings", "originals"])
    amend(root, "criteria.headings", {"source": [["개요", "Gist"], "## 메모"], "log": ["Done"]})
    amend(root, "approval", {"run_by": ["anyone"], "link_back": True})
    put(root / "받은 것", {"김치.md": KIMCHI, "bread.txt": BREAD, "tea.txt": "Tea.", "x.pdf": b"x"})
    salt = "Salt is a rock.\r\n"
    put(root, {"지식/salt.md": salt, "지식/flour.md": "---\nlocked: true\n---\n"})

    run = vault.inbox()
    assert pick(run["files"], "outcome", "note", "kept_as") == [
        ("filed", "en/notes/bread.md", "원본/bread.txt"),
        *[("left", None, None)] * 2,
        ("filed", "자료/김치.md", "원본/김치.md"),
    ]
    assert pick(run["verdict"], "criterion") == [("headings",), ("originals",)]
    assert pick(run["repairs"], "criterion", "now") == [("headings", "pass")] * 2
    note = text(root, "en/notes/bread.md")
    assert ("## Gist" in note, "## 메모" in note, note.count("[원본/bread:")) == (True, True, 1)
    assert "## 개요" in text(root, "자료/김치.md")
    assert "## Done" in only(root, "일지/*").read_text("utf-8")
    assert only(root, "평가/*")
    assert "자료/김치" in text(root, "목록.md")
    back = "\r\n## Sources\r\n\r\n- Source note: [[en/notes/bread|bread]]\r\n"
    assert text(root, "지식/salt.md") == salt + back
    assert text(root, "지식/flour.md") == "---\nlocked: true\n---\n"

    amend(root, "approval.run_by", ["human"])
    with pytest.raises(Refused, match="not_approved"):
        vault.inbox()


def test_a_faulty_contract_is_refused_and_nothing_moves(vault, root, tmp_path):
    put(root, {"00-inbox/bread.txt": BREAD})
    whole, before = (root / "contract.yml").read_bytes(), tree(root)
    parts = ["goal", "trigger", "context", "route", "criteria", "approval", "repair"]
    for field, value, said in [
        *((part, None, f"missing required field `{part}`") for part in parts),
        ("context.folders.actions", None, "missing required field `actions`"),
        ("goal", " ", "`goal`"),
        ("criteria.checks", ["linsk"], "linsk"),
        ("context.folders.sources", "../out", "no path for a vault"),
        ("context.folders.actions", str(tmp_path), "no path for a vault"),
        ("context.folders.originals", "00-inbox/kept", "where files wait"),
        ("context.folders.originals", "10-sources", "is for notes"),
    ]:
        amend(root, field, value)
        with pytest.raises(BadInput, match=said):
            vault.inbox()
        put(root, {"contract.yml": whole})
    (root / "70-evaluation").rmdir()
    (root / "70-evaluation").symlink_to(tmp_path)
    with pytest.raises(Refused, match="outside_vault"):
        vault.inbox()
    assert (tree(root), vault.history()) == (before, [])


def test_a_failed_run_says_how_to_repair_it_and_is_checked_again(vault, root, cli, ledger):
    amend(root, "criteria.headings.source", ["Summary", "Why it matters"])
    amend(root, "repair.add_missing_headings", False)
    put(root, {"00-inbox/bread.txt": BREAD, "10-sources/inventory.md": "Mine.\n"})
    vault.lock("inventory")

    first = cli.json("inbox", status=1)
    assert failed(first) == ["headings", "inventory"]
    assert "Add the heading" in only(root, "70-evaluation/*").read_text("utf-8")
    assert ledger.show("attention", code="failed_inbox_run")
    assert "still fails" in cli("inbox").stderr

    note = text(root, "10-sources/bread.md") + "\n## Why it matters\n"
    put(root, {"10-sources/bread.md": note, "10-sources/inventory.md": "[[bread]]"})
    assert cli.json("inbox")["rechecked"] == [first["action_id"]]
    earlier, later = ledger.show("receipt")
    assert (earlier["outcome"], later["outcome"]) == ("fail", "pass")
    assert pick(later["repairs"], "failed", "now") == [
        (repair["failed"], "pass") for repair in earlier["repairs"]
    ]
    assert len(list(root.glob("70-evaluation/*"))) == 2
    assert not ledger.show("attention", subject="vault")


def test_a_criterion_with_nothing_to_judge_is_not_passed(vault, root, cli):
    amend(root, "criteria.checks", ["originals", "summaries"])
    put(root, {"00-inbox/photo.jpg": b"\xff\xd8"})
    run = cli.json("inbox", status=1)
    assert {result["verdict"] for result in run["verdict"]} == {run["outcome"]} == {"not_tested"}


def test_verify_fails_on_an_original_and_only_lists_a_note(vault, root, cli, ledger, tmp_path):
    put(root, {"00-inbox/bread.txt": BREAD})
    receipt_id = vault.inbox()["receipt_id"]
    put(root, {"10-sources/inventory.md": "Rewritten."})
    (root / "10-sources/bread.md").unlink()
    [receipt] = cli.json("receipts", "verify")["receipts"]
    assert {proof["of"]: proof["status"] for proof in receipt["proofs"]} == {
        **dict.fromkeys(["original", "log", "contract"], "same"),
        "source_note": "missing",
        "inventory": "changed",
    }
    copy = shutil.copytree(root, tmp_path / "backup")
    (root / "10-sources/originals/bread.txt").unlink()
    assert "original missing" in cli("receipts", "verify", status=1).stdout
    cli("receipts", "verify", receipt_id, "--vault", copy)
    cli("receipts", "verify", receipt_id + 1, status=2)


def test_two_vaults_in_one_ledger_keep_apart(vault, root, ledger, tmp_path):
    other = ledger.vault(tmp_path / "second")
    other.init()
    put(root, {"00-inbox/talk.txt": BREAD})
    put(other.root, {"00-inbox/talk.md": KIMCHI})
    assert [each.inbox()["outcome"] for each in (vault, other)] == ["pass", "pass"]
    assert "[second/10-sources/originals/talk:1]" in text(other.root, "10-sources/talk.md")
    vault.undo()
    assert pick(other.history(), "state") == [("applied",)]
    with pytest.raises(BadInput, match="no action"):
        vault.undo(other.history()[0]["action_id"])
    assert (other.root / f"60-actions/{date.today()} inbox.md").exists()


def test_a_moved_vault_takes_its_history_along(vault, root, cli, ledger, tmp_path):
    put(root, {"00-inbox/bread.txt": BREAD, "mine.md": "Mine."})
    before = tree(root)
    vault.inbox()
    vault.lock("mine")
    there = ("--vault", shutil.copytree(root, tmp_path / "elsewhere"))
    assert "still there" in cli("vault", "init", "--moved-from", root, *there, status=2).stderr
    shutil.rmtree(root)
    assert "--moved-from" in cli("wiki", "history", *there).stderr

    cli("vault", "init", "--moved-from", root, *there)
    cli("receipts", "verify", *there)
    cli("wiki", "rekeyword", "mine", "--keyword", "a", *there, status=3)
    assert {change["change"] for change in ledger.sources.sync()} == {"unchanged"}
    assert pick(ledger.show("run_metrics"), "verdict") == [("verified",)]
    cli("wiki", "undo", *there)
    assert tree(there[1]) == before
