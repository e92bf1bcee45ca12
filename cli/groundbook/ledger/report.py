"""The ledger as one page."""

from pathlib import Path

from groundbook.database.session import Record
from groundbook.ledger.connection import Connection, PathLike


class ReportCalls(Connection):
    def report(self, out: PathLike, *, lang: str = "en") -> Record:
        """Write the whole ledger as one self-contained page, and return its path and size."""
        from groundbook.report.page import write

        return write(self.database, self.settings, Path(out), lang)
