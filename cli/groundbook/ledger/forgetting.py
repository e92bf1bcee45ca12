"""Erasing text that should never have been stored."""

from collections.abc import Sequence

from groundbook.database.session import Record
from groundbook.ledger.connection import Connection


class ForgettingCalls(Connection):
    def forget(
        self, kind: str, name: str, *, quotes: Sequence[str] = (), dry_run: bool = False
    ) -> Record:
        """Erase the text of a `run` or a `source` for good, and say what was `erased` and `spared`.

        `quotes` are words to erase also from remarks that quote too little to be recognised.
        """
        from groundbook.forgetting.erasing import forget

        return forget(self.database, kind, name, quotes, self.settings, dry_run=dry_run)
