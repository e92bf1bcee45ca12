"""The Flask application: cookies, headers, languages and error pages."""

from datetime import timedelta

from flask import Flask, Response, render_template, request
from flask_wtf.csrf import CSRFError, CSRFProtect
from werkzeug.exceptions import HTTPException

from groundbook.database.thresholds import limit
from groundbook.errors import GroundbookError, notices
from groundbook.ledger import Ledger
from groundbook.settings import Settings
from groundbook.web import logins, owner, tickets, visit, wording

# No script runs on any page, whatever a manuscript or a model manages to put there.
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
_YEAR = timedelta(days=365)


def create_app(ledger: Ledger, settings: Settings, *, is_secure: bool = False) -> Flask:
    """`ledger` is only read now. Each request opens one of its own from `settings`."""
    database = ledger.database
    app = Flask(__name__)
    app.config.update(
        GROUNDBOOK=settings,
        SECRET_KEY=database.value("select secret from {schema}.service"),
        MAX_CONTENT_LENGTH=(limit(database, "upload_megabytes") << 20) + _FORM_BYTES,
        PERMANENT_SESSION_LIFETIME=timedelta(hours=limit(database, "login_hours")),
        SESSION_REFRESH_EACH_REQUEST=False,
        SESSION_COOKIE_NAME="groundbook",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=is_secure,
        # A form stays good as long as its login does.
        WTF_CSRF_TIME_LIMIT=None,
        # It compares the referrer with the Host header, which many proxies rewrite.
        WTF_CSRF_SSL_STRICT=False,
    )
    CSRFProtect(app)
    logins.manager.init_app(app)
    for blueprint in (logins.pages, tickets.pages, owner.pages):
        app.register_blueprint(blueprint)
    figures = ("upload_megabytes", "upload_characters", "retention_days", "login_pause_minutes")
    app.config["FIGURES"] = {name: limit(database, name) for name in figures}
    app.jinja_env.globals.update(say=wording.say, language=wording.language)
    app.teardown_appcontext(visit.close)

    @app.after_request
    def finish(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if request.args.get("lang") in wording.LANGUAGES:
            response.set_cookie("lang", wording.language(), _YEAR, httponly=True, samesite="Lax")
        return response

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[str, int]:
        causes = {404: "not_found", 413: "too_large", 500: "broken"}
        cause = "stale_form" if isinstance(error, CSRFError) else causes.get(error.code or 0)
        return render_template("error.html", cause=cause or "bad_request"), error.code or 400

    @app.errorhandler(GroundbookError)
    def unavailable(error: GroundbookError) -> tuple[str, int]:
        notices.warning(f"{request.endpoint} failed: {error}")
        return render_template("error.html", cause="broken"), 503

    return app
