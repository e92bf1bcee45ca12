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
from groundbook.jobs import Handler, Job, Request
from groundbook.jobs.paths import pack, unpack
from groundbook.vault.edits.requests import EditRequest

if TYPE_CHECKING:
    from groundbook.vault.opened import OpenVault

_EDIT = "wish"  # The key of an edit in a job's payload, as users' queued jobs have it.


def _request(kind: str, root: Path, subject: str, payload: Record) -> Request:
    lane = f"vault:{bytes(root).decode(errors='replace')}".strip()
    return Request(kind, lane, {"root": pack(root), **payload}, subject=subject)


def inbox_request(root: Path, *, use_model: bool) -> Request:
    return _request(INBOX.kind, root, "inbox", {"use_model": use_model})


def wiki_request(root: Path, asked: EditRequest) -> Request:
    """The notes are paths in the vault, since a worker runs in another folder."""
    packed = replace(asked, notes=list(map(pack, asked.notes)))
    subject = f"{asked.kind} {os.fsencode(', '.join(asked.notes)).decode(errors='replace')}"
    return _request(WIKI.kind, root, subject, {_EDIT: asdict(packed)})


def _vault(database: Database, about: Record, by: str | None = None) -> "OpenVault":
    from groundbook.vault.opened import OpenVault

    return OpenVault(database, unpack(about["root"]), by)


def _recover(job: Job) -> Record | None:
    from groundbook.vault import steps
    from groundbook.vault.history import actions

    vault = _vault(job.database, job.payload, job.settings.by)
    with steps.alone_in(vault):
        action_id = actions.made_for(vault, job.token)
    return None if action_id is None else {"root": job.payload["root"], "action_id": action_id}


def _run_inbox(job: Job) -> Record:
    from groundbook.llm import Model
    from groundbook.vault.inbox import run
    from groundbook.vault.inbox.drafting import Drafter

    vault = _vault(job.database, job.payload, job.settings.by)
    with ExitStack() as stack:
        summarise: run.Summariser = run.extracted
        if job.payload["use_model"] and job.settings.model_url:
            summarise = Drafter(stack.enter_context(Model(job.settings)), job.progress)
        return {"root": job.payload["root"]} | run.run(vault, summarise, job.progress, job.token)


def _present_inbox(database: Database, result: Record) -> Record:
    from groundbook.vault.inbox import run

    return run.report(_vault(database, result), **{k: result[k] for k in result if k != "root"})


def _run_wiki(job: Job) -> Record:
    from groundbook.llm import Model
    from groundbook.vault.edits import roads
    from groundbook.vault.edits.adviser import Adviser

    vault, asked = (
        _vault(job.database, job.payload, job.settings.by),
        EditRequest(**job.payload[_EDIT]),
    )
    asked = replace(asked, notes=[str(vault.folder.root / unpack(path)) for path in asked.notes])
    with ExitStack() as stack:
        adviser = None
        if asked.needs_model:
            model = stack.enter_context(Model(job.settings))
            adviser = Adviser(model, asked.instruction or "", job.progress)
        action = roads.carry_out(vault, asked, adviser, job.token)
    return {"root": job.payload["root"]} | {at: action[at] for at in ("action_id", "kind", "road")}


def _present_wiki(database: Database, result: Record) -> Record:
    from groundbook.vault.edits import applying
    from groundbook.vault.history import actions
    from groundbook.vault.opened import vault_at

    if result["action_id"] is None:
        return applying.unchanged(result)
    vault = _vault(database, result)
    # The result may be an agent's, and asking for a folder's history would make it a vault.
    if vault_at(database, vault.folder.root) is None:
        raise BadInput(f"This job's vault is not at {vault.folder.root}.")
    return actions.action(vault, result["action_id"])


INBOX = Handler("inbox", _run_inbox, _recover, _present_inbox)
WIKI = Handler("wiki", _run_wiki, _recover, _present_wiki)
