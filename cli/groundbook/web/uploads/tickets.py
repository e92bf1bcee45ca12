"""The upload form, and a ticket's page."""

from uuid import UUID

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_required

from groundbook.errors import Unacceptable
from groundbook.ledger import Record
from groundbook.locale import language
from groundbook.web.current import ledger, settings, visitor

pages = Blueprint("tickets", __name__, template_folder="templates")
_STATUS = {"no_credit": 429, "not_ready": 503, "too_large": 413, "too_long": 413}


def _form(problem: str | None = None) -> str:
    account_id = visitor().account_id
    statements = [settings().training_statement, settings().training_statement_ko]
    preferred = reversed(statements) if language() == "ko" else statements
    terms = ledger().tickets.terms()
    return render_template(
        "home.html",
        problem=problem,
        credits=ledger().tickets.credits(account_id),
        tickets=ledger().tickets.of(account_id),
        service=terms,
        statement=next(filter(None, preferred), None),
        suffixes=terms["suffixes"],
    )


def _own(token: UUID) -> Record:
    """Someone else's ticket looks like one that does not exist."""
    found = ledger().tickets.of(visitor().account_id, token)
    return found[0] if found else abort(404)


@pages.route("/", methods=["GET", "POST"])
@login_required
def home() -> ResponseReturnValue:
    if not settings().model_url:
        return _form("no_model"), 503 if request.method == "POST" else 200
    if request.method != "POST":
        return _form()
    file = request.files.get("file")
    if not (file and file.filename):
        return _form("no_file"), 400
    try:
        token = ledger().tickets.submit(
            visitor().account_id,
            file.filename,
            file.read(),
            once=request.form.get("once", type=UUID),
        )
    except Unacceptable as refusal:
        return _form(refusal.code), _STATUS.get(refusal.code, 400)
    return redirect(url_for("tickets.ticket", token=token), 303)


@pages.get("/tickets/<uuid:token>")
@login_required
def ticket(token: UUID) -> ResponseReturnValue:
    own = _own(token)
    result = ledger().tickets.result(own) if own["state"] == "done" else None
    return render_template("ticket.html", ticket=own, result=result)


@pages.route("/tickets/<uuid:token>/delete", methods=["GET", "POST"])
@login_required
def delete(token: UUID) -> ResponseReturnValue:
    own = _own(token)
    if request.method == "POST":
        ledger().tickets.delete(visitor().account_id, token)
    elif own["state"] != "deleted":
        return render_template("delete.html", ticket=own)
    return redirect(url_for("tickets.ticket", token=token), 303)
