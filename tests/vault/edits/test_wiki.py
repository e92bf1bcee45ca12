import unicodedata

import pytest
from tests.helpers import at_once, pick, write
from tests.vault.files import BREAD, block, only, put, text, tree

import groundbook
from groundbook import BadInput, Refused

FRONT = "---\ntitle: Salt\ntags: [bread, rock]\n---\n"
BODY = """\
# Salt

Use salt at two percent of the weight of the flour [bread:3], as [[Flour]] explains.[^1]
![[salt.png]] It tightens the dough, and slows the fermentation. https://example.org/salt

[^1]: By weight.
"""


@pytest.fixture
def wiki(root, ledger):
    """Ordinary notes, with no contract."""
    put(root, {"notes/Salt.md": FRONT + BODY, "Flour.md": "Flour.\n", "salt.png": b"\x89PNG"})
    return ledger.vault(root)


def test_a_duplicate_title_goes_by_rule_and_comes_back_by_undo(root, cli):
    name = unicodedata.normalize("NFD", "김치 담그기.md")
    saved = "# 김치 담그기\r\n\r\n짧다.".encode("cp949")
    put(root, {name: saved, "b.md": "# b\nText", "c.md": "# Other\nText"})
    (root / name).chmod(0o600)

    action = cli.json("wiki", "rewrite", "김치 담그기", "제목 중복 제거", "--by", "agent:keeper")
    assert pick([action], "road", "by", "files") == [("rule", "agent:keeper", ["김치 담그기.md"])]
    assert (root / name).read_bytes() == "\r\n짧다.".encode("cp949")
    assert (root / name).stat().st_mode & 0o777 == 0o600
    assert "-# 김치 담그기" in cli("wiki", "diff").stdout
    assert "Nothing to change" in cli("wiki", "rewrite", name, "remove the duplicate title").stdout
    assert cli.json("wiki", "dedupe-title", "b", "c", "b.md")["files"] == ["b.md"]
    cli("wiki", "undo")
    cli("wiki", "undo")
    assert tree(root) == {name: saved, "b.md": b"# b\nText", "c.md": b"# Other\nText"}
    assert "nothing to undo" in cli("wiki", "undo", status=2).stderr
    assert cli("wiki", "history").stdout.count("undone") == 2


def test_the_guard_names_what_would_be_lost_on_either_road(wiki, root):
    before = tree(root)
    for old, new, said in [
        ("[[Flour]]", "Flour", r"the link \[\[Flour\]\]"),
        ("[[Flour]]", "`[[Flour]]`", r"the link \[\[Flour\]\]"),
        ("![[salt.png]]", "[[salt.png]]", "the embed"),
        ("https://example.org/salt", "", "the link .https"),
        ("[bread:3]", "[bread:4]", r"the citation \[bread:3\]"),
        ("[^1]: By weight.", "", r"the citation \[\^1\]:"),
        ("title: Salt\n", "", "the front matter's title"),
        (", rock]", "]", "part of the front matter's tags"),
        ("title: Salt", "title: a: b", "the front matter's title"),
    ]:
        with pytest.raises(Refused, match=said) as by_patch:
            wiki.patch("Salt", block(old, new))
        with pytest.raises(Refused, match=said):
            wiki.replace("Salt", (FRONT + BODY).replace(old, new), allow_shrink=True)
        assert by_patch.value.rule == "link_loss"
    assert (tree(root), wiki.history()) == (before, [])

    wiki.patch("Salt", block("[[Flour]]", "[the flour](../Flour.md)") + block("rock", "stone"))
    assert wiki.replace("Salt", BODY, allow_link_loss=True)["allow_link_loss"]
    assert text(root, "notes/Salt.md") == BODY


def test_half_the_body_is_too_little_and_padding_does_not_help(root, cli):
    put(root, {"a.md": "0123456789\n"})
    said = cli("wiki", "replace", "a", write("new.md", "0 1 2 3 4\n\n\n\n"), status=3).stderr
    assert "5 of 10 characters" in said
    cli("wiki", "replace", "a", write("new.md", ""), "--allow-link-loss", status=3)
    cli("wiki", "replace", "a", write("new.md", "012345"))
    cli("wiki", "patch", "a", write("p.txt", block("012345", "0")), "--allow-shrink")
    assert text(root, "a.md") == "0"


