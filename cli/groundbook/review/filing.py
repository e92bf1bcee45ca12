"""Writing a work's page into a vault, and listing it in the index there."""

from itertools import count
from pathlib import Path

from groundbook.database.session import Database, Record
from groundbook.jobs import Job
from groundbook.jobs.paths import pack, unpack
from groundbook.review import contents, page
from groundbook.vault import indexes, steps
from groundbook.vault.history import actions
from groundbook.vault.locks import Locks
from groundbook.vault.new_notes import appended, blank
from groundbook.vault.notes.folder import is_under, key, linkable, sha256, shown
from groundbook.vault.notes.links import link_to
from groundbook.vault.notes.note import Note
from groundbook.vault.opened import OpenVault

_OPENING, _CLOSING = "<!-- groundbook:review -->\n", "<!-- /groundbook:review -->"
_LONGEST_NAME = 60


def packed(database: Database, root: Path) -> str:
    """The vault's path for a job's payload. A vault that will not do is refused before any work."""
    _ = OpenVault(database, root, None).contract
    return pack(root)


def file_page(job: Job) -> list[Record]:
    """One action of the vault's history, if anything changes. Returns the receipt's proofs."""
    root = unpack(job.payload["vault"])
    vault, work_id = OpenVault(job.database, root, job.settings.by), job.payload["work_id"]
    with job.database.snapshot():
        text = page.markdown(contents.gather(job.database, work_id))
    with steps.alone_in(vault):
        folder = f"{vault.contract.folder('evaluation')}/reviews"
        old_page, path = _own_page(vault, folder, work_id)
        new_page = _with_review(
            old_page or _blank(vault, path, type="review", work_id=work_id), text
        )
        listings = _listings(vault, folder, new_page)

        plan = actions.Plan()
        for old, new in ((old_page, new_page), *listings):
            if old != new:
                Locks(vault).require_editable(old or new)
                plan.put(old, new)
        if plan.changes:
            details = {"kind": "review", "road": "rule", "instruction": work_id}
            actions.open_action(vault, plan, details | {"request": job.token})
            steps.carry_out(vault)
    return [
        {"of": role, "path": shown(note.path), "sha256": sha256(note.data)}
        for role, note in (("page", new_page), *(("index", index) for _, index in listings))
    ]


def _blank(vault: OpenVault, path: str, **fields: str) -> Note:
    return appended(blank(vault, "review", path, fields), [""])


def _listings(vault: OpenVault, folder: str, page: Note) -> list[tuple[Note | None, Note]]:
    """The vault's own index, or else the one among the reviews, before and after."""
    if indexes.covering(vault.conventions.indexes, page.path):
        return [*indexes.listed(vault, [indexes.entry_of(page)])]
    path = vault.folder.place(f"{folder}/index.md")
    old = vault.note(path) if vault.folder.exists(path) else None
    index, link = old or _blank(vault, path, type="index"), link_to(page.path, path)
    return [(old, index if link in index.text else appended(index, [f"- {link}"]))]


def _own_page(vault: OpenVault, folder: str, work_id: str) -> tuple[Note | None, str]:
    """A new page takes no other note's name, nor with that its links: it then gets a number."""
    files = vault.folder.files()
    for note in vault.readable_notes([path for path in files if is_under(path, folder)]).values():
        if note.front.strings("work_id") == [work_id]:
            return note, note.path
    taken = {"index.md", *(key(path).rpartition("/")[2] for path in files)}
    name = linkable(work_id[:_LONGEST_NAME])
    names = (f"{name}{f' {number}' * (number > 1)}.md" for number in count(1))
    return None, vault.folder.place(f"{folder}/{next(at for at in names if key(at) not in taken)}")


def _with_review(note: Note, text: str) -> Note:
    """What someone has written outside the two comments stays."""
    before, _, rest = note.text.rpartition(_OPENING)
    if not (before and _CLOSING in rest):
        return appended(note, [f"{_OPENING}{text}\n{_CLOSING}"])
    return note.with_text(f"{before}{_OPENING}{text}\n{_CLOSING}{rest.partition(_CLOSING)[2]}")
