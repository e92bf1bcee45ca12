"""Langfuse: traces with their observations, or rows of either, from the API, the UI or a bucket.

Its SDK sent batches of events up to version 2, which are read here, and sends OTLP since.
"""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime

from groundbook.errors import BadInput
from groundbook.readers.logs import steps
from groundbook.readers.logs.endings import by_tracer
from groundbook.readers.logs.entry import Entry
from groundbook.readers.logs.payloads import Json, decoded, fields, first, label, objects
from groundbook.readers.logs.steps import Role, Step, Trace
from groundbook.readers.rows import Row
from groundbook.readers.rows.values import as_moment

HEADERS = ("traceid", "trace_id", "starttime", "start_time", "timestamp", "input", "output")
_ROLES = {
    "GENERATION": Role.MODEL,
    "RETRIEVER": Role.RETRIEVER,
    "TOOL": Role.TOOL,
    "EVALUATOR": Role.JUDGE,
    "GUARDRAIL": Role.JUDGE,
    "EMBEDDING": Role.JUDGE,
}
_OF_A_TRACE = {"observations", "htmlpath", "projectid", "bookmarked", "sessionid", "tags", "public"}


def fits(record: Mapping[str, Json]) -> bool:
    if "answer" in record:
        return False
    return (
        _is_observation(record)
        or any(map(_event, objects(record.get("batch"))))
        or ("id" in record and "observations" in record)
        or ("id" in record and "timestamp" in record and not _OF_A_TRACE.isdisjoint(record))
        or "id" in fields(record.get("trace"))
        or any(map(_is_observation, objects(record.get("observations"))))
    )


def _is_observation(record: Mapping[str, Json]) -> bool:
    return record.keys() >= {"traceid", "type"} and ("starttime" in record or "id" in record)


def _event(event: Mapping[str, Json]) -> str | None:
    """What an event of a batch creates or updates."""
    found = re.fullmatch(r"(\w+)-(create|update)", str(event.get("type")))
    return found[1] if found and "body" in event else None


def _records(rows: Iterator[Row]) -> Iterator[tuple[str, dict[str, Json]]]:
    """The rows, with the events of each trace or observation folded into one."""
    folded: dict[tuple[bool, str | None], tuple[str, dict[str, Json]]] = {}
    for where, values in rows:
        record = fields(values)
        if "batch" not in record:
            yield where, record
        for event in objects(record.get("batch")):
            kind, body = _event(event), fields(event.get("body"))
            if kind == "trace" or (kind and kind != "score" and "traceid" in body):
                own = {} if kind == "trace" else {"type": kind}
                folded.setdefault((not own, label(body, "id")), (where, own))[1].update(body)
    yield from folded.values()


def entries(rows: Iterator[Row]) -> Iterator[Entry]:
    traces: dict[object, Trace] = {}

    def trace_of(trace_id: str | None, where: str) -> Trace:
        return traces.setdefault(trace_id or where, Trace(where, trace_id))

    for where, record in _records(rows):
        if _is_observation(record):
            trace_of(label(record, "traceid"), where).add(_step(record, where))
            continue
        own = fields(record.get("trace")) or record
        trace_id = label(own, "id")
        if trace_id:
            trace_of(trace_id, where).summary = _step(own, where)
        for listed in (own.get("observations"), record.get("observations")):
            for observation in objects(decoded(listed)):
                trace = trace_of(trace_id or label(observation, "traceid"), where)
                trace.add(_step(observation, where))
    return steps.entries(traces.values())


def _step(record: Mapping[str, Json], where: str) -> Step:
    return Step(
        step_id=label(record, "id"),
        parent_id=label(record, "parentobservationid"),
        role=_ROLES.get(str(record.get("type")).upper(), Role.OTHER),
        name=label(record, "name") or "",
        started=_moment(first(record, "starttime", "timestamp"), where),
        input=record.get("input"),
        output=record.get("output"),
        metadata=record.get("metadata"),
        model=label(record, "model", "providedmodelname"),
        ending=by_tracer(
            record.get("level") == "ERROR",
            record.get("modelparameters"),
            first(record, "usagedetails", "usage"),
        ),
    )


def _moment(value: Json, where: str) -> datetime | None:
    value = decoded(value)
    # An export to a bucket is in UTC, and does not say so.
    if isinstance(value, str) and re.fullmatch(r"[\d-]{10}[ T][\d:.]+", value):
        value += "Z"
    try:
        return None if value is None else as_moment(value)
    except ValueError as error:
        raise BadInput(f"{where}, the time of a trace or observation: {error}") from error
