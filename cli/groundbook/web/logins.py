"""Logging in and out, and changing one's password."""

from uuid import UUID, uuid4

from flask import (
    Blueprint,
    abort,
    current_app,
    flash,
    make_response,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, current_user, login_required, login_user, logout_user

from groundbook.errors import BadInput, Throttled
from groundbook.web.current import Visitor, as_human, ledger, settings, visitor, wanted_at_desk

pages = Blueprint("logins", __name__)
manager = LoginManager()
# A phone changes its address all day.
manager.session_protection = None
# What to tell someone whose form came after their login had ended.
_LOST = {
    "tickets.home": "upload_lost",
    **dict.fromkeys(("tickets.delete", "owner.candidates", "logins.password"), "form_lost"),
}


def _visitor_of(token: str) -> Visitor | None:
    account = ledger().users.logged_in(token)
    return Visitor(token, **account) if account else None


def _to_login() -> ResponseReturnValue:
    """Only a ticket is remembered, by its token, so that no address can lead elsewhere."""
    token = (request.view_args or {}).get("token")
    lost = _LOST.get(request.endpoint or "") if request.method == "POST" else None
    return redirect(url_for("logins.log_in", ticket=token, lost=lost), 303)


def after_stale_form() -> ResponseReturnValue | None:
    """Where to go if a form's token is stale only because a login has ended or begun."""
    if not current_app.config.get("HAS_UPLOADS"):
        return None
    if not current_user.is_authenticated:
        return _to_login() if request.endpoint in _LOST else None
    is_own_name = request.form.get("name", "").strip().lower() == visitor().name
    return _onward() if request.endpoint == "logins.log_in" and is_own_name else None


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
    # A change of password keeps the forms' token, or the page that is still open would go stale.
    if request.endpoint != "logins.password":
        session.clear()
    session.permanent = True
    login_user(entered)
    return None


def _lost() -> str | None:
    lost = request.args.get("lost")
    return lost if lost in _LOST.values() else None


@pages.route("/login", methods=["GET", "POST"])
def log_in() -> ResponseReturnValue:
    name = request.form.get("name", "")
    if request.method != "POST":
        return render_template("login.html", name=name, problem=_lost())
    if refused := _enter(name, request.form.get("password", "")):
        return render_template("login.html", name=name, problem=refused[0]), refused[1]
    if lost := _lost():
        flash(lost, "problem")
    return _onward()


def _onward() -> ResponseReturnValue:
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


def _password_form(problem: str | None = None, status: int = 200) -> ResponseReturnValue:
    if not current_user.is_authenticated:
        return _to_login()
    shortest = ledger().users.shortest_password
    return render_template("password.html", problem=problem, shortest=shortest), status


def _change_password(new: str) -> ResponseReturnValue | None:
    """Or give the page that says why not."""
    if not current_user.is_authenticated:
        return _to_login()
    name = visitor().name
    if new != request.form.get("again"):
        return _password_form("passwords_differ", 400)
    if refused := _enter(name, request.form.get("password", ""), "wrong_password"):
        return _password_form(*refused)
    try:
        as_human(name).users.reset(name, password=new)
    except BadInput:
        return _password_form("password_too_short", 400)
    return None


@pages.route("/password", methods=["GET", "POST"])
def password() -> ResponseReturnValue:
    """The change ends every login, so a second tap may come with none. It logs in as any would."""
    if request.method != "POST":
        return _password_form()
    new = request.form.get("new", "")
    with ledger().desk.once(request.form.get("once", uuid4(), type=UUID)) as is_first:
        if is_first and (why_not := _change_password(new)):
            abort(make_response(why_not))  # Raised, so that the form does not count as sent.
    name = visitor().name if is_first else request.form.get("name", "")
    if refused := _enter(name, new, "wrong_password"):
        return _password_form(*refused)
    flash("password_changed")
    return redirect(url_for("tickets.home"), 303)
