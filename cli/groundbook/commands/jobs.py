"""`worker` and `jobs`, and what every command that runs a job shares."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

import click

from groundbook.commands import options
from groundbook.commands.groups import Group
from groundbook.commands.output import cell, emit, say, table
from groundbook.errors import BadInput
from groundbook.ledger import Ledger, Record
from groundbook.writers import terminal

if TYPE_CHECKING:
    from groundbook.ledger.types import Progress

# For each kind of job, the module whose `report_job` prints its result and sets the exit status.
REPORTERS = {
    "ask": "ask",
    "inbox": "vault",
    "judge-support": "support",
    "review": "review",
    "wiki": "edits",
}

detachable = click.option(
    "--detach", is_flag=True, help="Leave the job to a worker, and print its id at once."
)


def run(kind: str, call: Callable[[Ledger], Record], detach: bool = False) -> None:
    """The body of a command whose `call` may be a job of this kind."""
    if detach and any(map(options.given, options.OF_THE_MODEL)):
        raise BadInput(
            "A detached job uses the model of the worker that runs it. Give the model's options to"
            " groundbook worker, or leave --detach out."
        )
    ledger = options.ledger()
    with _watcher() as watcher, ledger.jobs.watching(watcher):
        result = call(ledger)
    if not (detach and "lane" in result):  # An edit that only had to be finished is not queued.
        _report(kind, result)
        return
    job_id = result["job_id"]
    emit(result, lambda _: say(str(job_id)))
    say(f"Queued for groundbook worker. For the result: groundbook jobs wait {job_id}", err=True)


def _report(kind: str, result: Record) -> None:
    if kind in REPORTERS:
        import_module(f"groundbook.commands.{REPORTERS[kind]}").report_job(result)
    else:
        emit(result, lambda row: table([row]))


@contextmanager
def _watcher() -> Iterator[Callable[["Progress"], None]]:
    """Progress on stderr: a spinner on a terminal, and else a line for each step."""
    said, spinner = "", None

    def watch(progress: "Progress") -> None:
        nonlocal said, spinner
        counted = progress.done is not None and progress.total
        line = cell(progress.step) + (f" ({progress.done}/{progress.total})" if counted else "")
        if sys.stderr.isatty() or spinner:
            from rich.console import Console
            from rich.text import Text

            # Not before the first step, since the call may ask for the passphrase.
            if not spinner:
                spinner = stack.enter_context(
                    Console(file=terminal.unguarded(sys.stderr)).status("Starting")
                )
                terminal.guard()  # Rich has put streams of its own in place, which obey escapes.
            spinner.update(Text(line))
        elif line != said:  # A job that waits repeats its step, to learn if it is still wanted.
            say(said := line, err=True)

    with ExitStack() as stack:
        yield watch


@click.command()
@click.option("--lane", "lanes", multiple=True, metavar="LANE", help="Only this lane's jobs.")
@click.option("--once", is_flag=True, help="Stop when no job is due, instead of waiting for more.")
@options.support
@options.model
@options.common
def worker(lanes: tuple[str, ...], once: bool) -> None:
    """Run queued jobs, and those whose worker died. Lanes run side by side.

    Under the owner's or a human's role it also judges the runs that none has judged at its tier.
    It is safe to stop at any moment, and to run several at once.
    """
    ended: list[Record] = []
    is_log = not options.wants_text()  # Asked here, since a lane's thread has no click context.

    def on_end(job: Record) -> None:
        said = f"Job {job['job_id']} ({job['kind']}): {job['state']}. {cell(job['error'])}"
        say(said.rstrip(), err=is_log)
        if once:
            ended.append(job)

    jobs = options.ledger().jobs
    if not once:
        say("Waiting for jobs. Ctrl-C stops.", err=True)
    jobs.work(lanes=lanes, once=once, on_end=on_end)
    emit(ended, lambda rows: None if rows else say("No job was run."))


@click.group(cls=Group)
@options.common
def jobs() -> None:
    """Wait for a job, or cancel it. `show jobs` lists them."""


@jobs.command()
@click.argument("job_id", type=int)
@options.model
@options.common
def wait(job_id: int) -> None:
    """Print a job's result as its command would have. If no worker has it, run it here."""
    queue = options.ledger().jobs
    with _watcher() as watcher:
        result = queue.wait(job_id, watcher)
    _report(queue.status(job_id)["kind"], result)


@jobs.command()
@click.argument("job_id", type=int)
@click.option("--forget", is_flag=True, help="Also delete its payload, result and error.")
@options.common
def cancel(job_id: int, forget: bool) -> None:
    """Cancel a queued job, or ask a started one to stop at its next step."""

    def as_text(job: Record) -> None:
        state = f"is {job['state']}" if job["finished_at"] else "will stop at its next step"
        say(f"Job {job_id} {state}.{' Its texts are deleted.' * forget}")

    emit(options.ledger().jobs.cancel(job_id, forget=forget), as_text)
