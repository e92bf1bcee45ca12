"""`groundbook review`"""

from pathlib import Path
from typing import Any

import click

from groundbook.commands import jobs, options
from groundbook.commands.output import emit, exit_unless_passed, say, say_verdict, table
from groundbook.ledger import Record
from groundbook.locale import _, translated


@click.command()
@click.argument("file", nargs=-1, required=True, metavar="FILE", type=click.Path(path_type=Path))
@click.option("--work", metavar="ID", help="The work's id. Default: the file's name.")
@click.option("--title", help="The work's title.")
@click.option("--series", help="Its series. Counts are compared with the previous draft there.")
@click.option("--author", metavar="ACTOR", help="Who wrote it. No agent judges its own text.")
@click.option("--rubric", metavar="ID", help="The rubric that it is held to.")
@click.option("--meeting", metavar="ID", help="Seal the diagnoses as this meeting's predictions.")
@click.option("--held-at", metavar="TIME", help="When that meeting starts, if it is a new one.")
@click.option("--control", is_flag=True, help="Also judge a copy with its scenes shuffled.")
@click.option("--judge", metavar="ACTOR", help="The model's tag. Default: agent:MODEL.")
@click.option("--draws", type=int, help="The most votes drawn for a lens. Default: vote_draws.")
@click.option("--part-size", type=int, help="Characters a request. Default: part_characters.")
@click.option("--lenses-per-request", type=int, metavar="N", help="Default: lenses_per_request.")
@click.option("--dry-run", is_flag=True, help="Say what it would take. Store and send nothing.")
@jobs.detachable
@options.vault
@options.model
@options.common
def review(file: tuple[Path, ...], detach: bool, dry_run: bool, **order: Any) -> None:
    """Store a manuscript, have it analysed and judged by every lens, and print its page.

    FILE is TXT, Markdown, DOCX, PDF, HWP(X), Fountain or FDX. A rerun resumes, and asks nothing
    twice. Exits 1 unless its receipt passes. That says whether the review can be relied on, not
    whether the work is good.
    """
    if dry_run:
        ledger = options.ledger()
        emit(ledger.review(file, dry_run=True, **order), lambda at: say(ledger.describe_cost(at)))
    else:
        jobs.run("review", lambda ledger: ledger.review(file, detach=detach, **order), detach)


def report_job(review: Record) -> None:
    if options.given("format") == "csv":
        emit(review["verdicts"], table)
    else:
        emit(review, _say_review)
    exit_unless_passed(review["receipt"])


def _say_review(review: Record) -> None:
    say(review["page"])
    receipt = review["receipt"]
    for proof in receipt["proof"]:
        if proof["of"] == "page":
            say(_("The page is {path} in the vault.", path=proof["path"]))
    if review["cost"]:
        say(options.ledger().describe_cost(review["cost"]))
    for result in receipt["verdict"]:
        say_verdict(result["verdict"], f"{result['criterion']}: {result['found']}")
    for repair in receipt["repairs"]:
        cure = translated(repair["cure"])
        say(_("For {criterion}: {cure}", criterion=repair["criterion"], cure=cure))
    say(_("Receipt {receipt_id}: {outcome}.", **receipt))
