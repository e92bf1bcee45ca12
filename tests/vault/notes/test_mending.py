"""No edit silently changes what a link shows."""

import json

import pytest
from tests.helpers import pick
from tests.vault.files import block, put, text, tree

from groundbook import BadInput, Refused
from groundbook.vault.notes.anchors import Anchors
from groundbook.vault.notes.note import Note


def canvas(*cards):
    nodes = [{"id": str(at), "type": "file", "x": 0, **card} for at, card in enumerate(cards)]
    return json.dumps({"nodes": nodes, "edges": []}, indent="\t")


def test_a_fragment_names_a_heading_as_obsidian_or_github_would():
    note = "# Q: why?\n## Notes\n# C#\n## Notes\nA ^id\n## [Site](a.md)\n<a id='x'></a>\n"
    anchors = Anchors(Note("a.md", note + "```\n# Code ^no\n```\n%%\n# Hidden\n%%\n"))
    for line, fragments in {
        0: ["Q why", "q-why"],
        1: ["notes", "Q why#Notes"],
        2: ["C#"],
        3: ["notes-1", "C#Notes"],
        4: ["^ID"],
        5: ["site"],
        6: ["x"],
    }.items():
        assert {anchors.find(fragment).start for fragment in fragments} == {line}
    for fragment in ("Code", "^no", "Hidden", "notes-2", "^Notes", "Q why#Site", "?"):
        assert anchors.find(fragment) is None


def test_a_merge_keeps_each_embed_card_and_pointer_on_its_own_text(root, ledger, cli):
    put(
        root,
        {
            "A.md": "# A\n## Notes\nUse salt.\n## Same\nOf A.\n",
            "B.md": "## Notes\nUse no salt.\n## Same\nOf B, see [[#Notes]].\n",
            "C.md": "![[A#Notes]] ![[B#Notes]] [n](B.md#notes) ![[A]] ![[B]] ![[A#A]]\n",
            "D.md": "Something else.\n",
            "map.canvas": canvas({"file": "B.md", "subpath": "#Notes"}, {"file": "B.md"}),
        },
    )
    vault = ledger.vault(root)
    ledger.sources.add(root)
    ledger.add("pointers", slot=1, title="Salt", text="None.", source="B")
    before = tree(root)

    def pointer():
        return pick(ledger.show("memory"), "source", "source_exists")

    assert cli("wiki", "merge", "A", "B", "--join").stderr == ""
    assert text(root, "A.md").endswith(
        "Of A.\n\n# B\n\n## Notes (B)\nUse no salt.\n## Same\nOf B, see [[#Notes (B)]].\n"
    )
    assert text(root, "C.md") == (
        "![[A#Notes]] ![[A#Notes (B)]] [n](A.md#notes-b) ![[A#A]] ![[A#B]] ![[A#A]]\n"
    )
    cards = [
        (card["file"], card["subpath"]) for card in json.loads(text(root, "map.canvas"))["nodes"]
    ]
    assert cards == [("A.md", "#Notes (B)"), ("A.md", "#B")]
    assert (pointer(), vault.lint()["findings"]) == ([("A", True)], 0)

    vault.merge(["D", "A"], into="All", join=True)
    vault.rename("All", "Whole")
    assert pointer() == [("Whole", True)]
    for _ in range(3):
        vault.undo()
    assert (pointer(), tree(root)) == ([("B", True)], before)


