"""What the ledger makes of a log that was read."""

from datetime import UTC
from pathlib import Path

import pytest
from tests.helpers import pick, write
from tests.readers.logs.test_reading import ASKED, REST, RYE, completion, exchange, system

from groundbook import Refused

CASES = Path(__file__).parent / "cases"  # model-written, after public bug reports
HELD = {
    "anthropic-paused-turn": "uncited",
    "anthropic-pdf-changed-figure": "changed_figure",
    "doc-marker-to-nowhere": "unknown_source",
    "langfuse-nothing-found": "not_read",
    "langfuse-search-tool-text": "not_read",
    "marker-in-reasoning": "uncited",
    "openai-contexts-beside-reply": "not_read",
    "openai-cut-off": "incomplete",
    "openai-slides-in-prompt": "not_read",
    "openllmetry-unread": "not_read",
    "promptfoo-context-file": "changed_figure",
    "table-in-a-cell": "unknown_source",
}


def test_each_case_is_held_for_its_reason_or_verified(ledger):
    ledger.sources.add(CASES / "deck.md")
    files = sorted(CASES.glob("*/*"))
    # Several of them share an id.
    runs = [
        run for file in files for run in ledger.check(file, support="wording", run_id=file.stem)
    ]

    assert pick(runs, "run_id", "verdict") == [(file.stem, file.parent.name) for file in files]
    problems = {run["run_id"]: run["problems"] for run in runs}
    assert [name for name, reason in HELD.items() if reason not in problems[name]] == []


def test_a_slide_whose_text_stands_in_the_prompt_was_read(ledger, deck):
    deck("deck", RYE, "반죽은 서늘한 곳에서 밤새 쉰다.", "Salt slows the yeast.", "How?")
    prompt = system(f"Slide 1 of deck says\n  {RYE}\nand 2 says 반죽은 서늘한 곳에서 밤새 쉰다.")
    reply = completion("Hot [deck:1]. Salty [deck:3]. So [deck:4].")

    [run] = ledger.check(exchange(prompt, ASKED, reply=reply))

    assert [row["status"] for row in ledger.show("citations")] == ["supported", *["not_read"] * 2]
    assert pick([run], "reads", "used_reads") == [(2, 1)]


def test_a_files_column_settles_its_dates(ledger, deck):
    rows = "answer,created_at\nA.,01/12/2026 12:00Z\nB.,13/12/2026 12:00Z\n"
    runs = ledger.check(write("runs.csv", rows))
    assert [run["created_at"].astimezone(UTC).day for run in runs] == [1, 13]

    deck("deck", RYE, REST)
    rows = [f"deck,{n},knowledge,agent:a,01/{day}/2026 12:00Z" for n, day in ((1, "02"), (2, 13))]
    sheet = write("a.csv", "\n".join(["source,slide_from,layer,by,decided_at", *rows]))
    ledger.load("layers", sheet)
    assert {row["decided_at"].astimezone(UTC).day for row in ledger.show("layer_map")} == {2, 13}


def test_a_record_that_now_reads_otherwise_gets_an_id_of_its_own(ledger, deck):
    deck("deck", RYE, REST)
    reply = completion("Slow [deck:2].") | {"id": "c1"}
    fuller = exchange(system(f"[deck:1] {RYE}"), ASKED, reply=reply)
    [before], [after], [again] = ledger.check(reply), ledger.check(fuller), ledger.check(fuller)
    assert pick([before, after], "verdict") == [("verified",), ("held",)]
    assert after["run_id"] == again["run_id"] != "c1"

    other = completion("Hot [deck:1].") | {"id": "c1"}
    with pytest.raises(Refused, match="if a human withdraws"):
        ledger.check(other)
    ledger.add("withdrawals", run_id="c1", reason="read anew", by="human:editor")
    assert ledger.check(other)[0]["run_id"].startswith("c1~")
