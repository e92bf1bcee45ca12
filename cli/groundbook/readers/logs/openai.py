"""OpenAI's responses, chat completions and thread messages, which cite by annotation."""

from collections.abc import Iterator, Mapping, Sequence

from groundbook.errors import BadInput
from groundbook.readers.logs.citing import Citing
from groundbook.readers.logs.entry import Document
from groundbook.readers.logs.payloads import (
    Json,
    fields,
    first,
    index,
    is_reasoning,
    label,
    labelled,
    objects,
)
from groundbook.readers.logs.spans import Span, in_characters

_Item = Mapping[str, Json]
_OBJECTS = ("response", "chat.completion", "thread.message")


def fits(record: _Item) -> bool:
    return (
        record.get("object") in _OBJECTS
        or any("message" in choice for choice in objects(record.get("choices")))
        or any(item.get("type") == "message" for item in objects(record.get("output")))
        or any("annotations" in part for part in [record, *objects(record.get("content"))])
    )


def citing(items: Sequence[_Item], where: str) -> Citing:
    """`items` are a reply's messages, and the calls of tools that led to them."""
    answer = Citing()
    given: dict[str, list[int]] = {}
    for keys, document, snippet in _results(items):
        answer.quote(ref := answer.ref(document), snippet)
        for key in keys:
            given.setdefault(key, []).append(ref)

    for text, annotations in _texts(items):
        spans = []
        for annotation in annotations:
            cited = annotation | fields(first(annotation, "urlcitation", "filecitation"))
            if not str(cited.get("type", "citation")).endswith("citation"):
                continue  # a link to a file that the model made
            start, end = _offsets(cited, where)
            name = label(cited, "url", "filename", "fileid")
            # An annotation names a file, and not which of its retrieved chunks.
            refs = given.get(_key(label(cited, "url", "fileid", "filename") or ""))
            refs = refs or [answer.unlisted(Document(name, label(cited, "quote")))]
            for ref in refs:
                answer.quote(ref, label(cited, "quote", "content", "snippet", "citedtext"))
            spans += [Span(start, end, ref) for ref in refs]
        answer.text += "\n\n" if answer.text else ""
        shift = len(answer.text)
        for start, end, ref in in_characters(text, spans, where) if spans else ():
            answer.spans.append(Span(start + shift, end + shift, ref))
        answer.text += text
    return answer


def _results(items: Sequence[_Item]) -> Iterator[tuple[set[str], Document, str | None]]:
    """What the tools returned, each with the names that an annotation may use, and a snippet."""
    for item in items:
        action = fields(item.get("action"))
        listed = [*objects(item.get("results")), *objects(action.get("sources")), action]
        for result in listed:
            if name := label(result, "url", "filename", "fileid"):
                keys = {_key(str(result.get(key, name))) for key in ("fileid", "filename")}
                if "url" in result:
                    yield keys, Document(_key(name)), label(result, "snippet", "text", "content")
                else:
                    found = labelled(label(result, "text") or "")
                    yield keys, Document(found.name or name, found.text), None


def _key(name: str) -> str:
    """A cited address gains a mark of where the visitor came from."""
    if "://" not in name:
        return name
    for source in ("openai", "chatgpt.com"):
        for joint in "?&":
            name = name.replace(f"{joint}utm_source={source}", "")
    return name.partition("#")[0]


def _texts(items: Sequence[_Item]) -> Iterator[tuple[str, list[dict[str, Json]]]]:
    for item in items:
        if item.get("role", "assistant") != "assistant" or item.get("phase") == "commentary":
            continue
        if item.get("type", "message") != "message" or is_reasoning(item):
            continue
        content = first(item, "content", "refusal")
        whole = {"text": content, "annotations": item.get("annotations")}
        for part in [whole] if isinstance(content, str) else objects(content):
            part = part | fields(part.get("text"))  # A thread's message has one level more.
            if isinstance(
                text := first(part, "value", "text", "refusal"), str
            ) and not is_reasoning(part):
                yield text, objects(part.get("annotations"))


def _offsets(annotation: _Item, where: str) -> tuple[int, int]:
    start = index(annotation, "startindex", "index")
    end = index(annotation, "endindex", "index")
    if start is None or end is None or end < start:
        raise BadInput(
            f"{where}: an annotation runs from {start} to {end}, which is no stretch of the answer."
            " It needs an index, or a start_index and an end_index that is not below it."
        )
    return start, end
