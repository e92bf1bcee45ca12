"""Reviewing a manuscript."""

from typing import Any

from groundbook.database.session import Record
from groundbook.errors import BadInput
from groundbook.ledger.connection import Connection, Paths, as_paths
from groundbook.readers.paths import meant


class ReviewCalls(Connection):
    def review(
        self, path: Paths, *, detach: bool = False, dry_run: bool = False, **options: Any
    ) -> Record:
        """Store a manuscript, have it analysed and judged, and return its row of view `reviews`.

        The row also has `verdicts`, `split_lenses`, `diagnoses`, `characters`, `meetings`, the
        `page`, the `cost` and the `receipt`. `options` are the command's, such as `series` or
        `control`. With `dry_run` it is only the requests and tokens that the review would take.
        """
        from groundbook.review.job import Order, estimate, request

        # *.docx also names the lock file of an open document.
        if len(files := meant(as_paths(path))) != 1:
            cure = f"Give {files[1]} a command of its own." if files else "Name its file."
            raise BadInput(f"review takes one manuscript. {cure}")
        [file] = files
        if dry_run:
            return estimate(self.database, self.settings, file, Order(**options))
        order = request(self.database, self.settings, file, Order(**options), detach=detach)
        return self.jobs.start(order, detach)

    def describe_cost(self, cost: Record) -> str:
        """A review's `cost`, or its dry run, as a sentence."""
        from groundbook.review.costs import in_words

        return in_words(cost)
