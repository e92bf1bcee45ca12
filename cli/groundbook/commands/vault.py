"""`groundbook vault`, `inbox` and `receipts`"""

from typing import TYPE_CHECKING

import click

from groundbook.commands import jobs, options
from groundbook.commands.groups import Group
from groundbook.commands.output import cell, emit, plural, say, say_verdict
from groundbook.errors import BadInput
from groundbook.ledger import Record
from groundbook.locale import _, explained, ngettext, translated

if TYPE_CHECKING:
    from groundbook.ledger.types import Vault


def opened() -> "Vault":
    return options.ledger().vault()


@click.group(cls=Group)
@options.vault
@options.common
def vault() -> None:
    """Set up and check a folder of Markdown notes."""


@vault.command()
@click.option("--moved-from", metavar="DIR", help="Where this vault was. Its history comes along.")
@options.vault
@options.common
def init(moved_from: str | None) -> None:
    """Make what is missing of the folders and the contract. No note is changed.

    The contract takes up the vault's own folders, front matter and index, and what to leave alone.
    """

    def as_text(result: Record) -> None:
        say(f"Made: {', '.join(result['made'])}" if result["made"] else "Nothing was missing.")
        found = result["conventions"]
        kinds = [kind for kind, fields in found["front_matter"].items() if fields]
        for title, names in {
            "Front matter for": kinds,
            "Index to keep": found["indexes"],
            "Left alone": found["leave_alone"],
        }.items():
            if names:
                say(f"{title}: {cell(', '.join(names))}")
        say(f"{result['vault']} is a vault with {plural(result['notes'], 'note')}.")

    emit(opened().init(moved_from=moved_from), as_text)


@vault.command()
@options.vault
@options.common
def lint() -> None:
    """Check front matter, required headings, links and originals. Exits 1 on any finding."""
    result = opened().lint()

    def as_text(findings: list[Record]) -> None:
        for found in findings:
            place = found["path"] + f":{found['line']}" * bool(found["line"])
            say(f"{cell(place)}: {found['code']}: {cell(found['detail'])}")
        for code, cure in {found["code"]: found["cure"] for found in findings}.items():
            say(f"→ {code}: {translated(cure)}")
        counts = {
            "findings": ngettext("1 finding", "{n:,} findings", result["findings"]),
            "notes": ngettext("1 note", "{n:,} notes", result["notes"]),
            "originals": ngettext("1 original", "{n:,} originals", result["originals"]),
        }
        say(_("{findings} in {notes} and {originals}.", **counts))

    emit(result["details"], as_text)
    if result["findings"]:
        raise SystemExit(1)


@click.command()
@click.option("--dry-run", is_flag=True, help="Say what would happen to each file, and do nothing.")
@click.option("--no-model", is_flag=True, help="Extract sentences even if a model is set.")
@jobs.detachable
@options.vault
@options.model
@options.common
def inbox(dry_run: bool, no_model: bool, detach: bool) -> None:
    """Keep each file of the inbox as an original, write its source note, and leave a receipt.

    Exits 1 if the run does not pass the contract's criteria. wiki undo takes a run back.
    """
    if dry_run and detach:
        raise BadInput("--dry-run does nothing that could be left to a worker. Leave one out.")
    given = {"dry_run": dry_run, "use_model": not no_model, "detach": detach}
    jobs.run("inbox", lambda ledger: ledger.vault().inbox(**given), detach)


def report_job(run: Record) -> None:
    emit(run, _say_run)
    if run["outcome"] not in ("pass", None):
        raise SystemExit(1)


def _say_run(run: Record) -> None:
    for file in run["files"]:
        place = file["note"] or file["kept_as"]
        say(f"{file['outcome']:10} {cell(file['file'])}" + f" → {cell(place)}" * bool(place))
        if file["reason"]:
            say(f"{'':10} {file['reason']}: {cell(file['detail'])}")
            say(f"{'':10} → {explained(file['reason'])['cure']}")
    if not run["files"]:
        say(_("The inbox is empty."))
    for action_id in run["rechecked"]:
        say(_("The run of action {action} had failed, and now passes.", action=action_id))
    if run["action_id"] is None:
        if run["files"]:
            say(
                _("Nothing was done: this is a dry run.")
                if run["is_dry_run"]
                else _("Nothing was done.")
            )
        return
    say()
    for result in run["verdict"]:
        say_verdict(result["verdict"], f"{result['criterion']}: {translated(result['formula'])}")
    for repair in run["repairs"]:
        say(f"{'repair':10} {cell(repair['failed'])}")
        now = _("Now: {verdict}.", verdict=repair["now"])
        say(f"{'':10} → {cell(translated(repair['cure']))} {now}")
    say("\n" + _("Inbox: {outcome} (receipt {receipt_id}, action {action_id}).", **run))


@click.group(cls=Group)
@options.vault
@options.common
def receipts() -> None:
    """Check what receipts say. `show inbox_runs` lists them."""


@receipts.command()
@click.argument("receipt_id", metavar="[ID]", type=click.IntRange(1, 2**63 - 1), required=False)
@options.vault
@options.common
def verify(receipt_id: int | None) -> None:
    """Recompute a receipt's proofs, or those of every run that is not undone.

    A changed or missing original fails it. A note that was edited since is only listed.
    """
    result = opened().verify(receipt_id)
    emit(result, _say_verification)
    if result["outcome"] != "pass":
        raise SystemExit(1)


def _say_verification(result: Record) -> None:
    for receipt in result["receipts"]:
        about = f"receipt {receipt['receipt_id']}: {plural(len(receipt['proofs']), 'proof')}"
        if receipt["state"] != "applied":
            about += f"; its run is {receipt['state']}"
        if receipt["run_outcome"] != "pass":
            about += f"; its own outcome was {receipt['run_outcome']}"
        say_verdict(receipt["outcome"], about)
        for proof in receipt["proofs"]:
            if proof["status"] != "same":
                weight = "" if proof["fails"] else " since (only listed)"
                say(f"{'':10} {proof['of']} {proof['status']}{weight}: {cell(proof['path'])}")
    if not result["receipts"]:
        say(_("There is no receipt to verify, which is no pass."))
