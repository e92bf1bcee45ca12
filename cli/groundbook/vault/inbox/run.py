"""An inbox run: all is worked out first, and then written as one action."""

from collections.abc import Callable, Sequence
from datetime import date
from uuid import uuid4

from groundbook.database.session import Record
from groundbook.errors import BadInput, notices
from groundbook.vault import catalogue, contract, inbound, lint, steps
from groundbook.vault.history import actions
from groundbook.vault.inbox import pages
from groundbook.vault.inbox.intake import Intake, Item
from groundbook.vault.inbox.related import Relatives
from groundbook.vault.inbox.summaries import Summary, extract
from groundbook.vault.locks import Locks
from groundbook.vault.new_notes import appended
from groundbook.vault.notes.folder import is_under, key, shown
from groundbook.vault.notes.links import link_to
from groundbook.vault.notes.mending import Mender
from groundbook.vault.notes.note import Note
from groundbook.vault.notes.refusals import refused
from groundbook.vault.opened import OpenVault
from groundbook.vault.receipts import completion
from groundbook.vault.wording import commonest, language_of, said, spelling
from groundbook.writers.json_values import json_text

Summariser = Callable[[OpenVault, Item], Summary | None]
Progress = Callable[[str, int, int], None]


def extracted(vault: OpenVault, item: Item) -> Summary | None:
    return extract(vault.database, item.texts, vault.contract.context.summary_sentences)


def require_contract(vault: OpenVault) -> None:
    if not vault.has_contract:
        raise BadInput(
            f"{vault.folder.root} has no {contract.FILE_NAME}. groundbook vault init writes one,"
            " and changes none of your notes."
        )
    if not vault.folder.whole(vault.contract.inbox).is_dir():
        raise BadInput(
            f"The contract's inbox, {vault.contract.inbox}, is not in {vault.folder.root}."
            " groundbook vault init makes it."
        )
    if not vault.contract.approves(vault.by):
        allowed = ", ".join(vault.contract.approval.run_by)
        raise refused("not_approved", f"The inbox is run by {allowed}, not {vault.by or 'nobody'}")


def preview(vault: OpenVault) -> Record:
    """What a run would do with each file. Nothing is written, stored or sent to a model."""
    require_contract(vault)
    items = _admit(vault, Intake(vault), extracted, None)
    return report(vault, None) | {"files": [item.row() for item in items], "is_dry_run": True}


def run(
    vault: OpenVault,
    summarise: Summariser = extracted,
    progress: Progress | None = None,
    request: str | None = None,
) -> Record:
    """Returns what `report` takes: the run's action, or else the files that were all left."""
    require_contract(vault)
    with steps.alone_in(vault) as finished:
        rechecked = _recheck(vault)
        intake = Intake(vault)
        items = _admit(vault, intake, summarise, progress)
        if all(item.outcome == "left" for item in items):
            is_run = finished and (finished["kind"], finished["direction"]) == ("inbox", "do")
            if finished and is_run:
                return {"action_id": finished["action_id"], "rechecked": rechecked}
            return {"action_id": None, "rechecked": rechecked, "files": [i.row() for i in items]}
        plan = _Writer(vault, intake, items).plan
        with vault.database.transaction():
            details = {"kind": "inbox", "instruction": vault.contract.goal, "request": request}
            action_id = actions.open_action(vault, plan, details)
            for item in items:
                _store(vault, action_id, item)
        steps.carry_out(vault)
    return {"action_id": action_id, "rechecked": rechecked}


def report(vault: OpenVault, action_id: int | None, **more: object) -> Record:
    """A run's rows of `inbox_files`, and its receipt."""
    files = vault.database.rows(
        "select * from {schema}.inbox_files where action_id = %s order by file", [action_id]
    )
    receipt = completion.latest_receipt(vault, action_id) or {}
    parts = {name: receipt.get(name) for name in ("outcome", "receipt_id")}
    parts |= {name: receipt.get(name, []) for name in ("trace", "proof", "verdict", "repairs")}
    unsaid = {"is_dry_run": False, "rechecked": []}
    return {"action_id": action_id, **parts, "files": files, **unsaid, **more}


def _recheck(vault: OpenVault) -> list[int]:
    """Earlier runs that failed and now pass get a further receipt. The first one stays."""
    passed = []
    for row in vault.database.rows(
        """select action_id, receipt_id from {schema}.inbox_runs
           where vault_id = %s and state = 'applied' and outcome = 'fail'
               and ({schema}.is_trusted() or action_id in (
                   select action_id from {schema}.vault_action where recorded_by = session_user
               ))
           order by action_id""",
        [vault.vault_id],
    ):
        if completion.recheck(vault, row["action_id"]):
            steps.carry_out(vault)
            passed.append(row["action_id"])
        else:
            notices.warning(
                f"The run of receipt {row['receipt_id']} still fails; vault lint shows why."
            )
    return passed


