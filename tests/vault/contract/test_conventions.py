"""Being a guest in a vault that has ways of its own."""

import shutil
import subprocess
import tarfile
from datetime import date, datetime

import pytest
from tests.helpers import pick
from tests.scripted_panel import ENGLISH, add_lenses, panel
from tests.shared_data import shared
from tests.vault.files import BREAD, KIMCHI, amend, only, put, text, tree

from groundbook import BadInput, Refused
from groundbook.vault import contract
from groundbook.vault.contract import adopting
from groundbook.vault.notes.folder import Folder
from groundbook.vault.notes.note import Note


def surveyed(root, files):
    put(root, files)
    agreed = contract.parse(adopting.first_text(Folder(root)), root)
    return agreed, adopting.conventions(Folder(root), agreed)


@pytest.mark.skipif(not shutil.which("node"), reason="the vault's linter needs Node")
def test_a_public_vault_stays_clean_by_its_own_linter(root, cli, ledger, scripted_model):
    with tarfile.open(shared("data/akm/vault.tar.gz")) as archive:
        archive.extractall(".", filter="data")
    shutil.copytree("vault", root, dirs_exist_ok=True)
    given = tree(root)

    def assert_clean():
        linted = subprocess.run(["node", "scripts/lint.mjs"], cwd=root, capture_output=True)
        assert (linted.stderr.decode(), linted.returncode) == ("", 0)
        assert ledger.vault(root).lint()["details"] == []

    assert_clean()
    cli("vault", "init")
    put(
        root / "00-inbox",
        {"bread.txt": BREAD, "김치.md": KIMCHI, "a/김치.md": KIMCHI + "끝이다.\n"},
    )
    assert cli.json("inbox", "--no-model")["outcome"] == "pass"
    add_lenses(ledger)
    scripted_model.otherwise = panel()
    cli("review", shutil.copy(ENGLISH, "bread.txt"))
    assert only(root, "70-evaluation/reviews/*")
    assert_clean()

    concept = text(root, "99-system/templates/concept.md").replace("YYYY-MM-DD", "2020-01-01")
    concept = concept[: concept.index("# (")] + "# Title\n\nText.\n\n## Details\n\nMore.\n"
    other = concept.replace("unverified", "reviewed").replace("More", "Other")
    put(root / "20-knowledge", {"concepts/salt.md": concept, "tools/scale.md": other})
    index = text(root, "99-system/INDEX.md").replace(
        "\n## 30-", "- [[salt]]\n- [[scale]]\n\n## 30-"
    )
    put(root, {"99-system/INDEX.md": index})
    for command in (
        "split salt --at Details",
        "split scale --at Details",
        "merge salt scale --join --into weighing",
        "rename Details salting",
        "split minimal-akm/20-knowledge/example-concept --at Details",
    ):
        cli("wiki", *command.split())
    assert_clean()
    changed = {path for path, _ in given.items() - tree(root).items()}
    assert changed == {
        "99-system/INDEX.md",
        "examples/minimal-akm/99-system/INDEX.md",
        "examples/minimal-akm/20-knowledge/example-concept.md",
    }


