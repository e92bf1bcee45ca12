"""Who may do what: accounts, roles and the passphrase."""

from typing import TYPE_CHECKING

from groundbook.database.session import Record
from groundbook.ledger.connection import Connection
from groundbook.people import proof

if TYPE_CHECKING:
    from groundbook.people.accounts import Users


class PeopleCalls(Connection):
    @property
    def users(self) -> "Users":
        from groundbook.people.accounts import Users

        return Users(self.database)

    def grant(self, role: str, kind: str, *, actor: str | None = None) -> Record:
        """Give an existing Postgres role the rights of a reader, an agent or a human."""
        from groundbook.database import roles

        return roles.grant(self.database, role, kind, actor)

    def revoke(self, role: str) -> Record:
        """Take back all that `grant` gave."""
        from groundbook.database import roles

        return roles.revoke(self.database, role)

    def choose_passphrase(self) -> Record:
        """Have a person set or change it at the terminal. Returns `passphrase_status`."""
        proof.choose_passphrase(self.database)
        return self.database.rows("select * from {schema}.passphrase_status")[0]
