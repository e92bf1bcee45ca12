"""Two cohorts side by side. dbt does the arithmetic."""

from difflib import get_close_matches

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.readers.text import clean

METRICS = ("first_verified", "first_rs", "eu", "attempts", "declined", "faithfulness")
_NAMES_SHOWN = 10


def names(database: Database) -> list[str]:
    query = """select distinct cohort::text from {schema}.run
               where kind = 'answer' and cohort is not null order by cohort"""
    return [row["cohort"] for row in database.rows(query)]


def known(database: Database, cohort: str) -> str:
    """The name as it is stored."""
    name, stored = clean(str(cohort)).strip(), names(database)
    if name in stored:
        return name
    if meant := get_close_matches(name, stored, n=1):
        hint = f"Did you mean {meant[0]!r}?"
    elif stored:
        hint = (
            f"There are: {', '.join(stored[:_NAMES_SHOWN])}{', …' * (len(stored) > _NAMES_SHOWN)}."
        )
    else:
        hint = "Name one when you check answers, with --cohort."
    raise BadInput(f"No answer is in a cohort {name!r}. {hint}")


def compare(database: Database, a: str, b: str) -> list[Record]:
    with database.snapshot():
        return database.rows(
            """select * from {schema}.cohort_comparison where cohort_a = %s and cohort_b = %s
               order by position""",
            _pair(database, a, b),
        )


def differing_questions(
    database: Database, a: str, b: str, limit: int | None, offset: int
) -> list[Record]:
    with database.snapshot():
        return database.rows(
            """select * from {schema}.differing_questions where cohort_a = %s and cohort_b = %s
               order by outcome desc, question, run_id_a limit %s offset %s""",
            [*_pair(database, a, b), limit, offset],
        )


def _pair(database: Database, a: str, b: str) -> list[str]:
    pair = [known(database, a), known(database, b)]
    if pair[0] == pair[1]:
        raise BadInput(f"Both cohorts are {pair[0]!r}. Name two different ones.")
    return pair
