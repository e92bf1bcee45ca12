"""`groundbook check`"""

import gc
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

import click

from groundbook import project
from groundbook.commands import options
from groundbook.commands.output import (
    cell,
    emit_each,
    flattened,
    plural,
    say,
    say_verdict,
    wants_text,
)
from groundbook.ledger import Record
from groundbook.ledger.runs import SHAPES

_PROBLEM = itemgetter("problem")
_CAVEATS = {
    "own_text": "(rests on its agent's own text)",
    "reads_unknown": "(nothing shows what it read)",
}


@click.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--from", "shape", metavar="SHAPE", help=f"{', '.join(SHAPES)}. Default: recognised.")
@click.option("--sources", multiple=True, metavar="PATH", help="Add these sources first.")
@click.option("--read", multiple=True, metavar="SLIDES", help="What was read, as in deck:3-5.")
@click.option("--agent", help="Who wrote the answer.")
@click.option("--cohort", help="The group to count it in, such as a prompt's version.")
@click.option("--question", help="What was asked.")
@click.option("--key", help="What this is an attempt at. Default for a draft: its path.")
@click.option(
    "--strict-figures", is_flag=True, help="Hold on a number or quotation that no cited slide has."
)
@click.option("--dry-run", is_flag=True, help="Judge, and store nothing.")
@options.support
@options.strictness
@options.model
@options.common
def check(
    files: tuple[str, ...],
    sources: tuple[str, ...],
    strict_figures: bool,
    dry_run: bool,
    shape: str | None,
    **defaults: object,
) -> None:
    """Record answers and say which may go out. Exits 1 if any is held.

    A .md or .txt file is one answer; .jsonl, .json, .csv and .xlsx hold runs, or another tool's
    log; - is standard input. The options that describe an answer also fill in what a run leaves
    out.
    """
    gc.set_threshold(100_000)  # A large file makes millions of tuples, and no cycles to find.
    ledger = options.ledger()
    defaults["read"] = defaults["read"] or None
    counts = Counter[str]()

    doubts = 0

    def counted() -> Iterator[Record]:
        nonlocal doubts
        for run in ledger.check_each(
            files,
            defaults,
            sources=sources,
            strict_figures=strict_figures,
            dry_run=dry_run,
            explain=wants_text(),
            shape=shape,
        ):
            counts[run["verdict"]] += 1
            doubts += run["doubtful_sentences"]
            yield run

    if wants_text():
        told: set[str] = set()
        for run in counted():
            say_run(run | {"notes": [note for note in run["notes"] if note not in told]})
            told.update(run["notes"])
        totals = ", ".join(
            f"{counts[word]:,} {word}" for word in ("verified", "held", "waived") if counts[word]
        )
        totals += f"; {plural(doubts, 'sentence')} in doubt" if doubts else ""
        say(f"\n{plural(counts.total(), 'run')}: {totals}.{' Nothing was stored.' * dry_run}")
    else:
        emit_each(counted())
    if counts["waived"] and ledger.settings.strict:
        say("This check is strict, so a run that was waived earlier still fails it.", err=True)
    if counts["held"] or (counts["waived"] and ledger.settings.strict):
        raise SystemExit(1)


def say_run(run: Record) -> None:
    run = flattened(run)
    rs = f"rs {run['supported_sentences']}/{run['statements']}"
    eu = "eu not measured" if run["eu"] is None else f"eu {run['used_reads']}/{run['reads']}"
    facts = [run["run_id"], *(["declines to answer"] if run["is_declined"] else [rs, eu])]
    facts.append(f"by {run['support_basis']}")
    if run["judged_sentences"]:
        facts.append(f"faithfulness {run['faithful_sentences']}/{run['judged_sentences']}")
    if run["key"] and not run["key"].startswith("content-"):
        facts.append(run["key"])
    if not run["is_current"]:
        facts.append("(withdrawn)" if run["is_withdrawn"] else "(not the newest attempt)")
    if run["trusted_tier"] is None:
        facts.append("(provisional)")
    facts += [_CAVEATS[caveat] for caveat in run["caveats"]]
    doubt = f", {run['doubtful_sentences']} in doubt" if run["doubtful_sentences"] else ""
    say_verdict(run["verdict"], " " * bool(doubt) + "  ".join(facts), doubt)
    for note in run["notes"]:
        say(f"  {cell(note)}")
    if "no_sentences" in run["problems"]:
        _say_code("no_sentences", "no_sentences")
    for problem, holds in groupby(sorted(run["holds"], key=_PROBLEM), _PROBLEM):
        _say_code(problem, " ".join([problem, *(f'"{cell(hold["detail"])}"' for hold in holds)]))
    for sentence in run["details"]:
        _say_sentence(sentence)


def _say_sentence(sentence: Record) -> None:
    say(f"  {sentence['position']}. {cell(sentence['text'])}")
    warned: dict[str, list[str]] = defaultdict(list)
    for warning in sentence["warnings"]:
        code, _, subject = warning.partition(": ")
        warned[code].append(cell(subject))
    for problem in sentence["problems"]:
        culprits = sorted(_culprit(row, problem) for row in sentence["culprits"][problem])
        _say_code(problem, " ".join([problem, *culprits, *warned.pop(problem, [])]))
        if problem == "uncited" and (slide := sentence["suggestion"]):
            say(f"     → Likeliest of the slides read: {slide}. Cite it only if it says so.")
    is_held = sentence["lacks_support"]
    if sentence["is_in_doubt"]:
        say(f"     in doubt: {project.seed('codes')['in_doubt']['meaning']}")
    if (is_held or sentence["is_in_doubt"]) and sentence["support_excerpt"]:
        say(f'     The slide says: "{cell(sentence["support_excerpt"])}"')
    if is_held and sentence["suggestion"]:
        say(f"     → {sentence['suggestion']} was read too, and does support it.")
    for code, subjects in warned.items():
        if code.startswith("unmatched_") and "changed_figure" in sentence["problems"]:
            continue  # The hold has said more than this would.
        _say_code(code, " ".join([code, *subjects, "(warning)"]))


def _culprit(row: Record, problem: str) -> str:
    if "term" in row:
        return f'"{row["term"]}"'
    if "reasons" in row:
        return f"({cell('; '.join(row['reasons']))})"
    if (cited := row["marker"]) is None:
        return "(a malformed marker, or an impossible range)"
    return f"{cited} ({row['lineage']})" if problem == "mixed_lineage" else cited


def _say_code(code: str, heading: str) -> None:
    wording = project.seed("codes")[code]
    say(f"     {heading}: {wording['meaning']}\n     → {wording['cure']}")
