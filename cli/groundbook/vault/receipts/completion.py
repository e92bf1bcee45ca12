"""The end of an inbox run: what is on disk is linted and judged, and a receipt is left."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from groundbook.database.session import Record
from groundbook.gates.receipts import outcome_of, store_receipt
from groundbook.locale import N_
from groundbook.runs import recording
from groundbook.runs.given import read_runs
from groundbook.vault import catalogue, contract, indexes, lint
from groundbook.vault.history import actions
from groundbook.vault.notes.folder import is_note, is_under, shown
from groundbook.vault.notes.refusals import cure_of
from groundbook.vault.opened import OpenVault
from groundbook.vault.receipts import page
from groundbook.vault.wording import commonest

_FORMULAS = {
    "originals": N_("kept originals whose SHA-256 is not that of the file received = 0"),
    "front_matter": N_("new notes whose front matter is unreadable or lacks a field = 0"),
    "headings": N_("required headings that new notes lack = 0"),
    "links": N_("links in new notes that lead to no file = 0"),
    "inventory": N_("new source notes that the inventory does not link to = 0"),
    "summaries": N_("summaries that check does not verify = 0"),
}


def latest_receipt(vault: OpenVault, action_id: int | None) -> Record | None:
    rows = vault.database.rows(
        """select receipt.* from {schema}.inbox_runs join {schema}.receipt using (receipt_id)
           where action_id = %s""",
        [action_id],
    )
    return rows[0] if rows else None


def conclude(vault: OpenVault, action_id: int) -> bool:
    """Add a receipt and its note to the open action. False if a stopped run had got that far."""
    if latest_receipt(vault, action_id):
        return False
    files = _files(vault, action_id)
    _record_summaries(vault, files)
    linted = lint.lint(vault)
    verdict = _verdict(vault, action_id)
    made = [
        repair | {"now": _now(verdict, repair["criterion"])}
        for row in files
        for repair in row["repairs"]
    ]
    parts = {
        "trace": _trace(vault, files, linted, verdict),
        "proof": _proof(vault, action_id, files),
        "verdict": verdict,
        "repairs": [*made, *_repairs(verdict)],
    }
    with vault.database.transaction():
        plan = _receipt(vault, action_id, files, parts, _entries(vault, action_id))
        actions.extend(vault, action_id, plan)
    return True


def recheck(vault: OpenVault, action_id: int) -> bool:
    """If a failed run now passes, open an action that writes a further receipt's note."""
    earlier, files = latest_receipt(vault, action_id) or {}, _files(vault, action_id)
    catalogue.refresh(vault)
    lint.lint(vault)
    verdict = _verdict(vault, action_id)
    if _outcome(verdict) != "pass":
        return False
    about = f"Re-check of receipt {earlier['receipt_id']}"
    parts = {
        "trace": [{"step": "lint", "detail": about}, {"step": "completion_gate", "detail": "pass"}],
        "proof": _proof(vault, action_id, files),
        "verdict": verdict,
        "repairs": [
            repair
            | {
                "failed_in_receipt": earlier["receipt_id"],
                "now": _now(verdict, repair["criterion"]),
            }
            for repair in earlier["repairs"]
        ],
    }
    with vault.database.transaction():
        plan = _receipt(vault, action_id, files, parts)
        actions.open_action(vault, plan, {"kind": "recheck", "instruction": about})
    return True


def _files(vault: OpenVault, action_id: int) -> list[Record]:
    return vault.database.rows(
        "select * from {schema}.inbox_file where action_id = %s order by file_id", [action_id]
    )


def _record_summaries(vault: OpenVault, files: Sequence[Record]) -> None:
    given = [
        {
            "run_id": row["run_id"],
            "key": f"summary:{vault.vault_id}:{row['note']}",
            "question": row["note"],
            "answer": row["summary"],
            "agent": row["summary_by"],
            "read": [{"source": source, "slide": page} for page in row["pages_read"]],
        }
        for row in files
        if row["run_id"]
        for source in [catalogue.source_name(vault, row["kept_as"])]
    ]
    summaries = (replace(run, kind="summary") for run in read_runs(given, {}))
    recording.record(vault.database, summaries, strict=True, by=vault.by)


def _verdict(vault: OpenVault, action_id: int) -> list[Record]:
    """The contract's criteria, in its order, as view `inbox_verdicts` judges them."""
    rows = vault.database.rows(
        "select * from {schema}.inbox_verdicts where action_id = %s", [action_id]
    )
    judged = {row["criterion"]: row for row in rows}
    return [
        {name: judged[criterion][name] for name in ("criterion", "verdict", "judged", "offenders")}
        | {"formula": _FORMULAS[criterion]}
        for criterion in dict.fromkeys(vault.contract.criteria.checks)
    ]


