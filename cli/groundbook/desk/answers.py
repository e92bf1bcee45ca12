"""Finding runs, and what a person may do about one."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from groundbook.database.session import Record
from groundbook.desk.session import NO_REASON, PAGE, Page, Session
from groundbook.readers.text import clean
from groundbook.runs.kinds import EVIDENCE_FLAGS, WITHDRAWALS
from groundbook.runs.verdicts import verdicts

VERDICTS = {"held": "some_problem", "waived": "some_waiver", "verified": "no_problem"}
_MOST_CHOICES = 200
_ATTEMPTS = 4
# A search looks through this many of the newest before it turns to the index of words, which finds
# a rare word at once, and a common one only with all its runs.
_NEWEST = 4 * PAGE
_INDEXED_AT_ONCE = 1000


@dataclass(frozen=True)
class Search:
    words: str = ""  # each begins a word of the run's id, key, question or answer
    cohort: str = ""
    agent: str = ""
    verdict: str = ""
    problem: str = ""
    since: date | None = None
    until: date | None = None
    text_id: int | None = None  # the run cites this wording
    with_past: bool = False  # also replaced and withdrawn runs
    before: str = ""  # the last run of the previous page


class Answers:
    def __init__(self, session: Session) -> None:
        self._session, self._database = session, session.database

    def choices(self) -> dict[str, list[str]]:
        """What `find` takes as a cohort, an agent and a verdict."""
        named = {column: self.names(column) for column in ("cohort", "agent")}
        return named | {"verdict": list(VERDICTS)}

    def find(self, **asked: Any) -> Page:
        """By the fields of a `Search`: rows of `run_metrics`, newest first, with each `opening`."""
        ids = self._matching(Search(**asked))
        with self._database.snapshot():
            self._database.rows("set local enable_seqscan = off")
            rows = self._database.rows(
                """select *, (
                       select left(coalesce(answer, ''), 240) from {schema}.run
                       where run_id = metrics.run_id
                   ) as opening
                   from {schema}.run_metrics as metrics where run_id = any(%s::text[])""",
                [ids],
            )
        return Page.of(sorted(rows, key=lambda row: ids.index(row["run_id"])))

    def index_words(self) -> None:
        """Bring the index of words up to the runs that have come since. A search does so itself."""
        while self._database.value("select {schema}.index_run_words(%s)", [_INDEXED_AT_ONCE]):
            pass

    def names(self, column: str) -> list[str]:
        """The cohorts or the agents, by skipping through their index."""
        column = {"cohort": "cohort", "agent": "agent"}[column]
        following = f"""select {column} from {{schema}}.run_mark
                        where mark = 'any_run' and {column} > name order by {column} limit 1"""
        with self._database.snapshot():
            self._database.rows("set local enable_seqscan = off")
            rows = self._database.rows(
                f"""with recursive names (name) as (
                        select '' collate "C" union all
                        select ({following}) from names where name is not null
                    )
                    select name from names where name <> '' limit %s""",
                [_MOST_CHOICES],
            )
        return [row["name"] for row in rows]

    def attempts(self, run_id: str) -> list[Record]:
        """This run and its nearest attempts, oldest first, as `check` gives them.

        Each also has its `number` and `answer`, its `flags`, and who withdrew it.
        """
        with self._database.snapshot():
            key = self._session.one("select key from {schema}.run where run_id = %s", run_id)["key"]
            every = self._database.value(
                """select array(select run_id from {schema}.run_attempts
                                where run_id = %s or key = %s order by attempted_at, seq)""",
                [run_id, key],
            )
            start = max(0, min(every.index(run_id) - 1, len(every) - _ATTEMPTS))
            near = every[start : start + _ATTEMPTS]
            return [
                run | self._more_of(run["run_id"]) | {"number": number, "attempts": len(every)}
                for number, run in enumerate(verdicts(self._database, near), start + 1)
            ]

    def withdraw(self, run_id: str, reason: str = "") -> None:
        self._session.add(WITHDRAWALS, run_id=run_id, reason=reason.strip() or NO_REASON)

    def lift(self, run_id: str, source: str, slide: int, reason: str = "") -> None:
        flag = {"run_id": run_id, "source": source, "slide": slide, "state": "lifted"}
        self._session.add(EVIDENCE_FLAGS, **flag, reason=reason.strip() or NO_REASON)

    def _more_of(self, run_id: str) -> Record:
        more = self._session.one(
            """select answer, withdrawal.by as withdrawn_by, nullif(reason, %s) as withdrawn_for
               from {schema}.run left join {schema}.withdrawal using (run_id) where run_id = %s""",
            NO_REASON,
            run_id,
        )
        more["flags"] = self._database.rows(
            """select distinct source, slide, state, (
                   select reason from {schema}.evidence_flag as word
                   where (word.run_id, word.source, word.slide, word.state)
                       = (flag.run_id, flag.source, flag.slide, flag.state)
                   order by seq desc limit 1
               ) from {schema}.standing_flags as flag where run_id = %s order by source, slide""",
            [run_id],
        )
        return more

    def _matching(self, search: Search) -> list[str]:
        """A page's ids and one more."""
        mark = search.problem or VERDICTS.get(search.verdict, "any_run")
        given = vars(search) | {"mark": mark, "words": self._query(search.words)}
        given |= {name: clean(given[name]) for name in ("cohort", "agent", "before")}
        indexed = {
            "mark": "mark = %(mark)s",
            "cohort": "marked.cohort = {schema}.short_name(%(cohort)s)",
            "agent": "marked.agent = {schema}.short_name(%(agent)s)",
            "since": "marked.created_at >= %(since)s::timestamptz",
            "until": "marked.created_at < (%(until)s + 1)::timestamptz",
            "before": """(marked.created_at, marked.seq) < (
                (select created_at from {schema}.run where run_id = %(before)s),
                (select seq from {schema}.run where run_id = %(before)s))""",
        }
        where = " and ".join(test for name, test in indexed.items() if given[name])
        fits = """(select (is_current or %(with_past)s) and %(verdict)s in (verdict, '')
                   from {schema}.run_metrics where run_id = marked.run_id)"""
        newest = "order by marked.created_at desc, marked.seq desc"

        def ids(rows: str, *tests: str) -> list[str]:
            query = f"""select run_id from (select marked.* from {rows} {newest}) as marked
                        where {" and ".join([*tests, fits])} limit {PAGE + 1}"""
            with self._database.snapshot():
                self._database.rows("set local enable_seqscan = off")
                return [row["run_id"] for row in self._database.rows(query, given)]

        def among(run_ids: str) -> str:
            return f"""(with found as materialized (
                           select * from {{schema}}.run_mark where run_id = any(array({run_ids}))
                       ) select * from found) as marked where {where}"""

        says = """(select {schema}.run_words(run) @@ %(words)s::tsquery
                   from {schema}.run where run_id = marked.run_id)"""
        if search.text_id is not None:
            return ids(among(_CITING), *([says] if given["words"] else ()))
        marked = f"{{schema}}.run_mark as marked where {where}"
        if not given["words"]:
            return ids(marked)
        recent = ids(f"(select * from {marked} {newest} limit {_NEWEST}) as marked", says)
        if len(recent) > PAGE:
            return recent
        self.index_words()
        return ids(among("select run_id from {schema}.run_word where words @@ %(words)s::tsquery"))

    def _query(self, words: str) -> str | None:
        """As prefixes, since Korean attaches its particles."""
        query = """select string_agg(array_to_tsvector(array[lexeme])::text || ':*', ' & ')
                   from unnest({schema}.search_words(%s))"""
        return self._database.value(query, [clean(words)]) if words.strip() else None


_CITING = """select distinct run_id from {schema}.evidence_state
    where state = 'claim_supported' and text_id = any(array(
        select alike.text_id from {schema}.slide_text as cited
        join {schema}.slide_text as alike using (wording) where cited.text_id = %(text_id)s
    ))"""
