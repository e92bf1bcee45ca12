"""OTLP JSON traces, with GenAI, OpenInference, OpenLLMetry or Langfuse attributes."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from groundbook.errors import BadInput
from groundbook.readers.logs import steps
from groundbook.readers.logs.calls import Call
from groundbook.readers.logs.endings import by_tracer
from groundbook.readers.logs.entry import Entry
from groundbook.readers.logs.payloads import (
    Json,
    decoded,
    fields,
    first,
    is_withheld,
    label,
    objects,
)
from groundbook.readers.logs.steps import Role, Step, Trace
from groundbook.readers.rows import Row

_RESOURCES = ("resourcespans", "batches")
_SCOPES = ("scopespans", "instrumentationlibraryspans")
_ROLES = {
    **dict.fromkeys(("llm", "chat", "text_completion", "generate_content"), Role.MODEL),
    **dict.fromkeys(("generation", "completion"), Role.MODEL),
    **dict.fromkeys(("retriever", "retrieval", "retrieve", "vector_db_retrieve"), Role.RETRIEVER),
    **dict.fromkeys(("tool", "execute_tool"), Role.TOOL),
    **dict.fromkeys(("evaluator", "guardrail", "embedding", "embeddings"), Role.JUDGE),
    "reranker": Role.RERANKER,
}
_INPUTS = (
    *("llm.input_messages", "llm.prompts", "gen_ai.input.messages", "gen_ai.prompt"),
    *("gen_ai.retrieval.query.text", "reranker.input_documents", "input.value"),
    *("langfuse.observation.input", "langfuse.trace.input"),
)
_OUTPUTS = (
    *("retrieval.documents", "gen_ai.retrieval.documents", "reranker.output_documents"),
    *("llm.output_messages", "gen_ai.output.messages", "gen_ai.completion"),
    *("gen_ai.tool.call.result", "output.value"),
    *("langfuse.observation.output", "langfuse.trace.output"),
)
_KINDS = (
    *("openinference.span.kind", "gen_ai.operation.name", "langfuse.observation.type"),
    *("llm.request.type", "traceloop.span.kind"),
)
_MODELS = (
    *("llm.model_name", "gen_ai.response.model", "gen_ai.request.model"),
    "langfuse.observation.model.name",
)
_REASON = re.compile(r"(llm|gen_ai)\.(response\.|completion\.0\.)?(finish|stop)_reasons?")
_FAILED = (2, "STATUS_CODE_ERROR")
# OpenInference wraps each item of a list in its kind, as in documents.0.document.content.
_WRAPPERS = {"document", "message", "message_content"}


def fits(record: Mapping[str, Json]) -> bool:
    return any(name in record for name in (*_RESOURCES, *_SCOPES))


def entries(rows: Iterator[Row]) -> Iterator[Entry]:
    """The spans of one trace may stand in any order, and in several batches."""
    traces: dict[str, Trace] = {}
    for where, values in rows:
        record = fields(values)
        for resource in objects(first(record, *_RESOURCES)) or [record]:
            for scope in objects(first(resource, *_SCOPES)):
                for span in objects(scope.get("spans")):
                    if not (trace_id := label(span, "traceid")):
                        raise BadInput(f"{where}: a span has no traceId. Export it again.")
                    traces.setdefault(trace_id, Trace(where, trace_id)).add(_step(span, where))
    return steps.entries(traces.values())


def _step(span: Mapping[str, Json], where: str) -> Step:
    attributes = _attributes(span.get("attributes"))
    turns = []
    for event in objects(span.get("events")):  # where earlier conventions keep the content
        said, name = _attributes(event.get("attributes")), label(event, "name") or ""
        if name == "gen_ai.choice":
            attributes.setdefault("gen_ai.completion", _body(said))
        elif name.startswith("gen_ai.") and name.endswith(".message"):
            turns.append({"role": name.split(".")[1]} | _body(said))
        else:
            attributes = said | attributes

    def found(names: tuple[str, ...]) -> Json:
        return next(filter(None, (_under(attributes, name) for name in names)), None)

    model, kind = label(attributes, *_MODELS), label(attributes, *_KINDS) or ""
    if kind == "span":  # Langfuse's word for a step of no kind
        kind = ""
    role = _ROLES.get(kind.lower(), Role.MODEL if model and not kind else Role.OTHER)
    if found(_OUTPUTS[:2]):
        role = Role.RETRIEVER
    given = found(_INPUTS) or turns or _entity(attributes, "input")
    if role is Role.MODEL and given:
        # A request's documents and instructions are not always among its messages.
        rest = (attributes.get("input.value"), attributes.get("gen_ai.system_instructions"))
        given = {"messages": given, "rest": rest}
    raw = attributes.get("output.value")
    return Step(
        step_id=label(span, "spanid"),
        parent_id=label(span, "parentspanid"),
        role=role,
        name=label(attributes, "tool.name", "gen_ai.tool.name") or label(span, "name") or "",
        started=_moment(span.get("starttimeunixnano"), where),
        input=given,
        output=found(_OUTPUTS) or _entity(attributes, "output"),
        metadata=attributes.get("metadata") or _langfuse_metadata(attributes),
        model=model,
        raw=Call(attributes.get("input.value") or given, raw) if raw else None,
        ending=_ending(span, attributes),
    )


def _entity(attributes: Mapping[str, Json], side: str) -> Json:
    """OpenLLMetry's input or output of a step, out of the wrapping that it gives LangChain's."""
    value = decoded(first(attributes, f"traceloop.entity.{side}", f"gen_ai.task.{side}"))
    is_cut = isinstance(value, str) and is_withheld(value)
    return None if is_cut else fields(value).get(f"{side}s", value)


def _langfuse_metadata(attributes: Mapping[str, Json]) -> dict[str, Json]:
    prefix = "langfuse.observation.metadata."
    return {key[len(prefix) :]: attributes[key] for key in attributes if key.startswith(prefix)}


def _ending(span: Mapping[str, Json], attributes: Mapping[str, Json]) -> list[Json]:
    reasons = (value for key, value in attributes.items() if _REASON.fullmatch(key))
    ending: list[Json] = [{"finish_reason": reason} for reason in reasons]
    spent = (f"langfuse.observation.{name}" for name in ("model.parameters", "usage_details"))
    return [
        *ending,
        *by_tracer(fields(span.get("status")).get("code") in _FAILED, *map(attributes.get, spent)),
    ]


def _body(said: Mapping[str, Json]) -> dict[str, Json]:
    return fields(decoded(said.get("gen_ai.event.content"))) or dict(said)


def _attributes(pairs: Json) -> dict[str, Json]:
    return {str(pair.get("key")): _value(pair.get("value")) for pair in objects(pairs)}


def _value(typed: Json) -> Json:
    given = fields(typed)
    if "arrayvalue" in given:
        return [_value(item) for item in objects(fields(given["arrayvalue"]).get("values"))]
    if "kvlistvalue" in given:
        return _attributes(fields(given["kvlistvalue"]).get("values"))
    return next(iter(given.values()), None)


def _under(attributes: Mapping[str, Json], name: str) -> Json:
    """An attribute, or the list that was flattened under its name."""
    if name in attributes:
        return attributes[name]
    tree: dict[str, Json] = {}
    for key, value in attributes.items():
        if key.startswith(f"{name}."):
            *path, leaf = key[len(name) + 1 :].split(".")
            branch = tree
            for part in path:
                if part not in _WRAPPERS:
                    if not isinstance(branch.get(part), dict):
                        branch[part] = {}
                    branch = branch[part]
            branch[leaf] = value
    listed = _with_lists(tree)
    return listed if isinstance(listed, list) else None


def _with_lists(tree: Json) -> Json:
    if not isinstance(tree, dict):
        return tree
    if tree and all(key.isdecimal() for key in tree):
        return [_with_lists(tree[key]) for key in sorted(tree, key=int)]
    return {"content" if key == "contents" else key: _with_lists(tree[key]) for key in tree}


def _moment(nanoseconds: Json, where: str) -> datetime | None:
    try:
        seconds = int(nanoseconds or 0) // 1000 / 1e6
        return datetime.fromtimestamp(seconds, UTC) if seconds else None
    except (ValueError, TypeError, OverflowError, OSError):
        raise BadInput(
            f"{where}: a span's startTimeUnixNano is {str(nanoseconds)[:40]!r}, which is no count"
            " of nanoseconds. Export it again."
        ) from None