def test_an_agents_role_files_and_edits_but_loosens_nothing(root, cli, sql):
    name = sql.value("select current_database()")
    url = cli.json("--db", name, "db", "url", "--agent", "keeper")["url"]
    agent = ("--db", url, "--by", "agent:keeper")
    put(root, {"00-inbox/bread.txt": BREAD, "a.md": "# a\nSome text."})
    for command in ("vault init", "inbox", "wiki dedupe-title a", "wiki undo", "receipts verify"):
        cli(*agent, *command.split())
    put(root, {"b.md": "Of b.", "m.canvas": '{"nodes":[{"type":"file","file":"b.md"}]}'})
    cli("vault", "init")
    assert cli.json(*agent, "wiki", "rename", "b", "c")["files"] == ["c.md", "m.canvas", "b.md"]
    assert sql.value("select count(*) from sources where source = 'c'") == 1
    said = cli(*agent, "wiki", "replace", "a", write("new.md", "x"), "--allow-shrink", status=3)
    assert "loosen the guard" in said.stderr
    cli(*agent, "wiki", "lock", "a")
    cli("--db", url, "wiki", "unlock", "a", "--by", "human:owner", status=3)
    assert text(root, "a.md") == "# a\nSome text."


def test_a_patch_is_all_or_none(wiki, root, cli):
    patch = write("p.txt", block("two percent", "2%") + block("pepper", "salt"))
    assert "block 2" in cli("wiki", "patch", "Salt", patch, status=2).stderr
    assert text(root, "notes/Salt.md") == FRONT + BODY


def test_a_lock_holds_against_every_road_until_a_human_lifts_it(wiki, root, cli):
    wiki.patch("Flour", block("Flour.", "Flour, not [[notes/Salt]]."))
    cli("wiki", "lock", "Flour", "--by", "agent:keeper")
    before = tree(root)
    for attempt in (
        lambda: wiki.patch("Flour", block("not", "or"), allow_shrink=True, allow_link_loss=True),
        lambda: wiki.rewrite("Flour", "Shorten it"),
        lambda: wiki.merge(["Salt", "Flour"], join=True),
        lambda: wiki.reclassify("Salt", to="rocks"),  # Its link in Flour would have to change.
        wiki.undo,
    ):
        with pytest.raises(Refused, match=r"Flour\.md.*locked_note"):
            attempt()
    assert tree(root) == before

    (root / "Flour.md").rename(root / "Wheat.md")
    cli("wiki", "rekeyword", "Wheat", "--keyword", "a", status=3)
    cli("wiki", "unlock", "Wheat", "--by", "agent:keeper", status=3)
    cli("wiki", "unlock", "Wheat", "--by", "human:owner")
    cli("wiki", "rekeyword", "Wheat", "--keyword", "a")
    put(root, {"Wheat.md": "---\nlocked: true\n---\n# Wheat\n"})
    cli("wiki", "dedupe-title", "Wheat", status=3)


def test_nothing_is_written_outside_the_notes(vault, root, tmp_path):
    put(tmp_path, {"out/note.md": "# note\nText"})
    put(root, {"a.md": "# a\nText", ".obsidian/x.md": "# x\nText", "00-inbox/b.md": "Be a note."})
    vault.inbox()
    (root / "door").symlink_to(tmp_path / "out")
    (root / "note.md").symlink_to(tmp_path / "out/note.md")
    before = tree(tmp_path)
    for name in ("../out/note.md", tmp_path / "out/note.md", "door/note.md", "note"):
        with pytest.raises(Refused, match="outside_vault"):
            vault.dedupe_title(name)
    for folder in ("..", "door/deeper", str(tmp_path)):
        with pytest.raises(Refused, match="outside_vault"):
            vault.reclassify("a", to=folder)
    receipt = only(root, "70-evaluation/*")
    for name in ("10-sources/originals/b.md", ".obsidian/x.md", "contract.yml", receipt):
        with pytest.raises(Refused, match="protected_file"):
            vault.replace(name, "x", allow_shrink=True, allow_link_loss=True)
    for folder in ("originals", ".git", "00-inbox"):
        with pytest.raises(Refused, match="protected_file"):
            vault.reclassify("a", to=folder)
    assert tree(tmp_path) == before

    (root / "alias.md").symlink_to("a.md")
    vault.dedupe_title("alias")
    assert ((root / "alias.md").is_symlink(), text(root, "a.md")) == (True, "Text")


def test_a_name_that_two_notes_share_is_not_guessed(wiki, root, monkeypatch):
    put(root, {"other/Salt.md": "Another."})
    with pytest.raises(BadInput, match=r"notes/Salt\.md or other/Salt\.md"):
        wiki.dedupe_title("Salt")
    with pytest.raises(BadInput, match="already exists"):
        wiki.reclassify("notes/Salt", to="other")
    put(root, {"other/Flour.md": "Another."})
    monkeypatch.chdir(root / "other")
    with pytest.raises(BadInput, match=r"Flour\.md or other/Flour\.md"):
        wiki.dedupe_title("Flour.md")


