"""`groundbook memory` and `groundbook packet`: what goes back into a model's input."""

import textwrap

import click

from groundbook.commands import options
from groundbook.commands.output import cell, emit, say
from groundbook.ledger import Record


@click.command()
@options.common
def memory() -> None:
    """Print the agent's standing memory, for a prompt: its pointers and past mistakes."""
    ledger = options.ledger()

    def as_text(entries: list[Record]) -> None:
        if entries:
            say(ledger.memory().removesuffix("\n"))
        else:
            say("Memory is empty. Fill a slot with groundbook add pointers.", err=True)

    emit(ledger.memory_entries(), as_text)


@click.command()
@click.argument("run_id", metavar="RUN")
@click.option("--budget", type=click.IntRange(1), metavar="CHARS", help="Default: packet_chars.")
@click.option("--audit", is_flag=True, help="Everything: each step, hash, revision and actor.")
@options.common
def packet(run_id: str, budget: int | None, audit: bool) -> None:
    """Print a run's evidence: markers and excerpts within a budget, or all of it."""
    if audit and budget:
        raise click.UsageError("--audit prints everything, so it takes no --budget.")
    if audit:
        emit(options.ledger().audit(run_id), _say_audit)
    else:
        made = options.ledger().packet(run_id, budget=budget)
        emit(made, lambda _: say(made["text"].removesuffix("\n")))


def _say_facts(row: Record, *names: str, indent: str = "") -> None:
    for name in names:
        if row[name] is not None:
            say(f"{indent}{name:16} {cell(row[name])}")


def _say_audit(run: Record) -> None:
    _say_facts(
        run,
        *("run_id", "key", "kind", "question", "answer", "agent", "cohort", "created_at"),
        *("recorded_at", "recorded_by", "content_sha256", "reads_basis", "is_current"),
        *("verdict_at_check", "verdict", "hold_reason"),
    )
    texts = dict.fromkeys(_place(step) for step in run["steps"] if step["source"])
    numbers = {place: f"E{number}" for number, place in enumerate(texts, 1)}

    say("\nSentences")
    for sentence in run["details"]:
        say(f"  {sentence['position']}. {cell(sentence['text'])}")
        _say_facts({"problems": sentence["problems"] or None}, "problems", indent="     ")
        for step in run["steps"]:
            if step["claim_id"] == sentence["claim_id"] and step["status"]:
                say(f"     {step['marker']} {step['status']} {numbers.get(_place(step), '')}")

    say("\nSteps")
    for step in run["steps"]:
        sentence = f" in sentence {step['claim_id']}" if step["claim_id"] else ""
        stamp = f"{cell(step['recorded_at'])}  {step['recorded_by']}"
        say(f"  #{step['seq']}  {stamp}  {step['step']} {step['marker']}{sentence}")

    for title in ("flags", "waivers", "withdrawals"):
        for row in run[title]:
            say(f"\n{title.capitalize()[:-1]}")
            _say_facts(row, *(name for name in row if name != "run_id"), indent="  ")

    say("\nEvidence, as it stood when the run was recorded")
    for place, step in {_place(step): step for step in run["steps"] if step["source"]}.items():
        say(f"  {numbers[place]} {step['marker']}")
        _say_facts(
            step,
            *("source", "revision", "revised_at", "location", "file_sha256", "first_slide"),
            *("current_source", "current_slide", "text_sha256"),
            indent="     ",
        )
        say(textwrap.indent(step["text"] or "(no text)", "     | ", lambda _: True))


def _place(step: Record) -> tuple[object, ...]:
    return step["source"], step["slide"], step["revision"], step["text_sha256"]
