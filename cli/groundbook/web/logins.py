"""Logging in and out, and changing one's password."""

from uuid import UUID

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, login_required, login_user, logout_user

from groundbook.errors import BadInput
from groundbook.review.accounts import SHORTEST_PASSWORD, Throttled
from groundbook.web.visit import Visitor, as_human, ledger, settings, visitor, wanted_at_desk

pages = Blueprint("logins", __name__)
manager = LoginManager()
# A phone changes its address all day.
manager.session_protection = None


def _visitor_of(token: str) -> Visitor | None:
    account = ledger().users.logged_in(token)
    return Visitor(token, **account) if account else None


def _to_login() -> ResponseReturnValue:
    """Only a ticket is remembered, by its token, so that no address can lead elsewhere."""
    token = (request.view_args or {}).get("token")
    return redirect(url_for("logins.log_in", ticket=token), 303)


manager.user_loader(_visitor_of)
manager.unauthorized_handler(_to_login)


def _enter(name: str, password: str, if_wrong: str = "wrong_login") -> tuple[str, int] | None:
    """Log in, or give the cause and status of the refusal."""
    try:
        token = ledger().users.log_in(name, password, request.remote_addr or "")
    except Throttled:
        return "throttled", 429
    if not (token and (entered := _visitor_of(token))):
        return if_wrong, 401
    session.clear()
    session.permanent = True
    login_user(entered)
    return None


@pages.route("/login", methods=["GET", "POST"])
def log_in() -> ResponseReturnValue:
    name = request.form.get("name", "")
    if request.method != "POST":
        return render_template("login.html", name=name)
    if refused := _enter(name, request.form.get("password", "")):
        return render_template("login.html", name=name, problem=refused[0]), refused[1]
    if token := request.args.get("ticket", type=UUID):
        return redirect(url_for("tickets.ticket", token=token), 303)
    if visitor().is_owner and ("desk" in request.args or not settings().model_url):
        return redirect(wanted_at_desk(), 303)
    return redirect(url_for("tickets.home"), 303)


@pages.post("/logout")
@login_required
def log_out() -> ResponseReturnValue:
    ledger().users.log_out(visitor().id)
    logout_user()
    return redirect(url_for("logins.log_in"), 303)


@pages.route("/password", methods=["GET", "POST"])
@login_required
def password() -> ResponseReturnValue:
    def form(problem: str | None = None, status: int = 200) -> ResponseReturnValue:
        return render_template("password.html", problem=problem, shortest=SHORTEST_PASSWORD), status

    if request.method != "POST":
        return form()
    name, new = visitor().name, request.form.get("new", "")
    if new != request.form.get("again"):
        return form("passwords_differ", 400)
    if refused := _enter(name, request.form.get("password", ""), "wrong_password"):
        return form(*refused)
    try:
        as_human(name).users.reset(name, password=new)
    except BadInput:
        return form("password_too_short", 400)
    _enter(name, new)
    flash("password_changed")
    return redirect(url_for("tickets.home"), 303)
