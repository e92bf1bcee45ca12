"""Comparing cohorts, and sampling their sentences."""

from typing import TYPE_CHECKING

from groundbook.database.session import Record
from groundbook.ledger.connection import Connection

if TYPE_CHECKING:
    from groundbook.comparisons.samples import Samples


class ComparisonCalls(Connection):
    @property
    def samples(self) -> "Samples":
        from groundbook.comparisons.samples import Samples

        return Samples(self.database, self.settings.by)

    def compare(self, a: str, b: str) -> list[Record]:
        """Is cohort `b` better than `a`? A row of view `cohort_comparison` for each metric."""
        from groundbook.comparisons.cohorts import compare

        return compare(self.database, a, b)

    def differing_questions(self, a: str, b: str) -> list[Record]:
        """The shared questions that just one cohort got right at once. `b`'s losses come first."""
        from groundbook.comparisons.cohorts import differing_questions

        return differing_questions(self.database, a, b, None, 0)
