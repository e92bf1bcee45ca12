import pytest
from tests.helpers import pick, write

import groundbook
from groundbook.readers import documents
from groundbook.sources import files, sync

NOTE = "# Rye\nRye is sour.\n# Yeast\nUse 10<sup>6</sup> cells."


def test_what_is_not_read_is_named_slide_by_slide(cli):
    page = write("a.html", "<h1>A</h1><h1>B</h1><img><h1>C</h1><img><h1>D</h1><img><img><embed>")
    said = cli("sources", "add", page, "--first-slide", "11").stdout
    assert "not read: slides 12-13 (1 picture), slide 14 (2 pictures, 1 embedded object)" in said
    [change] = cli.json("sources", "add", write("b.md", "![A loaf](loaf.png)"))
    assert change["unread"] == [{"slide": 1, "what": "picture", "count": 1}]


def test_a_companion_gives_way_and_stops_no_folder(ledger, caplog):
    for name, text in {"a.md": NOTE, "a.html": "A", "b.srt": "No cues.", "c.html": "C"}.items():
        write(f"decks/{name}", text)
    assert pick(ledger.sources.add("decks"), "source", "slides") == [("a", 2), ("c", 1)]
    assert "a.html is left out" in caplog.text and "b.srt is not SubRip" in caplog.text
    assert pick(ledger.sources.sync(), "change") == [("unchanged",)] * 2


@pytest.mark.parametrize("added", ["decks", "decks/a.md"])
def test_an_upgrade_reads_each_file_once_more(ledger, login, monkeypatch, added):
    def earlier(path, data):
        return read(path, data.replace(b"<sup>6</sup>", b"6"))

    def texts():
        return [slide["text"] for slide in ledger.show("slides")]

    write("decks/a.md", NOTE)
    read = documents.read_document
    with monkeypatch.context() as release:
        release.setattr(documents, "READERS_VERSION", documents.READERS_VERSION - 1)
        release.setattr(documents, "read_document", earlier)
        ledger.sources.add(added)
    rye = {"answer": "Rye is sour [a:1].", "read": "a:1"}

    with groundbook.connect(login("agent").url, schema=ledger.settings.schema) as agent:
        assert pick(agent.sources.sync(), "change") == [("unchanged",)]
        assert agent.check(rye)[0]["verdict"] == "verified"
    with groundbook.connect(login("reader").url, schema=ledger.settings.schema) as reader:
        assert sync.notice_changes(reader.database)["a"].is_outdated is False
    assert texts()[1] == "Yeast\nUse 106 cells."

    assert ledger.check(rye | {"run_id": "owner's"})[0]["verdict"] == "verified"
    assert texts()[1] == "Yeast\nUse 10⁶ cells."
    assert pick(ledger.show("revisions", revision=2), "unchanged", "new") == [(1, 1)]
    monkeypatch.setattr(files.File, "slides", property(lambda _: pytest.fail("It is read again.")))
    assert pick(ledger.sources.sync(), "change") == [("unchanged",)]
