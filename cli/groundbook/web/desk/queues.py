"""Judging one item at a time. Each item has its own address, so that links and Back work."""

from flask import abort, request, session
from flask.typing import ResponseReturnValue

from groundbook.errors import BadInput
from groundbook.ledger import Record
from groundbook.ledger.types import Lenses, Sentences
from groundbook.locale import _, label
from groundbook.web.desk.comparisons import progress
from groundbook.web.desk.shell import attempt, desk, draw, go, pages, tell

# The two arguments that name an item of each queue.
_NAMES = {
    "sentences": ("run", "sentence"),
    "sample": ("run", "sentence"),
    "lenses": ("work", "lens"),
}
_QUEUE = "/<any(sentences, sample, lenses):queue>"
_MOST_LEFT = 50
_UNDO_CHARACTERS = 600  # The list is in the cookie.


def _queue(name: str) -> Sentences | Lenses:
    if name == "sample":
        return desk().sample(request.args.get("cohort", ""))
    return desk().sentences if name == "sentences" else desk().lenses


def _place(queue: str) -> tuple[str, str]:
    first, second = _NAMES[queue]
    return request.args[first], request.args[second]


def _scope(queue: str) -> dict[str, str]:
    """What names the queue in an address."""
    is_sample = queue == "sample"
    return {"queue": queue} | ({"cohort": request.args.get("cohort", "")} if is_sample else {})


def _address(queue: str, place: tuple[str, str] | list[str]) -> dict[str, str]:
    return _scope(queue) | dict(zip(_NAMES[queue], place, strict=True))


def _last_judged(queue: str) -> dict[str, str] | None:
    judged = session.get(queue)
    return _address(queue, judged[-1]) if judged else None


def _remember(queue: str, place: tuple[str, str], *, is_judged: bool) -> None:
    judged = [each for each in session.get(queue, []) if each != list(place)]
    judged += [list(place)] * is_judged
    while len(ascii(judged[1:])) > _UNDO_CHARACTERS:
        judged.pop(0)
    session[queue] = judged


@pages.get("/sentences", defaults={"queue": "sentences"})
@pages.get("/sample/next", defaults={"queue": "sample"})
@pages.get("/lenses/next", defaults={"queue": "lenses"})
def next_item(queue: str) -> ResponseReturnValue:
    if place := _queue(queue).next():
        return go("item", **_address(queue, place))
    skipped = _queue(queue).assignments.skipped()
    return draw("done", queue=queue, skipped=skipped, last=_last_judged(queue), **_how_far(queue))


def _how_far(queue: str) -> Record:
    if queue == "sample":
        return {"progress": next(iter(progress(_scope(queue)["cohort"])), None) or abort(404)}
    if queue == "sentences":
        return {"left": desk().sentences.left(_MOST_LEFT + 1), "most_left": _MOST_LEFT}
    return {}


@pages.get(f"{_QUEUE}/item")
def item(queue: str) -> str:
    try:
        shown = _queue(queue).afresh(*_place(queue))
    except BadInput:  # A file that cannot be read now stops a verdict, and not the look or a skip.
        shown = _queue(queue).show(*_place(queue))
    return draw(
        {"sentences": "sentence", "sample": "drawn", "lenses": "split"}[queue],
        queue=queue,
        item=shown,
        address=_address(queue, _place(queue)),
        open_with=_queue(queue).assignments.keep(shown["name"]),
        last=_last_judged(queue),
        **_how_far(queue),
    )


@pages.post(f"{_QUEUE}/item")
def judge(queue: str) -> ResponseReturnValue:
    form, place, own = request.form, _place(queue), _queue(queue)
    if form["answer"] == "skip":
        attempt(lambda: own.skip(*place))
        return go("next_item", **_scope(queue))

    def store() -> None:
        shown = own.judge(
            *place,
            form["answer"],
            seen=form["seen"],
            reason=form.get("reason", ""),
            wants_another="second" in form,
        )
        _tell_agreement(form["answer"], shown["votes"])
        if queue == "sample" and shown["score"] is not None:
            tell(
                _("The judge had given the last one a score of {score:.2f}.", score=shown["score"]),
                "aside",
            )

    if not attempt(store):
        return go("item", **_address(queue, place))
    _remember(queue, place, is_judged=True)
    return go("next_item", **_scope(queue))


def _tell_agreement(answer: str, votes: list[Record]) -> None:
    for other in [vote for vote in votes if vote["judge_kind"] == "human"][:3]:
        name, theirs = other["judge"].removeprefix("human:"), label("answer", other["answer"])
        if other["answer"] == answer:
            tell(_("On the last one, {name} agrees with you: {answer}.", name=name, answer=theirs))
        else:
            said = _(
                "On the last one, {name} said otherwise: {answer}. A tie goes to a third person.",
                name=name,
                answer=theirs,
            )
            tell(said, "warn")


@pages.post(f"{_QUEUE}/undo")
def undo(queue: str) -> ResponseReturnValue:
    place = _place(queue)
    if attempt(lambda: _queue(queue).undo(*place), _("Your verdict is taken back.")):
        _remember(queue, place, is_judged=False)
    return go("item", **_address(queue, place))


@pages.post(f"{_QUEUE}/skipped")
def bring_back(queue: str) -> ResponseReturnValue:
    _queue(queue).assignments.bring_back()
    return go("next_item", **_scope(queue))


@pages.post(f"{_QUEUE}/watch")
def watch(queue: str) -> ResponseReturnValue:
    """An open page asks now and then, which also keeps its item this person's."""
    shown = _queue(queue).afresh(*_place(queue))
    _queue(queue).assignments.keep(shown["name"])
    return {"seen": shown["seen"]}
