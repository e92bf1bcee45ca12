"""The stored outcomes of requests, and who may reuse whose."""

from collections.abc import Iterable, Mapping
from typing import Self

from groundbook.database.session import Database, Record
from groundbook.database.trust import BELIEVED
from groundbook.writers.json_values import json_text

# In both queries the owner's row comes last, and so holds.
_OF_WORKS = f"""
    select request_sha256, outcome from {{schema}}.review_reply
    where request_sha256 = any(%(keys)s) and {BELIEVED}
    order by work_id = %(owner)s, seq desc
"""
# A ticket that failed hands on no failure, or uploading it again could never succeed.
_OF_THE_ACCOUNT = """
    select request_sha256, outcome from {schema}.upload_reply join {schema}.ticket using (ticket_id)
    where request_sha256 = any(%(keys)s) and expires_at > now()
        and account_id = (select account_id from {schema}.ticket where ticket_id = %(owner)s)
        and (ticket_id = %(owner)s or judged_at is not null or not outcome ? 'failure')
    order by ticket_id = %(owner)s, ticket_id desc
"""


class Replies:
    """An outcome is stored under the work or ticket that paid for it, and goes when that does."""

    def __init__(self, database: Database, table: str, column: str, owner: object, query: str):
        self._database, self._table, self._column, self._query = database, table, column, query
        self.owner = owner
        self._known: dict[bytes, Record | None] = {}

    @classmethod
    def of_work(cls, database: Database, work_id: str) -> Self:
        return cls(database, "review_reply", "work_id", work_id, _OF_WORKS)

    @classmethod
    def of_ticket(cls, database: Database, ticket_id: int) -> Self:
        return cls(database, "upload_reply", "ticket_id", ticket_id, _OF_THE_ACCOUNT)

    def fetch(self, keys: Iterable[bytes]) -> None:
        """Look many up at once."""
        if wanted := [key for key in keys if key not in self._known]:
            rows = self._database.rows(self._query, {"keys": wanted, "owner": self.owner})
            self._known |= dict.fromkeys(wanted)
            self._known |= {row["request_sha256"]: row["outcome"] for row in rows}

    def get(self, key: bytes) -> Record | None:
        self.fetch([key])
        return self._known[key]

    def put(self, outcomes: Mapping[bytes, Record]) -> None:
        self.fetch(outcomes)
        new = {key: outcome for key, outcome in outcomes.items() if self._known[key] is None}
        rows = [(self.owner, key, json_text(outcome)) for key, outcome in new.items()]
        self._database.copy(self._table, (self._column, "request_sha256", "outcome"), rows)
        self._known |= new
