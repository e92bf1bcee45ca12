"""Requests to a model and its replies, in the envelopes that people and batch APIs save them in."""

from collections.abc import Iterator, Mapping

from groundbook.errors import notices
from groundbook.readers.rows import Row
from groundbook.readers.logs import anthropic, openai
from groundbook.readers.logs.citing import Citing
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

_Record = Mapping[str, Json]
_REQUESTS = ("request", "params", "body")
_REPLIES = ("response", "result", "message", "body", "reply", "completion")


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
    return any(objects(record.get(name)) for name in ("choices", "output", "content"))


def entries(rows: Iterator[Row]) -> Iterator[Entry]:
    """A row is a whole exchange, a request or reply by itself, or one turn of a conversation."""
    turns: list[dict[str, Json]] = []
    unanswered: list[str] = []
    for where, values in rows:
        record = fields(values)
        asked, reply = _parts(record)
        is_turn = "role" in record or _is_item(record)
        if asked and not is_turn:
            turns = []
        if reply is None and asked and speaker(asked[-1]) == "assistant":
            reply = asked.pop()
        turns += asked
        if reply is None:
            if not asked:
                unanswered.append(where)
            continue
        if found := _entry(where, record, turns, reply):
            yield found
        elif not is_turn:
            unanswered.append(where)
        # What the API returned as a whole may be followed by the reply to some other request.
        is_whole = "model" in reply or not is_turn
        turns = [] if is_whole and found else [*turns, reply]
    if unanswered:
        notices.warning(
            f"{unanswered[0]} holds no answer, only an error or a call of a tool, and is left out"
            f" ({len(unanswered):,} in all)."
        )


def citing(where: str, turns: list[dict[str, Json]], reply: _Record) -> Citing:
    """The reply of either vendor to these turns."""
    if "output" in reply or "choices" in reply or openai.fits(reply):
        choices = [fields(choice.get("message")) for choice in objects(reply.get("choices"))]
        calls = [turn for turn in turns if "role" not in turn]
        items = objects(reply.get("output")) or choices[:1] or [dict(reply)]
        return openai.citing([*calls, *items], where)
    return anthropic.citing(turns, reply)


def _entry(
    where: str, record: _Record, turns: list[dict[str, Json]], reply: _Record
) -> Entry | None:
    answer = citing(where, turns or anthropic.turn_of(first(record, *CONTEXTS)), reply)
    if not answer.text.strip():
        return None
    return answer.entry(
        where,
        run_id=label(reply, "id"),
        question=question_in(turns) or label(record, "question"),
        agent=label(reply, "model") or label(record, "model"),
        created_at=first(reply, "createdat", "created") or None,
    )
