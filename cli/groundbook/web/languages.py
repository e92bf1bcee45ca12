"""Each request is answered in its visitor's language: the one chosen, or else the browser's."""

from contextlib import ExitStack
from datetime import timedelta

from flask import Flask, Response, g, request

from groundbook import locale

_YEAR = timedelta(days=365)


def _of_visitor() -> str:
    chosen = (request.args.get("lang"), request.cookies.get("lang"))
    # Werkzeug would prefer an exact "en" of low weight to the "ko-KR" in front of it.
    liked = (tag.lower().partition("-")[0] for tag in request.accept_languages.values())
    return next((name for name in (*chosen, *liked) if name in locale.LANGUAGES), None) or "en"


def install(app: Flask) -> None:
    """Before any guard that may answer with a page."""
    locale.install(app.jinja_env)

    @app.before_request
    def begin() -> None:
        g.spoken = ExitStack()
        g.spoken.enter_context(locale.speaking(_of_visitor()))

    @app.after_request
    def remember(response: Response) -> Response:
        if request.args.get("lang") in locale.LANGUAGES:
            response.set_cookie("lang", _of_visitor(), _YEAR, httponly=True, samesite="Lax")
        return response

    @app.teardown_request
    def end(_: BaseException | None) -> None:
        g.pop("spoken", ExitStack()).close()
