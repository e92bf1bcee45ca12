"""The desk's pages. Each parses its request, calls `ledger.desk`, and draws."""

from flask import Flask

from groundbook.web.desk import (
    answers,
    cards,
    comparisons,
    drawing,
    lenses,
    meetings,
    queues,
    sources,
    today,
)
from groundbook.web.desk.shell import allow_large_uploads, pages

__all__ = [
    "answers",
    "cards",
    "comparisons",
    "install",
    "lenses",
    "meetings",
    "queues",
    "sources",
    "today",
]


def install(app: Flask) -> None:
    """Before the guard against forged forms, which reads the request's body."""
    app.before_request(allow_large_uploads)
    app.register_blueprint(pages)
    app.jinja_env.globals.update(drawing.GLOBALS)
    app.jinja_env.filters.update(drawing.FILTERS)
