"""`groundbook compare` and `sample`"""

import click

from groundbook.commands import options
from groundbook.commands.output import cell, emit, plural, say, say_aside, table
from groundbook.errors import BadInput
from groundbook.ledger import Record
from groundbook.ledger.choices import METRICS


@click.command()
@click.argument("a")
@click.argument("b")
@click.option("--fail-if-worse", is_flag=True, help="Exit 1 if B is worse, or was not measured.")
@click.option(
    "--metric",
    "metrics",
    type=click.Choice(METRICS, case_sensitive=False),
    multiple=True,
    help="What --fail-if-worse goes by; may be repeated. Default: first_verified.",
)
@options.common
def compare(a: str, b: str, fail_if_worse: bool, metrics: tuple[str, ...]) -> None:
    """Say whether cohort B is better than cohort A, by their first attempts."""
    rows = options.ledger().compare(a, b)
    emit(rows, _say_comparison)
    if metrics and not fail_if_worse:
        say_aside("--metric has no effect without --fail-if-worse.")
    gated = [row for row in rows if fail_if_worse and row["metric"] in (metrics or METRICS[:1])]
    failed = [row for row in gated if row["outcome"] == "worse" or row["low"] is None]
    for row in failed:
        fault = "is worse" if row["outcome"] == "worse" else "has too few answers to be compared"
        say_aside(f"Failed: {row['cohort_b']} {fault} on {row['metric']}.")
    if failed:
        raise SystemExit(1)


def _figure(value: float | None, sign: str = "") -> str:
    return "–" if value is None else f"{value:{sign}z.3f}"


def _outcome(row: Record) -> str:
    if row["difference"] is None:
        return "not measured"
    if row["outcome"] != "unclear":
        return str(row["outcome"])
    if row["low"] is None:
        return "unclear: too few answers"
    if row["more_questions"] is None:
        return "unclear: no difference so far"
    return f"unclear: about {plural(row['more_questions'], 'more question')} would settle it"


def _say_comparison(rows: list[Record]) -> None:
    first = rows[0]
    a, b = first["cohort_a"], first["cohort_b"]
    say(
        f"B is {b} ({plural(first['answers_b'], 'first attempt')}), against A, {a}"
        f" ({first['answers_a']:,}). {plural(first['paired_questions'], 'question')} paired."
    )
    table(
        [
            {
                "metric": row["metric"],
                "a": _figure(row["a"]),
                "b": _figure(row["b"]),
                "difference": _figure(row["difference"], "+"),
                "95% interval": " to ".join(_figure(row[end], "+") for end in ("low", "high"))
                if row["low"] is not None
                else "–",
                "outcome of B": _outcome(row),
            }
            for row in rows
        ]
    )
    caveats = {caveat for row in rows for caveat in row["caveats"]}
    if "different_tiers" in caveats:
        say(
            f"They were judged at different tiers: {a} at {first['tier_a']}, {b} at"
            f" {first['tier_b']}. A deeper tier holds more. groundbook judge-support --support TIER"
            " brings both to the deeper one."
        )
    if "partly_judged" in caveats:
        say(
            "faithfulness counts only the sentences with a verdict. Unless those were drawn at"
            " random, go by groundbook show faithfulness_estimates."
        )


@click.command()
@click.argument("count", type=int, required=False, metavar="[N]")
@click.option("--cohort", help="Only this cohort's sentences. Default: every cohort's.")
@click.option("--width", type=float, help="The wanted width of the interval. Default: 0.1.")
@click.option("--skip", nargs=2, metavar="RUN SENTENCE", help="Pass a drawn sentence over.")
@options.common
def sample(
    count: int | None, cohort: str | None, width: float | None, skip: tuple[str, str] | None
) -> None:
    """Draw N more sentences at random, for a human to judge. Without N, list those that wait.

    Only verdicts on drawn sentences count in view faithfulness_estimates.
    """
    if skip and count is not None:
        raise BadInput("Give N to draw, or --skip, but not both.")
    samples = options.ledger().samples
    samples.progress(cohort, width)  # A bad width is refused before anything is stored.
    if skip:
        samples.skip(*skip)
    rows = samples.waiting(cohort) if count is None else samples.draw(count, cohort)
    if count is not None and len(rows) < count:
        say_aside(f"There were only {plural(len(rows), 'sentence')} left to draw.")

    def as_text(rows: list[Record]) -> None:
        columns = ("cohort", "run_id", "claim_id", "text")
        if waiting := [row for row in rows if row["state"] == "waiting"]:
            table([{name: row[name] for name in columns} for row in waiting])
            say("Judge them in this order, at groundbook desk or with groundbook add support.")
        if known := len(rows) - len(waiting):
            say(f"{plural(known, 'drawn sentence')} had a verdict already.")
        progress = [row for row in samples.progress(cohort, width) if row["drawn"]]
        for row in progress:
            say(f"{cell(row['cohort']) or '(no cohort)'}: {_progress(row)}")
        if not progress:
            say("Nothing is drawn yet.")

    emit(rows, as_text, ("cohort", "place", "run_id", "claim_id", "text", "state", "is_counted"))


def _progress(row: Record) -> str:
    counted = (
        f"{plural(row['verdicts'], 'verdict')} on {plural(row['population'], 'sentence')};"
        f" {row['waiting']:,} waiting, {row['skipped']:,} skipped."
    )
    if row["estimate"] is None:
        if row["verdicts"] >= row["fewest_verdicts"]:
            return f"{counted} Too many were skipped for an estimate."
        return f"{counted} An estimate takes {row['fewest_verdicts']} verdicts."
    interval = f"{row['estimate']:.1%} supported ({row['low']:.1%} to {row['high']:.1%})"
    more = f" A width of {row['width']:g} takes about {row['more_verdicts']:,} more."
    if row["verdicts"] + row["more_verdicts"] > row["population"]:
        more = f" A width of {row['width']:g} takes more sentences than the cohort has."
    return f"{interval}, from {counted}{more * bool(row['more_verdicts'])}"
