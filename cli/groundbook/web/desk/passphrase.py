"""Signing in at `groundbook desk`, with a name and the ledger's passphrase."""

import secrets
import unicodedata

from flask import Blueprint, current_app, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, login_required, login_user, logout_user

from groundbook.errors import Throttled
from groundbook.locale import _
from groundbook.web.current import Visitor, ledger, visitor, wanted_at_desk

pages = Blueprint("logins", __name__)
manager = LoginManager()
_LONGEST_NAME = 64


def _signed_in() -> dict[str, Visitor]:
    """In this process alone, so that whoever reads the database cannot make a cookie."""
    own: dict[str, Visitor] = current_app.extensions.setdefault("signed_in", {})
    return own


manager.user_loader(lambda token: _signed_in().get(token))
manager.unauthorized_handler(lambda: redirect(url_for("logins.log_in"), 303))


@pages.get("/")
def home() -> ResponseReturnValue:
    return redirect(url_for("desk.today"), 303)


@pages.route("/login", methods=["GET", "POST"])
def log_in() -> ResponseReturnValue:
    typed = request.form.get("name", current_app.config["GROUNDBOOK_NAME"])
    name = " ".join(unicodedata.normalize("NFC", typed).strip().removeprefix("human:").split())

    def form(refusal: str | None = None, status: int = 200) -> ResponseReturnValue:
        return render_template("desk/sign_in.html", name=name, refusal=refusal), status

    if request.method != "POST":
        return form()
    if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()):
        return form(_("Give a name of 1 to {most} ordinary characters.", most=_LONGEST_NAME), 400)
    try:
        if not ledger().users.knows(request.form.get("passphrase", ""), request.remote_addr or ""):
            return form(_("That is not the ledger’s passphrase."), 401)
    except Throttled:
        return form(
            _(
                "Too many tries have failed. Try again in {login_pause_minutes} minutes.",
                **current_app.config["FIGURES"],
            ),
            429,
        )
    token = secrets.token_urlsafe()
    _signed_in()[token] = Visitor(token, 0, name, is_owner=True)
    session.clear()
    login_user(_signed_in()[token])
    return redirect(wanted_at_desk(), 303)


@pages.post("/logout")
@login_required
def log_out() -> ResponseReturnValue:
    _signed_in().pop(visitor().id, None)
    logout_user()
    return redirect(url_for("logins.log_in"), 303)
