"""A meeting's worksheet and the calibration log, in real Chromium."""

from tests.helpers import HOSTILE, pick
from tests.scripted_panel import ENGLISH, TALK, add_lenses, panel


def test_a_meeting_from_sealing_to_a_corrected_match(scripted_model, ledger, sit):
    add_lenses(ledger)
    scripted_model.otherwise = panel({TALK: "no"}, note=HOSTILE)
    ledger.review(ENGLISH)
    entry = {"blind_spot": "Pace", "decision": "deferred", "reason": "One case so far."}
    ledger.add("calibrations", by="human:mina", **entry)

    mina = sit("mina")
    mina.open("lenses")
    mina.sees("Deferred Pace", "#log")
    mina.page.fill("[name=meeting_id]", "read")
    mina.page.fill("[name=held_at]", "2999-01-01T10:00")
    mina.click("Add a meeting")
    for label in ("D1", "D2"):
        mina.page.get_by_label(label).check()
    mina.click("Seal only the ticked ones")
    mina.sees(HOSTILE, "#predictions")
    mina.look("worksheet-before")
    mina.click("It begins now")

    jun = sit("준", on_a_phone=True)
    jun.open("meeting?meeting=read")
    jun.page.fill("[name=text]", "대사가 밋밋하다.")
    jun.page.get_by_label("P1").check()
    jun.click("기록")
    jun.sees("규모 빗나감", "#predictions")
    jun.page.click(".finding summary")
    jun.page.locator(".finding").get_by_label("P1").uncheck()
    jun.page.locator(".finding").get_by_label("P2").check()
    jun.look("worksheet-after")
    jun.click("연결 저장")
    outcomes = pick(ledger.meetings.worksheet("read")["predictions"], "label", "outcome")
    assert outcomes == [("P1", "unraised"), ("P2", "hit")]
    assert {row["by"] for row in ledger.show("finding_match")} == {"human:준"}
