"""promptfoo's results, as `promptfoo eval --output` writes them in JSON or JSONL."""

import re
from collections.abc import Iterator, Mapping

from groundbook.errors import BadInput, notices
from groundbook.readers.rows import Row
from groundbook.readers.logs import prompts
from groundbook.readers.logs.calls import Call, entry_of
from groundbook.readers.logs.contexts import passages
from groundbook.readers.logs.entry import Entry
from groundbook.readers.logs.payloads import (
    CONTEXTS,
    QUESTIONS,
    Json,
    answer_in,
    decoded,
    fields,
    first,
    label,
    objects,
    question_in,
    strings,
)

_OF_A_RESULT = {"vars", "testcase", "gradingresult", "promptidx"}
_ASIDES = re.compile("Reasoning: |Web Search|Opening page: |Code Interpreter: |MCP Tool")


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
            if "output" in fields(result.get("response")):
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
    call = Call(response.get("prompt") or prompt.get("raw"), first(response, "raw", "output"))
    answer = answer_in(response["output"])
    # Its provider for OpenAI's responses puts a line on each search and thought before the reply.
    if answer and _ASIDES.match(answer) and (reply := answer_in(call.reply)) and reply in answer:
        answer = reply
    if answer is None:
        answer = response["output"] if type(response["output"]) in (str, int, float) else ""
    # A provider that retrieves says so in its output or metadata, or to an assertion's transform.
    graded = objects(fields(result.get("gradingresult")).get("componentresults"))
    holders = [decoded(response["output"]), response.get("metadata"), variables]
    holders += [assertion.get("metadata") for assertion in graded]
    documents = read = None
    for holder in map(fields, holders):
        if name := next((name for name in CONTEXTS if name in holder), None):
            try:
                documents = passages(holder[name], str(answer), is_plural=name != "context")
            except ValueError as error:
                raise BadInput(f"{where}, {name}: {error}") from error
            # A prompt that holds none of them is only the question put to such a provider.
            sent = "\n".join(strings(call.request))
            documents, read = prompts.reading(documents, sent)
            break
    provider = fields(result.get("provider"))
    return entry_of(
        where,
        str(answer),
        documents,
        read or None,
        call,
        run_id=label(result, "id"),
        question=question_in(first(variables, *QUESTIONS)) or question_in(prompt.get("raw")),
        agent=label(provider, "label", "id") or label(result, "provider"),
        cohort=" ".join((label(prompt, "label", "display") or "").split())[:200],
        created_at=timestamp,
    )
