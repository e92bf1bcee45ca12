"""`groundbook meetings`"""

import click

from groundbook.commands import options
from groundbook.commands.groups import Group
from groundbook.commands.output import cell, emit, say, table
from groundbook.ledger import Record

_meeting = click.argument("meeting_id", metavar="MEETING")
_finding = click.argument("finding", metavar="FINDING")


@click.group(cls=Group)
@options.common
def meetings() -> None:
    """A meeting's worksheet: seal diagnoses before it, and match its findings after it.

    Name a diagnosis, prediction or finding by its label on the worksheet, such as D2, P1 or F3.
    `add meetings` adds a meeting, and `show meetings` lists them.
    """


@meetings.command()
@_meeting
@options.common
def show(meeting_id: str) -> None:
    """Print the worksheet."""
    _print(options.ledger().meetings.worksheet(meeting_id))


@meetings.command()
@_meeting
@click.argument("diagnoses", nargs=-1, required=True, metavar="DIAGNOSIS...")
@click.option("--only", is_flag=True, help="Take back the predictions of all other diagnoses.")
@options.common
def seal(meeting_id: str, diagnoses: tuple[str, ...], only: bool) -> None:
    """Seal these diagnoses as the meeting's predictions."""
    _print(options.ledger().meetings.seal(meeting_id, *diagnoses, only=only))


@meetings.command()
@_meeting
@click.argument("predictions", nargs=-1, required=True, metavar="PREDICTION...")
@options.common
def unseal(meeting_id: str, predictions: tuple[str, ...]) -> None:
    """Take predictions back before the meeting begins."""
    _print(options.ledger().meetings.unseal(meeting_id, *predictions))


@meetings.command()
@_meeting
@click.argument("held_at", metavar="TIME")
@options.common
def move(meeting_id: str, held_at: str) -> None:
    """Give the meeting another time, which may be `now`."""
    _print(options.ledger().meetings.move(meeting_id, held_at))


@meetings.command()
@_meeting
@click.argument("text")
@click.argument("predictions", nargs=-1, metavar="[PREDICTION]...")
@click.option(
    "--scale", required=True, type=click.Choice(["scene", "episode"]), help="How far it reaches."
)
@options.common
def find(meeting_id: str, text: str, predictions: tuple[str, ...], scale: str) -> None:
    """Record a flaw that the meeting found, with the predictions about the same spot."""
    _print(options.ledger().meetings.find(meeting_id, text, scale=scale, predictions=predictions))


@meetings.command()
@_meeting
@_finding
@click.argument("predictions", nargs=-1, required=True, metavar="PREDICTION...")
@click.option("--only", is_flag=True, help="Take back the finding's other matches.")
@options.common
def match(meeting_id: str, finding: str, predictions: tuple[str, ...], only: bool) -> None:
    """Match a finding to predictions."""
    _print(options.ledger().meetings.match(meeting_id, finding, *predictions, only=only))


@meetings.command()
@_meeting
@_finding
@click.argument("predictions", nargs=-1, required=True, metavar="PREDICTION...")
@options.common
def unmatch(meeting_id: str, finding: str, predictions: tuple[str, ...]) -> None:
    """Take a match back. The earlier row stays in the ledger."""
    _print(options.ledger().meetings.unmatch(meeting_id, finding, *predictions))


def _print(sheet: Record) -> None:
    if options.given("format") == "csv":
        emit([*sheet["predictions"], *sheet["missed"]], table)
    else:
        emit(sheet, _say_sheet)


def _say_sheet(sheet: Record) -> None:
    def line(row: Record, state: str) -> str:
        about = (row.get("kind"), row["scale"], row.get("lens_id"))
        said = f"{', '.join(map(cell, filter(None, about)))}: {cell(row['text'])}"
        return f"  {row['label']:4} {state:18} {said}"

    labels = {row["prediction_id"]: row["label"] for row in sheet["predictions"]}
    when = f"{'began' if sheet['has_begun'] else 'begins'} {cell(sheet['held_at'])}"
    say(f"{cell(sheet['meeting_id'])}, on {cell(sheet['work_id'])}, {when}.")
    lists = {
        "Diagnoses": [
            line(row, f"sealed as {labels[row['prediction_id']]}" if row["is_chosen"] else "-")
            for row in sheet["diagnoses"]
        ],
        "Predictions": [
            line(row, row["outcome"] + " (unsealed)" * (not row["sealed"]))
            for row in sheet["predictions"]
        ],
        "Findings": [
            line(row, " ".join(labels[each] for each in row["prediction_ids"]) or "missed")
            for row in sheet["findings"]
        ],
    }
    del lists["Diagnoses" if sheet["has_begun"] else "Findings"]
    for heading, lines in lists.items():
        say("\n".join([f"\n{heading}", *(lines or ["  None."])]))
