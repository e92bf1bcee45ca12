"""`groundbook gate` and `groundbook status`"""

from pathlib import Path

import click

from groundbook.commands import options
from groundbook.commands.output import cell, emit, exit_unless_passed, say, say_verdict
from groundbook.ledger import Record
from groundbook.locale import _, ngettext, translated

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
        formula = translated(result["formula"])
        say_verdict(result["verdict"], f"{result['suite']}.{result['criterion']}: {formula}")
        has_failed = result["verdict"] in ("fail", "waived", "warning")
        lines = _findings(result) if has_failed else []
        if result["cure"] and (has_failed or result.get("awaits_judging")):
            lines.append(f"→ {translated(result['cure'])}")
        for line in lines:
            say(" " * 11 + line)
    notes = [step["detail"] for step in receipt["trace"] if step["step"] == "support"]
    if receipt["outcome"] == "not_tested":
        notes.append(
            _("Some runs are not judged yet, which is no pass.")
            if any(result.get("awaits_judging") for result in receipt["verdict"])
            else _("There was nothing to judge, which is no pass.")
        )
    outcome = _("Gate: {outcome} (receipt {receipt_id}).", **receipt)
    say("\n" + " ".join([outcome, *notes]))


def _findings(result: Record) -> list[str]:
    if result["error"]:
        lines = [_("could not be evaluated: {error}", error=result["error"])]
    elif result["offenders"]:
        lines = [ngettext("1 offender:", "{n:,} offenders:", result["offender_count"])]
    else:
        lines = [_("observed: {value}", value=cell(result["observed"]))]
    for offender in result["offenders"][:_SHOWN_OFFENDERS]:
        known = [f"{name}={cell(value)}" for name, value in offender.items() if value is not None]
        lines.append("  " + "  ".join(known[:5]))
    if (more := result["offender_count"] - _SHOWN_OFFENDERS) > 0:
        lines.append("  " + _("and {n:,} more", n=more))
    return lines


@click.command()
@options.common
def status() -> None:
    """Show what needs attention."""
    emit(options.ledger().status(), _say_status)


def _say_status(status: Record) -> None:
    from rich.cells import set_cell_size

    slides = ngettext("1 slide", "{n:,} slides", status["slides"])
    verdicts = ", ".join(
        f"{status[f'{word}_runs']:,} {word}" for word in ("verified", "held", "waived")
    )
    unknown = _("not measured")
    ratios = (f"{name} {cell(status[name]) or unknown}" for name in ("rs", "eu"))
    latest, set_at = status["latest_gate"], status["passphrase_set_at"]
    lines = {
        _("Sources"): _("{n:,}, with {slides}", n=status["sources"], slides=slides),
        _("Runs"): _("{n:,} current: {verdicts}", n=status["runs"], verdicts=verdicts),
        _("Evidence"): ", ".join(ratios),
        _("Last gate"): f"{latest['outcome']} ({latest['subject']}), {cell(latest['recorded_at'])}"
        if latest
        else _("none yet; run groundbook gate"),
        _("Passphrase"): _("set {time}", time=cell(set_at))
        if set_at
        else _("none is set; a person sets it with groundbook passphrase"),
    }
    for heading, line in lines.items():
        say(set_cell_size(heading, 11) + line)
    say("\n" + (_("Needs attention:") if status["attention"] else _("Nothing needs attention.")))
    for item in status["attention"]:
        meaning = translated(item["meaning"])
        say(f"{item['items']:6,} {item['code']} ({item['subject']}): {meaning}")
        say(" " * 7 + _("such as {example}; see: {see}", **item))
