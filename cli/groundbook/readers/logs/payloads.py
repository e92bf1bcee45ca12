"""Questions, answers and documents inside the values that applications log.

No tool fixes these, so they are found by the names that the common frameworks give them.
"""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from groundbook.readers.logs.entry import Document, slide_named
from groundbook.readers.rows.values import as_integer

Json = Any
QUESTIONS = ("question", "userinput", "query", "querystr", "input", "prompt", "질문")
ANSWERS = ("answer", "response", "output", "actualoutput", "generatedanswer", "답변", "응답")
CONTEXTS = (
    *("retrievedcontexts", "contexts", "retrievalcontext", "context", "sourcedocuments"),
    *("retrievedcontext", "retrieveddocuments", "retrieveddocs", "retrievedpassages"),
    *("sourcenodes", "documents", "docs", "passages", "chunks", "문맥", "컨텍스트"),
)
LISTS = (*CONTEXTS, "nodes", "results", "matches", "hits", "data", "output")
_REPLIES = (
    *ANSWERS,
    *("result", "completion", "outputtext", "finaloutput", "generation", "reply", "message"),
    *("content", "parts", "text", "value", "kwargs"),
)
_TEXTS = ("pagecontent", "content", "text", "document", "chunk", "passage", "snippet", "body")
_NAMES = ("source", "url", "filename", "title", "name", "id", "docid", "documentid")
_REASONING = re.compile("reason|think|thought|^summary_text$|^analysis$", re.IGNORECASE)
# What tracers write in place of a value, or at the end of what they kept of it.
_WITHHELD = re.compile(
    r"__REDACTED__|redacted-by-litellm|<(truncated|fully masked|not serializable) [^<>]*>"
)
_SHORTENED = re.compile(r"[\[<(]truncated[^\[<(]*\Z", re.IGNORECASE)


def plain(name: str) -> str:
    """One spelling for traceId, trace_id and Trace ID."""
    return name.lower().replace("_", "").replace(" ", "")


def fields(value: Json) -> dict[str, Json]:
    """An object's fields that are not null, by their plain names; none for anything else."""
    if not isinstance(value, Mapping):
        return {}
    return {plain(str(name)): field for name, field in value.items() if field is not None}


def objects(value: Json) -> list[dict[str, Json]]:
    """The fields of each object in a list."""
    items = value if isinstance(value, list | tuple) else ()
    return [fields(item) for item in items if isinstance(item, Mapping)]


def first(given: Mapping[str, Json], *names: str) -> Json:
    return next((given[name] for name in names if given.get(name) not in (None, "")), None)


def label(given: Mapping[str, Json], *names: str) -> str | None:
    """The first of these fields that is a name or a number."""
    values = (given.get(name) for name in names)
    return next((str(value) for value in values if type(value) in (str, int) and value != ""), None)


def index(given: Mapping[str, Json], *names: str) -> int | None:
    """The first of these fields as a count from 0. A store may have made it text or a float."""
    try:
        number = as_integer(first(given, *names))
    except ValueError:
        return None
    return number if number >= 0 else None


def decoded(value: Json) -> Json:
    """Exports hold JSON as text, at times twice over."""
    while isinstance(value, str) and value.lstrip()[:1] in ("{", "[", '"'):
        try:
            inner = json.loads(value, strict=False)
        except (ValueError, RecursionError):
            break
        value = inner
    return value


def strings(value: Json) -> Iterator[str]:
    value = decoded(value)
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from strings(part)


def nested(value: Json) -> Iterator[Json]:
    """Every list and object in the value, the outer ones first."""
    value = decoded(value)
    if isinstance(value, Mapping | list | tuple):
        yield value
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from nested(part)


def shown(text: str | None) -> str | None:
    """None for a tracer's notice in place of the text."""
    return None if text and _WITHHELD.fullmatch(text.strip("[]")) else text


def is_withheld(text: str) -> bool:
    """Whether this is a tracer's notice, or a wrapping that it cut, which no longer decodes."""
    is_broken_json = re.match(r'(\[\s*)*\{\s*"', text) and not text.rstrip().endswith(("]", "}"))
    is_wrapping = is_broken_json and re.search('"(role|messages|lc|inputs|outputs)"', text[:200])
    return bool(is_wrapping or shown(text) is None)


def is_shortened(text: str) -> bool:
    return bool(_SHORTENED.search(text[-200:]))


def is_reasoning(part: Mapping[str, Json]) -> bool:
    kinds = (label(part, name) or "" for name in ("type", "role", "channel"))
    return part.get("thought") is True or any(map(_REASONING.search, kinds))