def _outcome(verdict: Sequence[Record]) -> str:
    return outcome_of(result["verdict"] for result in verdict)


def _now(verdict: Sequence[Record], criterion: str) -> str:
    return next((row["verdict"] for row in verdict if row["criterion"] == criterion), "not_tested")


def _repairs(verdict: Sequence[Record]) -> list[Record]:
    return [
        {
            "criterion": result["criterion"],
            "failed": f"{offender['path']}: {offender['code']}, {offender['detail']}",
            "cure": cure_of(offender["code"]),
            "now": "fail",
        }
        for result in verdict
        for offender in result["offenders"]
    ]


def _trace(
    vault: OpenVault, files: Sequence[Record], linted: Record, verdict: Sequence[Record]
) -> list[Record]:
    filed = [row for row in files if row["outcome"] == "filed"]

    def each(template: str, rows: Sequence[Record] = filed) -> str:
        return "; ".join(dict.fromkeys(template.format(**row) for row in rows)) or "none"

    others = [row for row in files if row["outcome"] != "filed"]
    steps = {
        "contract": vault.contract.goal,
        "input_gate": f"{len(filed)} of {len(files)} files in {vault.contract.inbox} passed",
        "not_filed": each("{file} ({outcome}, {reason})", others),
        "kind_and_language": each("{kind}, {language}"),
        "originals": f"{len(filed)} moved to where their routes say",
        "source_notes": f"{len(filed)} written and linked, summarised by {each('{summary_by}')}",
        "log_and_inventory": "the log written" + ", the source notes listed" * bool(filed),
        "lint": f"{linted['notes']} notes read, {linted['findings']} findings in the whole vault",
        "completion_gate": _outcome(verdict),
    }
    return [{"step": step, "detail": detail} for step, detail in steps.items()]


def _proof(vault: OpenVault, action_id: int, files: Sequence[Record]) -> list[Record]:
    """An original's hash is that of the file received; any other is read from the disk."""
    roles = {row["kept_as"]: "set_aside" for row in files}
    roles |= {row["kept_as"]: "original" for row in files if row["outcome"] == "filed"}
    roles |= {row["note"]: "source_note" for row in files}
    roles[shown(vault.contract.inventory)] = "inventory"
    proof = []
    for change in actions.changes_of(vault, action_id):
        is_log = is_under(change.path, vault.contract.folder("actions"))
        role = roles.get(shown(change.path), "log" if is_log else "note")
        digest = change.after if change.moved_from else vault.folder.digest(change.path)
        proof.append({"of": role, "path": shown(change.path), "sha256": digest or change.after})
    own = vault.folder.digest(contract.FILE_NAME)
    return proof + [{"of": "contract", "path": contract.FILE_NAME, "sha256": own}] * bool(own)


def _receipt(
    vault: OpenVault,
    action_id: int,
    files: Sequence[Record],
    parts: Record,
    made: Sequence[indexes.Entry] = (),
) -> actions.Plan:
    subject, outcome = shown(str(vault.folder.root)), _outcome(parts["verdict"])
    stored = store_receipt(vault.database, "inbox", subject, outcome, parts, vault.by)
    receipt_id = stored["receipt_id"]
    vault.database.insert("vault_receipt", {"receipt_id": receipt_id, "action_id": action_id})
    languages = [row["language"] for row in files if row["outcome"] == "filed"]
    language = commonest(languages, vault.contract.goal)
    name = f"{vault.contract.folder('evaluation')}/{date.today()} receipt {receipt_id}.md"
    note = page.receipt(vault, vault.folder.unused(name), stored, action_id, language)
    plan = actions.Plan()
    plan.put(None, note)
    # An action changes a file once, so the index waits until the receipt has its name.
    for old, new in indexes.listed(vault, [*made, indexes.entry_of(note)]):
        plan.put(old, new)
    return plan


def _entries(vault: OpenVault, action_id: int) -> list[indexes.Entry]:
    """For the vault's index: the run's new notes, and the originals that are Markdown."""
    changes = actions.changes_of(vault, action_id)
    new = [at.path for at in changes if is_note(at.path) and (at.moved_from or not at.before)]
    notes = vault.readable_notes(new)
    return [
        indexes.entry_of(notes[path]) if path in notes else indexes.Entry(path)
        for path in new
        if not is_under(path, vault.contract.folder("set_aside"))
    ]
