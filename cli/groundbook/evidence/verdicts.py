"""Fetching what the views say of recorded runs. Nothing is counted here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from psycopg import sql

from groundbook.database.session import Database, Record
from groundbook.readers.markers import marker

_PAGE = 2000


def verdicts(
    database: Database, run_ids: Sequence[str], *, explain: bool = False
) -> Iterator[Record]:
    """Each run's `run_metrics` row, with its `sentences` rows under `details`.

    Each sentence also has a `suggestion`: if it is uncited, the marker of the likeliest read slide.
    With `explain`, only the sentences that have a problem or a warning, each with `culprits`: the
    markers, terms or verdicts behind each problem.
    """
    for start in range(0, len(run_ids), _PAGE):
        page = run_ids[start : start + _PAGE]
        with database.snapshot():
            # Every row wanted is behind an index, whatever the statistics say so far.
            database.rows("set local enable_seqscan = off")
            runs = {run["run_id"]: run for run in _fetch(database, "run_metrics", page)}
            details = _faults(database, runs) if explain else _fetch(database, "sentences", page)
            suggestions = _suggestions(database, runs)
        by_run = defaultdict(list)
        for sentence in sorted(details, key=lambda sentence: sentence["position"]):
            place = sentence["run_id"], sentence["claim_id"]
            sentence["suggestion"] = None if sentence["is_exempt"] else suggestions.get(place)
            by_run[sentence["run_id"]].append(sentence)
        yield from (runs[run_id] | {"details": by_run[run_id]} for run_id in page)


def _faults(database: Database, runs: dict[str, Record]) -> list[Record]:
    held = [run_id for run_id, run in runs.items() if run["problems"]]
    warned = {
        row["run_id"]
        for view in ("citation_warnings", "figure_warnings")
        for row in _fetch(database, view, list(runs.keys() - held))
    }
    sentences = _fetch(
        database, "sentences", list({*held, *warned}), "problems <> '{}' or warnings <> '{}'"
    )
    culprits: dict[tuple[str, str], dict[str, list[Record]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for citation in _fetch(
        database,
        "citations",
        held,
        "status not in ('supported', 'unsupported') or lineage is not null",
    ):
        of_sentence = culprits[citation["run_id"], citation["claim_id"]]
        of_sentence[citation["status"]].append(citation)
        if citation["lineage"]:
            of_sentence["mixed_lineage"].append(citation)
    for problem, view, where in (
        ("forbidden_term", "forbidden_terms", "true"),
        ("unsupported", "final_support", "question = 'supported' and answer = 'no'"),
    ):
        for row in _fetch(database, view, _having(runs, problem), where):
            culprits[row["run_id"], row["claim_id"]][problem].append(row)
    return [row | {"culprits": culprits[row["run_id"], row["claim_id"]]} for row in sentences]


def _suggestions(database: Database, runs: dict[str, Record]) -> dict[tuple[str, str], str]:
    return {
        (row["run_id"], row["claim_id"]): marker(
            None if row["is_passage"] else row["source"], row["slide"]
        )
        for row in _fetch(database, "suggested_citations", _having(runs, "uncited"))
    }


def _having(runs: dict[str, Record], problem: str) -> list[str]:
    return [run_id for run_id, run in runs.items() if problem in run["problems"]]


def _fetch(
    database: Database, view: str, run_ids: Sequence[str], where: str = "true"
) -> list[Record]:
    if not run_ids:
        return []
    is_one = len(run_ids) == 1
    return database.rows(
        "select * from {schema}.{view} where run_id = {ids} and ({where})",
        [run_ids[0] if is_one else list(run_ids)],
        view=sql.Identifier(view),
        ids=sql.SQL("%s" if is_one else "any(%b::text[])"),
        where=sql.SQL(where),
    )
