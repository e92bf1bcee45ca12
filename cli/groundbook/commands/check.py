"""`groundbook check`"""

from collections import Counter
from collections.abc import Iterator

import click

from groundbook import project
from groundbook.commands import options
from groundbook.commands.output import cell, emit_each, plural, say, say_verdict, wants_text
from groundbook.database.session import Record
from groundbook.readers.markers import NOWHERE, marker


@click.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--sources", multiple=True, metavar="PATH", help="Add these sources first.")
@click.option("--read", multiple=True, metavar="SLIDES", help="What was read, as in deck:3-5.")
@click.option("--agent", help="Who wrote the answer.")
@click.option("--cohort", help="The group to count it in, such as a prompt's version.")
@click.option("--question", help="What was asked.")
@click.option("--key", help="What this is an attempt at. Default for a draft: its path.")
@click.option("--dry-run", is_flag=True, help="Judge, and store nothing.")
@options.strictness
@options.common
def check(
    files: tuple[str, ...], sources: tuple[str, ...], dry_run: bool, **defaults: object
) -> None:
    """Record answers and say which may go out. Exits 1 if any is held.

    A .md or .txt file is one answer; .jsonl and .json hold runs; - is standard input. The options
    that describe an answer also fill in what a run leaves out.
    """
    ledger = options.ledger()
    defaults["read"] = defaults["read"] or None
    counts = Counter[str]()

    def counted() -> Iterator[Record]:
        for run in ledger.check_each(
            files, defaults, sources=sources, dry_run=dry_run, explain=wants_text()
        ):
            counts[run["verdict"]] += 1
            yield run

    if wants_text():
        for run in counted():
            say_run(run)
        totals = ", ".join(
            f"{counts[word]:,} {word}" for word in ("verified", "held", "waived") if counts[word]
        )
        say(f"\n{plural(counts.total(), 'run')}: {totals}.{' Nothing was stored.' * dry_run}")
    else:
        emit_each(counted())
    if counts["waived"] and ledger.settings.strict:
        say("This check is strict, so a run that was waived earlier still fails it.", err=True)
    if counts["held"] or (counts["waived"] and ledger.settings.strict):
        raise SystemExit(1)


def say_run(run: Record) -> None:
    rs = f"rs {run['supported_sentences']}/{run['sentences']}"
    eu = "eu not measured" if run["eu"] is None else f"eu {run['used_reads']}/{run['reads']}"
    facts = [run["run_id"], rs, eu]
    if run["key"] and not run["key"].startswith("content-"):
        facts.append(run["key"])
    if not run["is_current"]:
        facts.append("(withdrawn)" if run["is_withdrawn"] else "(not the newest attempt)")
    say_verdict(run["verdict"], "  ".join(facts))
    if not run["sentences"]:
        _say_code("no_sentences", "no_sentences")
    for sentence in run["details"]:
        say(f"  {sentence['position']}. {cell(sentence['text'])}")
        for problem in sentence["problems"]:
            culprits = sorted(_culprit(row, problem) for row in sentence["culprits"][problem])
            _say_code(problem, " ".join([problem, *culprits]))
        for warning in sentence["warnings"]:
            code, _, subject = warning.partition(": ")
            _say_code(code, f"warning {subject}")


def _culprit(row: Record, problem: str) -> str:
    if "term" in row:
        return f'"{row["term"]}"'
    if row["slide"] == NOWHERE:
        return "(a malformed marker, or an impossible range)"
    cited = marker(None if row["is_passage"] else row["source"], row["slide"])
    return f"{cited} ({row['lineage']})" if problem == "mixed_lineage" else cited


def _say_code(code: str, heading: str) -> None:
    wording = project.seed("codes")[code]
    say(f"     {heading}: {wording['meaning']}\n     → {wording['cure']}")
