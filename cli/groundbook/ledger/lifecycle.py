"""The Python interface to a ledger as a whole: building, saving, restoring and dropping it."""

from collections.abc import Callable, Mapping
from pathlib import Path

from groundbook.database.connecting import open_database
from groundbook.database.session import Record
from groundbook.ledger.connection import PathLike
from groundbook.people.proof import Person, offer_passphrase
from groundbook.settings import Settings


def init(
    db: str | None = None,
    *,
    schema: str | None = None,
    home: PathLike | None = None,
    passphrase: str | None = None,
    ask_passphrase: bool = False,
) -> None:
    """Create or upgrade a ledger. One with neither a passphrase nor a run takes `passphrase`.

    With `ask_passphrase`, a person at the terminal may choose one if there still is none.
    """
    from groundbook.database import install

    settings = Settings.resolve(db=db, schema=schema, home=home)
    database = open_database(settings)
    with database.connection:
        install.install(database, settings)
        Person(settings, passphrase).on_built(database)
    if ask_passphrase:
        offer_passphrase(settings)


def drop(
    db: str | None = None,
    *,
    schema: str | None = None,
    home: PathLike | None = None,
    backup: PathLike | None = None,
) -> bool:
    """Remove a ledger's schema with all that is in it, and say whether there was one.

    With `backup`, it is first saved to that file, and stays if that fails.
    """
    from groundbook.database import backups, install

    settings = Settings.resolve(db=db, schema=schema, home=home)
    database = open_database(settings)
    with database.connection:
        if backup is None:
            return install.drop(database)
        return backups.save_and_drop(database, settings, Path(backup))


def backup(
    file: PathLike,
    db: str | None = None,
    *,
    schema: str | None = None,
    home: PathLike | None = None,
) -> Record:
    """Save a whole ledger to a file, as of one moment. Returns the file's path and size."""
    from groundbook.database import backups

    settings = Settings.resolve(db=db, schema=schema, home=home)
    database = open_database(settings)
    with database.connection:
        return backups.save(database, settings, Path(file))


def restore(
    file: PathLike,
    db: str | None = None,
    *,
    schema: str | None = None,
    home: PathLike | None = None,
) -> Record:
    """Put a backup into a database that has no such schema. Returns what became of its roles."""
    from groundbook.database import restoring

    return restoring.restore(Settings.resolve(db=db, schema=schema, home=home), Path(file))


def hub(
    members: Mapping[str, str],
    db: str | None = None,
    *,
    schema: str | None = None,
    home: PathLike | None = None,
) -> Record:
    """Make a database read these ledgers as one. Each name maps to the URL of a reader's login."""
    from groundbook.database.hub import set_up

    database = open_database(Settings.resolve(db=db, schema=schema, home=home))
    with database.connection:
        return set_up(database, members)


def demo(show: Callable[[str], None] = print, *, home: PathLike | None = None) -> Record:
    """Play the examples in an embedded database of their own, and `show` each line.

    Returns the `steps`, and the `db`, `passphrase` and `report` to look at afterwards.
    """
    from groundbook.demo import DATABASE, PASSPHRASE, REPORT, play

    folder = Settings.resolve(db=DATABASE, schema="akm", home=home).home
    steps = play(folder, show)
    return {"steps": steps, "db": DATABASE, "passphrase": PASSPHRASE, "report": folder / REPORT}
