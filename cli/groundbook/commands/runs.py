"""`groundbook check`"""

import gc
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

import click

from groundbook.commands import options
from groundbook.commands.output import (
    cell,
    emit_each,
    flattened,
    say,
    say_verdict,
)
from groundbook.ledger import Record
from groundbook.ledger.runs import SHAPES
from groundbook.locale import N_, _, explained, ngettext, translated

_PROBLEM = itemgetter("problem")
_CAVEATS = {
    "own_text": N_("(rests on its agent's own text)"),
    "reads_unknown": N_("(nothing shows what it read)"),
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
            explain=options.wants_text(),
            shape=shape,
        ):
            counts[run["verdict"]] += 1
            doubts += run["doubtful_sentences"]
            yield run

    if options.wants_text():
        told: set[str] = set()
        for run in counted():
            say_run(run | {"notes": [note for note in run["notes"] if note not in told]})
            told.update(run["notes"])
        totals = ", ".join(
            f"{counts[word]:,} {word}" for word in ("verified", "held", "waived") if counts[word]
        )
        if doubts:
            totals += "; " + ngettext("1 sentence in doubt", "{n:,} sentences in doubt", doubts)
        runs = ngettext("1 run", "{n:,} runs", counts.total())
        say(f"\n{runs}: {totals}." + (" " + _("Nothing was stored.")) * dry_run)
    else:
        emit_each(counted())
    if counts["waived"] and ledger.settings.strict:
        say(_("This check is strict, so a run that was waived earlier still fails it."), err=True)
    if counts["held"] or (counts["waived"] and ledger.settings.strict):
        raise SystemExit(1)


def say_run(run: Record) -> None:
    run = flattened(run)
    rs = f"rs {run['supported_sentences']}/{run['statements']}"
    eu = _("eu not measured") if run["eu"] is None else f"eu {run['used_reads']}/{run['reads']}"
    facts = [run["run_id"], *([_("declines to answer")] if run["is_declined"] else [rs, eu])]
    facts.append(_("by {tier}", tier=run["support_basis"]))
    if run["judged_sentences"]:
        facts.append(f"faithfulness {run['faithful_sentences']}/{run['judged_sentences']}")
    if run["key"] and not run["key"].startswith("content-"):
        facts.append(run["key"])
    if not run["is_current"]:
        facts.append(_("(withdrawn)") if run["is_withdrawn"] else _("(not the newest attempt)"))
    if run["trusted_tier"] is None:
        facts.append(_("(provisional)"))
    facts += [translated(_CAVEATS[caveat]) for caveat in run["caveats"]]
    doubts = run["doubtful_sentences"]
    doubt = ", " + _("{n} in doubt", n=doubts) if doubts else ""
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
        code, _colon, subject = warning.partition(": ")
        warned[code].append(cell(subject))
    for problem in sentence["problems"]:
        culprits = sorted(_culprit(row, problem) for row in sentence["culprits"][problem])
        _say_code(problem, " ".join([problem, *culprits, *warned.pop(problem, [])]))
        if problem == "uncited" and (slide := sentence["suggestion"]):
            hint = _(
                "Likeliest of the slides read: {slide}. Cite it only if it says so.", slide=slide
            )
            say(f"     → {hint}")
    is_held = sentence["lacks_support"]
    if sentence["is_in_doubt"]:
        say("     " + _("in doubt: {meaning}", meaning=explained("in_doubt")["meaning"]))
    if (is_held or sentence["is_in_doubt"]) and sentence["support_excerpt"]:
        say("     " + _('The slide says: "{text}"', text=cell(sentence["support_excerpt"])))
    if is_held and (slide := sentence["suggestion"]):
        say("     → " + _("{slide} was read too, and does support it.", slide=slide))
    for code, subjects in warned.items():
        if code.startswith("unmatched_") and "changed_figure" in sentence["problems"]:
            continue  # The hold has said more than this would.
        _say_code(code, " ".join([code, *subjects, _("(warning)")]))


def _culprit(row: Record, problem: str) -> str:
    if "term" in row:
        return f'"{row["term"]}"'
    if "reasons" in row:
        return f"({cell('; '.join(row['reasons']))})"
    if (cited := row["marker"]) is None:
        return _("(a malformed marker, or an impossible range)")
    return f"{cited} ({row['lineage']})" if problem == "mixed_lineage" else cited


def _say_code(code: str, heading: str) -> None:
    wording = explained(code)
    say(f"     {heading}: {wording['meaning']}\n     → {wording['cure']}")
