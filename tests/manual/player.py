"""Plays a page from its first block to its last, and compares what is printed with what it shows.

| On the page                            | Means                                                  |
|----------------------------------------|--------------------------------------------------------|
| a block of sh, python or sql           | It is run, and must succeed.                           |
| a block of text                        | The block before it must print this, stderr included.  |
| … in such a block                      | Any part of a line or, alone on its line, any lines.   |
| ```yaml title="cards.yml"              | The block is saved as that file, in any language.      |
| <!-- exit 1 3 --> before a block       | Its commands that fail exit with these, in this order. |
| <!-- not run --> before a block        | It is passed over.                                     |
"""

import re
from dataclasses import dataclass

from tests.manual.pages import Block, code_blocks

_CHANGING = {
    r"\b([a-z]+-)[0-9a-f]{12,}\b": r"\1…",
    r"\b\d{4}-\d\d-\d\d[ T]\d\d:\d\d[\d:.+Z]*": "…",
}


@dataclass
class Fault:
    block: Block
    problem: str
    printed: str = ""

    def __str__(self):
        return f"Line {self.block.lines.start}: {self.problem}\n{self.printed}"


def matches(shown, printed):
    pattern = "".join(
        r"(?:.*\n)*" if line == "…" else ".*".join(map(re.escape, line.split("…"))) + "\n"
        for line in shown.strip("\n").split("\n")
    )
    return re.fullmatch(pattern, printed.strip("\n") + "\n") is not None


def play(page, terminal):
    """Yields each fault."""
    ways = {"sh": terminal.sh, "python": terminal.python, "sql": terminal.sql}
    printed = None
    for block in code_blocks(page):
        before, printed = printed, None
        if block.comment == "not run":
            continue
        if block.title:
            terminal.save(block.title, block.text)
        elif block.language in ways:
            printed, statuses = ways[block.language](block.text)
            promised = [int(status) for status in block.comment.removeprefix("exit").split()]
            if statuses != promised:
                yield Fault(block, f"It exits with {statuses or 0}, not {promised or 0}.", printed)
        elif block.language == "text" and before is None:
            yield Fault(block, "No block that is run comes before this output.")
        elif block.language == "text" and not matches(block.text, before):
            yield Fault(block, "What is really printed is:", before)


def paste(page, faults):
    """Puts what was really printed into the page, without ids and times."""
    lines = page.read_text("utf-8").splitlines(keepends=True)
    for fault in reversed(faults):
        if fault.block.language == "text" and (printed := fault.printed.strip("\n")):
            for changing, elided in _CHANGING.items():
                printed = re.sub(changing, elided, printed)
            lines[fault.block.lines.start : fault.block.lines.stop] = [f"{printed}\n"]
    page.write_text("".join(lines), "utf-8")