def test_an_edit_makes_answers_stale_and_its_undo_cures_them(wiki, root, ledger):
    def verdicts():
        return [row["verdict"] for row in ledger.show("run_metrics")]

    ledger.sources.add(root / "notes/Salt.md", name="salt")
    wiki.rekeyword("Salt", keywords=["#sea salt"])
    assert text(root, "notes/Salt.md") == "---\ntitle: Salt\ntags:\n- sea-salt\n---\n" + BODY
    ledger.check([{"answer": "Two percent [notes/Salt:1]."}, {"answer": "Two [salt:1]."}])
    wiki.patch("Salt", block("two percent", "three percent"))
    assert verdicts() == ["held", "held"]
    wiki.undo()
    assert verdicts() == ["verified", "verified"]
    wiki.reclassify("Salt", to="rocks")
    assert pick(ledger.show("citations", source="rocks/Salt"), "status") == [("supported",)]


def test_a_move_mends_links_both_to_the_note_and_in_it(root, ledger):
    put(
        root,
        {
            "a/my note.md": "[p](pic.png) [h](../home.md#Top) [[twin]] [[#Self]]\n",
            "a/twin.md": "",
            "b/c/twin.md": "",
            "a/pic.png": b"",
            "b/c/pic.png": b"other",
            "home.md": "[[my note]] [[a/my note#X|y]] [n](a/my%20note.md)\r\n`[[a/my note]]`\n",
        },
    )
    before, vault = tree(root, folders=True), ledger.vault(root)
    vault.reclassify("my note", to="b/c")
    assert text(root, "b/c/my note.md") == (
        "[p](../../a/pic.png) [h](../../home.md#Top) [[a/twin]] [[#Self]]\n"
    )
    assert text(root, "home.md") == (
        "[[my note]] [[b/c/my note#X|y]] [n](b/c/my%20note.md)\r\n`[[a/my note]]`\n"
    )
    vault.reclassify("my note", to="new/deep")
    vault.undo()
    vault.undo()
    assert tree(root, folders=True) == before


def test_a_merge_loses_nothing_and_mends_inbound_links(root, cli):
    put(
        root,
        {
            "a.md": "---\ntags: [x]\nyear: 2020\n---\nOf a[^1], see [[b]].\n\n[^1]: First.\n",
            "in/b.md": "---\ntags: [x, y]\nyear: 2021\nby: me # kept\n---\n"
            "Of b[^1] ![](p.png).\n\n[^1]: Second.\n",
            "in/p.png": b"",
            "c.md": "[[b|bee]] ![[B]] [b](in/b.md) [[a]]",
        },
    )
    before = tree(root)
    cli("wiki", "merge", "a", "b", status=2)
    cli("wiki", "merge", "a", "a.md", "--join", status=2)
    cli("wiki", "merge", "a", "b", "--join", "--into", "c", status=2)
    cli("wiki", "merge", "a", "b", "--join", "--into", "ab")
    assert set(tree(root)) == {"ab.md", "c.md", "in/p.png"}
    assert text(root, "ab.md") == (
        "---\ntags:\n- x\n- y\nyear: 2020\nby: me # kept\n"
        "merged_from:\n- {b: {year: '2021'}}\n---\n"
        "Of a[^1], see [[ab]].\n\n[^1]: First.\n\n"
        "## b\n\nOf b[^1-2] ![](p.png).\n\n[^1-2]: Second.\n"
    )
    assert text(root, "c.md") == "[[ab|bee]] ![[ab#b]] [b](ab.md) [[ab]]"
    cli("vault", "lint")
    cli("wiki", "undo")
    assert tree(root) == before


def test_a_split_takes_its_links_and_footnotes_along(root, cli):
    whole = (
        "---\ntags: [k]\n---\nSee [[#양념]].\n\n## 양념\n고추[^1] ^red\n\n### 젓갈\n[[#끝]]\n\n"
        "```\n## code\n```\n\n## 끝\n[^1]: 가루.\n"
    )
    put(root, {"김치.md": whole.replace("\n", "\r\n").encode("cp949")})
    put(root, {"c.md": "[[김치]] [[김치#젓갈]] [[김치#^red]] [[김치#끝]]"})
    assert "양념; 젓갈; 끝" in cli("wiki", "split", "김치", "--at", "code", status=2).stderr
    cli("wiki", "split", "김치", "--at", "양념", "--at", "젓갈", status=2)
    cli("wiki", "split", "김치", "--at", "## 양념")
    assert (root / "김치.md").read_bytes().decode("cp949").replace("\r\n", "|") == (
        "---|tags: [k]|---|See [[양념#양념]].||[[양념|양념]]||## 끝|[^1]: 가루.|"
    )
    assert (root / "양념.md").read_bytes().decode("cp949").replace("\r\n", "|") == (
        "---|tags: [k]|split_from: '[[김치|김치]]'|---|## 양념|고추[^1] ^red||### 젓갈|"
        "[[김치#끝]]||```|## code|```||[^1]: 가루.|"
    )
    assert text(root, "c.md") == "[[김치]] [[양념#젓갈]] [[양념#^red]] [[김치#끝]]"


