"""From the steps of one trace to its run, whichever tool recorded them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from itertools import chain

from groundbook.errors import notices
from groundbook.readers.logs.calls import Call, entry_of
from groundbook.readers.logs.contexts import found_nothing, listed_in, numbered
from groundbook.readers.logs.endings import cut_short
from groundbook.readers.logs.entry import Document, Entry
from groundbook.readers.logs.given import Given
from groundbook.readers.logs.payloads import (
    CONTEXTS,
    Json,
    answer_in,
    decoded,
    documents_in,
    fields,
    nested,
    objects,
    question_in,
    speaker,
)

_RETRIEVES = re.compile("retriev|search|vector|lookup|context|검색", re.IGNORECASE)
_OF_A_DOCUMENT = {"pagecontent", "node", "score", "source", "metadata"}


class Role(Enum):
    MODEL = auto()
    RETRIEVER = auto()
    RERANKER = auto()
    JUDGE = auto()  # an evaluator or a guardrail, whose own calls of a model answer nothing
    TOOL = auto()
    OTHER = auto()


@dataclass
class Step:
    step_id: str | None
    parent_id: str | None
    role: Role
    name: str
    started: datetime | None
    input: Json
    output: Json
    metadata: Json = None
    model: str | None = None
    raw: Call | None = None  # the call as it was made, where a tool keeps that beside its own form
    ending: Json = None  # what the tool says of how the step ended, beside its output


@dataclass
class Trace:
    where: str
    trace_id: str | None
    steps: dict[object, Step] = field(default_factory=dict)
    summary: Step | None = None  # the trace's own input and output, where a tool keeps them

    def add(self, step: Step) -> None:
        """An exporter that retries sends a step twice."""
        self.steps[step.step_id or len(self.steps)] = step


def entries(traces: Iterable[Trace]) -> Iterator[Entry]:
    unanswered = []
    for trace in traces:
        if found := _entry(trace):
            yield found
        else:
            unanswered.append(trace)
    if unanswered:
        notices.warning(
            f"{unanswered[0].where}: trace {unanswered[0].trace_id} holds no answer and is left"
            f" out ({len(unanswered):,} in all). If it should, have the tracer record content."
        )


def _entry(trace: Trace) -> Entry | None:
    steps = [step for step in trace.steps.values() if not _judges(step, trace.steps)]
    if all(step.started for step in steps):
        steps.sort(key=lambda step: step.started or datetime.min)
    calls = [step for step in steps if step.role is Role.MODEL]
    tops = [step for step in steps if step.role is Role.OTHER and step.parent_id not in trace.steps]
    # Steps with no parent that stand beside a model's call are stages, not the whole.
    is_staged = len(tops) > 1 or any(call.parent_id not in trace.steps for call in calls)
    wholes = [*filter(None, [trace.summary]), *([] if is_staged else tops)]

    replies = [(call, reply) for call in calls if (reply := answer_in(call.output))]
    answer = _first(answer_in(step.output) for step in wholes) or (replies and replies[-1][1]) or ""
    # A later call may only have made a title, and the application may have added to the reply.
    authors = [call for call, reply in replies if reply.strip() == answer.strip()]
    authors = authors or [call for call, reply in replies if reply.strip()[:40] in answer]
    author = next(reversed(authors or [call for call, _ in replies] or calls), None)

    reason = _ending(author, steps, wholes, answer)
    # The last call may have spent its tokens on reasoning, and left only an earlier one's words.
    if calls and not answer_in(calls[-1].output) and not any(step.output for step in wholes):
        last = cut_short(calls[-1].output) or cut_short(calls[-1].ending)
        reason = reason or (last if last and "error" not in last else None)
    if not answer and not (author and reason and "error" not in reason):
        return None

    retrievers = [step for step in steps if step.role is Role.RETRIEVER]
    askers = [*wholes, *retrievers, *filter(None, [author])]
    found = entry_of(
        trace.where,
        answer,
        _documents(steps, wholes, answer),
        _call(author, steps, wholes),
        run_id=trace.trace_id,
        question=_first(question_in(step.input) for step in askers),
        agent=author and author.model,
        created_at=next((step.started for step in [*wholes, *steps] if step.started), None),
    )
    found.cut_short = found.cut_short or reason
    return found


def _first(texts: Iterable[str | None]) -> str | None:
    return next(filter(None, texts), None)


def _call(author: Step | None, steps: Sequence[Step], wholes: Sequence[Step]) -> Call:
    """Where the model's input is missing, the tools' results stand in for it."""
    request = author and author.input
    reply = (author.raw.reply if author.raw else author.output) if author else None
    given = Given.of(request)
    if author and given.pieces and not given.is_cut:
        earlier = [step.input for step in steps[: steps.index(author)] if step.role is Role.MODEL]
        return Call(request, reply, earlier=earlier, turns=author.raw and author.raw.request)
    results = [
        {"role": "tool", "content": step.output}
        for step in steps
        if step.output is not None and step not in wholes and _is_tool(step)
    ]
    chats = [fields(decoded(step.output)).get("messages") for step in wholes]
    stand_ins = [request, results or chats, [step.input for step in wholes]]
    reply = reply or next((step.output for step in wholes), None)
    return Call(stand_ins, reply, is_direct=False, is_recorded=False)


def _is_tool(step: Step) -> bool:
    is_search = step.role is Role.OTHER and bool(_RETRIEVES.search(step.name))
    return is_search or step.role in (Role.TOOL, Role.RETRIEVER)


def _ending(
    author: Step | None, steps: Sequence[Step], wholes: Sequence[Step], answer: str
) -> str | None:
    """LangChain's tracers keep the reason only where a later step is handed the message."""
    own = [author.output, author.metadata, author.ending] if author else []
    said = (answer_in(author.output) if author else None) or answer
    copies = (
        part
        for step in steps
        for part in nested([step.input if step.role is Role.OTHER else None, step.output])
        if speaker(fields(part)) == "assistant" and answer_in(part) == said
    )
    ends = chain(own, (step.output for step in wholes), copies)
    return _first(map(cut_short, ends))


