"""The agent's standing memory: its pointers, and the mistakes that it is not to repeat."""

from collections.abc import Sequence

from groundbook.database.session import Database, Record

_NO_POINTER = dict.fromkeys(("slot", "title", "text", "source", "source_exists", "written_at"))


def entries(database: Database) -> list[Record]:
    """The rows of view `memory`, then those of `memory_mistakes` with the same columns."""
    with database.snapshot():
        pointers = database.rows("select * from {schema}.memory order by slot")
        mistakes = database.rows("select * from {schema}.memory_mistakes order by place")
    recalled = [{"title": row["pattern"], "text": _told(row)} for row in mistakes]
    if mistakes and (more := mistakes[0]["left_out"]):
        recalled.append({"title": f"{more} more", "text": "groundbook show mistake_patterns"})
    return [
        *(row | {"kind": "pointer"} for row in pointers),
        *(_NO_POINTER | row | {"kind": "mistake"} for row in recalled),
    ]


def _told(row: Record) -> str:
    often = "once," if row["mistakes"] == 1 else f"{row['mistakes']} times, last"
    facts = [f"{often} on {row['last_on']}"]
    if row["came_back"]:
        facts.append("came back after a fix")
    if row["fix_where"]:
        facts.append(
            f"{'earlier ' * row['awaits_fix']}fix in {row['fix_layer']}: {row['fix_where']}"
        )
    if row["awaits_fix"]:
        facts.append("not fixed yet")
    return f"{row['what']} ({'; '.join(facts)})"


def prompt(remembered: Sequence[Record]) -> str:
    """One line an entry."""
    lines = [
        f"{row['slot']}. {row['title']}: {row['text']} (source: {row['source']}"
        f"{'' if row['source_exists'] else ', since deleted or superseded'})"
        for row in remembered
        if row["kind"] == "pointer"
    ]
    if mistakes := [row for row in remembered if row["kind"] == "mistake"]:
        lines.append("Past mistakes, not to be repeated:")
        lines += [f"- {row['title']}: {row['text']}" for row in mistakes]
    return "".join(" ".join(line.split()) + "\n" for line in lines)
