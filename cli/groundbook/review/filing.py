"""Writing a work's page into a vault, and listing it in the index there."""

from pathlib import Path

from groundbook.database.session import Database, Record
from groundbook.queue import Job
from groundbook.queue.paths import pack, unpack
from groundbook.review import contents, page
from groundbook.vault import front_matter, history, turns
from groundbook.vault.folder import linkable, sha256, shown
from groundbook.vault.links import link_to
from groundbook.vault.locks import Locks
from groundbook.vault.note import Note
from groundbook.vault.pages import appended
from groundbook.vault.site import Site

_OPENING, _CLOSING = "<!-- groundbook:review -->\n", "<!-- /groundbook:review -->"
_LONGEST_NAME = 60


def packed(database: Database, root: Path) -> str:
    """The vault's path for a job's payload. A vault that will not do is refused before any work."""
    _ = Site(database, root, None).contract
    return pack(root)


def file_page(job: Job) -> list[Record]:
    """One action of the vault's history, if anything changes. Returns the receipt's proofs."""
    root = unpack(job.payload["vault"])
    site, work_id = Site(job.database, root, job.settings.by), job.payload["work_id"]
    with job.database.snapshot():
        text = page.markdown(contents.gather(job.database, work_id))
    with turns.turn(site):
        folder = f"{site.contract.folder('evaluation')}/reviews"
        index_path = site.folder.place(f"{folder}/index.md")
        old_page, path = _own_page(site, folder, work_id)
        new_page = _with_review(old_page or _blank(path, type="review", work_id=work_id), text)

        old_index = site.note(index_path) if site.folder.exists(index_path) else None
        index, link = old_index or _blank(index_path, type="index"), link_to(path, index_path)
        if link not in index.text:
            index = appended(index, [f"- {link}"])

        plan = history.Plan()
        for old, new in ((old_page, new_page), (old_index, index)):
            if old != new:
                Locks(site).require_editable(old or new)
                plan.put(old, new)
        if plan.changes:
            details = {"kind": "review", "road": "rule", "instruction": work_id}
            history.open_action(site, plan, details | {"request": job.token})
            turns.carry_out(site)
    return [
        {"of": role, "path": shown(note.path), "sha256": sha256(note.data)}
        for role, note in (("page", new_page), ("index", index))
    ]


def _blank(path: str, **fields: str) -> Note:
    return Note(path, front_matter.written(fields) + "\n")


def _own_page(site: Site, folder: str, work_id: str) -> tuple[Note | None, str]:
    """Another note of that name is never written over: the page then gets a number."""
    name = linkable(work_id[:_LONGEST_NAME])
    number = 1 + (name.lower() == "index")
    while True:
        path = site.folder.place(f"{folder}/{name}{f' {number}' * (number > 1)}.md")
        if not site.folder.exists(path):
            return None, path
        if (note := site.note(path)).front.strings("work_id") == [work_id]:
            return note, path
        number += 1


def _with_review(note: Note, text: str) -> Note:
    """What someone has written outside the two comments stays."""
    before, _, rest = note.text.rpartition(_OPENING)
    if not (before and _CLOSING in rest):
        return appended(note, [f"{_OPENING}{text}\n{_CLOSING}"])
    return note.with_text(f"{before}{_OPENING}{text}\n{_CLOSING}{rest.partition(_CLOSING)[2]}")