def test_a_split_from_python_takes_the_commands_options(wiki, root):
    put(root, {"a.md": "Top.\n\n## Part\nText.\n"})
    assert wiki.split("a", at=["Part"], allow_shrink=True)["allow_shrink"]


def test_undo_and_redo_refuse_over_a_later_edit_and_name_the_file(wiki, root, cli):
    first = wiki.rekeyword("Flour", keywords=["a"])["action_id"]
    put(root, {"x.md": "# x\nText", "y.md": "# y\nText"})
    wiki.dedupe_title("x", "y")
    put(root, {"y.md": "Mine now."})
    assert "Error: y.md." in cli("wiki", "undo", status=3).stderr
    assert text(root, "x.md") == "Text"
    cli("wiki", "undo", first)
    cli("wiki", "undo", first, status=3)
    (root / "Flour.md").unlink()
    assert "Error: Flour.md." in cli("wiki", "redo", status=3).stderr
    assert pick(wiki.history(), "state") == [("applied",), ("undone",)]


def test_an_action_that_cannot_be_written_leaves_nothing(vault, root):
    put(root, {"00-inbox/bread.txt": BREAD})
    (root / "70-evaluation").rmdir()
    put(root, {"70-evaluation": "A file where the receipt's folder should be."})
    before = tree(root, folders=True)
    with pytest.raises(BadInput, match="cannot be written"):
        vault.inbox()
    assert tree(root, folders=True) == before
    assert pick(vault.history(), "state") == [("abandoned",)]


def test_edits_at_once_take_turns(root):
    put(root, {"a.md": "0 1 2 3"})

    def edit(digit):
        with groundbook.connect() as ledger:
            return ledger.vault(root).patch("a", block(digit, f"<{digit}>"))["action_id"]

    assert len(set(at_once(*(lambda digit=digit: edit(digit) for digit in "0123")))) == 4
    assert text(root, "a.md") == "<0> <1> <2> <3>"


def test_figures_sync_puts_the_measured_value_into_every_note(vault, root, cli, ledger):
    put(root, {"00-inbox/보고.txt": "작년 보고서를 옮긴다.\f누적 건수 2,000건"})
    vault.inbox()
    notes = {
        "a.md": "---\nn: 2,387\n---\n방문 2,387명.\r\n\r\n# 현황\r\n"
        "<b>누적 건수</b>는 **2,387**건.\r\n",
        "b.md": "누적 건수 2387건. 다시, 누적 건수는 1.2만 건이다.",
        "c.md": "누적 건수 12,500건.",
    }
    put(root, notes)
    ledger.add("figures", figure_id="total", phrase="누적 건수", unit="건")
    assert "not measured" in cli("figures", "sync", "total", status=2).stderr
    ledger.add("measurements", figure_id="total", value=12500, method="count", by="human:owner")
    before = tree(root)

    action = cli.json("figures", "sync", "total")
    assert action["files"] == ["10-sources/보고.md", "a.md", "b.md"]
    assert action["not_fixed"] == ["[10-sources/originals/보고:2] 2,000"]
    assert text(root, "a.md") == notes["a.md"].replace("**2,387**", "**12,500**")
    assert text(root, "b.md") == "누적 건수 12500건. 다시, 누적 건수는 12,500 건이다."
    assert ledger.show("figure_status")[0]["places_to_fix"] == action["not_fixed"]
    vault.undo()
    vault.lock("b")
    cli("figures", "sync", "total", status=3)
    assert tree(root) == before


