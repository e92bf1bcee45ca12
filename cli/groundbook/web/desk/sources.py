"""Sources: uploads, revisions, proposed layers, and a cited page's picture."""

from flask import Response, request
from flask.typing import ResponseReturnValue

from groundbook.errors import BadInput, Refused
from groundbook.locale import _
from groundbook.web.desk.shell import (
    attempt,
    desk,
    draw,
    go,
    number,
    once,
    pages,
    tell,
    tell_refusal,
)


@pages.get("/sources")
def sources() -> str:
    page = desk().decks.page(number("page"), request.args.get("words", ""))
    return draw("sources", page=page, number=number("page"), suffixes=desk().decks.suffixes)


@pages.post("/sources")
def upload() -> ResponseReturnValue:
    file, name = request.files.get("file"), request.form.get("name", "")
    try:
        if not (file and file.filename):
            raise BadInput(_("Choose a file first."))
        file_name, data = file.filename, file.read()
        change = once(lambda: desk().decks.upload(file_name, data, name))
    except (BadInput, Refused) as error:
        tell_refusal(error)
        return go("sources")
    if not change:
        return go("sources")
    done = {
        "added": _("{source} is added.", source=change["source"]),
        "revised": _("{source} is revised.", source=change["source"]),
    }
    tell(
        done.get(
            change["change"], _("The file is stored. Its text is what the ledger already had.")
        )
    )
    if slides := sorted({part["slide"] for part in change.get("unread", ())}):
        tell(
            _(
                "Pictures or other parts of these slides are not read: {slides}.",
                slides=", ".join(map(str, slides)),
            ),
            "warn",
        )
    return go("source", name=change["source"])


@pages.get("/sources/source")
def source() -> str:
    own = desk().decks
    shown = own.revision(request.args["name"], number("revision", 0), number("page"))
    return draw("source", **shown, number=number("page"), suffixes=own.suffixes)


@pages.get("/sources/layers")
def layers() -> str:
    return draw("layers", page=desk().decks.proposed(number("page")), number=number("page"))


@pages.post("/sources/layers")
def confirm_layers() -> ResponseReturnValue:
    if chosen := request.form.getlist("seen"):
        attempt(lambda: desk().decks.confirm(*chosen), _("The layers are confirmed."))
    else:
        tell(_("Tick at least one."), "problem")
    return go("layers")


@pages.get("/sources/page.png")
def picture() -> Response:
    slide = request.args.get("slide", -1, type=int)
    return Response(desk().decks.picture(number("version", 0), slide), mimetype="image/png")
