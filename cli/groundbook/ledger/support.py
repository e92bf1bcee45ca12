"""Judging whether the slides say what a sentence says."""

from groundbook.database.session import Record
from groundbook.ledger.connection import Connection, PathLike


class SupportCalls(Connection):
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
