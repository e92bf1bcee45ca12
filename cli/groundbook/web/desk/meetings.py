"""A meeting's worksheet."""

from flask import abort, request
from flask.typing import ResponseReturnValue

from groundbook.locale import _
from groundbook.web.desk.shell import attempt, draw, go, ledger, pages


@pages.get("/meeting")
def meeting() -> str:
    return draw("meeting", sheet=ledger().meetings.worksheet(request.args.get("meeting", "")))


@pages.post("/meeting")
def fill_worksheet() -> ResponseReturnValue:
    form, name, meetings = request.form, request.args.get("meeting", ""), ledger().meetings
    ticked = form.getlist("ticked")
    acts = {
        "seal": lambda: meetings.seal(name, *ticked, only=True),
        "unseal": lambda: meetings.unseal(name, form["prediction"]),
        "move": lambda: meetings.move(name, form["held_at"]),
        "find": lambda: meetings.find(name, form["text"], scale=form["scale"], predictions=ticked),
        "match": lambda: meetings.match(name, form["finding"], *ticked, only=True),
    }
    attempt(acts.get(form["act"]) or abort(400), _("The worksheet is saved."))
    return go("meeting", meeting=name)


@pages.post("/meetings")
def add_meeting() -> ResponseReturnValue:
    given = {name: request.form[name].strip() for name in ("meeting_id", "work_id", "held_at")}
    if attempt(lambda: ledger().add("meetings", **given)):
        return go("meeting", meeting=given["meeting_id"])
    return go("lenses")
