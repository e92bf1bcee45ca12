"""`groundbook ask`"""

from typing import Any

import click

from groundbook.commands import jobs, options
from groundbook.commands.output import emit_each, say
from groundbook.commands.runs import say_run
from groundbook.ledger import Record
from groundbook.ledger.ask import READS
from groundbook.locale import _
from groundbook.writers.json_values import json_text


@click.command()
@click.argument("question", nargs=-1, required=True)
@click.option("--layer", metavar="LAYER", help="Only slides of this layer, such as source.")
@click.option("--reads", default=READS, show_default=True, help="Slides that the model reads.")
@click.option("--cohort", help="The group to count it in, such as a prompt's version.")
@click.option("--key", help="What this is an attempt at. Default: made from the question.")
@jobs.detachable
@options.support
@options.strictness
@options.model
@options.common
def ask(question: tuple[str, ...], detach: bool, **given: Any) -> None:
    """Answer from the sources with a model, and check the answer. Exits 1 if it is held.

    A held draft is repaired once. Both attempts are recorded as runs, under one key.
    """
    jobs.run("ask", lambda ledger: ledger.ask(" ".join(question), detach=detach, **given), detach)


def report_job(run: Record) -> None:
    if options.wants_text():
        say(f"{(run['answer'] or '').strip()}\n")
        say_run(*options.ledger().explain(run["run_id"]))
        if len(run["attempts"]) > 1:
            say(_("This is the repair of the held draft {run}.", run=run["attempts"][0]))
    elif options.given("format") == "json":
        say(json_text(run))
    else:
        emit_each([run])
    if run["verdict"] == "held":
        raise SystemExit(1)
