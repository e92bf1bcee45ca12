"""Answers: find a run, see its attempts, act on it, or check a new one."""

from datetime import date

from flask import request
from flask.typing import ResponseReturnValue

from groundbook.errors import BadInput, Refused
from groundbook.locale import _, labels, told
from groundbook.web.desk.shell import attempt, desk, draw, go, ledger, number, once, pages


def _day(name: str) -> date | None:
    typed = request.args.get(name, "").strip()
    try:
        return date.fromisoformat(typed) if typed else None
    except ValueError:
        raise BadInput(_("“{typed}” is no date. Write it like 2026-03-31.", typed=typed)) from None


@pages.get("/answers")
def answers() -> str:
    asked, own = request.args, desk().answers
    typed = ("words", "cohort", "agent", "verdict", "problem", "before")
    search = {name: asked.get(name, "") for name in typed} | {
        "since": _day("since"),
        "until": _day("until"),
        "text_id": number("cites", 0) or None,
        "with_past": "past" in asked,
    }
    choices = own.choices() | {"problem": list(labels("problem"))}
    return draw(
        "answers", page=own.find(**search), choices=choices, is_filtered=any(search.values())
    )


@pages.get("/answers/run")
def run() -> str:
    run_id = request.args["run"]
    attempts = desk().answers.attempts(run_id)
    return draw("run", attempts=attempts, run=next(a for a in attempts if a["run_id"] == run_id))


@pages.post("/answers/withdraw")
def withdraw() -> ResponseReturnValue:
    run_id, reason = request.args["run"], request.form.get("reason", "")
    attempt(lambda: desk().answers.withdraw(run_id, reason), _("The answer is withdrawn."))
    return go("run", run=run_id)


@pages.post("/answers/lift")
def lift() -> ResponseReturnValue:
    run_id, form = request.args["run"], request.form
    flag = form["source"], form.get("slide", -1, type=int), form.get("reason", "")
    attempt(lambda: desk().answers.lift(run_id, *flag), _("The flag is lifted."))
    return go("run", run=run_id)


@pages.route("/answers/check", methods=["GET", "POST"])
def check() -> ResponseReturnValue:
    """A try stores nothing, so that a draft does not hold the gates."""
    if request.method != "POST":
        return draw("check")
    form = request.form
    given = {
        name: typed.replace("\r\n", "\n")
        for name in ("answer", "question", "read", "cohort", "agent", "key")
        if (typed := form.get(name, "").strip())
    }
    try:
        if "answer" not in given:
            raise BadInput(_("Paste an answer first."))
        if "record" not in form:
            return draw("check", run=ledger().check(given, dry_run=True)[0])
        # The form names the run, so that the second click of two finds what the first stored.
        given["run_id"] = f"desk-{form['once'][:13]}"
        once(lambda: ledger().check(given))
    except (BadInput, Refused) as error:
        return draw("check", refusal=told(error)), 400
    return go("run", run=given["run_id"])
