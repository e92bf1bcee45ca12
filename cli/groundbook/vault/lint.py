"""What is wrong in a vault's files. Which of it fails a run or a gate is for the views to say."""

import posixpath
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from groundbook.database.session import Record
from groundbook.errors import BadInput
from groundbook.sources.forgotten import ERASED, Forgotten
from groundbook.vault.inbound import links_of
from groundbook.vault.notes import links
from groundbook.vault.notes.anchors import Anchors
from groundbook.vault.notes.folder import is_canvas, is_note, is_under, shown
from groundbook.vault.notes.links import Index
from groundbook.vault.notes.note import Note, folded
from groundbook.vault.opened import OpenVault

_FIELDS = {"source": ("type", "title", "original", "sha256", "pages_read"), "log": ("type",)}
_REMEMBERED_NOTES = 2000


class Finding(NamedTuple):
    path: str
    line: int | None
    code: str
    detail: str


def lint(vault: OpenVault) -> Record:
    """Look at every note, store what was found, and return it as `vault_lints` has it."""
    files = vault.folder.files()
    index = vault.index(files)
    filed = {
        row["note"]: row
        for row in vault.database.rows(
            """select note, kept_as, sha256 from {schema}.inbox_files
               where vault = %s and outcome = 'filed' and state in ('applied', 'interrupted')
               order by action_id""",
            [shown(str(vault.folder.root))],
        )
    }
    made = vault.database.value(
        "select array(select path::text from {schema}.inbox_paths where vault_id = %s)",
        [vault.vault_id],
    )
    logs = {path for path in made if is_under(path, vault.contract.folder("actions"))}

    # What a run wrote is judged wherever it is.
    written = {*made, shown(vault.contract.inventory)}
    paths = [
        at for at in vault.note_paths(files) if shown(at) in written or not vault.is_left_alone(at)
    ]
    anchors = lru_cache(_REMEMBERED_NOTES)(partial(_anchors, vault))

    findings: list[Finding] = []
    originals: dict[str, str] = {}
    listed: set[str | None] = set()
    canvases = [
        at
        for at in filter(is_canvas, files)
        if vault.folder.is_own(at)
        and not (vault.is_left_alone(at) or vault.contract.is_kept_apart(at))
    ]
    for path in (*paths, *canvases):
        name = shown(path)
        try:
            note = vault.note(path)
            broken = list(_broken_links(vault, note, index, anchors))  # It may be past a limit.
        except BadInput as error:
            findings.append(Finding(name, None, "unreadable_note", str(error)))
            continue
        is_log = name in logs and "receipt_id" not in note.front.fields
        own_type = "source" if name in filed else "log" if is_log else None
        findings += _form(vault, note, own_type)
        findings += broken
        originals |= _originals(vault, note, filed.get(name))
        if name == shown(vault.contract.inventory):
            listed = {index.resolve(link, path) for link in links.find(note)}
    findings += [
        Finding(shown(path), None, "not_in_inventory", vault.contract.inventory)
        for path in paths
        if shown(path) in filed and path not in listed
    ]
    for path, expected in originals.items():
        if (found := vault.folder.digest(vault.folder.spelt(path))) != expected:
            said = f"its SHA-256 is {found[:12]}…, not {expected[:12]}…" if found else "it is gone"
            findings.append(Finding(path, None, "changed_original", said))
    return _store(vault, findings, {"notes": len(paths), "originals": len(originals)})


def _form(vault: OpenVault, note: Note, own_type: str | None) -> Iterator[Finding]:
    """An ordinary note needs no front matter and no heading, only none that is broken."""
    name = shown(note.path)
    if note.front.error:
        yield Finding(name, 1, "bad_front_matter", note.front.error)
    elif own_type:
        for field in _FIELDS[own_type]:
            if not note.front.fields.get(field):
                yield Finding(name, 1, "bad_front_matter", f"it has no {field}")
    if note_type := own_type or _declared_type(vault, note):
        for spellings in missing_headings(vault, note, note_type):
            yield Finding(name, None, "missing_heading", " or ".join(f"## {s}" for s in spellings))


def _declared_type(vault: OpenVault, note: Note) -> str | None:
    """A type that the vault uses in a sense of its own asks for none of the contract's headings."""
    said = next(iter(note.front.strings("type")), None)
    theirs = [fields.get("type") for fields in vault.conventions.front_matter.values()]
    is_whole = "split_from" not in note.front.fields
    return (
        said if said in _FIELDS and vault.has_contract and is_whole and said not in theirs else None
    )


def missing_headings(vault: OpenVault, note: Note, note_type: str) -> list[list[str]]:
    present = {folded(heading.text) for heading in note.headings}
    required = vault.contract.headings(note_type)
    return [spellings for spellings in required if present.isdisjoint(map(folded, spellings))]


def _anchors(vault: OpenVault, path: str) -> Anchors | None:
    """None where there is no telling: in a PDF, or in a note that is a finding itself."""
    try:
        return Anchors(vault.note(path)) if is_note(path) and vault.folder.is_own(path) else None
    except BadInput:
        return None


def _broken_links(
    vault: OpenVault, note: Note, index: Index, anchors: Callable[[str], Anchors | None]
) -> Iterator[Finding]:
    line, counted = 1, 0
    for link in links_of(note):
        if link.is_external:
            continue
        if path := index.resolve(link, note.path):
            if not link.fragment or not (known := anchors(path)) or known.has(link):
                continue
            missing = "block" if link.fragment.startswith("^") else "heading"
            detail = f"{link}: {shown(path)} has no such {missing}"
        else:
            # A Markdown link may also lead to a folder or a hidden file.
            beside = posixpath.join(posixpath.dirname(note.path), link.target)
            if not link.is_wiki and vault.folder.exists(beside):
                continue
            detail = str(link)
        line, counted = line + note.text.count("\n", counted, link.start), link.start
        yield Finding(
            shown(note.path), None if is_canvas(note.path) else line, "broken_link", detail
        )


def _originals(vault: OpenVault, note: Note, filed: Mapping[str, str] | None) -> dict[str, str]:
    """The ledger's hash counts, so editing the note's hides nothing. Without one, the note's."""
    if filed:
        return {filed["kept_as"]: filed["sha256"]}
    said = zip(note.front.strings("original"), note.front.strings("sha256"), strict=False)
    return {
        path: digest.lower()
        for path, digest in said
        if posixpath.normpath(path) == path and vault.contract.is_kept_apart(path)
    }


def _store(vault: OpenVault, findings: list[Finding], counts: Record) -> Record:
    database = vault.database

    def latest() -> Record | None:
        rows = database.rows(
            "select * from {schema}.vault_lints where vault_id = %s", [vault.vault_id]
        )
        details = database.rows(
            "select * from {schema}.vault_findings where vault_id = %s order by path, line, detail",
            [vault.vault_id],
        )
        return rows[0] | {"details": details} if rows else None

    # A detail may quote its note, and a forgotten note is still on disk.
    root, forgotten = vault.folder.root, {state.location for state in Forgotten(database).states}
    distinct = {
        at._replace(detail=ERASED if shown(str(root / at.path)) in forgotten else shown(at.detail))
        for at in findings
    }
    known = latest()
    if known and known | counts == known:
        stored = {Finding(*(row[name] for name in Finding._fields)) for row in known["details"]}
        if stored == distinct:
            return known
    with database.transaction():
        lint_id = database.insert("vault_lint", {"vault_id": vault.vault_id, **counts})["lint_id"]
        rows = [(lint_id, *finding) for finding in distinct]
        database.copy("vault_finding", ("lint_id", *Finding._fields), rows)
    return latest() or {}
