"""A vault's notes and originals as sources."""

import os
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from pathlib import Path

from groundbook.database.session import Record
from groundbook.database.trust import is_trusted
from groundbook.sources import catalogue, files, origins, sync
from groundbook.vault.notes.folder import is_note, shown, without_suffix
from groundbook.vault.opened import OpenVault


def _settings(vault: OpenVault) -> Record:
    """Names are paths. A further vault in one ledger puts its own name in front of them."""
    location = shown(str(vault.folder.root))
    known = [row for row in origins.declared(vault.database) if row["kind"] == "folder"]
    own = next((row for row in known if row["location"] == location), None)
    taken = {
        row["settings"]["choice"]["prefix"]
        for row in known
        # A vault that has moved gives its sources up to its new place.
        if row["settings"].get("choice") and os.path.lexists(row["path"])
    }
    if own is not None:
        prefix = (own["settings"].get("choice") or {}).get("prefix", "").lstrip()
    else:
        name = catalogue.label(vault.folder.root.name)
        offers = ["", f"{name}/", *(f"{name}-{n}/" for n in range(2, len(taken) + 2))]
        prefix = next(offer for offer in offers if offer not in taken)
    choice = {
        "prefix": prefix,
        "skip": vault.contract.waiting_folders,
        "documents": vault.contract.original_folders,
    }
    # Of an agent's settings, only the names that it gave the notes carry over to a trusted role.
    is_believed = own is not None and (own["is_trusted"] or not is_trusted(vault.database))
    return (own["settings"] if own and is_believed else {}) | {"choice": choice}


def move(vault: OpenVault, old: Path) -> None:
    """The vault's sources keep their names, and are read at its new place."""
    database, root = vault.database, vault.folder.root
    catalogue.lock(database)
    for origin in origins.followed(database):
        if origin["path"] == bytes(old):
            origins.register(database, "folder", shown(str(root)), origin["settings"], bytes(root))
            refresh(vault)
            sync.detach(database, origin["location"])


def source_name(vault: OpenVault, path: str) -> str:
    return catalogue.label(_settings(vault)["choice"]["prefix"] + shown(without_suffix(path)))


def carry(vault: OpenVault, old: str, new: str) -> None:
    """A note that moves stays its source, however much the mending of its links has changed it."""
    database, root = vault.database, vault.folder.root
    with database.transaction():
        catalogue.lock(database)
        name, path = source_name(vault, new), root / vault.folder.spelt(new)
        if (other := catalogue.bearer(database, name)) and other.is_present:
            return
        own = "location = %s and origin = %s and revision_id is not null"
        for state in catalogue.states(database, own, shown(str(root / old)), shown(str(root))):
            moved = replace(state, name=name, path=bytes(path), location=shown(str(path)))
            catalogue.unless_anothers(database, partial(catalogue.save, database, state, moved))


def bring_back(vault: OpenVault, paths: Collection[str]) -> None:
    """A file that an undo or redo restores is the source that it was. Left to `refresh`, it would
    pass for a renaming of the note that its text was merged into."""
    database = vault.database
    with database.transaction():
        catalogue.lock(database)
        wanted = [bytes(vault.folder.root / path) for path in paths]
        for state in catalogue.states(database, "path = any(%s) and revision_id is null", wanted):
            is_same = vault.folder.digest(os.fspath(files.path_of(state))) == state.file_sha256
            if is_same and catalogue.bearer(database, state.name) == state:
                files.sync_file(database, state)


def refresh(vault: OpenVault, touched: Collection[str] = ()) -> None:
    """Make the sources say what the files say, so that what rests on an edited note goes stale."""
    database, root = vault.database, vault.folder.root
    location = shown(str(root))
    with database.transaction():
        catalogue.lock(database)
        settings = _settings(vault)
        origins.register(database, "folder", location, settings, bytes(root))
        origin = {"location": location, "path": bytes(root), "settings": settings}
        files.sync_folder(database, origin, needed=())
    # The user may have added a note by itself, or its folder, under another name.
    paths = [bytes(root / path) for path in touched if is_note(path)]
    if others := catalogue.states(
        database, "path = any(%s) and origin is distinct from %s", paths, location
    ):
        sync.notice_changes(database, [state.name for state in others])
