"""The ledger's passphrase, of which only a slow hash is stored. All this takes the owner's role."""

import hashlib
import hmac
import secrets

from groundbook.database.session import Database
from groundbook.errors import BadInput
from groundbook.readers.text import clean

COST = (1 << 15, 8, 3)  # scrypt's n, r and p: 32 MiB, three times over
_MOST_MEMORY = 1 << 28


def is_set(database: Database) -> bool:
    return _stored(database) is not None


def matches(database: Database, typed: str) -> bool:
    """False also if none is set."""
    stored = _stored(database)
    if stored is None:
        return False
    try:
        _, n, r, p, salt, _ = stored.split("$")
        again = _hash(typed, bytes.fromhex(salt), (int(n), int(r), int(p)))
    except ValueError:
        return False
    return hmac.compare_digest(again.encode(), stored.encode())


def set_first(database: Database, typed: str) -> bool:
    """Set it unless one is set, and say whether that happened. The caller has seen a person."""
    query = "insert into {schema}.passphrase (hash) values (%s) on conflict do nothing returning 1"
    return bool(database.rows(query, [_new_hash(typed)]))


def change(database: Database, typed: str) -> None:
    """The caller has checked the old one."""
    database.rows("update {schema}.passphrase set hash = %s, set_at = now()", [_new_hash(typed)])


def _stored(database: Database) -> str | None:
    stored: str | None = database.value("select hash from {schema}.passphrase")
    return stored


def _new_hash(typed: str) -> str:
    if not typed.strip():
        raise BadInput("A passphrase cannot be blank. Give a few words.")
    return _hash(typed, secrets.token_bytes(16), COST)


def _hash(typed: str, salt: bytes, cost: tuple[int, int, int]) -> str:
    """Keyboards compose Hangul differently, and a pasted phrase brings white space along."""
    n, r, p = cost
    words = clean(typed, "The passphrase").strip().encode()
    digest = hashlib.scrypt(words, salt=salt, n=n, r=r, p=p, maxmem=_MOST_MEMORY, dklen=32)
    return f"scrypt${n}${r}${p}${salt.hex()}${digest.hex()}"
