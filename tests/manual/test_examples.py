"""The examples of the manual print what their pages say. player.py has the rules for a page.

A page's chat model is scripted by `script(model)` in replies/, in the file named after the page.
With PASTE=1, a page's outputs that are wrong or empty are replaced with the real ones.
"""

import os
import runpy
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from tests.helpers import write
from tests.manual.pages import PLAYED, name_of
from tests.manual.player import matches, paste, play
from tests.manual.terminal import Terminal
from tests.shared_data import ROOT

from groundbook.settings import Settings
from groundbook.support import tiers


@pytest.fixture
def terminal(new_database, tmp_path):
    tiers.load(Settings.resolve(), "local")  # Or the first page would print that it is fetched.
    folder = tmp_path / "course"
    shutil.copytree(ROOT / "examples", folder / "examples")
    with (
        tempfile.TemporaryDirectory() as files,
        closing(Terminal(folder, Path(files), new_database)) as terminal,
    ):
        yield terminal


@pytest.mark.parametrize("page", PLAYED, ids=name_of)
def test_the_page_prints_what_it_shows(page, request):
    if (replies := Path(__file__).parent / "replies" / f"{page.stem}.py").exists():
        runpy.run_path(str(replies))["script"](request.getfixturevalue("scripted_model"))

    faults = list(play(page, request.getfixturevalue("terminal")))

    if faults:
        if os.environ.get("PASTE"):
            paste(page, faults)
        pytest.fail("\n".join(map(str, faults)), pytrace=False)


def test_a_page_that_has_drifted_is_noticed_and_mended(terminal, tmp_path):
    text = """
```markdown title="decks/tea.md"
# Water
```
```sh
cd decks; DECK=tea
groundbook sources add $DECK.md | cut -d, -f1
```
```text
tea: added
```
<!-- exit 2 -->
```sh
groundbook sources add $DECK.pdf
groundbook db shell -Atc "select source from akm.sources"
```
```text
Error: …tea.pdf…
tea
```
```sql
select count(*) from akm.sources
```
```text
2
```
```python
import groundbook
with groundbook.connect() as ledger:
    print(ledger.sources.add("tea.md")[0]["slides"])
```
```text
1
```
<!-- not run -->
```sh
exit 9
```
```text
Invented.
```
```sh
groundbook sources add nowhere.md
true
```
"""
    page = write(tmp_path / "page.md", text)

    faults = list(play(page, terminal))
    paste(page, faults)

    assert [fault.problem for fault in faults] == [
        "What is really printed is:",
        "No block that is run comes before this output.",
        "It exits with [2], not 0.",
    ], "\n".join(map(str, faults))
    assert page.read_text("utf-8") == text.replace("\n2\n", "\n count\n-------\n     1\n(1 row)\n")


def test_an_ellipsis_spans_lines_only_when_it_stands_alone():
    assert matches("a …\n…\nd\n", "a b\nc\nc\nd\n")
    assert not matches("a …\nd\n", "a b\nc\nd\n")
    assert not matches("a\n", "a\nb\n")
