"""One answer a row, with its question and contexts: a sheet, or Ragas under either set of names."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache

from groundbook.errors import BadInput
from groundbook.readers.logs.calls import Call, entry_of
from groundbook.readers.logs.contexts import numbered, passages
from groundbook.readers.logs.endings import REASONS, cut_short
from groundbook.readers.logs.entry import Document, Entry, entry, slide_named
from groundbook.readers.logs.given import Given
from groundbook.readers.logs.payloads import (
    ANSWERS,
    CONTEXTS,
    QUESTIONS,
    Json,
    answer_in,
    decoded,
    fields,
    first,
    labelled,
    nested,
    objects,
    plain,
    question_in,
    speaker,
)
from groundbook.readers.rows import Row
from groundbook.readers.rows.values import as_list

# As a header is spelt once it is read. They only locate the header row.
HEADERS = (
    *("question", "user_input", "query", "input", "answer", "response", "output"),
    *("actual_output", "contexts", "context", "retrieved_contexts", "retrieval_context"),
    *("질문", "답변", "응답", "문맥", "컨텍스트"),
)
_OWN_FIELDS = {"runid": "run_id", "createdat": "created_at"} | {
    name: name for name in ("key", "agent", "cohort")
}
_OWN_LISTS = ("retrieved", "read", "sentences")
# Beside an answer, these hold what the model was given.
_PROMPTS = ("messages", "system", "systemprompt", "prompt", "request")
_ONE_OF_SEVERAL = re.compile(r"(?:context|passage|문맥|컨텍스트)(\d{1,3})")


def fits(record: Mapping[str, Json]) -> bool:
    if "response" in record and fields(record["response"]) and not _is_by_column(record):
        return False  # a whole reply of some API
    has_contexts = any(name in record for name in CONTEXTS) or "retrievedcontextids" in record
    if "answer" in record:
        return has_contexts or _has_prompt(record) or _is_by_column(record)
    has_question = any(name in record for name in (*QUESTIONS, "messages"))
    has_answer = isinstance(first(record, *ANSWERS), str) or _is_by_column(record)
    return "userinput" in record or has_question + has_answer + has_contexts >= 2


def _has_prompt(record: Mapping[str, Json]) -> bool:
    """Whether a run, otherwise of our own shape, says by its prompt alone what was read."""
    request = [record[name] for name in _PROMPTS if name in record]
    if not request or not record.keys().isdisjoint(("retrieved", "read")):
        return False
    return bool(_roles(request)) or any(Given.of(request).passages(str(record["answer"])))


def _roles(request: Json) -> set[str]:
    return {role for part in nested(request) if (role := speaker(fields(part)))}


def entries(rows: Iterator[Row]) -> Iterator[Entry]:
    """A blank answer is held as one. With nothing but blanks, this is no log of answers."""
    blanks: list[Entry] | None = []
    for row in rows:
        for where, record in _records(row):
            found = _entry(where, record)
            if blanks is not None and found.stated["answer"] == "" and not found.cut_short:
                blanks.append(found)
                continue
            yield from blanks or ()
            yield found
            blanks = None
    if blanks:
        raise BadInput(
            f"{blanks[0].where}: neither this row nor any after it has an answer. Name its column"
            " answer or response."
        )


def _is_by_column(record: Mapping[str, Json]) -> bool:
    """As in Dataset.from_dict's argument, and DataFrame.to_json's result."""
    answers = first(record, *ANSWERS)
    if isinstance(answers, Mapping):
        return bool(answers) and all(str(index).isdigit() for index in answers)
    return isinstance(answers, list) and all(
        isinstance(column, list) and len(column) == len(answers) for column in record.values()
    )


def _is_context(name: str) -> bool:
    return name in (*CONTEXTS, "retrievedcontextids") or bool(_ONE_OF_SEVERAL.fullmatch(name))


def _records(row: Row) -> Iterator[tuple[str, dict[str, Json]]]:
    record = fields(row.values)
    if len(record) < 2 or not _is_by_column(record):
        # A blank cell under such a header says that nothing was retrieved.
        blank = (
            name for name in map(plain, getattr(row.values, "columns", ())) if _is_context(name)
        )
        is_said = any(map(_is_context, record)) or not record.keys().isdisjoint(
            ("retrieved", "read")
        )
        yield row.where, record | ({"contexts": []} if not is_said and any(blank) else {})
        return
    columns = {
        name: dict(enumerate(column)) if isinstance(column, list) else column
        for name, column in record.items()
        if isinstance(column, list | Mapping)
    }
    for number, index in enumerate(first(columns, *ANSWERS), 1):
        cells = {name: column.get(index) for name, column in columns.items()}
        yield f"{row.where}, row {number}", fields(cells)


def _entry(where: str, record: dict[str, Json]) -> Entry:
    question, answer = first(record, *QUESTIONS), first(record, *ANSWERS)
    request = [record[name] for name in _PROMPTS if name in record]
    reply: Json = {name: record.get(name) for name in (*REASONS, "citations")}
    if any(map(speaker, turns := objects(decoded(question or record.get("messages"))))):
        # Ragas's sample of several turns
        question, answer = question_in(turns), answer or answer_in(turns)
        reply["messages"] = turns if answer == answer_in(turns) else None
    try:
        documents = _documents(record, answer if isinstance(answer, str) else "")
        lists = {name: _list(record[name], name) for name in _OWN_LISTS if name in record}
    except ValueError as error:
        raise BadInput(f"{where}: {error}") from error
    # What a user typed is not all that the model got, unless it comes with a tool's results.
    is_direct = documents is None and bool(_roles(request) or _roles(turns) & {"system", "tool"})
    request += [turns or (record.get("input") if documents is None else None)]
    if lists.keys() & {"retrieved", "read"} or not isinstance(answer, str):
        found = entry(where, "" if answer is None else answer, documents)
        found.cut_short = cut_short(reply)
    else:
        found = entry_of(where, answer, documents, Call(request, reply, is_direct))
    own_fields = {own: record[name] for name, own in _OWN_FIELDS.items() if name in record}
    found.stated = lists | own_fields | found.stated
    if question is not None:
        found.stated["question"] = question
    return found


def _documents(record: Mapping[str, Json], answer: str) -> dict[int, Document] | None:
    if name := next((name for name in CONTEXTS if name in record), None):
        documents = passages(record[name], answer, is_plural=name != "context")
    elif columns := {
        int(found[1]): labelled(str(record[name]))
        for name in record
        if (found := _ONE_OF_SEVERAL.fullmatch(name))
    }:
        documents = {ref + (0 in columns): columns[ref] for ref in sorted(columns)}
    else:
        documents = None
        for name in record.keys() - _OWN_LISTS:
            if meant := _misspelt(name):
                raise ValueError(f"there is no column {name!r}. Did you mean {meant}?")
    if "retrievedcontextids" not in record:
        return documents
    given = passages(record["retrievedcontextids"], "", is_plural=True)
    names = {ref: document.name or document.text for ref, document in given.items()}
    if documents is None:
        return numbered(map(Document, names.values()))
    return {
        ref: document if slide_named(document.name) else Document(names.get(ref), document.text)
        for ref, document in documents.items()
    }


@cache
def _misspelt(name: str) -> str | None:
    """Passed over, such a column would let every citation count as read."""
    return next(iter(get_close_matches(name, ("contexts", "retrieved"), 1, 0.85)), None)


def _list(value: Json, name: str) -> Json:
    """A list field of a run, as a cell holds it."""
    value = decoded(value)
    if not isinstance(value, str):
        return value
    return value.splitlines() if name == "sentences" else as_list(value, commas=False)
