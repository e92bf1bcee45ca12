"""Sample and Compare: how much of a cohort is supported, and whether another is better."""

from flask import request, session
from flask.typing import ResponseReturnValue

from groundbook.ledger import Record
from groundbook.web.desk.shell import attempt, desk, draw, go, ledger, number, pages

_WIDTHS = (30, 20, 15, 10, 5, 2)  # in points of a percentage


def _width() -> float | None:
    """The one that this person last asked for."""
    points: int | None = session.get("width")
    return points and points / 100


def progress(cohort: str) -> list[Record]:
    return ledger().samples.progress(cohort, _width())


@pages.get("/sample")
def sample() -> str:
    if number("width") in _WIDTHS:
        session["width"] = number("width")
    page = desk().samples(number("page"), _width())
    return draw("sample", page=page, number=number("page"), widths=_WIDTHS)


@pages.post("/sample")
def draw_sample() -> ResponseReturnValue:
    cohort, count = request.form["cohort"], request.form.get("count", 0, type=int)
    if attempt(lambda: ledger().samples.draw(count, cohort)):
        return go("next_item", queue="sample", cohort=cohort)
    return go("sample")


@pages.get("/compare")
def compare() -> str:
    names = desk().cohorts()
    defaults = [*names, "", ""]
    a, b = request.args.get("a", defaults[0]), request.args.get("b", defaults[1])
    if len(names) < 2 or a == b:
        return draw("compare", names=names, a=a, b=b)
    return draw(
        "compare",
        names=names,
        a=a,
        b=b,
        rows=ledger().compare(a, b),
        estimates=[*progress(a), *progress(b)],
        page=desk().differing_questions(a, b, number("page")),
        number=number("page"),
    )
