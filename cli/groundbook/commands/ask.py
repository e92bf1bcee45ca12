"""`groundbook ask`"""

import click

from groundbook.ask import READS, job
from groundbook.commands import jobs, options
from groundbook.commands.check import say_run
from groundbook.commands.output import emit_each, say, wants_text
from groundbook.database.session import Record
from groundbook.runs.verdicts import verdicts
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
def ask(
    question: tuple[str, ...],
    layer: str | None,
    reads: int,
    cohort: str | None,
    key: str | None,
    detach: bool,
) -> None:
    """Answer from the sources with a model, and check the answer. Exits 1 if it is held.

    A held draft is repaired once. Both attempts are recorded as runs, under one key.
    """
    asked, settings = " ".join(question), options.settings()
    request = job.request(asked, settings, layer=layer, reads=reads, key=key, cohort=cohort)
    jobs.run_or_detach(request, detach)


def report_job(run: Record) -> None:
    if wants_text():
        say(f"{(run['answer'] or '').strip()}\n")
        say_run(next(verdicts(options.ledger().database, [run["run_id"]], explain=True)))
        if len(run["attempts"]) > 1:
            say(f"This is the repair of the held draft {run['attempts'][0]}.")
    elif options.given("format") == "json":
        say(json_text(run))
    else:
        emit_each([run])
    if run["verdict"] == "held":
        raise SystemExit(1)
