"""The Python interface to an open ledger. The command line is its first client."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from groundbook.ask import READS
from groundbook.database.opening import open_ledger
from groundbook.database.pool import Pool
from groundbook.database.session import Database, Proof, Record
from groundbook.database.thresholds import limit
from groundbook.errors import BadInput
from groundbook.people.proof import Person
from groundbook.readers.rows.values import as_moment
from groundbook.records import views
from groundbook.records.declaration import parsed, text
from groundbook.runs import recording, verdicts
from groundbook.runs.given import FIELDS, Given, read_runs
from groundbook.runs.recorder import Recorder
from groundbook.settings import Settings
from groundbook.sources import sync
from groundbook.sources.interface import Sources

# All that `check` does not need is imported where it is used.
if TYPE_CHECKING:
    import pandas

    from groundbook.comparisons.samples import Samples
    from groundbook.desk.interface import Desk
    from groundbook.jobs import Queue
    from groundbook.lenses.meetings import Meetings
    from groundbook.people.accounts import Users
    from groundbook.publications.interface import Publications
    from groundbook.tickets.candidates import Candidates
    from groundbook.tickets.interface import Tickets
    from groundbook.vault.interface import Vault

PathLike = str | os.PathLike[str]
Paths = PathLike | Sequence[PathLike]


def connect(
    db: str | None = None,
    *,
    schema: str | None = None,
    by: str | None = None,
    home: PathLike | None = None,
    model_url: str | None = None,
    model: str | None = None,
    model_key: str | None = None,
    model_timeout: float | None = None,
    model_requests: int | None = None,
    passphrase: str | None = None,
    support: str | None = None,
) -> "Ledger":
    """Open a ledger. What is left out comes from GROUNDBOOK_* variables or groundbook.toml.

    `passphrase` proves that a person acts. Without it, a human's act asks at the terminal.
    """
    endpoint = {"model_url": model_url, "model_key": model_key, "model_timeout": model_timeout}
    endpoint["model_requests"] = model_requests
    settings = Settings.resolve(
        db=db, schema=schema, by=by, home=home, model=model, support=support, **endpoint
    )
    return Ledger(settings, Person(settings, passphrase))


def _paths(given: Paths) -> list[Path]:
    return [Path(given)] if isinstance(given, str | os.PathLike) else list(map(Path, given))


class Ledger:
    """One connection to a ledger. Rows come back as dicts keyed by column."""

    def __init__(self, settings: Settings, proof: Proof | None = None) -> None:
        """With no `proof`, every human's act is refused on the owner's connection."""
        self.settings = settings
        proof = proof or Proof()
        self.database: Database = open_ledger(settings, proof.on_built)
        self.database.proof = proof
        self.sources = Sources(self.database, settings.by)
        self._pool = Pool(settings, proof)

    @cached_property
    def jobs(self) -> "Queue":
        from groundbook.jobs import Queue
        from groundbook.ledger.registry import HANDLERS

        return Queue(self.database, self.settings, HANDLERS)

    @cached_property
    def users(self) -> "Users":
        from groundbook.people.accounts import Users

        return Users(self.database)

    @cached_property
    def tickets(self) -> "Tickets":
        from groundbook.tickets.interface import Tickets

        return Tickets(self.database, self.jobs)

    @cached_property
    def candidates(self) -> "Candidates":
        from groundbook.tickets.candidates import Candidates

        return Candidates(self.database, self.settings.by)

    @cached_property
    def meetings(self) -> "Meetings":
        from groundbook.lenses.meetings import Meetings

        return Meetings(self.database, self.settings.by)

    @cached_property
    def desk(self) -> "Desk":
        from groundbook.desk.interface import Desk

        return Desk(self.database, self.settings)

    def close(self) -> None:
        self._pool.close()
        self.database.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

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
                sync.bring(self.database, _paths(sources))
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

    def ask(
        self,
        question: str,
        *,
        layer: str | None = None,
        reads: int = READS,
        key: str | None = None,
        cohort: str | None = None,
        strict: bool | None = None,
        support: str | None = None,
        detach: bool = False,
    ) -> Record:
        """Answer from the sources with the model, and return what `check` says of the answer.

        The row also has the `answer`, and as `attempts` the ids of the draft and of any repair.
        With `detach` it is the job's row instead; give its `job_id` to `jobs.wait`.
        """
        from groundbook.ask.job import request

        settings = self.settings.but(strict=strict, support=support)
        asked = request(question, settings, layer=layer, reads=reads, key=key, cohort=cohort)
        return self.jobs.start(asked, detach)

    def judge_support(
        self,
        *run_ids: str,
        nli: PathLike | None = None,
        votes: int = 1,
        support: str | None = None,
        detach: bool = False,
    ) -> Record:
        """Judge these runs, or all current ones, further.

        At the tier `support`, or by the local judge if there is no endpoint, it returns their
        totals. If the endpoint's model or the entailment model `nli` votes, it returns what became
        of the votes, with the `rejections` and any `failures`. With `detach` it is the job's row.
        """
        from groundbook.support.job import request

        tier = support and self.settings.but(support=support).support
        return self.jobs.start(request(run_ids, nli=nli, votes=votes, support=tier), detach)

    def fit_support(self, *, adopt: bool = False) -> Record:
        """Propose thresholds for the local judge from humans' verdicts, or also `adopt` them.

        `confusion` shows today's thresholds and the proposed ones on verdicts that were held out.
        """
        from groundbook.support.fitting import fit_support

        return fit_support(self.database, self.settings.by, adopt=adopt)

    def compare(self, a: str, b: str) -> list[Record]:
        """Is cohort `b` better than `a`? A row of view `cohort_comparison` for each metric."""
        from groundbook.comparisons.cohorts import compare

        return compare(self.database, a, b)

    def differing_questions(
        self, a: str, b: str, *, limit: int | None = None, offset: int = 0
    ) -> list[Record]:
        """The shared questions that just one cohort got right at once. `b`'s losses come first."""
        from groundbook.comparisons.cohorts import differing_questions

        return differing_questions(self.database, a, b, limit, offset)

    @property
    def samples(self) -> "Samples":
        from groundbook.comparisons.samples import Samples

        return Samples(self.database, self.settings.by)

    def vault(self, folder: PathLike | None = None) -> "Vault":
        """A folder of notes: its inbox, receipts and edits. Default: GROUNDBOOK_VAULT."""
        from groundbook.vault.interface import Vault

        return Vault(self.database, self.settings, self.jobs, folder)

    def review(
        self, path: PathLike, *, detach: bool = False, dry_run: bool = False, **options: Any
    ) -> Record:
        """Store a manuscript, have it analysed and judged, and return its row of view `reviews`.

        The row also has `verdicts`, `split_lenses`, `diagnoses`, `characters`, `meetings`, the
        `page`, the `cost` and the `receipt`. `options` are the command's, such as `series` or
        `control`. With `dry_run` it is only the requests and tokens that the review would take.
        """
        from groundbook.review.job import Order, estimate, request

        if dry_run:
            return estimate(self.database, self.settings, Path(path), Order(**options))
        order = request(self.database, self.settings, Path(path), Order(**options), detach=detach)
        return self.jobs.start(order, detach)

    def gate(
        self,
        *suites: str,
        cohort: str | None = None,
        since: date | str | None = None,
        suite_folders: Paths = (),
        strict: bool | None = None,
        support: str | None = None,
    ) -> Record:
        """Run the named suites, or all, and return the receipt. Its `outcome` is the result."""
        from groundbook.gates.gate import gate
        from groundbook.vault.setup import lint_all

        if not suites or "vault" in suites:
            lint_all(self.database)
        return gate(
            self.database,
            suites,
            folders=_paths(suite_folders),
            cohort=None if cohort is None else text(cohort),
            since=None if since is None else parsed("gate", "since", as_moment, since),
            settings=self.settings.but(strict=strict, support=support),
        )

    def status(self) -> Record:
        """The ledger's totals, its latest gate, and the rows of view `attention`."""
        sync.notice_changes(self.database)
        with self.database.snapshot():
            totals = self.database.rows("select * from {schema}.ledger_totals")[0]
            totals |= self.database.rows("select * from {schema}.passphrase_status")[0]
            attention = self.database.rows(
                "select * from {schema}.attention order by subject, code"
            )
            latest = self.database.rows(
                """select receipt_id, subject, outcome, recorded_at from {schema}.trusted_receipts
                   where kind = 'gate' order by seq desc limit 1"""
            )
        return totals | {"latest_gate": latest[0] if latest else None, "attention": attention}

    @property
    def publications(self) -> "Publications":
        from groundbook.publications.interface import Publications

        return Publications(self.database, self.settings)

    def memory(self) -> str:
        """The agent's standing memory, as text for a prompt."""
        from groundbook.learning.memory import entries, prompt

        return prompt(entries(self.database))

    def packet(self, run_id: str, *, budget: int | None = None) -> Record:
        """A run's evidence for a model: `text` within `budget` characters, and what is `cut`."""
        from groundbook.learning.packet import packet

        if budget is None:
            budget = limit(self.database, "packet_chars")
        return packet(self.audit(run_id), budget)

    def audit(self, run_id: str) -> Record:
        """All that the ledger holds of a run: each sentence, step, hash, time and actor."""
        from groundbook.learning.trail import trail

        return trail(self.database, run_id)

    def forget(
        self, kind: str, name: str, *, quotes: Sequence[str] = (), dry_run: bool = False
    ) -> Record:
        """Erase the text of a `run` or a `source` for good, and say what was `erased` and `spared`.

        `quotes` are words to erase also from remarks that quote too little to be recognised.
        """
        from groundbook.forgetting.erasing import forget

        return forget(self.database, kind, name, quotes, self.settings, dry_run=dry_run)

    def report(self, out: PathLike, *, lang: str = "en") -> Record:
        """Write the whole ledger as one self-contained page, and return its path and size."""
        from groundbook.report.page import write

        return write(self.database, self.settings, Path(out), lang)

    def add(self, kind: str, /, **fields: object) -> Record:
        """Store one row of a kind, and return it as stored."""
        from groundbook.ledger.registry import kind_named
        from groundbook.records import store

        return store.add(self.database, kind_named(kind), fields, self.settings.by)

    def load(self, kind: str, *paths: PathLike, skip_refused: PathLike | None = None) -> Record:
        """Store the rows of files, and return how many were loaded, skipped and refused."""
        from groundbook.ledger.registry import kind_named
        from groundbook.records import store

        out = None if skip_refused is None else Path(skip_refused)
        return store.load(
            self.database, kind_named(kind), list(map(Path, paths)), self.settings.by, out
        )

    def grant(self, role: str, kind: str, *, actor: str | None = None) -> Record:
        """Give an existing Postgres role the rights of a reader, an agent or a human."""
        from groundbook.database import roles

        return roles.grant(self.database, role, kind, actor)

    def revoke(self, role: str) -> Record:
        """Take back all that `grant` gave."""
        from groundbook.database import roles

        return roles.revoke(self.database, role)

    def views(self) -> list[Record]:
        """The public views and tables, with their descriptions."""
        return views.public_relations(self.database)

    def show(self, view: str, /, **filters: object) -> list[Record]:
        """The rows of a public view or table whose columns equal `filters`."""
        return views.select(self.database, view, filters)

    def frame(self, view: str, /, **filters: object) -> "pandas.DataFrame":
        """`show`, as a pandas frame."""
        import pandas

        columns = list(views.columns_of(self.database, view))
        return pandas.DataFrame(self.show(view, **filters), columns=columns)