def test_a_vault_of_another_make_gets_notes_like_its_own(root, cli, ledger):
    def note(kind, day):
        return f"---\nkind: {kind}\nstate: final\nadded: 2021.03.0{day} 09:30\n---\nText.\n"

    template = "---\nkind: literature\nstate: draft\nadded: {{date}}\nurl:\n---\n[[{{title}}]]\n"
    home = "# 목차\n\n## 노트\n\n* [빵](노트/빵.md): 굽기\n* [차](노트/차.md): 우리기\n"
    put(root, {"노트/빵.md": note("idea", 1), "노트/차.md": note("idea", 2), "목차.md": home})
    put(root, {"틀/Literature note.md": template, ".obsidian/templates.json": '{"folder": "틀"}'})
    put(root, {"0 Inbox/about.md": "Drop files here.", "자료/.keep": ""})
    assert "00-inbox" not in cli.json("vault", "init")["made"]
    amend(root, "conventions.front_matter.source.shelf", "new: {title}")
    put(root, {"0 Inbox/bread.txt": BREAD})
    before = tree(root)

    assert pick(cli.json("inbox")["files"], "note") == [("자료/bread.md",)]
    fields = Note("", text(root, "자료/bread.md")).front.fields
    assert pick([fields], "kind", "state", "added", "url", "shelf") == [
        ("literature", "draft", str(date.today()), "자료/originals/bread.txt", "new: bread")
    ]
    log = only(root, "60-actions/*").read_text("utf-8")
    assert "state: draft\n" in log, "Nobody has made it final."
    assert f"added: {date.today():%Y.%m.%d} " in log
    assert "\n## 자료\n\n* [bread](자료/bread.md)\n" in text(root, "목차.md")
    assert text(root, "목차.md").startswith(home)
    cli("vault", "lint")
    assert "The contract names" in cli("wiki", "rename", "목차", "x", status=2).stderr
    cli("wiki", "undo")
    assert tree(root) == before

    for field, value in [("indexes", {"../x.md": "."}), ("front_matter.log.sha256", "x")]:
        amend(root, f"conventions.{field}", value)
        with pytest.raises(BadInput, match=r"contract\.yml"):
            ledger.vault(root).inbox()
        put(root, {"contract.yml": before["contract.yml"]})
    amend(root, "conventions", None)
    assert cli.json("vault", "init")["made"] == ["the conventions in contract.yml"]


def test_a_vaults_own_sense_of_a_type_fails_no_run(root, ledger):
    fields = "type: source\nupdated: 2024-01-02T10:00:00+09:00\nsources: [raw/a.pdf]"
    index = "## Sources\n\n| Date | Page |\n|---|---|\n| 2024 | [[wiki/sources/paper\\|it]] |\n"
    put(root, {"wiki/sources/paper.md": f"---\n{fields}\n---\nText.\n", "wiki/index.md": index})
    put(root, {"inbox/bread.txt": BREAD})
    vault = ledger.vault(root)
    vault.init()
    assert (vault.inbox()["outcome"], vault.lint()["details"]) == ("pass", [])
    fields = Note("", text(root, "wiki/sources/bread.md")).front.fields
    assert fields["sources"] == ["wiki/sources/originals/bread.txt"]
    assert datetime.fromisoformat(fields["updated"]).isoformat() == fields["updated"]
    assert text(root, "wiki/index.md").startswith(f"{index}|  | [[wiki/sources/bread\\|bread]] |\n")


def test_ordinary_folders_and_notes_are_no_conventions(tmp_path):
    names = ["tests/Midterm", "examples/Sonnet", "Archive/tests/Old", "Archive/examples/Ode"]
    files = {f"{name}.md": "Text." for name in (*names, "code/Lesson", "Garden/sources/Seeds")}
    files |= {"code/run.py": "", "One.md": "---\nmood: fine\n---\n- [[Midterm]]\n"}
    agreed, found = surveyed(tmp_path, files)
    assert agreed.folder("sources") == "10-sources"
    assert (found.leave_alone, found.indexes) == (["00-inbox/README.md"], {})
    assert not any(found.front_matter.values())


def test_a_field_that_follows_the_folder_and_an_index_by_any_name(tmp_path):
    paths = ["recipes/Rye", "recipes/Naan", "people/Kim"]
    files = {f"{at}.md": f"---\narea: {at.split('/')[0]}\ntags: [{at[-3:]}]\n---\n" for at in paths}
    files["meta/Start.md"] = "".join(f"| [[{path}]] | x |\n" for path in paths)
    found = surveyed(tmp_path, files)[1]
    assert found.front_matter["log"] == {"area": "actions", "tags": ["log"]}
    assert found.indexes == {"meta/Start.md": "."}


def test_a_lock_holds_in_the_inbox_and_against_an_undo(vault, root):
    locked = "---\nlocked: true\n---\nThis one stays here.\n"
    kept = {"README.md": "Put your files here.", "a.md": locked, "b.md": "That one stays too."}
    put(root / "00-inbox", kept | {"김치.md": KIMCHI})
    vault.lock("00-inbox/b.md")
    reasons = pick(vault.inbox()["files"], "reason")
    assert (reasons, set(tree(root / "00-inbox"))) == (
        [("locked_note",)] * 2 + [(None,)],
        set(kept),
    )
    vault.lock("10-sources/originals/김치.md")
    with pytest.raises(Refused, match=r"originals/김치\.md.*locked_note"):
        vault.undo()
