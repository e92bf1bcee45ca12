"""What one request works with."""

from dataclasses import dataclass
from urllib.parse import quote

from flask import current_app, g, request, url_for
from flask_login import UserMixin, current_user

from groundbook.ledger import Ledger
from groundbook.settings import Settings


@dataclass
class Visitor(UserMixin):  # type: ignore[misc]
    """Its `id`, which the cookie holds, is a login's token: ending the login ends the cookie."""

    id: str
    account_id: int
    name: str
    is_owner: bool


def settings() -> Settings:
    own: Settings = current_app.config["GROUNDBOOK"]
    return own


def ledger() -> Ledger:
    if "ledger" not in g:
        g.ledger = Ledger(settings())
    own: Ledger = g.ledger
    return own


def as_human(name: str) -> Ledger:
    """The request's ledger, proven for human:NAME. Only for one whose login has been checked."""
    if "human_ledger" not in g:
        g.human_ledger = Ledger.for_login(settings(), name)
    own: Ledger = g.human_ledger
    return own


def close(_: BaseException | None) -> None:
    for name in ("ledger", "human_ledger"):
        if name in g:
            g.pop(name).close()


def visitor() -> Visitor:
    own: Visitor = current_user
    return own


def wanted_at_desk() -> str:
    """The page that led to the login. Only its end is remembered, so it cannot lead elsewhere."""
    return url_for("desk.today") + quote(request.args.get("desk", ""), "/?&=%+")
