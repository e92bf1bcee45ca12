"""The agent's standing memory, as text for a prompt."""

from collections.abc import Sequence

from groundbook.database.session import Record


def prompt(pointers: Sequence[Record]) -> str:
    """One line a slot, from the rows of view `memory`."""
    lines = (
        f"{row['slot']}. {row['title']}: {row['text']} (source: {row['source']}"
        f"{'' if row['source_exists'] else ', since deleted or superseded'})"
        for row in pointers
    )
    return "".join(" ".join(line.split()) + "\n" for line in lines)
