"""promptfoo's results, as `promptfoo eval --output` writes them in JSON or JSONL."""

import re
from collections.abc import Iterator, Mapping

from groundbook.errors import BadInput, notices
from groundbook.readers.logs.calls import Call, entry_of
from groundbook.readers.logs.contexts import passages
from groundbook.readers.logs.endings import cut_short
from groundbook.readers.logs.entry import Document, Entry
from groundbook.readers.logs.given import Given
from groundbook.readers.logs.payloads import (
    CONTEXTS,
    QUESTIONS,
    Json,
    answer_in,
    decoded,
    fields,
    first,
    label,
    nested,
    objects,
    plain,
    question_in,
    strings,
)
from groundbook.readers.logs.searches import searched
from groundbook.readers.rows import Row

_OF_A_RESULT = {"vars", "testcase", "gradingresult", "promptidx"}
_ASIDES = re.compile("Reasoning: |Thinking: |Web Search|Opening page: |Code Interpreter: |MCP Tool")
# A variable that promptfoo loads only as it renders the prompt.
_LOADED = ("file://", "package:")
# A provider is written vendor:model. These, and any other name, stand for an application.
_MODEL = re.compile(
    r"(?!(file|exec|python|golang|ruby|package|https?|wss?|webhook|browser|mcp):)"
    r"(?!.*:(assistant|agents?|kb|knowledge-base|chatkit|foundry-agent)\b)(?!.*agent-sdk)[\w-]+:"
)


def fits(record: Mapping[str, Json]) -> bool:
    return "results" in fields(record.get("results")) or any(
        "answer" not in result
        and not _OF_A_RESULT.isdisjoint(result)
        and not result.keys().isdisjoint(("response", "provider", "error"))
        for result in [record, *objects(record.get("results"))]
    )


def entries(rows: Iterator[Row]) -> Iterator[Entry]:
    failed = []
    for row in rows:
        record = fields(row.values)
        summary = fields(record.get("results")) or record
        is_list = "results" in summary
        for number, result in enumerate(objects(summary["results"]) if is_list else [record], 1):
            where = f"{row.where}, item {number}" if is_list else row.where
            response = fields(result.get("response"))
            if "output" in response or cut_short(response):
                yield _entry(where, result, summary.get("timestamp"))
            else:
                failed.append(where)
    if failed:
        notices.warning(
            f"{failed[0]} has no output, as when its provider failed, and is left out"
            f" ({len(failed):,} in all)."
        )


def _entry(where: str, result: Mapping[str, Json], timestamp: Json) -> Entry:
    response, prompt = fields(result["response"]), fields(result.get("prompt"))
    variables = fields(result.get("vars")) or fields(fields(result.get("testcase")).get("vars"))
    provider = fields(result.get("provider"))
    output, reply = response.get("output"), first(response, "raw", "output")
    answer = answer_in(output)
    # Its provider for OpenAI's responses puts a line on each search and thought before the reply.
    if answer and _ASIDES.match(answer) and (said := answer_in(reply)) and said in answer:
        answer = said
    if answer is None:
        answer = str(output) if type(output) in (str, int, float) else ""

    # A provider that retrieves says so in its output or metadata, or to an assertion's transform.
    graded = objects(fields(result.get("gradingresult")).get("componentresults"))
    holders = [fields(decoded(output)), fields(response.get("metadata")), variables]
    holders += [fields(assertion.get("metadata")) for assertion in graded]
    contexts = ((holder, name) for holder in holders for name in CONTEXTS if name in holder)
    holder, name = next(contexts, (variables, None))
    documents: dict[int, Document] | None = None
    is_loaded = name and any(text.startswith(_LOADED) for text in strings(holder[name]))
    if name and (context := _rendered(name, prompt) if is_loaded else holder[name]) is not None:
        try:
            documents = passages(context, answer, is_plural=name != "context")
        except ValueError as error:
            raise BadInput(f"{where}, {name}: {error}") from error
    elif not name and not any(_annotations(reply)):
        documents = searched({"metadata": response.get("metadata")})
        holder = {} if documents else holder

    question = question_in(first(variables, *QUESTIONS))
    request = response.get("prompt") or prompt.get("raw")
    if question and isinstance(request, str) and request.rstrip().endswith(f"\n{question}"):
        request = request.rstrip().removesuffix(question)  # It is no part of the last passage.
    if is_loaded and documents is None and not any((given := Given.of(request)).passages(answer)):
        documents = {1: Document(None, given.text)} if given.text.strip() else None
    is_model = bool(_MODEL.match(label(provider, "id") or label(result, "provider") or ""))
    is_direct = bool(is_loaded or response.get("prompt") or (is_model and holder is variables))
    found = entry_of(
        where,
        answer,
        documents,
        Call(request, reply, is_direct),
        run_id=label(result, "id"),
        question=question or question_in(prompt.get("raw")),
        agent=label(provider, "label", "id") or label(result, "provider"),
        cohort=" ".join((label(prompt, "label", "display") or "").split())[:200],
        created_at=timestamp,
    )
    found.cut_short = cut_short(response)
    return found


def _annotations(reply: Json) -> Iterator[Json]:
    """With these, the metadata's `citations` only quote the answer back."""
    return (fields(part).get("annotations") for part in nested(reply))


def _rendered(name: str, prompt: Mapping[str, Json]) -> str | None:
    """A variable's text in the prompt, if the label is the template and shows where it stands."""
    template, raw = label(prompt, "label", "display") or "", label(prompt, "raw") or ""
    parts = re.split(r"\{\{\s*(\w+)\s*\}\}", template)
    names = [plain(variable) for variable in parts[1::2]]
    if name not in names:
        return None
    # The label of a prompt from a file opens with the file's name.
    literals = [re.sub(r"\A\S+\.\w+: ", "", parts[0]), *parts[2::2]]
    start, end, place = 0, len(raw), names.index(name)
    for literal in literals[: place + 1]:
        if (start := raw.find(literal, start)) < 0:
            return None
        start += len(literal)
    for literal in reversed(literals[place + 1 :]):
        if (end := raw.rfind(literal, start, end)) < 0:
            return None
    return raw[start:end]
