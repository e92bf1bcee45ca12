"""`vault init`, and the look that a gate takes at every vault."""

import os
from pathlib import Path

import msgspec

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, notices
from groundbook.vault import catalogue, contract, lint, steps
from groundbook.vault.contract import adopting
from groundbook.vault.history import actions
from groundbook.vault.opened import OpenVault, places, vault_at


def init(database: Database, root: Path, by: str | None, moved_from: Path | None) -> Record:
    """Make what is missing of the contract and its folders, and nothing else."""
    if moved_from:
        _take_over(OpenVault(database, root, by), moved_from)
    made = []
    try:
        root.mkdir(parents=True, exist_ok=True)
        written = _complete_contract(OpenVault(database, root, by))
        vault = OpenVault(database, root, by)
        folders = {path: vault.folder.place(path) for path in vault.contract.folders}
        # A run makes these two when it first needs them.
        for late in ("originals", "set_aside"):
            folders.pop(vault.contract.folder(late), None)
        for name, path in folders.items():
            if not (root / path).is_dir():
                (root / path).mkdir(parents=True)
                made.append(name)
        made += written
    except OSError as error:
        raise BadInput(f"{error.filename} cannot be made ({error.strerror}).") from error
    with steps.alone_in(vault):
        catalogue.refresh(vault)
    notes = len(vault.note_paths(vault.folder.files()))
    conventions = msgspec.to_builtins(vault.conventions)
    return {"vault": str(root), "made": made, "notes": notes, "conventions": conventions}


def _complete_contract(vault: OpenVault) -> list[str]:
    """Write the contract, or add the conventions to one that has none. Returns what it made."""
    path, is_new = vault.folder.root / contract.FILE_NAME, not vault.has_contract
    if is_new:
        path.write_text(adopting.first_text(vault.folder), "utf-8")
    if vault.contract.conventions:
        return []
    old = vault.note(contract.FILE_NAME)
    found = adopting.section(adopting.conventions(vault.folder, vault.contract))
    new = old.with_text(old.text.rstrip("\n") + f"\n{found}")
    contract.parse(new.text, path)  # One that is written as JSON, say, takes no further lines.
    path.write_bytes(new.data)
    return [contract.FILE_NAME if is_new else f"the conventions in {contract.FILE_NAME}"]


def _take_over(vault: OpenVault, old: Path) -> None:
    """Paths in the history are relative, so only the place has to change."""
    database = vault.database
    with database.transaction():
        database.lock("vault_place")
        vault_id, newcomer = vault_at(database, old), vault_at(database, vault.folder.root)
        if vault_id is None:
            raise BadInput(f"No vault was at {old}. groundbook show vault_place lists them.")
        if os.path.lexists(old):
            raise BadInput(f"{old} is still there. A copy is a vault with a history of its own.")
        if database.value("select true from {schema}.vault_action where vault_id = %s", [newcomer]):
            raise BadInput(f"{vault.folder.root} already has a history of its own.")
        vault.house(vault_id)
        catalogue.move(vault, old)


def lint_all(database: Database) -> None:
    """So that no gate judges yesterday's files. It writes to none, and waits for no edit."""
    in_use = database.value(
        "select array(select vault_id from {schema}.inbox_runs where state = 'applied')"
    )
    for place in (place for place in places(database) if place["vault_id"] in in_use):
        if not place["is_believed"]:
            notices.warning(
                f"An agent's role set up the vault {place['location']!r}, so it is judged by its"
                " last lint. To have gates read it, run groundbook vault init there."
            )
            continue
        try:
            vault = OpenVault(database, Path(os.fsdecode(place["path"])), None)
            if not actions.open_step(vault):
                lint.lint(vault)
        except BadInput as error:
            notices.warning(f"{error} That vault is judged by its last lint.")