def _judges(step: Step, steps: Mapping[object, Step]) -> bool:
    for _ in steps:  # bounded, since a damaged export may hold a circle
        if step.role is Role.JUDGE or step.parent_id not in steps:
            break
        step = steps[step.parent_id]
    return step.role is Role.JUDGE


def _documents(
    steps: Sequence[Step], wholes: Sequence[Step], answer: str
) -> dict[int, Document] | None:
    """The candidates by ref; None if the trace shows no retrieval, or not what it found."""
    others = [step for step in steps if step not in wholes and documents_in(step.output)]
    retrievals = [step for step in steps if step.role is Role.RETRIEVER] or [
        step
        for step in others
        if step.role in (Role.TOOL, Role.OTHER)
        and (_RETRIEVES.search(step.name) or _lists_documents(step.output))
    ]
    reranked = [step for step in reversed(steps) if step.role is Role.RERANKER]
    found = [
        *(step.output for step in [*reranked, *retrievals]),
        *(step.input for step in reranked),
    ]
    lists = [listed_in(value, answer) for value in found]
    searches = [
        step.output
        for step in steps
        if step not in wholes and (step.role is Role.RETRIEVER or _RETRIEVES.search(step.name))
    ]
    if not any(lists):
        places = [part for step in wholes for part in (step.output, step.input, step.metadata)]
        kept = [
            given[name]
            for given in map(fields, map(decoded, places))
            for name in CONTEXTS
            if name in given
        ]
        lists, searches = [listed_in(value, answer) for value in kept], [*searches, *kept]
    lists = [documents for documents in lists if documents]
    if len(lists) > 1:
        return numbered(dict.fromkeys(found for each in lists for found in each.values()))
    if lists:
        return lists[0]
    return {} if searches and all(map(found_nothing, searches)) else None


def _lists_documents(output: Json) -> bool:
    """Older tracers give a retriever no type, and it may have any name."""
    items = objects(decoded(output))
    return bool(items) and not any(
        speaker(item) or _OF_A_DOCUMENT.isdisjoint(item) for item in items
    )
