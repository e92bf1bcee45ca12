"""The owner's page, where a human accepts or rejects candidates."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_required

from groundbook.errors import BadInput, Overtaken, Refused
from groundbook.ledger import Record
from groundbook.locale import told
from groundbook.web.current import as_human, visitor

pages = Blueprint("owner", __name__, template_folder="templates")
_DONE = {"accept": "accepted", "reject": "rejected"}


def _choices() -> list[Record]:
    form = request.form
    return [
        {"ticket_id": ticket, "lenses": lenses}
        | {name: form.get(f"{name}-{ticket}", "") for name in ("series", "shown")}
        for ticket in form.getlist("ticket", type=int)
        if (lenses := form.getlist(f"lens-{ticket}"))
    ]


@pages.route("/candidates", methods=["GET", "POST"])
@login_required
def candidates() -> ResponseReturnValue:
    if not visitor().is_owner:
        abort(404)
    own = as_human(visitor().name).candidates

    def page(status: int = 200, **said: str) -> ResponseReturnValue:
        """With all that was ticked and typed."""
        return render_template("candidates.html", candidates=own.waiting(), **said), status

    if request.method != "POST":
        return page()
    if (decision := request.form.get("decision")) not in _DONE:
        return page(problem="press_a_button")
    if not (choices := _choices()):
        return page(400, problem="none_chosen")
    try:
        own.decide(choices, is_accepted=decision == "accept")
    except Overtaken as error:
        return page(409, problem=error.code)
    except (BadInput, Refused) as error:
        return page(400, problem="not_decided", why=told(error))
    flash(_DONE[decision])
    return redirect(url_for("owner.candidates"), 303)
