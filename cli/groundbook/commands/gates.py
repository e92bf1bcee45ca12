"""`groundbook gate` and `groundbook status`"""

from pathlib import Path

import click

from groundbook.commands import options
from groundbook.commands.output import cell, emit, exit_unless_passed, plural, say, say_verdict
from groundbook.ledger import Record

_SHOWN_OFFENDERS = 10


@click.command()
@click.argument("suites", nargs=-1)
@click.option("--cohort", help="Only this cohort's runs.")
@click.option("--since", metavar="DATE", help="Only runs created from then on.")
@click.option(
    "--junit", type=click.Path(dir_okay=False, path_type=Path), help="Write JUnit XML here."
)
@click.option("--suites", "folders", multiple=True, metavar="DIR", help="Run your own suites too.")
@options.support
@options.strictness
@options.model
@options.common
def gate(
    suites: tuple[str, ...],
    cohort: str | None,
    since: str | None,
    junit: Path | None,
    folders: tuple[str, ...],
) -> None:
    """Judge the ledger by the named suites, or by all, and leave a receipt.

    Exits 0 only when something was tested and nothing failed.
    """
    ledger = options.ledger()
    receipt = ledger.gate(*suites, cohort=cohort, since=since, suite_folders=folders)
    emit(receipt, _say_receipt)
    if junit:
        ledger.write_junit(receipt, junit)
    exit_unless_passed(receipt)


def _say_receipt(receipt: Record) -> None:
    for result in receipt["verdict"]:
        say_verdict(
            result["verdict"], f"{result['suite']}.{result['criterion']}: {result['formula']}"
        )
        if result["verdict"] not in ("fail", "waived", "warning"):
            if result.get("awaits_judging"):
                say(f"{'':11}→ {result['cure']}")
            continue
        if result["error"]:
            lines = [f"could not be evaluated: {result['error']}"]
        elif result["offenders"]:
            lines = [f"{plural(result['offender_count'], 'offender')}:"]
        else:
            lines = [f"observed: {cell(result['observed'])}"]
        for offender in result["offenders"][:_SHOWN_OFFENDERS]:
            known = [
                f"{name}={cell(value)}" for name, value in offender.items() if value is not None
            ]
            lines.append("  " + "  ".join(known[:5]))
        if result["offender_count"] > _SHOWN_OFFENDERS:
            lines.append(f"  and {result['offender_count'] - _SHOWN_OFFENDERS:,} more")
        if result["cure"]:
            lines.append(f"→ {result['cure']}")
        say("\n".join(" " * 11 + line for line in lines))
    notes = [step["detail"] for step in receipt["trace"] if step["step"] == "support"]
    if receipt["outcome"] == "not_tested":
        awaits = any(result.get("awaits_judging") for result in receipt["verdict"])
        why = "Some runs are not judged yet" if awaits else "There was nothing to judge"
        notes.append(f"{why}, which is no pass.")
    note = "".join(f" {each}" for each in notes)
    say(f"\nGate: {receipt['outcome']} (receipt {receipt['receipt_id']}).{note}")


@click.command()
@options.common
def status() -> None:
    """Show what needs attention."""
    emit(options.ledger().status(), _say_status)


def _say_status(status: Record) -> None:
    say(f"Sources    {status['sources']:,}, with {plural(status['slides'], 'slide')}")
    verdicts = ", ".join(
        f"{status[f'{word}_runs']:,} {word}" for word in ("verified", "held", "waived")
    )
    say(f"Runs       {status['runs']:,} current: {verdicts}")
    say(
        "Evidence   "
        + ", ".join(f"{name} {cell(status[name]) or 'not measured'}" for name in ("rs", "eu"))
    )
    if latest := status["latest_gate"]:
        say(f"Last gate  {latest['outcome']} ({latest['subject']}), {cell(latest['recorded_at'])}")
    else:
        say("Last gate  none yet; run groundbook gate")
    if set_at := status["passphrase_set_at"]:
        say(f"Passphrase set {cell(set_at)}")
    else:
        say("Passphrase none is set; a person sets it with groundbook passphrase")
    say("\nNeeds attention:" if status["attention"] else "\nNothing needs attention.")
    for item in status["attention"]:
        say(f"{item['items']:6,} {item['code']} ({item['subject']}): {item['meaning']}")
        say(f"       such as {item['example']}; see: {item['see']}")