def _admit(
    vault: OpenVault, intake: Intake, summarise: Summariser, progress: Progress | None
) -> list[Item]:
    items, waiting = [], intake.waiting()
    for done, path in enumerate(waiting):
        if progress:
            progress(f"Reading {shown(path)}", done, len(waiting))
        items.append(item := intake.admit(path))
        if item.outcome != "filed":
            continue
        item.summary = summarise(vault, item)
        if item.summary:
            intake.accept(item)
        elif item.repairs:
            intake.leave(item, "no_summary", item.repairs[-1]["failed"])
        else:
            intake.set_aside(item, "no_summary", "It has no sentence that passes check.")
    _warn_of_broken_links(vault, intake.files, items)
    return items


def _warn_of_broken_links(vault: OpenVault, files: list[str], items: Sequence[Item]) -> None:
    """A link by name alone follows its file. One by path does not."""
    moves = {item.file: item.kept_as for item in items if item.kept_as}
    mender = Mender(vault.index(files), heirs=moves)
    own = [path for path in files if not vault.contract.is_kept_apart(path)]
    for note in inbound.linking(vault, own, {*moves, *moves.values()}) if moves else ():
        for notice in dict.fromkeys(inbound.broken_by_moves(note, mender)):
            notices.warning(f"{notice}. A run rewrites none of your links, so change that one.")


def _store(vault: OpenVault, action_id: int, item: Item) -> None:
    row = item.row() | {"action_id": action_id, "repairs": json_text(item.repairs)}
    if item.summary:
        row["summary"] = item.summary.cited(catalogue.source_name(vault, item.kept_as))
        row["run_id"] = f"summary-{uuid4().hex[:16]}"
    vault.database.insert("inbox_file", row)


class _Writer:
    """Turns admitted files into a plan. Notes that were there are only ever added to."""

    def __init__(self, vault: OpenVault, intake: Intake, items: Sequence[Item]) -> None:
        self._vault, self._contract, self._locks = vault, vault.contract, Locks(vault)
        self.plan = actions.Plan()
        filed = [item for item in items if item.outcome == "filed"]
        language = commonest([item.language for item in filed], self._contract.goal)
        folder = self._contract.folder("knowledge")
        known = [at for at in intake.files if is_under(at, folder) and not vault.is_left_alone(at)]
        listings = {key(at) for at in (self._contract.inventory, *vault.conventions.indexes)}
        self._knowledge = vault.readable_notes([at for at in known if key(at) not in listings])
        self._linked = dict(self._knowledge)
        self._relatives = Relatives(vault.database, self._knowledge.values())
        self._log = intake.unused(f"{self._contract.folder('actions')}/{date.today()} inbox.md")
        # The receipt comes last, and must not be what is refused.
        vault.folder.place(self._contract.folder("evaluation"))
        self._inventory = vault.folder.place(self._contract.inventory)

        for item in items:
            if item.kept_as and item.sha256:
                self.plan.move(item.file, item.kept_as, item.sha256)
            if item.summary:
                self._write_source_note(item, item.summary)
        for path, note in self._knowledge.items():
            self.plan.put(note, self._linked[path])
        log = pages.log(vault, self._log, items, language)
        self.plan.put(None, self._with_headings(log, "log", language, items[0]))
        if filed:
            self._list(filed)

    def _write_source_note(self, item: Item, summary: Summary) -> None:
        text, most = "\n".join(item.texts.values()), self._contract.context.related_notes
        near = [note.path for note in self._relatives.of(text, most)]
        others = {"related": near, "log": [self._log], "inventory": [self._inventory]}
        source = catalogue.source_name(self._vault, item.kept_as)
        note = pages.source_note(self._vault, item, summary, source, others)
        self.plan.put(None, self._with_headings(note, "source", item.language, item))
        for path in near if self._contract.approval.link_back else ():
            known = self._linked[path]
            language = language_of(known.body)
            line = f"- {said('source_note', language)}: {link_to(item.note, path)}"
            longer = appended(known, [line], said("sources", language))
            if self._locks.lets_add(known, longer):
                self._linked[path] = longer

    def _list(self, filed: Sequence[Item]) -> None:
        path = self._inventory
        old = self._vault.note(path) if self._vault.folder.exists(path) else None
        new = pages.inventory(self._vault, path, old, filed)
        if old is None or self._locks.lets_add(old, new):
            self.plan.put(old, new)

    def _with_headings(self, note: Note, note_type: str, language: str, item: Item) -> Note:
        if not self._contract.repair.add_missing_headings:
            return note
        for spellings in lint.missing_headings(self._vault, note, note_type):
            heading = spelling(spellings, language)
            note = appended(note, [], heading)
            failed = f"{shown(note.path)} had no heading {heading}"
            cure = "Added it as an empty section."
            item.repairs.append({"criterion": "headings", "failed": failed, "cure": cure})
        return note
