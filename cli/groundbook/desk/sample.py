"""A cohort's random sample as a queue of sentences, in the order that keeps it random."""

from groundbook.comparisons.samples import Samples
from groundbook.desk.assignments import Place
from groundbook.desk.sentences import Sentences
from groundbook.desk.session import Session

# More than there are people who judge one cohort at a time.
_AHEAD = 50


class Sample(Sentences):
    """It shares its assignments with the other sentences, so that nobody gets one from both."""

    def __init__(self, session: Session, cohort: str) -> None:
        super().__init__(session)
        self._cohort = cohort

    def next(self) -> Place | None:
        waiting = Samples(self._database, self._session.person).waiting(self._cohort, _AHEAD)
        items = (self._item((row["run_id"], row["claim_id"])) for row in waiting)
        # One that was only put off among the held sentences would leave a gap in the sample.
        return self.assignments.take(items, with_skipped=True)

    def skip(self, run_id: str, claim_id: str) -> None:
        """For good, and on the record: many skips spoil a sample."""
        Samples(self._database, self._session.person).skip(run_id, claim_id)
