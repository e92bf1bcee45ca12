"""Judging the ledger as a whole."""

from datetime import date
from pathlib import Path

from groundbook.database.session import Record
from groundbook.errors import BadInput
from groundbook.ledger.connection import Connection, PathLike, Paths, as_paths
from groundbook.readers.rows.values import as_moment
from groundbook.records.declaration import parsed, text
from groundbook.sources import sync


class GateCalls(Connection):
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
            folders=as_paths(suite_folders),
            cohort=None if cohort is None else text(cohort),
            since=None if since is None else parsed("gate", "since", as_moment, since),
            settings=self.settings.but(strict=strict, support=support),
        )

    def write_junit(self, receipt: Record, out: PathLike) -> None:
        """Write the receipt that `gate` returned as JUnit XML, for CI."""
        from groundbook.gates.junit import junit_xml

        try:
            Path(out).parent.mkdir(parents=True, exist_ok=True)
            Path(out).write_bytes(junit_xml(receipt))
        except OSError as error:
            raise BadInput(f"--junit {out} cannot be written: {error.strerror}.") from error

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
