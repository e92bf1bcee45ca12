"""The end of an inbox run: what is on disk is linted and judged, and a receipt is left."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from groundbook.database.session import Record
from groundbook.evidence import record, runs
from groundbook.receipts import outcome_of, store_receipt
from groundbook.vault import catalogue, contract, history, indexes, lint, pages
from groundbook.vault.folder import is_note, is_under, shown
from groundbook.vault.refusals import cure_of
from groundbook.vault.site import Site
from groundbook.vault.wording import commonest

_FORMULAS = {
    "originals": "kept originals whose SHA-256 is not that of the file received = 0",
    "front_matter": "new notes whose front matter is unreadable or lacks a field = 0",
    "headings": "required headings that new notes lack = 0",
    "links": "links in new notes that lead to no file = 0",
    "inventory": "new source notes that the inventory does not link to = 0",
    "summaries": "summaries that check does not verify = 0",
}


def latest_receipt(site: Site, action_id: int | None) -> Record | None:
    rows = site.database.rows(
        """select receipt.* from {schema}.inbox_runs join {schema}.receipt using (receipt_id)
           where action_id = %s""",
        [action_id],
    )
    return rows[0] if rows else None


def conclude(site: Site, action_id: int) -> bool:
    """Add a receipt and its note to the open action. False if a stopped run had got that far."""
    if latest_receipt(site, action_id):
        return False
    files = _files(site, action_id)
    _record_summaries(site, files)
    linted = lint.lint(site)
    verdict = _verdict(site, action_id)
    made = [
        repair | {"now": _now(verdict, repair["criterion"])}
        for row in files
        for repair in row["repairs"]
    ]
    parts = {
        "trace": _trace(site, files, linted, verdict),
        "proof": _proof(site, action_id, files),
        "verdict": verdict,
        "repairs": [*made, *_repairs(verdict)],
    }
    with site.database.transaction():
        plan = _receipt(site, action_id, files, parts, _entries(site, action_id))
        history.extend(site, action_id, plan)
    return True


def recheck(site: Site, action_id: int) -> bool:
    """If a failed run now passes, open an action that writes a further receipt's note."""
    earlier, files = latest_receipt(site, action_id) or {}, _files(site, action_id)
    catalogue.refresh(site)
    lint.lint(site)
    verdict = _verdict(site, action_id)
    if _outcome(verdict) != "pass":
        return False
    about = f"Re-check of receipt {earlier['receipt_id']}"
    parts = {
        "trace": [{"step": "lint", "detail": about}, {"step": "completion_gate", "detail": "pass"}],
        "proof": _proof(site, action_id, files),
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
    with site.database.transaction():
        plan = _receipt(site, action_id, files, parts)
        history.open_action(site, plan, {"kind": "recheck", "instruction": about})
    return True


def _files(site: Site, action_id: int) -> list[Record]:
    return site.database.rows(
        "select * from {schema}.inbox_file where action_id = %s order by file_id", [action_id]
    )


def _record_summaries(site: Site, files: Sequence[Record]) -> None:
    given = [
        {
            "run_id": row["run_id"],
            "key": f"summary:{site.vault_id}:{row['note']}",
            "question": row["note"],
            "answer": row["summary"],
            "agent": row["summary_by"],
            "read": [{"source": source, "slide": page} for page in row["pages_read"]],
        }
        for row in files
        if row["run_id"]
        for source in [catalogue.source_name(site, row["kept_as"])]
    ]
    summaries = (replace(run, kind="summary") for run in runs.read_runs(given, {}))
    record.record(site.database, summaries, strict=True, by=site.by)


def _verdict(site: Site, action_id: int) -> list[Record]:
    """The contract's criteria, in its order, as view `inbox_verdicts` judges them."""
    rows = site.database.rows(
        "select * from {schema}.inbox_verdicts where action_id = %s", [action_id]
    )
    judged = {row["criterion"]: row for row in rows}
    return [
        {name: judged[criterion][name] for name in ("criterion", "verdict", "judged", "offenders")}
        | {"formula": _FORMULAS[criterion]}
        for criterion in dict.fromkeys(site.contract.criteria.checks)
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
    site: Site, files: Sequence[Record], linted: Record, verdict: Sequence[Record]
) -> list[Record]:
    filed = [row for row in files if row["outcome"] == "filed"]

    def each(template: str, rows: Sequence[Record] = filed) -> str:
        return "; ".join(dict.fromkeys(template.format(**row) for row in rows)) or "none"

    others = [row for row in files if row["outcome"] != "filed"]
    steps = {
        "contract": site.contract.goal,
        "input_gate": f"{len(filed)} of {len(files)} files in {site.contract.inbox} passed",
        "not_filed": each("{file} ({outcome}, {reason})", others),
        "kind_and_language": each("{kind}, {language}"),
        "originals": f"{len(filed)} moved to where their routes say",
        "source_notes": f"{len(filed)} written and linked, summarised by {each('{summary_by}')}",
        "log_and_inventory": "the log written" + ", the source notes listed" * bool(filed),
        "lint": f"{linted['notes']} notes read, {linted['findings']} findings in the whole vault",
        "completion_gate": _outcome(verdict),
    }
    return [{"step": step, "detail": detail} for step, detail in steps.items()]


def _proof(site: Site, action_id: int, files: Sequence[Record]) -> list[Record]:
    """An original's hash is that of the file received; any other is read from the disk."""
    roles = {row["kept_as"]: "set_aside" for row in files}
    roles |= {row["kept_as"]: "original" for row in files if row["outcome"] == "filed"}
    roles |= {row["note"]: "source_note" for row in files}
    roles[shown(site.contract.inventory)] = "inventory"
    proof = []
    for change in history.changes_of(site, action_id):
        is_log = is_under(change.path, site.contract.folder("actions"))
        role = roles.get(shown(change.path), "log" if is_log else "note")
        digest = change.after if change.moved_from else site.folder.digest(change.path)
        proof.append({"of": role, "path": shown(change.path), "sha256": digest or change.after})
    own = site.folder.digest(contract.FILE_NAME)
    return proof + [{"of": "contract", "path": contract.FILE_NAME, "sha256": own}] * bool(own)


def _receipt(
    site: Site,
    action_id: int,
    files: Sequence[Record],
    parts: Record,
    made: Sequence[indexes.Entry] = (),
) -> history.Plan:
    subject, outcome = shown(str(site.folder.root)), _outcome(parts["verdict"])
    stored = store_receipt(site.database, "inbox", subject, outcome, parts, site.by)
    receipt_id = stored["receipt_id"]
    site.database.insert("vault_receipt", {"receipt_id": receipt_id, "action_id": action_id})
    languages = [row["language"] for row in files if row["outcome"] == "filed"]
    language = commonest(languages, site.contract.goal)
    name = f"{site.contract.folder('evaluation')}/{date.today()} receipt {receipt_id}.md"
    note = pages.receipt(site, site.folder.unused(name), stored, action_id, language)
    plan = history.Plan()
    plan.put(None, note)
    # An action changes a file once, so the index waits until the receipt has its name.
    for old, new in indexes.listed(site, [*made, indexes.entry_of(note)]):
        plan.put(old, new)
    return plan


def _entries(site: Site, action_id: int) -> list[indexes.Entry]:
    """For the vault's index: the run's new notes, and the originals that are Markdown."""
    changes = history.changes_of(site, action_id)
    new = [at.path for at in changes if is_note(at.path) and (at.moved_from or not at.before)]
    notes = site.readable_notes(new)
    return [
        indexes.entry_of(notes[path]) if path in notes else indexes.Entry(path)
        for path in new
        if not is_under(path, site.contract.folder("set_aside"))
    ]
