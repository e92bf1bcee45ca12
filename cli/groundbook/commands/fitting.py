"""`groundbook fit-support`"""

import click

from groundbook.commands import options
from groundbook.commands.output import emit, plural, say, table
from groundbook.database.session import Record


@click.command("fit-support")
@click.option("--adopt", is_flag=True, help="Put the proposed thresholds in force, as a human.")
@options.common
def fit_support(adopt: bool) -> None:
    """Fit the local judge's thresholds to humans' verdicts, and try them on held-out ones."""
    result = options.ledger().fit_support(adopt=adopt)
    if options.given("format") == "csv":
        emit(result["confusion"], table)
    else:
        emit(result, _as_text)


def _as_text(result: Record) -> None:
    say(
        f"Fitted on {plural(result['fitted_sentences'], 'sentence')}. On"
        f" {result['held_out_sentences']:,} others, which were held out:"
    )
    table(result["confusion"])
    if result["fit_id"] is None:
        say("Nothing has changed. To adopt the proposal, add --adopt --by human:NAME.")
    else:
        say(f"Adopted as fit {result['fit_id']}. Every run is counted by the new thresholds.")
    say("The verdicts that an adopted fit was fitted on do not count in faithfulness_estimates.")
