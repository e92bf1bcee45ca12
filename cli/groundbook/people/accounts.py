"""Personal accounts and their logins."""

import hashlib
import secrets
from functools import cache
from types import ModuleType

from groundbook.database.session import Database, Record
from groundbook.database.thresholds import limit
from groundbook.errors import BadInput, NotSetUp, Throttled, install_extra
from groundbook.people import passphrase
from groundbook.readers.text import clean

SHORTEST_PASSWORD = 10
_PASSPHRASE = "the passphrase"  # No account has a space in its name.
_COLUMNS = "name, is_owner, disabled_at is not null as is_disabled, created_at"


def _security() -> ModuleType:
    try:
        from werkzeug import security
    except ImportError:
        raise NotSetUp(f"Accounts need the package werkzeug. {install_extra('web')}") from None
    return security


def _name(typed: str) -> str:
    """A phone capitalises the first letter and adds a space."""
    return clean(typed).strip().lower()


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def _hashed(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise BadInput(f"The password is too short. Give {SHORTEST_PASSWORD} characters or more.")
    return str(_security().generate_password_hash(clean(password)))


@cache
def _nobodys_hash() -> str:
    return _hashed(secrets.token_urlsafe())


class Users:
    """`ledger.users`. Where no password is given, one is made and returned, this once."""

    shortest_password = SHORTEST_PASSWORD

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, *, password: str | None = None, owner: bool = False) -> Record:
        """An `owner` may also use the desk and accept candidates, as human:NAME."""
        made = secrets.token_urlsafe(12) if password is None else None
        row = {"name": _name(name), "password_hash": _hashed(made or password or "")}
        self._database.require_proof("making an account")
        self._database.insert("account", row | {"is_owner": owner})
        return self._row(name) | {"password": made}

    def reset(self, name: str, *, password: str | None = None) -> Record:
        """Give a new password, and end every login."""
        made = secrets.token_urlsafe(12) if password is None else None
        hashed = _hashed(made or password or "")
        return self._change(name, "password_hash = %s", hashed) | {"password": made}

    def disable(self, name: str) -> Record:
        """End every login, and refuse new ones."""
        return self._change(name, "disabled_at = coalesce(disabled_at, now())")

    def enable(self, name: str) -> Record:
        """Allow a disabled account to log in again."""
        return self._change(name, "disabled_at = null")

    def list(self) -> list[Record]:
        """Every account, by name."""
        return self._database.rows(f"select {_COLUMNS} from {{schema}}.account order by name")

    def log_in(self, name: str, password: str, address: str) -> str | None:
        """The new login's token, or None. It takes as long for a name that does not exist."""
        database, name = self._database, _name(name)
        self._count_attempt(name, address)
        found = database.rows(
            "select * from {schema}.account where name = %s and disabled_at is null", [name]
        )
        stored = found[0]["password_hash"] if found else _nobodys_hash()
        if not (_security().check_password_hash(stored, clean(password)) and found):
            return None
        self._clear_attempts(name)
        token = secrets.token_urlsafe()
        database.rows(
            "insert into {schema}.login values (%s, %s, now() + %s * interval '1 hour')",
            [_digest(token), found[0]["account_id"], limit(database, "login_hours")],
        )
        return token

    def knows(self, typed: str, address: str) -> bool:
        """Whether that is the ledger's passphrase. Guesses are throttled like those at a login."""
        self._count_attempt(_PASSPHRASE, address)
        if is_right := passphrase.matches(self._database, typed):
            self._clear_attempts(_PASSPHRASE)
        return is_right

    def cookie_key(self) -> str:
        """What signs the cookies of logins. It outlasts a restart."""
        return str(self._database.value("select secret from {schema}.service"))

    def logged_in(self, token: str) -> Record | None:
        found = self._database.rows(
            """select account_id, name, is_owner
               from {schema}.login join {schema}.account using (account_id)
               where token_sha256 = %s and expires_at > now() and disabled_at is null""",
            [_digest(token)],
        )
        return found[0] if found else None

    def log_out(self, token: str) -> None:
        self._database.rows("delete from {schema}.login where token_sha256 = %s", [_digest(token)])

    def sweep(self) -> None:
        self._database.rows("delete from {schema}.login where expires_at <= now()")
        self._database.rows(
            "delete from {schema}.login_attempt where tried_at <= now() - %s * interval '1 minute'",
            [limit(self._database, "login_pause_minutes")],
        )

    def _count_attempt(self, name: str, address: str) -> None:
        """Before the password is looked at, so that guesses sent together are counted too."""
        database = self._database
        with database.transaction():
            database.lock("login_attempt")
            self.sweep()
            [tried] = database.rows(
                """select count(*) filter (where name_sha256 = %s) as name,
                       count(*) filter (where address = %s) as address
                   from {schema}.login_attempt""",
                [_digest(name), address],
            )
            if any(count >= limit(database, f"login_{of}_tries") for of, count in tried.items()):
                raise Throttled("Too many logins have failed. Try again later.")
            database.insert("login_attempt", {"name_sha256": _digest(name), "address": address})

    def _clear_attempts(self, name: str) -> None:
        query = "delete from {schema}.login_attempt where name_sha256 = %s"
        self._database.rows(query, [_digest(name)])

    def _change(self, name: str, assignment: str, *values: object) -> Record:
        with self._database.transaction():
            self._database.rows(
                f"""with changed as (
                        update {{schema}}.account set {assignment} where name = %s
                        returning account_id
                    )
                    delete from {{schema}}.login where account_id in (table changed)""",
                [*values, _name(name)],
            )
            self._clear_attempts(_name(name))
            return self._row(name)

    def _row(self, name: str) -> Record:
        query = f"select {_COLUMNS} from {{schema}}.account where name = %s"
        if not (found := self._database.rows(query, [_name(name)])):
            raise BadInput(f"There is no account {name!r}. groundbook users list shows them.")
        return found[0]
