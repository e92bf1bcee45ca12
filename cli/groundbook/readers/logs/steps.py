"""From the steps of one trace to its run, whichever tool recorded them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto

from groundbook.errors import notices
from groundbook.readers.logs import prompts
from groundbook.readers.logs.calls import Call, entry_of
from groundbook.readers.logs.contexts import numbered, passages
from groundbook.readers.logs.entry import Document, Entry
from groundbook.readers.logs.payloads import (
    CONTEXTS,
    Json,
    answer_in,
    decoded,
    documents_in,
    fields,
    objects,
    question_in,
    speaker,
    strings,
)

_RETRIEVES = re.compile("retriev|search|vector|lookup|context|검색", re.IGNORECASE)
_OF_A_DOCUMENT = {"pagecontent", "node", "score", "source", "metadata"}
# What OpenInference writes in place of content that it was told to hide.
_HIDDEN = "__REDACTED__"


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

    replies = [(call, reply) for call in calls if (reply := _shown(answer_in(call.output)))]
    answer = _first(answer_in(step.output) for step in wholes) or (replies and replies[-1][1])
    if not answer:
        return None
    # A later call may only have made a title, and the application may have added to the reply.
    authors = [call for call, reply in replies if reply.strip() == answer.strip()]
    authors = authors or [call for call, reply in replies if reply.strip()[:40] in answer]
    author = next(reversed(authors or [call for call, _ in replies] or calls), None)

    documents = _documents(steps, wholes, answer)
    read = None
    if documents and author:
        earlier = calls[: calls.index(author)]
        documents, read = prompts.reading(documents, _prompt([author]), _prompt(earlier))
    retrievers = [step for step in steps if step.role is Role.RETRIEVER]
    askers = [*wholes, *retrievers, *filter(None, [author])]
    return entry_of(
        trace.where,
        answer,
        documents,
        read,
        (author.raw or Call(author.input, author.output)) if author else Call(),
        run_id=trace.trace_id,
        question=_first(question_in(step.input) for step in askers),
        agent=author and author.model,
        created_at=next((step.started for step in [*wholes, *steps] if step.started), None),
    )


def _shown(text: str | None) -> str | None:
    return None if text == _HIDDEN else text


def _first(texts: Iterable[str | None]) -> str | None:
    return next(filter(_shown, texts), None)


def _prompt(calls: Sequence[Step]) -> str:
    """Empty unless every text that the model got was recorded."""
    texts = [text for call in calls for text in strings(call.input)]
    return "" if _HIDDEN in texts else "\n".join(texts)


def _judges(step: Step, steps: Mapping[object, Step]) -> bool:
    for _ in steps:  # bounded, since a damaged export may hold a circle
        if step.role is Role.JUDGE or step.parent_id not in steps:
            break
        step = steps[step.parent_id]
    return step.role is Role.JUDGE


def _documents(
    steps: Sequence[Step], wholes: Sequence[Step], answer: str
) -> dict[int, Document] | None:
    """The candidates by ref; None if the trace shows no retrieval."""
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
    lists = [_listed(value, answer) for value in found]
    if not any(lists):
        places = [part for step in wholes for part in (step.output, step.input, step.metadata)]
        lists = [
            _listed(given[name], answer)
            for given in map(fields, map(decoded, places))
            for name in CONTEXTS
            if name in given
        ]
    lists = [documents for documents in lists if documents]
    if len(lists) > 1:
        return numbered(dict.fromkeys(found for each in lists for found in each.values()))
    return lists[0] if lists else None


def _lists_documents(output: Json) -> bool:
    """Older tracers give a retriever no type, and it may have any name."""
    items = objects(decoded(output))
    return bool(items) and not any(
        speaker(item) or _OF_A_DOCUMENT.isdisjoint(item) for item in items
    )


def _listed(value: Json, answer: str) -> dict[int, Document]:
    value = decoded(value)
    if not isinstance(value, str):
        documents = documents_in(value)
        return numbered(Document(name, _shown(text)) for name, text in documents)
    try:
        return passages(value, answer, is_plural=True) if _shown(value) else {}
    except ValueError:
        return {}  # The tracer cut a long value short.
