"""Lenses: the splits that wait, and each lens's way into use."""

from flask import abort, request
from flask.typing import ResponseReturnValue

from groundbook.locale import _
from groundbook.web.desk.shell import attempt, desk, draw, go, number, pages


@pages.get("/lenses")
def lenses() -> str:
    own = desk().lenses
    waiting = len(own.splits()) + len(own.assignments.second_opinions())
    page = own.promotion(number("page"))
    return draw("lenses", waiting=waiting, page=page, number=number("page"), **own.calibration())


@pages.post("/lenses")
def decide_lens() -> ResponseReturnValue:
    form, version = request.form, request.form.get("version", 0, type=int)
    done = {"adopted": _("The lens is in use."), "retired": _("The lens is retired.")}
    if (decision := form["decision"]) not in done:
        abort(400)
    lens_id, reason = form["lens"], form.get("reason", "")
    attempt(
        lambda: desk().lenses.decide(lens_id, decision, version=version, reason=reason),
        done[decision],
    )
    return go("lenses", page=request.args.get("page"))
