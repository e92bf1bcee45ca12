"""Today: what waits, most urgent first, and the gates' state."""

from flask import url_for
from flask.typing import ResponseReturnValue

from groundbook.ledger import Record
from groundbook.locale import _
from groundbook.web.desk.shell import attempt, desk, draw, go, ledger, number, pages

# Wrong text that is out in the world comes before what only waits.
_SUBJECTS = ("publications", "runs", "figures", "sources", "vault", "lenses", "backlog")
_ON_CARDS = ("card_waiting", "card_overdue", "approval_outdated", "card_came_back")


def _address(item: Record) -> str:
    if item["see"].startswith("groundbook show run_problems "):
        return url_for("desk.answers", problem=item["code"])
    if item["code"] in _ON_CARDS:
        return url_for("desk.cards")
    return url_for("desk.attention", code=item["code"])


def _urgency(item: Record) -> int:
    return (*_SUBJECTS, item["subject"]).index(item["subject"])


@pages.get("/")
def today() -> str:
    state = desk().today()
    items = sorted(state.pop("attention"), key=_urgency)
    return draw("today", **state, attention=[row | {"address": _address(row)} for row in items])


@pages.get("/attention/<code>")
def attention(code: str) -> str:
    item, page = desk().attention(code, number("page"))
    return draw("attention", item=item, page=page, number=number("page"))


@pages.post("/gate")
def gate() -> ResponseReturnValue:
    attempt(ledger().gate, _("The gates have run."))
    return go("today")