def speaker(message: Mapping[str, Json]) -> str | None:
    said = label(message, "role", "type") or label(fields(message.get("kwargs")), "type") or ""
    known = {"human": "user", "ai": "assistant", "model": "assistant", "developer": "system"}
    said = "tool" if message.get("role") == "function" else known.get(said.lower(), said.lower())
    return said if said in ("user", "assistant", "system", "tool") else None


def answer_in(value: Json) -> str | None:
    """The text of a reply: a string, a message, the last of a chat, or an object around one."""
    value = decoded(value)
    if isinstance(value, str):
        return shown(value) if value.strip() else None
    if isinstance(value, list | tuple):
        if any(map(speaker, messages := objects(value))):
            replies = [message for message in messages if speaker(message) == "assistant"]
            return answer_in(replies[-1]) if replies else None
        return "".join(_text_of_part(part) or "" for part in value) or None
    given = fields(value)
    if is_reasoning(given):
        return None
    for alternatives in ("choices", "candidates", "generations"):
        if given.get(alternatives) and isinstance(given[alternatives], list):
            return answer_in(given[alternatives][0])
    found = (answer_in(given[name]) for name in (*_REPLIES, "messages", "refusal") if name in given)
    return next(filter(None, found), None)


def _text_of_part(part: Json) -> str | None:
    """Thinking and calls of tools are no part of an answer."""
    if isinstance(part, str):
        return part
    kind = str(fields(part).get("type", "text")).lower()
    return answer_in(part) if kind.endswith(("text", "generation", "chunk", "refusal")) else None


def question_in(value: Json) -> str | None:
    """What was asked: a string, a chat's last turn by the user, or a call's argument."""
    value = decoded(value)
    if isinstance(value, str):
        return shown(value) if value.strip() else None
    given = fields(value)
    if isinstance(value, list) and len(value) == 2 and value[0] in ("user", "human"):
        inner = value[1:]
    elif isinstance(value, list):
        turns = [message for message in objects(value) if speaker(message) == "user"]
        # Documents come before the question in a turn of several parts.
        inner = (turns or [part for part in value if not speaker(fields(part))])[::-1]
    elif speaker(given) == "user" or "type" in given:
        is_text = speaker(given) or str(given["type"]).endswith("text")
        inner = [first(given, "content", "parts", "text", "kwargs")] if is_text else []
    else:
        names = (*QUESTIONS, "messages", "message", "text", "kwargs")
        arguments = given["args"] if isinstance(given.get("args"), list) else []
        inner = [*(given[name] for name in names if name in given), *arguments]
    return next(filter(None, map(question_in, inner)), None)


def documents_in(value: Json) -> list[Document]:
    """The documents of a list, or of an object that holds one."""
    value = decoded(value)
    if isinstance(value, list | tuple):
        return [found for item in value for found in _documents_of_item(item)]
    given = fields(value)
    listed = first(given, *LISTS)
    return [] if listed is None else documents_in(listed)


def _documents_of_item(item: Json) -> list[Document]:
    if isinstance(item, list | tuple):  # a document with its score, or one list for each query
        return documents_in(item)
    if isinstance(item, str):
        return [labelled(item)]
    given = fields(item)
    for wrapper in ("node", "kwargs", "payload", "document"):
        given |= fields(given.get(wrapper))
    about = fields(decoded(given.get("metadata"))) | given
    text = next((about[name] for name in _TEXTS if isinstance(about.get(name), str)), None)
    name = _name_in(about)
    if text is None:
        return [Document(name)] if name else []
    found = labelled(text)
    return [Document(found.name or name, found.text)]


def _name_in(about: Mapping[str, Json]) -> str | None:
    source, slide = label(about, "source"), label(about, "slide")
    if source and slide and slide_named(f"{source}:{slide}"):
        return f"{source}:{slide}"
    names = [found for name in ("marker", *_NAMES) if (found := label(about, name))]
    return next(filter(slide_named, names), names[0] if names else None)


def labelled(text: str) -> Document:
    """A passage, which may open with its marker or be nothing but a slide's name."""
    text = text.strip()
    if re.fullmatch(r"\S+:\d+", text) and slide_named(text):
        return Document(text)
    if (opening := re.match(r"(\[[^\[\]\n]+\]):?\s*", text)) and slide_named(opening[1]):
        return Document(opening[1], text[opening.end() :] or None)
    return Document(None, text or None)
