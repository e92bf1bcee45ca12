"""The ledger as one page."""

from pathlib import Path

from groundbook.database.session import Record
from groundbook.ledger.connection import Connection, PathLike


class ReportCalls(Connection):
    def report(self, out: PathLike, *, lang: str | None = None) -> Record:
        """Write the whole ledger as one self-contained page, and return its path and size.

        `lang` defaults to the setting, and without that to English.
        """
        from groundbook.report.page import write

        return write(self.database, self.settings, Path(out), lang or self.settings.lang or "en")
