"""Fetching what the views say of recorded runs. Nothing is counted here."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from psycopg import sql

from groundbook.database.pool import Pool
from groundbook.database.session import Database, Record
from groundbook.errors import OutOfReach
from groundbook.readers.answers.markers import NOWHERE, marker

SUPPORT_PROBLEMS = frozenset({"unrelated", "changed_figure", "unsupported", "rejected_before"})
PAGE = 1000
_PAGES_AT_ONCE = 2
_OF_A_MARKER = (
    "unknown_source",
    "unknown_slide",
    "not_read",
    "conflicted",
    "stale",
    "mixed_lineage",
)
_OF_A_WHOLE_RUN = ("incomplete", "omitted_statement", "source_changed", "forbidden_term")


def verdicts(
    database: Database, runs: Collection[str], *, explain: bool = False, pool: Pool | None = None
) -> Iterator[Record]:
    """Each run's `run_metrics` row, with its `sentences` rows under `details`.

    It also has its rows of `run_holds` as `holds`, and the `notes` that `runs` maps its id to.

    Each sentence also has a `suggestion`: the marker of the likeliest read slide if it is uncited,
    or of one that does support it if it is held. With `explain`, only the sentences that have a
    problem, a doubt or a warning, each with `culprits`: the markers, terms or verdicts behind each
    problem.

    With a `pool`, many committed runs are fetched over two more connections, side by side.
    """
    notes = runs if isinstance(runs, Mapping) else {}
    for row in _rows(database, list(runs), explain, pool):
        yield row | {"notes": list(notes.get(row["run_id"], ()))}


def _rows(
    database: Database, run_ids: Sequence[str], explain: bool, pool: Pool | None
) -> Iterator[Record]:
    pages = [run_ids[start : start + PAGE] for start in range(0, len(run_ids), PAGE)]
    if pool is None or len(pages) < 2 or database.is_in_transaction:
        for page in pages:
            yield from _page(database, page, explain)
        return

    def fetch(page: Sequence[str]) -> list[Record]:
        with pool.borrow() as other:
            return _page(other, page, explain)

    with ThreadPoolExecutor(_PAGES_AT_ONCE) as threads:
        ahead: deque[Future[list[Record]]] = deque()
        for place, page in enumerate(pages):
            due = pages[place + len(ahead) : place + _PAGES_AT_ONCE + 1]
            ahead.extend(threads.submit(fetch, each) for each in due)
            try:
                rows = ahead.popleft().result()
            except OutOfReach:  # The role may be allowed no further connection.
                rows = _page(database, page, explain)
            yield from rows


def _page(database: Database, page: Sequence[str], explain: bool) -> list[Record]:
    with database.snapshot():
        # Every row wanted is behind an index, whatever the statistics say so far.
        database.rows("set local enable_seqscan = off")
        runs = {run["run_id"]: run for run in _fetch(database, "run_metrics", page)}
        details = _faults(database, runs) if explain else _fetch(database, "sentences", page)
        suggestions = _suggestions(database, runs)
        whole = defaultdict(list)
        for hold in _fetch(database, "run_holds", _having(runs, *_OF_A_WHOLE_RUN)):
            whole[hold.pop("run_id")].append(hold)
    by_run = defaultdict(list)
    for sentence in sorted(details, key=lambda sentence: sentence["position"]):
        place = sentence["run_id"], sentence["claim_id"]
        sentence["suggestion"] = suggestions.get(place) if sentence["problems"] else None
        by_run[sentence["run_id"]].append(sentence)
    return [runs[each] | {"details": by_run[each], "holds": whole[each]} for each in page]


def _faults(database: Database, runs: dict[str, Record]) -> list[Record]:
    held = [run_id for run_id, run in runs.items() if run["problems"]]
    warned = {
        row["run_id"]
        for view in ("citation_warnings", "figure_warnings")
        for row in _fetch(database, view, list(runs.keys() - held))
    }
    doubted = [run_id for run_id, run in runs.items() if run["doubtful_sentences"]]
    remarkable = "problems <> '{}' or warnings <> '{}' or is_in_doubt"
    sentences = _fetch(database, "sentences", list({*held, *warned, *doubted}), remarkable)
    culprits: dict[tuple[str, str], dict[str, list[Record]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for citation in _fetch(
        database,
        "citations",
        _having(runs, *_OF_A_MARKER),
        "status not in ('supported', 'unsupported') or lineage is not null",
    ):
        source = None if citation["is_passage"] else citation["source"]
        is_malformed = citation["slide"] == NOWHERE
        citation["marker"] = None if is_malformed else marker(source, citation["slide"])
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
    for row in sentences:
        row["culprits"] = culprits[row["run_id"], row["claim_id"]]
        row["lacks_support"] = not SUPPORT_PROBLEMS.isdisjoint(row["problems"])
    return sentences


def _suggestions(database: Database, runs: dict[str, Record]) -> dict[tuple[str, str], str]:
    return {
        (row["run_id"], row["claim_id"]): marker(
            None if row["is_passage"] else row["source"], row["slide"]
        )
        for view, problems in (
            ("suggested_citations", ["uncited"]),
            ("supporting_slides", SUPPORT_PROBLEMS),
        )
        for row in _fetch(database, view, _having(runs, *problems))
    }


def _having(runs: dict[str, Record], *problems: str) -> list[str]:
    return [run_id for run_id, run in runs.items() if set(run["problems"]).intersection(problems)]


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
