"""The evidence packet for a model, and the audit for an outsider."""

import hashlib
import re
from pathlib import Path

import pytest

from groundbook.learning.packet import packet

FILLER = "이 문장은 자리를 채울 뿐이다. " * 30
SLIDES = [
    f"{FILLER}배추는 소금물에 여덟 시간 절인다. {FILLER}",
    "Proof the loaf for two hours.",
    "Read and never cited. " + "x" * 600,
    "Only a candidate.",
]


@pytest.fixture
def run(ledger, deck):
    deck("deck", *SLIDES)
    ledger.check(
        {
            "run_id": "r",
            "agent": "tutor",
            "question": "How long?",
            "answer": "배추를 여덟 시간 절입니다 [deck:1]. Proof it [deck:2]. So [5]. No [deck:9].",
            "retrieved": ["deck:1-4", {"source": "https://example.org/a", "text": "Outside."}],
            "read": ["deck:1-3", 5],
        }
    )


def test_an_ample_budget_gives_all_that_was_read_and_no_more(cli, run):
    said = cli("packet", "r").stdout
    assert all(slide.strip() in said for slide in SLIDES[:3])
    assert "[5] (https://example.org/a) Outside." in said
    assert SLIDES[3] not in said
    assert "Cut" not in said


def test_a_tight_budget_keeps_the_relevant_excerpt_and_says_what_was_cut(cli, run):
    said = cli("packet", "r", "--budget", "240").stdout
    assert len(said) <= 240
    assert re.search(r"\[deck:1\] … .*배추는 소금물에 여덟 시간 절인다.* …\n", said)
    assert said.endswith("Cut to fit: shortened [deck:1]; left out [deck:3].\n")
    assert "no room" in cli("packet", "r", "--budget", "9", status=2).output


def test_no_budget_is_ever_exceeded(ledger, run):
    audit = ledger.audit("r")
    for budget in range(100, 2200, 37):
        made = packet(audit, budget)
        assert len(made["text"]) <= budget
        assert bool(made["cut"]) == ("Cut to fit" in made["text"])


def test_a_packet_follows_moved_text_and_marks_stale_text(cli, run):
    Path("deck.txt").write_text("\f".join(["New.", "Newer.", SLIDES[0]]), "utf-8")
    said = cli("packet", "r").stdout
    assert "[deck:3] (was 1) 이 문장은" in said
    assert "[deck:2] (stale) Proof the loaf" in said


def test_an_audit_traces_a_sentence_to_the_file_as_it_then_was(cli, ledger, deck, run):
    file_sha256 = hashlib.sha256(Path("deck.txt").read_bytes()).hexdigest()
    deck("deck", "Other.")
    flag = {"source": "deck", "slide": 1, "state": "conflicted", "reason": "Another says six."}
    ledger.add("evidence-flags", run_id="r", **flag, by="human:kim")
    said = cli("packet", "r", "--audit").stdout
    for part in (
        *(file_sha256, str(Path("deck.txt").resolve()), "tutor", "human:kim", SLIDES[3]),
        *(
            hashlib.sha256(SLIDES[1].encode()).hexdigest(),
            "[deck:2] stale",
            "[deck:9] unknown_slide",
        ),
    ):
        assert part in said
    steps = cli.json("packet", "r", "--audit")["steps"]
    assert {step["revision"] for step in steps if not step["is_passage"]} == {1}
    assert "no run 'lost'" in cli("packet", "lost", status=2).output
