"""What every page of the desk shares: who may open it, its script, and how a form is acted on."""

from collections.abc import Callable
from typing import TypeVar
from uuid import UUID

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    flash,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_login import current_user

from groundbook.errors import BadInput, Changed, Missing, Refused
from groundbook.ledger import Ledger
from groundbook.ledger.types import Desk
from groundbook.locale import _, told
from groundbook.web.current import as_human, visitor

T = TypeVar("T")
pages = Blueprint(
    "desk", __name__, url_prefix="/desk", template_folder="templates", static_folder="static"
)
_POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self';"
    " img-src 'self' data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
DECK_MEGABYTES = 100
_LARGEST_NUMBER = 2**31 - 1


def ledger() -> Ledger:
    return as_human(visitor().name)


def desk() -> Desk:
    return ledger().desk


def allow_large_uploads() -> None:
    if request.endpoint == "desk.upload" and current_user.is_authenticated and visitor().is_owner:
        request.max_content_length = DECK_MEGABYTES << 20


@pages.before_request
def admit() -> ResponseReturnValue | None:
    if request.endpoint == "desk.static":
        return None
    if not current_user.is_authenticated:
        wanted = request.full_path.removeprefix("/desk/").rstrip("?")
        is_kept = request.method == "GET" and wanted
        return redirect(url_for("logins.log_in", desk=wanted if is_kept else ""), 303)
    if not visitor().is_owner:
        abort(404)
    if any("\0" in value for value in request.args.values()):
        abort(400)
    return None


@pages.after_request
def allow_own_script(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    return response


@pages.errorhandler(Missing)
def missing(error: Missing) -> tuple[str, int]:
    return render_template(
        "error.html", said=_("There is nothing at this address, or no longer.")
    ), 404


@pages.errorhandler(BadInput)
def bad_input(error: BadInput) -> tuple[str, int]:
    return render_template("error.html", said=told(error)), 400


@pages.errorhandler(413)
def too_large(error: Exception) -> tuple[str, int]:
    is_deck = request.endpoint == "desk.upload"
    said = (
        _(
            "The file is larger than {megabytes} MB. Add it with groundbook sources add.",
            megabytes=DECK_MEGABYTES,
        )
        if is_deck
        else _("That is too much text for one form.")
    )
    return render_template("error.html", said=said), 413


def draw(template: str, /, **values: object) -> str:
    return render_template(f"desk/{template}.html", **values)


def go(endpoint: str, /, **values: object) -> ResponseReturnValue:
    return redirect(current_app.url_for(f"desk.{endpoint}", **values), 303)  # type: ignore[arg-type]


def number(name: str, default: int = 1) -> int:
    """A positive whole number from the address."""
    given = request.args.get(name, default, type=int)
    return given if 0 < given <= _LARGEST_NUMBER else default


def tell(text: str, tone: str = "good") -> None:
    """On the next page. It travels in the cookie, which has little room."""
    flash(text[:500], f"desk {tone}")


def tell_refusal(error: BadInput | Refused) -> None:
    tell(_("Nothing was stored.") + " " + told(error), "problem")


def once(act: Callable[[], T]) -> T | None:
    """Act on the form, unless that has been done, as after a double click."""
    with desk().once(request.form.get("once", type=UUID) or abort(400)) as is_first:
        return act() if is_first else None


def attempt(act: Callable[[], object], done: str | None = None) -> bool:
    """`once`, and tell the person how it went. Says whether the ledger has it."""
    try:
        once(act)
    except Changed:
        tell(
            _(
                "This changed while your page was open, so nothing was stored."
                " Please read it again."
            ),
            "problem",
        )
    except (BadInput, Refused) as error:
        tell_refusal(error)
    else:
        if done:
            tell(done)
        return True
    return False
