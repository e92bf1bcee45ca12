"""A receipt as a note in the vault."""

from datetime import date

from groundbook.database.session import Record
from groundbook.vault.new_notes import blank, with_sections
from groundbook.vault.notes.escaping import code, inert
from groundbook.vault.notes.note import Note
from groundbook.vault.opened import OpenVault
from groundbook.vault.wording import said


def receipt(vault: OpenVault, path: str, row: Record, action_id: int, language: str) -> Note:
    fields = {"type": "receipt", "receipt_id": row["receipt_id"], "action_id": action_id}
    fields |= {"outcome": row["outcome"], "created": date.today()}
    trace = [
        f"{number}. {step['step']}: {inert(step['detail'])}"
        for number, step in enumerate(row["trace"], 1)
    ]
    proof = [f"- {each['of']}: {code(each['path'])} `{each['sha256']}`" for each in row["proof"]]
    verdict = []
    for result in row["verdict"]:
        verdict.append(f"- **{result['verdict']}** {result['criterion']}: {result['formula']}")
        verdict += [
            f"  - {code(offender['path'])}: {inert(offender['detail'])}"
            for offender in result["offenders"]
        ]
    repairs = [
        f"{'  ' * (name != 'failed')}- {said(name, language)}: {inert(repair[name])}"
        for repair in row["repairs"]
        for name in ("failed", "cure", "now")
    ] or [said("no_repair", language)]
    sections = {"Trace": trace, "Proof": proof, "Verdict": verdict, "Repair": repairs}
    return with_sections(blank(vault, "receipt", path, fields), list(sections.items()))
