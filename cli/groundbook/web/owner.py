"""The owner's page, where a human accepts or rejects candidates."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_required

from groundbook.errors import BadInput
from groundbook.web.visit import as_human, visitor

pages = Blueprint("owner", __name__)


@pages.route("/candidates", methods=["GET", "POST"])
@login_required
def candidates() -> ResponseReturnValue:
    if not visitor().is_owner:
        abort(404)
    own = as_human(visitor().name).candidates
    if request.method != "POST":
        return render_template("candidates.html", candidates=own.waiting())
    form = request.form
    ticket_id, lenses = form.get("ticket", 0, type=int), form.getlist("lens")
    try:
        if not lenses:
            flash("none_chosen", "problem")
        elif form["decision"] == "accept":
            own.accept(ticket_id, lenses=lenses, series=form.get("series"))
            flash("accepted")
        elif form["decision"] == "reject":
            own.reject(ticket_id, lenses=lenses)
            flash("rejected")
    except BadInput:
        flash("no_longer_waiting", "problem")
    return redirect(url_for("owner.candidates"), 303)
