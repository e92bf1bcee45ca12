"""What one request works with."""

from dataclasses import dataclass

from flask import current_app, g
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


def visitor() -> Visitor:
    own: Visitor = current_user
    return own
