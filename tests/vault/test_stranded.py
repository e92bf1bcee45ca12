import json

from tests.vault.files import BREAD, put, text


def canvas(path):
    return json.dumps({"nodes": [{"type": "file", "file": path}]}, ensure_ascii=False)


def test_an_inbox_run_names_the_links_that_it_breaks_and_no_others(vault, root, cli):
    notes = {"by path.md": "![[00-inbox/빵.txt]]", "by name.md": "![[빵.txt]]"}
    put(root, {"00-inbox/빵.txt": BREAD, "map.canvas": canvas("00-inbox/빵.txt"), **notes})
    for arguments in (["--dry-run"], []):
        said = cli("inbox", *arguments).stderr
        assert "by path.md links to 00-inbox/빵.txt, which goes to 10-sources/originals/" in said
        assert "map.canvas shows 00-inbox/빵.txt" in said
        assert "by name.md" not in said
    assert text(root, "by path.md") == notes["by path.md"]


def test_a_move_names_the_canvas_that_shows_the_note(vault, root, cli):
    put(root, {"a.md": "A.", "mine.canvas": canvas("a.md"), "other.canvas": canvas("x/a.md")})
    assert "Give the folder" in cli("wiki", "reclassify", "a", "--to", "b.md", status=2).stderr
    said = cli("wiki", "reclassify", "a", "--to", "rocks").stderr
    assert "mine.canvas shows a.md" in said
    assert "other.canvas" not in said
