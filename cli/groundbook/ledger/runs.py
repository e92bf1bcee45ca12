"""Recording runs, and reading their verdicts."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext

from groundbook.database.session import Record
from groundbook.errors import BadInput
from groundbook.ledger.connection import Connection, Paths, as_paths
from groundbook.readers.logs import names
from groundbook.runs import recording, verdicts
from groundbook.runs.given import FIELDS, Given, read_runs
from groundbook.runs.recorder import Recorder
from groundbook.sources import sync

SHAPES = names.SHAPES  # what `shape` may be


class RunCalls(Connection):
    def check(
        self,
        given: Given | Iterable[Given],
        *,
        sources: Paths = (),
        strict: bool | None = None,
        strict_figures: bool = False,
        dry_run: bool = False,
        shape: str | None = None,
        support: str | None = None,
        **defaults: object,
    ) -> list[Record]:
        """Record runs, and return each one's `run_metrics` row with its sentences as `details`.

        `given` is a run as a mapping, a file's path, or many of either. `defaults` are fields,
        such as `agent` or `read`, for the runs that leave them out. With `strict_figures`, a number
        or quotation that stands in no cited slide holds its run. Another tool's log is recognised
        by its records, unless `shape` names it. `support` is the deepest tier that judges.
        """
        return list(
            self.check_each(
                given,
                defaults,
                sources=sources,
                strict=strict,
                strict_figures=strict_figures,
                dry_run=dry_run,
                shape=shape,
                support=support,
            )
        )

    def check_each(
        self,
        given: Given | Iterable[Given],
        defaults: Mapping[str, object],
        *,
        sources: Paths = (),
        strict: bool | None = None,
        strict_figures: bool = False,
        dry_run: bool = False,
        shape: str | None = None,
        support: str | None = None,
        explain: bool = False,
    ) -> Iterator[Record]:
        """`check` in constant memory. All runs are recorded when the first row is asked for."""
        if unknown := defaults.keys() - FIELDS:
            raise BadInput(f"A run has no field {min(unknown)}. It has: {', '.join(FIELDS)}.")
        inputs = [given] if isinstance(given, str | os.PathLike | Mapping) else given
        settings = self.settings.but(strict=strict, support=support)
        filled = {name: value for name, value in defaults.items() if value is not None}
        with self.database.transaction(keep=False) if dry_run else nullcontext():
            if dry_run:
                self.database.lock("run")  # Now, since the locks on sources and texts last too.
            if sources:
                sync.bring(self.database, as_paths(sources))
            recorded = recording.record(
                self.database,
                read_runs(inputs, filled, shape),
                strict=settings.strict,
                by=settings.by,
                judged_by=settings,
                strict_figures=strict_figures,
            )
            yield from verdicts.verdicts(self.database, recorded, explain=explain, pool=self._pool)

    def run(
        self,
        question: str | None = None,
        *,
        agent: str | None = None,
        cohort: str | None = None,
        key: str | None = None,
        run_id: str | None = None,
        strict: bool | None = None,
        support: str | None = None,
    ) -> Recorder:
        """Start a run that searches, reads and answers through the ledger, which notes each step.

        Use it in a `with` block. It is safe in threads. `agent` defaults to the ledger's actor, if
        that is an agent.
        """
        by = self.settings.by
        if agent is None and by and by.startswith("agent:"):
            agent = by.removeprefix("agent:")
        return Recorder(
            self._pool,
            {"question": question, "agent": agent, "cohort": cohort, "key": key},
            run_id=run_id,
            settings=self.settings.but(strict=strict, support=support),
        )

    def explain(self, *run_ids: str) -> list[Record]:
        """What `check` would now say of stored runs, with only the sentences that need a look.

        Each of those has its `culprits`: the citations, terms or verdicts behind each problem.
        """
        query = "select run_id from {schema}.run where run_id = any(%s::text[])"
        stored = {row["run_id"] for row in self.database.rows(query, [list(run_ids)])}
        if unknown := set(run_ids) - stored:
            raise BadInput(
                f"There is no run {min(unknown)!r}. groundbook show run_metrics lists them."
            )
        return list(verdicts.verdicts(self.database, run_ids, explain=True))
