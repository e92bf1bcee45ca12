"""`groundbook judge-support` and `fit-support`"""

from itertools import groupby
from operator import itemgetter

import click

from groundbook.commands import jobs, options
from groundbook.commands.output import cell, emit, plural, say, say_verdict, table
from groundbook.errors import BadInput, OutOfReach
from groundbook.ledger import Record
from groundbook.locale import _, ngettext

_SENTENCE = itemgetter("run_id", "position", "text")
_OUTCOMES = {
    "supported": "supported",
    "unsupported": "unsupported",
    "unsure": "unsure",
    "failed": "failed",
    "no_text": "with no text to judge by",
    "already_judged": "judged earlier",
}


@click.command("judge-support")
@click.argument("runs", nargs=-1, metavar="[RUN]...")
@click.option("--nli", metavar="NAME", help="Ask this local entailment model: a name or a folder.")
@click.option("--votes", default=1, show_default=True, help="The model's votes on each sentence.")
@jobs.detachable
@options.support
@options.model
@options.common
def judge_support(runs: tuple[str, ...], nli: str | None, votes: int, detach: bool) -> None:
    """Judge whether the slides say what each sentence says. Default: all current runs.

    With no endpoint, or with --support, it takes the runs that were checked at a lower tier
    further, and goes on where it was stopped. With an endpoint, that model votes on each sentence.
    Exits 4 if a model failed on any; run it again for those.
    """
    if nli is not None and (options.given("model") or options.given("model_url")):
        raise BadInput("--nli and --model name two judges. Give one at a time.")
    tier = options.given("support")
    jobs.run(
        "judge-support",
        lambda ledger: ledger.judge_support(
            *runs, nli=nli, votes=votes, support=tier, detach=detach
        ),
        detach,
    )


def _as_text(result: Record) -> None:
    for (run_id, position, text), votes in groupby(result["rejections"], _SENTENCE):
        say_verdict("no", f"{run_id}  {position}. {cell(text)}")
        for reason in dict.fromkeys(vote["reason"] for vote in votes):
            say(f"{'':11}{cell(reason)}")
    for row in result["failures"]:
        say_verdict("failed", f"{row['run_id']}  sentence {row['claim_id']}: {row['error']}")
    said = [f"{result[name]:,} {words}" for name, words in _OUTCOMES.items() if result[name]]
    whose = f"Votes of {result['judge']} on {plural(result['runs'], 'run')}"
    say(f"{whose}: {', '.join(said) or 'no sentence'}.")
    if result["own_runs"]:
        say(f"It wrote {plural(result['own_runs'], 'run')} itself, which another must judge.")


def _say_totals(result: Record) -> None:
    if not result["runs"]:
        say(_("Every run is already judged at {tier}.", tier=result["tier"]))
        return
    said = _(
        "Judged {runs} at {tier}: {verified:,} verified, {held:,} held; {doubts}.",
        runs=ngettext("1 run", "{n:,} runs", result["runs"]),
        tier=result["tier"],
        verified=result["verified_runs"],
        held=result["held_runs"],
        doubts=ngettext(
            "1 sentence in doubt", "{n:,} sentences in doubt", result["doubtful_sentences"]
        ),
    )
    say(said)


def report_job(result: Record) -> None:
    is_tier = "tier" in result
    emit(result, _say_totals if is_tier else _as_text)
    if result["failed"]:
        raise OutOfReach(
            f"The judge failed on {plural(result['failed'], 'run' if is_tier else 'vote')}. The"
            " others are stored, and the same command asks only for what is missing."
        )


@click.command("fit-support")
@click.option("--adopt", is_flag=True, help="Put the proposed thresholds in force, as a human.")
@options.common
def fit_support(adopt: bool) -> None:
    """Fit the local judge's thresholds to humans' verdicts, and try them on held-out ones."""
    result = options.ledger().fit_support(adopt=adopt)
    if options.given("format") == "csv":
        emit(result["confusion"], table)
    else:
        emit(result, _say_fit)


def _say_fit(result: Record) -> None:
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
