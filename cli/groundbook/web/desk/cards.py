"""Cards: approve, reject or defer."""

from flask import abort, request
from flask.typing import ResponseReturnValue

from groundbook.locale import _
from groundbook.web.desk.shell import attempt, desk, draw, go, number, pages


@pages.get("/cards")
def cards() -> str:
    decided = "decided" in request.args
    page = desk().cards.page(number("page"), decided=decided)
    return draw("cards", page=page, number=number("page"), decided=decided)


@pages.post("/cards")
def decide_card() -> ResponseReturnValue:
    form = request.form
    done = {
        "approved": _("The card is approved."),
        "rejected": _("The card is rejected."),
        "deferred": _(
            "The card is deferred. It comes back when it is overdue, or its patch changes."
        ),
    }
    if (decision := form["decision"]) not in done:
        abort(400)
    card_id, seen, reason = form["card"], form["seen"], form.get("reason", "")
    attempt(
        lambda: desk().cards.decide(card_id, decision, seen=seen, reason=reason), done[decision]
    )
    return go("cards", page=request.args.get("page"), decided=request.args.get("decided"))
