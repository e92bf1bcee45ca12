"""Keeping a forgotten source out while its file or its rows are still there."""

from groundbook.database.session import Database
from groundbook.errors import BadInput, notices
from groundbook.sources import catalogue
from groundbook.sources.catalogue import State

ERASED = "[forgotten]"  # what forget() leaves in place of a text


class Forgotten:
    """The sources that were forgotten and not added since, and each content that they ever had."""

    def __init__(self, database: Database) -> None:
        rows = database.rows(
            """select source_id, forgetting.seq > all(
                   select seq from {schema}.revision where source_id = forgetting.source_id
               ) as stands, array(
                   select file_sha256 from {schema}.source_version
                   where source_id = forgetting.source_id and seq < forgetting.seq
               ) as hashes
               from {schema}.forgetting where source_id is not null"""
        )
        ids = [row["source_id"] for row in rows if row["stands"]]
        self.states = catalogue.states(database, "source_id = any(%s)", ids) if ids else []
        self._hashes = {digest for row in rows for digest in row["hashes"] if digest}
        if self._hashes:
            # A twin that was spared, or a source that was knowingly added again, is still read.
            where = "revision_id is not null and file_sha256 = any(%s)"
            in_use = catalogue.states(database, where, list(self._hashes))
            self._hashes -= {state.file_sha256 for state in in_use}

    def is_source(self, state: State | None) -> bool:
        return any(state and state.source_id == known.source_id for known in self.states)

    def leaves_out(self, about: object, old: State | None, sha256: str, *, aloud: bool) -> bool:
        """An edited file may still hold the text, and a renamed one does."""
        if sha256 in self._hashes:
            reason = "this very content was forgotten"
        elif self.is_source(old):
            reason = "its source was forgotten. Once it is clean, add the file by itself"
        else:
            return False
        if aloud:
            notices.warning(f"{about} is left out: {reason}.")
        return True

    def refuse_content(self, about: object, sha256: str) -> None:
        if sha256 in self._hashes:
            raise BadInput(
                f"{about} has not changed since it was forgotten. Take out what must not be stored;"
                " or, to store all of it again, add it with --name."
            )