@pytest.mark.parametrize("names", [["A", "B"], ["B", "A"]])
@pytest.mark.parametrize("longer", ["A", "B"])
def test_an_undone_merge_gives_each_note_its_own_source_back(root, ledger, names, longer):
    notes = {name: "".join(f"# {name}{n}\n\nText {name}{n}.\n\n" for n in (1, 2)) for name in "AB"}
    notes[longer] += "".join(f"# More {n}\n\nFurther text {n}.\n\n" for n in range(3))
    put(root, {f"{name}.md": body for name, body in notes.items()})
    vault = ledger.vault(root)
    vault.init()
    cell = {"cell_id": "c", "question": "Q", "answer": "One [A:1]. Two [B:2]."}
    dates = {"as_of": "2026-01-01", "review_by": "2999-01-01"}
    ledger.publications.add({"publication_id": "p", "title": "P", "cells": [cell], **dates})
    vault.merge(names, into="Both", join=True)
    for step in (vault.undo, vault.redo, vault.undo):
        step()
    assert pick(ledger.show("publication_cells"), "status", "reason") == [("current", None)]
    assert vault.patch("A", block("Text A1.", "Text A one."))["state"] == "applied"


def test_merged_notes_keep_their_own_reference_links_and_tags(root, ledger):
    second = (
        "---\ntags: salt\n---\n[law][1], [1], [Site][], [same], [1](x.md), [[1]], `[1]`\n\n"
        "[1]: https://b.org/law\n[site]: https://b.org/\n[same]: https://c.org/x\n"
    )
    first = (
        "[spec][1]\n\n[1]: https://a.org/spec\n[site]: https://a.org/\n[same]: https://c.org/x\n"
    )
    put(root, {"A.md": f"---\ntags: bread\n---\n{first}", "B.md": second})
    ledger.vault(root).merge(["A", "B"], join=True)
    assert text(root, "A.md") == (
        f"---\ntags:\n- bread\n- salt\n---\n{first}\n## B\n\n"
        "[law][1-2], [1][1-2], [Site][site-2], [same], [1](x.md), [[1]], `[1]`\n\n"
        "[1-2]: https://b.org/law\n[site-2]: https://b.org/\n[same]: https://c.org/x\n"
    )


def test_notes_with_one_block_id_are_not_merged(root, ledger):
    put(root, {"A.md": "One ^quote\n", "B.md": "Two ^quote\n", "C.md": "![[B#^quote]]\n"})
    before = tree(root)
    with pytest.raises(BadInput, match=r"both have a block \^quote"):
        ledger.vault(root).merge(["A", "B"], join=True)
    assert tree(root) == before


def test_no_link_is_mended_into_one_that_cannot_be_followed(root, ledger):
    put(root, {"A.md": "One.\n", "notes/B.md": "Two.\n", "C.md": "[[notes/B]]\n"})
    vault, before = ledger.vault(root), tree(root)
    with pytest.raises(BadInput, match="a wikilink cannot hold"):
        vault.merge(["A", "B"], into="C# notes", join=True)
    assert tree(root) == before
    vault.reclassify("B", to="C#")
    assert text(root, "C.md") == "[[B]]\n"


def test_a_split_tells_apart_headings_that_differ_in_signs_only(root, ledger):
    put(
        root, {"S.md": "Intro.\n\n## C++\n\nPlus.\n\n## C\n\nPlain.\n", "R.md": "[[S#C++]] [[S#C]]"}
    )
    ledger.vault(root).split("S", at=["C++"])
    assert text(root, "R.md") == "[[C++#C++]] [[S#C]]"


def test_one_string_is_one_keyword_heading_or_note(root, ledger):
    put(root, {"A.md": "Text.\n\n## Salt\n\nMore.\n", "B.md": "Two.\n"})
    vault = ledger.vault(root)
    with pytest.raises(BadInput, match="two or more"):
        vault.merge("AB", join=True)
    vault.rekeyword("B", keywords="salt")
    assert text(root, "B.md") == "---\nkeywords:\n- salt\n---\nTwo.\n"
    assert vault.split("A", at="Salt")["files"] == ["A.md", "Salt.md"]


def test_an_undone_move_is_shown_the_way_that_it_went(vault, root, cli):
    put(root, {"00-inbox/bread.txt": BREAD})
    vault.inbox()
    assert "10-sources/originals/bread.txt → 00-inbox/bread.txt" in cli("wiki", "undo").stdout


def test_a_body_that_is_commented_out_has_shrunk(root, ledger):
    body = "Use salt at two percent of the weight of the flour.\n"
    put(root, {"A.md": f"Kept.\n\n{body}", "B.md": f"Kept.\n\n%% {body} %%\n"})
    vault = ledger.vault(root)
    for note, new in [("A", f"<!--\n{body}-->\n"), ("A", f"%% {body} %%\n"), ("B", "")]:
        with pytest.raises(Refused, match="would keep 5 of"):
            vault.replace(note, f"Kept.\n\n{new}")
    for new in (f"{body}%% {body * 3} %%\n", f"```\n<!--\n{body * 3}-->\n```\n"):
        assert vault.replace("A", f"Kept.\n\n{new}")["state"] == "applied"
