"""The proof that a person gives with the passphrase, when a human's act calls for it."""

import os
import threading

from groundbook.database import inventory
from groundbook.database.connecting import open_database
from groundbook.database.failures import NEEDS_PROOF, refusal
from groundbook.database.session import ANYONE, Database, Proof
from groundbook.errors import BadInput, Unproven, notices
from groundbook.people import keyboard, passphrase
from groundbook.settings import Settings

VARIABLE = "GROUNDBOOK_PASSPHRASE"
_TRIES = 3
_WHY = "It proves that a person acts, so keep it from your agents."
_TOO_LATE = (
    "This ledger has no passphrase and already holds runs, so only a terminal can set one, with:"
    " groundbook passphrase"
)


class Person(Proof):
    """Takes the passphrase from `given`, else from the variable, else from the terminal.

    It is no setting, so that groundbook.toml cannot hold it and no server inherits it.
    """

    def __init__(self, settings: Settings, given: str | None = None) -> None:
        super().__init__()
        self._settings = settings
        self._given = (os.environ.get(VARIABLE, "") if given is None else given).strip()
        self._has_keyboard = keyboard.is_there()
        self._lock = threading.Lock()

    @property
    def can_ask(self) -> bool:
        return self.covers != ANYONE and (bool(self._given) or self._has_keyboard)

    def obtain(self, database: Database, refused: Unproven) -> None:
        # Meanwhile the connection's own queries must not come back here.
        with self._lock, database.proven(self.covers):
            if self.covers == ANYONE:
                return
            if lack := self._check(database) if passphrase.is_set(database) else self._set():
                raise Unproven(f"{lack}: {refused}", NEEDS_PROOF) from None
            self.covers = ANYONE

    def on_built(self, database: Database) -> None:
        if not self._given or inventory.is_anothers(database) or passphrase.is_set(database):
            return
        if _holds_runs(database):
            notices.warning(_TOO_LATE)
        else:
            passphrase.set_first(database, self._given)

    def _check(self, database: Database) -> str | None:
        """What is lacking, if anything."""
        if self._given:
            return None if passphrase.matches(database, self._given) else "The passphrase is wrong"
        return _ask_current(database, "This is a human's act. The ledger's passphrase: ")

    def _set(self) -> str | None:
        # On a connection of its own, so that it stays set even if the act is then rolled back.
        database = open_database(self._settings)
        with database.connection:
            if self._given and not _holds_runs(database):
                chosen = self._given
            elif not self._has_keyboard:
                return f"{_TOO_LATE}. Refused"
            elif not (chosen := _ask_new(f"This ledger has no passphrase yet. {_WHY}\n")):
                return "No passphrase was set"
            if passphrase.set_first(database, chosen):
                notices.info("The ledger's passphrase is set.")
            elif not passphrase.matches(database, chosen):
                return "Someone has just set another passphrase"
        return None


def offer_passphrase(settings: Settings) -> None:
    """After `init`: if there is none, a person at the terminal may choose one."""
    if not keyboard.is_there():
        return
    database = open_database(settings)
    with database.connection:
        if passphrase.is_set(database):
            return
        chosen = _ask_new(f"Choose a passphrase, or press Enter to do it later. {_WHY}\n")
        if chosen and passphrase.set_first(database, chosen):
            notices.info("The ledger's passphrase is set.")


def choose_passphrase(database: Database) -> None:
    """Set it, or change it after the old one is typed. The variable counts for neither."""
    if inventory.is_anothers(database):
        raise refusal("role_has_the_right", "Only the ledger's owner sets its passphrase")
    if not keyboard.is_there():
        raise refusal(NEEDS_PROOF, "There is no terminal to set the passphrase at")
    is_set = passphrase.is_set(database)
    if is_set and (lack := _ask_current(database, "The current passphrase: ")):
        raise refusal(NEEDS_PROOF, lack)
    if not (chosen := _ask_new(f"{_WHY}\n")):
        raise BadInput("Nothing was changed.")
    if is_set:
        passphrase.change(database, chosen)
    elif not passphrase.set_first(database, chosen):
        raise refusal(NEEDS_PROOF, "Someone has just set another passphrase")


def _holds_runs(database: Database) -> bool:
    return bool(database.value("select exists (select from {schema}.run)"))


def _ask_current(database: Database, question: str) -> str | None:
    """What is lacking, if anything."""
    lack = "No passphrase was typed"
    for _ in range(_TRIES):
        if not (typed := keyboard.secret(question)):
            break
        if passphrase.matches(database, typed):
            return None
        lack, question = "The passphrase is wrong", "That is not the passphrase. Try again: "
    return lack


def _ask_new(preface: str) -> str:
    """Empty if the person gives up."""
    for _ in range(_TRIES):
        chosen = keyboard.secret(f"{preface}New passphrase: ")
        if not chosen or chosen == keyboard.secret("The passphrase again: "):
            return chosen
        preface = "The two differ.\n"
    return ""
