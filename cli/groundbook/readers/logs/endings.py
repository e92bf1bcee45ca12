"""Whether a reply ended as the model meant it to, in the words of any vendor or tracer."""

import re
from collections.abc import Mapping

from groundbook.readers.logs.payloads import Json, decoded, fields, index, label, objects, speaker

REASONS = {
    "finishreason": "finish_reason",
    "finishreasons": "finish_reason",
    "stopreason": "stop_reason",
    "donereason": "done_reason",
}
# Not a list of the good ones: some servers give the stop sequence itself as the reason.
_BAD = re.compile(
    r"(model_?)?length|max_?(output_?)?tokens|\w*(limit|exceeded|failed)|pause_turn|incomplete"
    r"|content[_-]?filter(ed)?|refusal|guardrail_intervened|safety|recitation|blocklist|spii"
    r"|prohibited_content|sensitive|error\w*|abort(ed)?|cancell?ed|timeout|insufficient_\w+",
    re.IGNORECASE,
)
_UNFINISHED = ("incomplete", "in_progress", "failed", "cancelled")
_ALTERNATIVES = ("choices", "candidates", "generations")
_WRAPPERS = (
    *("response", "body", "result", "raw", "output", "outputs", "message", "messages", "content"),
    *("parts", "kwargs", "additionalkwargs", "responsemetadata", "generationinfo", "metadata"),
)


def cut_short(reply: Json) -> str | None:
    """A few words on why the reply was cut off, filtered or refused; None if nothing says so."""
    reply = decoded(reply)
    if isinstance(reply, list | tuple):
        turns = [item for item in objects(reply) if speaker(item) == "assistant"]
        parts = [part for part in objects(reply) if not speaker(part)]
        return next(filter(None, map(cut_short, turns[-1:] or parts)), None)
    if not (given := fields(reply)):
        return None
    inner = [given[name][0] for name in _ALTERNATIVES if _is_filled_list(given.get(name))]
    inner += [given[name] for name in _WRAPPERS if name in given]
    return _stated(given) or next(filter(None, map(cut_short, inner)), None)


def by_tracer(has_failed: bool, parameters: Json, usage: Json) -> list[Json]:
    """A call's ending where the tracer drops the reason, as Langfuse's wrapper of OpenAI does."""
    most = index(fields(decoded(parameters)), "maxtokens", "maxcompletiontokens", "maxoutputtokens")
    spent = index(fields(decoded(usage)), "output", "completiontokens", "outputtokens")
    if most and spent == most:
        return [{"finish_reason": "length"}]
    return [{"finish_reason": "error"}] if has_failed else []


def _is_filled_list(value: Json) -> bool:
    return isinstance(value, list) and bool(value)


def _is_bad(reason: str) -> bool:
    return len(reason) < 50 and bool(_BAD.fullmatch(reason))


def _stated(given: Mapping[str, Json]) -> str | None:
    for name, spelt in REASONS.items():
        reason = decoded(given.get(name))
        reason = reason[0] if _is_filled_list(reason) else reason
        if isinstance(reason, str) and _is_bad(reason.strip()):
            return f"{spelt} {reason.strip()}"
    if reason := label(fields(given.get("incompletedetails")), "reason"):
        return f"status incomplete, {reason}" if _is_bad(reason) else "status incomplete"
    # A call of a tool has a status too, and the model may answer well after one that failed.
    is_reply = given.get("object") in ("response", "thread.message") or speaker(given)
    if is_reply and given.get("status") in _UNFINISHED:
        return f"status {given['status']}"
    has_words = isinstance(given.get("refusal"), str) and given["refusal"].strip()
    if has_words or given.get("type") == "refusal" or given.get("isrefusal") is True:
        return "refusal"
    if fields(given.get("guardrails")).get("flagged") is True:
        return "flagged by a guardrail"
    return None
