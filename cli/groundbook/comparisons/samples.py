"""Random samples of sentences, for people to judge."""

import math
import uuid

from groundbook.comparisons import cohorts
from groundbook.database.session import Database, Record
from groundbook.database.thresholds import limit, threshold
from groundbook.errors import BadInput
from groundbook.records.declaration import text

LARGEST_DRAW = 10_000
_IN_SCOPE = (
    "(%(cohort)s::text is null or cohort = %(cohort)s or %(cohort)s = '' and cohort is null)"
)

# A cohort's sample runs along the salt's order, up to the first sentence that was never drawn.
_DRAW = f"""
    with runs as materialized (select * from {{schema}}.drawable_runs where {_IN_SCOPE}),
    population as materialized (
        select cohort, sentences.*,
            sha256(convert_to(concat_ws(e'\\n', %(salt)s::uuid, run_id, claim_id), 'UTF8')) as lot,
            (run_id, claim_id) in (
                select run_id::text, claim_id::text from {{schema}}.drawn_sentence
            ) as was_drawn
        from {{schema}}.drawable_sentences as sentences join runs using (run_id)
        where sentences.run_id = any(array(select run_id from runs))
    ),
    picked as materialized (
        select cohort, run_id, claim_id, lot from population where not was_drawn
        order by lot limit %(count)s
    ),
    draws as (
        insert into {{schema}}.sample_draw
            (cohort, salt, population, score_mean, score_variance)
        select cohort, %(salt)s, count(*), avg(score), var_pop(score) from population
        where coalesce(cohort, '') in (select coalesce(cohort, '') from picked)
        group by cohort order by cohort
        returning draw_id, cohort
    ),
    ordered as (
        select *, row_number() over along as place,
            bool_and(was_drawn or lot <= (select lot from picked order by lot desc limit 1))
                over along as is_in_sample
        from population window along as (partition by cohort order by lot)
    ),
    stored as (
        insert into {{schema}}.drawn_sentence (draw_id, place, run_id, claim_id, score)
        select draw_id, place, run_id, claim_id, score
        from ordered join draws on coalesce(ordered.cohort, '') = coalesce(draws.cohort, '')
        where is_in_sample
    )
    select run_id, claim_id from picked
"""


class Samples:
    """Wherever a `cohort` is taken, None is every cohort, and "" the runs that name none."""

    def __init__(self, database: Database, by: str | None) -> None:
        self._database, self._by = database, by

    def draw(self, count: int, cohort: str | None = None) -> list[Record]:
        """Add `count` sentences to the sample, or all that are left. Returns them in order."""
        if isinstance(count, bool) or not isinstance(count, int) or not 0 < count <= LARGEST_DRAW:
            raise BadInput(f"Cannot draw {count!r} sentences. Give 1 to {LARGEST_DRAW:,}.")
        database, scope = self._database, self._scope(cohort)
        with database.transaction():
            database.lock("sample_draw")
            database.rows("set local jit = off")
            salt = database.value("select salt from {schema}.sample_draw order by draw_id limit 1")
            asked = {"count": count, "salt": salt or uuid.uuid4()}
            picked = {tuple(row.values()) for row in database.rows(_DRAW, scope | asked)}
            sample = self._sentences(scope, "true", None)
        return [row for row in sample if (row["run_id"], row["claim_id"]) in picked]

    def waiting(self, cohort: str | None = None, limit: int | None = None) -> list[Record]:
        """The drawn sentences with no verdict yet, in the order in which to judge them."""
        with self._database.snapshot():
            return self._sentences(self._scope(cohort), "state = 'waiting'", limit)

    def skip(self, run_id: str, claim_id: str) -> Record:
        """Pass a drawn sentence over, as a human. A later verdict on it counts all the same."""
        if not (by := self._by):
            raise BadInput("A skip names who passed the sentence over. Give --by human:NAME.")
        row = {"run_id": text(run_id), "claim_id": text(claim_id), "by": text(by)}
        return self._database.insert("sample_skip", row)

    def progress(self, cohort: str | None = None, width: float | None = None) -> list[Record]:
        """Rows of `faithfulness_estimates`, with the `more_verdicts` that this `width` takes."""
        database = self._database
        if width is not None and not 0.001 <= width <= 1:
            raise BadInput(
                f"A width of {width} is no share. Give one from 0.001 to 1, such as 0.1."
            )
        with database.snapshot():
            width = width or float(threshold(database, "sample_width"))
            fewest = limit(database, "fewest_sample_verdicts")
            rows = database.rows(
                f"""select * from {{schema}}.faithfulness_estimates where {_IN_SCOPE}
                    order by cohort""",
                self._scope(cohort),
            )
        for row in rows:
            wanted = max(fewest, math.ceil(row["verdicts_for_unit_width"] / width**2))
            more = max(0, wanted - row["verdicts"])
            row |= {"width": width, "fewest_verdicts": fewest, "more_verdicts": more}
        return rows

    def _scope(self, cohort: str | None) -> Record:
        return {"cohort": cohort and cohorts.known(self._database, cohort)}

    def _sentences(self, scope: Record, condition: str, limit: int | None) -> list[Record]:
        return self._database.rows(
            f"""select * from {{schema}}.sampled_sentences where {_IN_SCOPE} and {condition}
                order by place, cohort limit %(limit)s""",
            scope | {"limit": limit},
        )