def test_a_split_moves_cards_hands_down_fields_and_names_what_now_shows_less(root, cli):
    front = "---\ntitle: Whole\naliases: [all]\nid: 7\ndate created: 2020-01-02\n---\n"
    cards = [{"file": "S.md", "subpath": "#양념"}, {"file": "S.md", "subpath": "#Top"}]
    cards.append({"type": "text", "text": 'A "card": [[S#^red]] {'})
    put(root, {"S.md": f"{front}# Top\nText.\n## 양념\n고추 ^red\n", "x/양념.md": "Another."})
    put(root, {"map.canvas": canvas(*cards), "C.md": "[[양념]]"})

    said = cli("wiki", "split", "S", "--at", "양념").stderr
    assert "![[S.md#Top]] in map.canvas now shows" in said
    cards[0]["file"], cards[2]["text"] = "양념.md", 'A "card": [[양념#^red]] {'
    assert json.loads(text(root, "map.canvas")) == json.loads(canvas(*cards))
    assert text(root, "map.canvas").count("\n\t") == canvas(*cards).count("\n\t")
    assert (text(root, "C.md"), text(root, "S.md")[-10:]) == ("[[x/양념]]", "[[양념|양념]]\n")
    fields = Note("", text(root, "양념.md")).front.fields
    assert fields.pop("id") != "7"
    assert fields == {"title": "양념", "aliases": [], "date created": "2020-01-02"} | {
        "split_from": "[[S|S]]"
    }


def test_an_edit_in_place_mends_or_is_refused(root, ledger):
    note = "# A\n[[#Salt]]\n## Salt\nUse two percent.\n## Water\nA long text on water. ^w\n"
    put(root, {"A.md": note, "B.md": "[[A#A|a]] ![[A#Salt]] [s](A.md#salt) [[A#^w]]"})
    put(root, {"map.canvas": canvas({"file": "A.md", "subpath": "#A"})})
    vault = ledger.vault(root)
    vault.patch("A", block("## Salt", "## Sea salt"))
    vault.dedupe_title("A")
    assert text(root, "A.md").startswith("[[#Sea salt]]\n")
    assert text(root, "B.md") == "[[A|a]] ![[A#Sea salt]] [s](A.md#sea-salt) [[A#^w]]"
    assert text(root, "map.canvas") == canvas({"file": "A.md"})
    for old, new in [(" ^w", ""), ("## Sea salt\n", ""), ("## Sea", "## Sea salt\nNone.\n## Sea")]:
        with pytest.raises(Refused, match=r"in B\.md.*link_loss"):
            vault.patch("A", block(old, new))
    vault.patch("A", block(" ^w", ""), allow_link_loss=True)
    put(root, {"map.canvas": canvas({"file": "A.md", "subpath": "#Salt"})})
    assert pick(vault.lint()["details"], "path", "detail") == [
        ("B.md", "[[A#^w]]: A.md has no such block"),
        ("map.canvas", "![[A.md#Salt]]: A.md has no such heading"),
    ]


def test_a_renamed_note_keeps_its_links_its_source_and_its_answers(root, ledger, cli):
    put(root, {"n/Salt.md": "See [[Salt]].\n", "n/Tea.md": "Tea.", "x/Brine.md": "Brine."})
    put(
        root,
        {"n/a.md": "[[salt|it]] [s](Salt.md) [[Brine]]", "m.canvas": canvas({"file": "n/Salt.md"})},
    )
    vault = ledger.vault(root)
    ledger.sources.add(root)
    before, [source] = tree(root), ledger.show("sources", source="n/Salt")
    for name, said in [("tea", "already exists"), ("a#b", "no name"), (" ", "no name")]:
        with pytest.raises(BadInput, match=said):
            vault.rename("Salt", name)
    cli("wiki", "rename", "Salt", "../out", status=3)
    assert "Give the folder" in cli("wiki", "reclassify", "a", "--to", "b.md", status=2).stderr

    cli("wiki", "rename", "Salt", "Brine")
    assert text(root, "n/a.md") == "[[n/Brine|it]] [s](Brine.md) [[x/Brine]]"
    assert text(root, "m.canvas") == canvas({"file": "n/Brine.md"})
    assert ledger.show("sources", source="n/Brine")[0]["source_id"] == source["source_id"]
    assert "v1.2/Salt 2.0.md" in vault.rename("n/Brine", "v1.2/Salt 2.0")["files"]
    vault.undo()
    vault.undo()
    assert tree(root) == before
    assert ledger.show("sources", source="n/Salt")[0]["source_id"] == source["source_id"]
