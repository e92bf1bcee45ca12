"""Erasing text that should never have been stored."""

import shlex
from functools import partial
from itertools import groupby

import click

from groundbook.commands import consent, options
from groundbook.commands.options import common
from groundbook.commands.output import emit, flattened, say
from groundbook.ledger import Record

_MOST_NAMED = 10


@click.command()
@click.argument("kind", type=click.Choice(["run", "source"]))
@click.argument("name", metavar="ID")
@click.option(
    "--quote",
    "quotes",
    metavar="WORDS",
    multiple=True,
    help="Also erase these words from every remark, and list where else they stand. Repeatable.",
)
@click.option("--dry-run", is_flag=True, help="Say what would be erased and spared.")
@click.option("--yes", is_flag=True, help="Really erase it, and ask nothing.")
@common
def forget(kind: str, name: str, quotes: tuple[str, ...], dry_run: bool, yes: bool) -> None:
    """Erase the text of a run or a source for good. Only the ledger's owner may.

    ID is a run's id or a source's name. Ids, names, hashes and counts stay, and a receipt is left.
    """
    erase = partial(options.ledger().forget, kind, name, quotes=quotes)
    if not (yes or dry_run):
        consent.require_terminal(
            f"This erases the text of {kind} {name} for good. Add --yes to do it, or --dry-run to"
            " see what it would reach."
        )
        say(_described(flattened(erase(dry_run=True))), err=True)
        consent.require("Erase it for good?")
    emit(erase(dry_run=dry_run), lambda result: say(_described(result)))


def _described(result: Record) -> str:
    is_done = not result["is_dry_run"]
    subjects = [f"{kind} {name}" for kind in ("source", "run") for name in result[f"{kind}s"]]
    lines = [f"{'Forgot' if is_done else 'Would forget'} {', '.join(subjects)}."]
    lines += [f"  {row['place']}: {row['rows']:,}" for row in result["erased"]]
    if not result["erased"]:
        lines.append("  Nothing is left to erase.")
    for why, rows in groupby(result["spared"], lambda row: row["why"]):
        names = [f"{row['kind']} {row['name']}" for row in rows]
        lines += [f"Spared. {why}", *(f"  {name}" for name in names[:_MOST_NAMED])]
        if len(names) > _MOST_NAMED:
            lines.append(f"  and {len(names) - _MOST_NAMED:,} more, which --format json lists")
    lines += ["Out of reach:", *(f"  {place}" for place in result["out_of_reach"])]
    if is_done:
        lines += [
            f"Run {run_id} is held until a new attempt replaces it, or a human withdraws it:\n"
            f"  groundbook add withdrawals --run-id {shlex.quote(run_id)} --reason Forgotten"
            " --by human:NAME"
            for run_id in result["held_runs"]
        ]
        lines.append(f"The receipt is number {result['receipt_id']}.")
    return "\n".join(lines)
