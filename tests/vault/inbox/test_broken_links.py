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
