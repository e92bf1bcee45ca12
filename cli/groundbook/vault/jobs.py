"""A vault's model work as jobs, in one lane a vault.

Every command loads this module, so it imports the rest of the package only when a job runs.
"""

import os
from contextlib import ExitStack
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.queue import Handler, Job, Request
from groundbook.queue.paths import pack, unpack
from groundbook.vault.wishes import Wish

if TYPE_CHECKING:
    from groundbook.vault.site import Site


def _request(kind: str, root: Path, subject: str, payload: Record) -> Request:
    lane = f"vault:{bytes(root).decode(errors='replace')}".strip()
    return Request(kind, lane, {"root": pack(root), **payload}, subject=subject)


def inbox_request(root: Path, *, use_model: bool) -> Request:
    return _request(INBOX.kind, root, "inbox", {"use_model": use_model})


def wiki_request(root: Path, wish: Wish) -> Request:
    """The wish's notes are paths in the vault, since a worker runs in another folder."""
    packed = replace(wish, notes=list(map(pack, wish.notes)))
    subject = f"{wish.kind} {os.fsencode(', '.join(wish.notes)).decode(errors='replace')}"
    return _request(WIKI.kind, root, subject, {"wish": asdict(packed)})


def _site(database: Database, about: Record, by: str | None = None) -> "Site":
    from groundbook.vault.site import Site

    return Site(database, unpack(about["root"]), by)


def _recover(job: Job) -> Record | None:
    from groundbook.vault import history, turns

    site = _site(job.database, job.payload, job.settings.by)
    with turns.turn(site):
        action_id = history.made_for(site, job.token)
    return None if action_id is None else {"root": job.payload["root"], "action_id": action_id}


def _run_inbox(job: Job) -> Record:
    from groundbook.model import Model
    from groundbook.vault import inbox
    from groundbook.vault.drafting import Drafter

    site = _site(job.database, job.payload, job.settings.by)
    with ExitStack() as stack:
        summarise: inbox.Summariser = inbox.extracted
        if job.payload["use_model"] and job.settings.model_url:
            summarise = Drafter(stack.enter_context(Model(job.settings)), job.progress)
        return {"root": job.payload["root"]} | inbox.run(site, summarise, job.progress, job.token)


def _present_inbox(database: Database, result: Record) -> Record:
    from groundbook.vault import inbox

    return inbox.report(_site(database, result), **{k: result[k] for k in result if k != "root"})


def _run_wiki(job: Job) -> Record:
    from groundbook.model import Model
    from groundbook.vault import wiki
    from groundbook.vault.adviser import Adviser

    site, wish = _site(job.database, job.payload, job.settings.by), Wish(**job.payload["wish"])
    wish = replace(wish, notes=[str(site.folder.root / unpack(path)) for path in wish.notes])
    with ExitStack() as stack:
        adviser = None
        if wish.needs_model:
            model = stack.enter_context(Model(job.settings))
            adviser = Adviser(model, wish.instruction or "", job.progress)
        action = wiki.grant(site, wish, adviser, job.token)
    return {"root": job.payload["root"]} | {at: action[at] for at in ("action_id", "kind", "road")}


def _present_wiki(database: Database, result: Record) -> Record:
    from groundbook.vault import edits, history
    from groundbook.vault.site import vault_at

    if result["action_id"] is None:
        return edits.unchanged(result)
    site = _site(database, result)
    # The result may be an agent's, and asking for a folder's history would make it a vault.
    if vault_at(database, site.folder.root) is None:
        raise BadInput(f"This job's vault is not at {site.folder.root}.")
    return history.action(site, result["action_id"])


INBOX = Handler("inbox", _run_inbox, _recover, _present_inbox)
WIKI = Handler("wiki", _run_wiki, _recover, _present_wiki)
