"""The Flask application: cookies, headers and error pages."""

import ipaddress
import secrets
from collections.abc import Collection
from datetime import timedelta
from uuid import uuid4

from flask import Flask, Response, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, CSRFProtect
from werkzeug.exceptions import HTTPException

from groundbook.errors import GroundbookError, OutOfReach, notices
from groundbook.ledger import Ledger
from groundbook.settings import Settings
from groundbook.web import current, desk, languages, logins
from groundbook.web.desk import passphrase
from groundbook.web.uploads import owner, tickets

# No script runs on any page but the desk's own, whatever a manuscript or a model puts there.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src data:; form-action 'self';"
        " base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_FORM_BYTES = 1 << 16


def create_app(
    ledger: Ledger,
    settings: Settings,
    *,
    is_secure: bool = False,
    names: Collection[str] | None = (),
) -> Flask:
    """`ledger` is only read now. Each request opens one of its own from `settings`.

    The site answers to IP addresses, localhost and `names`, or to any name if that is None.
    """
    app = _app(ledger, settings, names)
    app.config.update(
        SECRET_KEY=ledger.users.cookie_key(),
        SESSION_COOKIE_NAME="groundbook",
        SESSION_COOKIE_SECURE=is_secure,
        HAS_UPLOADS=True,
    )
    logins.manager.init_app(app)
    for blueprint in (logins.pages, tickets.pages, owner.pages):
        app.register_blueprint(blueprint)
    return app


def create_desk_app(ledger: Ledger, settings: Settings, name: str = "") -> Flask:
    """The desk alone, behind the passphrase. The form for signing in suggests `name`."""
    app = _app(ledger, settings, ())
    app.config.update(SECRET_KEY=secrets.token_hex(), GROUNDBOOK_NAME=name)
    passphrase.manager.init_app(app)
    app.register_blueprint(passphrase.pages)
    return app


def _is_own(host: str, names: Collection[str]) -> bool:
    """A stranger's page can point a name of its own at this machine, but never a bare address."""
    name = (host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]).lower()
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return name.rstrip(".") in ("localhost", *map(str.lower, names))
    return True


def _app(ledger: Ledger, settings: Settings, names: Collection[str] | None) -> Flask:
    app = Flask(__name__)
    app.config.update(
        GROUNDBOOK=settings,
        MAX_CONTENT_LENGTH=(ledger.limit("upload_megabytes") << 20) + _FORM_BYTES,
        PERMANENT_SESSION_LIFETIME=timedelta(hours=ledger.limit("login_hours")),
        SESSION_REFRESH_EACH_REQUEST=False,
        SESSION_COOKIE_SAMESITE="Lax",
        # A form stays good as long as its login does.
        WTF_CSRF_TIME_LIMIT=None,
        # It compares the referrer with the Host header, which many proxies rewrite.
        WTF_CSRF_SSL_STRICT=False,
    )

    languages.install(app)

    @app.before_request
    def check_host() -> Response | None:
        if names is None or _is_own(request.host, names):
            return None
        said = "This site does not answer to that name. groundbook serve --allow-host adds one.\n"
        return Response(said, 400, mimetype="text/plain")

    desk.install(app)
    CSRFProtect(app)
    figures = ("upload_megabytes", "upload_characters", "retention_days", "login_pause_minutes")
    app.config["FIGURES"] = {name: ledger.limit(name) for name in figures}
    app.jinja_env.globals.update(form_id=uuid4)
    app.teardown_appcontext(current.close)

    @app.after_request
    def finish(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> ResponseReturnValue:
        if isinstance(error, CSRFError) and (onward := logins.after_stale_form()):
            return onward
        causes = {404: "not_found", 413: "too_large", 500: "broken"}
        cause = "stale_form" if isinstance(error, CSRFError) else causes.get(error.code or 0)
        return render_template("error.html", cause=cause or "bad_request"), error.code or 400

    @app.errorhandler(GroundbookError)
    def unavailable(error: GroundbookError) -> tuple[str, int]:
        notices.warning(f"{request.endpoint} failed: {error}")
        # Not render_template, which asks the database who is logged in.
        page = app.jinja_env.get_template("unavailable.html")
        return page.render(
            is_form=request.method == "POST", is_away=isinstance(error, OutOfReach)
        ), 503

    return app
