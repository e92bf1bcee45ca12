"""Requests to a model and its replies, in the envelopes that people and batch APIs save them in."""

from collections.abc import Iterator, Mapping

from groundbook.errors import BadInput, notices
from groundbook.readers.logs import anthropic, openai
from groundbook.readers.logs.calls import Call, citing, entry_of
from groundbook.readers.logs.contexts import passages
from groundbook.readers.logs.endings import REASONS, cut_short
from groundbook.readers.logs.entry import Entry
from groundbook.readers.logs.payloads import (
    CONTEXTS,
    Json,
    fields,
    first,
    label,
    objects,
    question_in,
    speaker,
)
from groundbook.readers.rows import Row

_Record = Mapping[str, Json]
_REQUESTS = ("request", "params", "body")
_REPLIES = ("response", "result", "message", "body", "reply", "completion")
# Where a request holds text outside its turns, or refers to what the server keeps.
_BESIDE_TURNS = (
    *("system", "systemprompt", "instructions", "prompt", "documents", "tools", "datasources"),
    *("previousresponseid", "conversation"),
)


def vendors(record: _Record) -> list[str]:
    """Whose API this may be a request to or a reply of. Plain turns of a chat fit both."""
    turns, reply = _parts(record)
    said = [*turns, *filter(None, [reply])]
    modules = {"anthropic": anthropic, "openai": openai}
    named = [name for name, module in modules.items() if any(map(module.fits, said))]
    is_exchange = "answer" not in record and any(map(_is_item, said))
    return named or list(modules) * (is_exchange or record.keys() >= {"customid", "result"})


def _is_item(record: _Record) -> bool:
    is_turn = "role" in record and speaker(record) is not None
    return is_turn or str(record.get("type")).endswith(("_call", "_call_output", "reasoning"))


def _parts(record: _Record) -> tuple[list[dict[str, Json]], dict[str, Json] | None]:
    """The turns that a record holds, and the reply to them."""
    request = fields(first(record, *_REQUESTS)) or record
    asked = first(request, "messages", "input")
    turns = [{"role": "user", "content": asked}] if isinstance(asked, str) else objects(asked)
    reply = dict(record)
    while not _is_reply(reply) and (inner := fields(first(reply, *_REPLIES))):
        reply = inner
    if _is_reply(reply):
        return turns, reply
    return ([reply] if _is_item(reply) else turns), None


def _is_reply(record: _Record) -> bool:
    if "role" in record:
        return speaker(record) == "assistant"
    is_spent = record.get("object") == "response" and record.get("status") == "incomplete"
    return is_spent or any(objects(record.get(name)) for name in ("choices", "output", "content"))


def entries(rows: Iterator[Row]) -> Iterator[Entry]:
    """A row is a whole exchange, a request or reply by itself, or one turn of a conversation."""
    turns: list[dict[str, Json]] = []
    request: dict[str, Json] = {}
    unanswered: list[str] = []
    paused: dict[str, Entry] = {}  # by its blocks; each is a run only if nothing continues it
    previous: tuple[str | None, list[dict[str, Json]]] = (None, [])
    for where, values in rows:
        record = fields(values)
        asked, reply = _parts(record)
        is_turn = "role" in record or _is_item(record)
        if asked and not is_turn:
            turns, request = [], _request(record)
            if previous[0] and request.get("previousresponseid") == previous[0]:
                turns = list(previous[1])
        if reply is None and asked and speaker(asked[-1]) == "assistant":
            reply = asked.pop()
        turns += asked
        if reply is None:
            if not asked:
                unanswered.append(where)
            continue
        for turn in filter(anthropic.is_paused, turns if paused else ()):
            paused.pop(_fingerprint(turn), None)
        found = _entry(where, record, request or _request(record), turns, reply)
        is_paused = reply.get("stopreason") == "pause_turn"
        if found and is_paused:
            paused[_fingerprint(reply)] = found
        elif found:
            yield found
        elif not is_turn:
            unanswered.append(where)
        previous = label(reply, "id"), [*turns, *objects(reply.get("output"))]
        # What the API returned as a whole may be followed by the reply to some other request.
        is_whole = "model" in reply or not is_turn
        if "customid" in record or (is_whole and found and not is_paused):
            turns, request = [], {}
        else:
            # A turn that stands as a run of its own is not checked again with the next.
            turns = [*turns, {"stopreason": "end_turn"} | reply if found else reply]
    yield from paused.values()
    if unanswered:
        notices.warning(
            f"{unanswered[0]} holds no answer, only an error or a call of a tool, and is left out"
            f" ({len(unanswered):,} in all)."
        )


def _request(record: _Record) -> dict[str, Json]:
    request = fields(first(record, *_REQUESTS)) or record
    kept = {name: request[name] for name in _BESIDE_TURNS if name in request}
    return kept | fields(request.get("extrabody"))


def _fingerprint(turn: _Record) -> str:
    return repr([first(block, "id", "tooluseid", "text") for block in objects(turn.get("content"))])


def _entry(
    where: str,
    record: _Record,
    request: _Record,
    turns: list[dict[str, Json]],
    reply: dict[str, Json],
) -> Entry | None:
    listed = None
    beside = next((name for name in CONTEXTS if name in record), None)
    # Anthropic's citations count these documents, and every other reply's markers do.
    is_counted = beside and anthropic.fits(reply) and isinstance(record[beside], list) and not turns
    answer = citing(
        where, anthropic.turn_of(record[beside]) if beside and is_counted else turns, reply
    )
    reason = cut_short(reply) or cut_short({name: record.get(name) for name in REASONS})
    if not answer.text.strip() and (not reason or reply.get("status") == "failed"):
        return None
    if beside and not (is_counted and answer.refs):
        try:
            listed = passages(record[beside], answer.text, is_plural=beside != "context")
        except ValueError as error:
            raise BadInput(f"{where}, {beside}: {error}") from error
    # A bare `input` beside a reply is the user's question, and not the request.
    is_request = (
        "messages" in record or "model" in record or not isinstance(record.get("input"), str)
    )
    is_shown = any(speaker(turn) != "assistant" for turn in turns)
    found = entry_of(
        where,
        answer,
        listed,
        Call([request, turns], reply, is_direct=is_request and is_shown and not beside),
        run_id=label(reply, "id"),
        question=question_in(turns) or label(record, "question"),
        agent=label(reply, "model") or label(record, "model"),
        created_at=first(reply, "createdat", "created") or None,
    )
    found.cut_short = reason
    return found
