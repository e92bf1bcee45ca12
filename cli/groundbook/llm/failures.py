"""What a server's error means, and whether the same request could fare better."""

import json
import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from groundbook.errors import OutOfReach
from groundbook.llm.endpoint import Endpoint
from groundbook.llm.errors import Declined, RateLimited, TooLong, Unavailable

LONGEST_PAUSE = 120.0  # A server that asks for more is given up.
_QUOTED_CHARS = 300
_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|too (long|many tokens)"
    r"|maximum (model length|number of tokens)",
    re.IGNORECASE,
)
# In a 429, "too many tokens" mostly means too many this minute. These mean this one request.
_TOO_LARGE = re.compile(
    r"(request|prompt|input|message)[ _](is )?too[ _](large|long)|reduce your message size"
    r"|context[ _](length|size|window)",
    re.IGNORECASE,
)
_SPENT = re.compile(
    r"insufficient[ _](quota|credits?|balance|funds)|exceeded your current quota|credit balance"
    r"|billing[ _](hard[ _]limit|not[ _]active)|(monthly|spend\w*|budget) (quota|limit)"
    r"|quota (is |has been )?(exhausted|used up)|budget (has been )?exceeded|out of credits",
    re.IGNORECASE,
)
# Gemini words a limit for the minute like a spent quota.
_PASSES = re.compile(r"per ?(minute|second)|(retry|try again) in [\d.]+ ?m?s", re.IGNORECASE)
_FILTERED = re.compile(r"content[ _](filter|policy|management)", re.IGNORECASE)
_OF_THE_KEY = re.compile(r"api[ _-]?key|unauthori[sz]ed|authentication", re.IGNORECASE)


def _is_too_long(status: int, text: str) -> bool:
    is_said = _TOO_LARGE.search(text) or (status != 429 and _TOO_LONG.search(text))
    return status == 413 or (status in (200, 400, 422, 429, 500) and bool(is_said))


def _is_spent(status: int, text: str) -> bool:
    is_brief = _PASSES.search(text) and "PerDay" not in text
    return status == 402 or bool(_SPENT.search(text) and not is_brief)


def in_body(endpoint: Endpoint, body: bytes) -> OutOfReach | None:
    """A gateway that has sent its 200 to keep the line open can only put a later error here."""
    if not (error := _error_in(body)):
        return None
    code = str(error.get("code")) if isinstance(error, dict) else ""
    status = int(code) if re.fullmatch("[45][0-9][0-9]", code) else 200
    text = json.dumps({"error": error}, ensure_ascii=False)
    if status == 200 and _OF_THE_KEY.search(text):
        status = 401
    return explain(endpoint, status, text, "an error within HTTP 200")


def _error_in(body: bytes | str) -> Any:
    try:
        said = json.loads(body)
    except (ValueError, RecursionError):
        return None
    said = said[0] if isinstance(said, list) and said else said
    if not isinstance(said, dict):
        return None
    choices = said.get("choices")
    if choices and isinstance(choices, list) and isinstance(choices[0], dict):
        said = {"error": said.get("error") or choices[0].get("error")}
    error = said.get("error") or (said if said.keys() & {"message", "detail"} else None)
    # Some servers add an `error` to every reply, with nothing in it.
    return error if not isinstance(error, dict) or _message(error) or error.get("code") else None


def _message(error: object) -> str | None:
    said = error.get("message") or error.get("detail") if isinstance(error, dict) else error
    return said if isinstance(said, str) else None


def explain(endpoint: Endpoint, status: int, text: str, how: str | None = None) -> OutOfReach:
    where, how = f"The model at {endpoint.url}", how or f"HTTP {status}"
    if status in (401, 403):
        # What the server says here often holds a part of the key.
        if not _is_spent(status, text):
            return OutOfReach(f"{where} denies access ({how}). Check GROUNDBOOK_MODEL_KEY.")
        return _spent(where, how)
    if 300 <= status < 400:
        return OutOfReach(
            f"{where} redirects ({how}), and text is sent only where you say. Set"
            " GROUNDBOOK_MODEL_URL to the final address."
        )
    message = _message(_error_in(text)) or text
    said = " ".join(endpoint.redact(message).split())[:_QUOTED_CHARS].rstrip(".")
    said = f"{how}: {said}" if said else how
    if _is_too_long(status, text):
        limit = "a higher limit on tokens" if status == 429 else "a longer context"
        return TooLong(
            f"{where} cannot take this much text ({said}). Send less, or use a model with {limit}."
        )
    if _is_spent(status, text):
        return _spent(where, said)
    if _FILTERED.search(text):
        return Declined(f"{where} refuses this text ({said}). Reword it, or use another model.")
    if status in (408, 409, 429) or status >= 500:
        kind = RateLimited if status in (429, 529) else Unavailable
        return kind(f"{where} answers {said}. Try again later.")
    return OutOfReach(
        f"{where} answers {said}. Check GROUNDBOOK_MODEL, and GROUNDBOOK_MODEL_URL, which usually"
        " ends in /v1."
    )


def pause_in(headers: Mapping[str, str]) -> float | None:
    """The seconds that a refusal asks us to wait."""
    for name, in_a_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", given := headers.get(name, "")):
            return float(given) / in_a_second
    date = parsedate_tz(headers.get("retry-after"))
    return max(mktime_tz(date) - time.time(), 0) if date and date[0] <= 9999 else None


def _spent(where: str, said: str) -> OutOfReach:
    return OutOfReach(
        f"{where} says that the account's quota or credit is used up ({said}). Check its plan and"
        " billing, or use another key or model."
    )
