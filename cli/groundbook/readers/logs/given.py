"""What a model was given, from a request or a conversation in any vendor's or tracer's form."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

from groundbook.readers.answers.markers import find_citations
from groundbook.readers.logs import anthropic, labels
from groundbook.readers.logs.contexts import listed_in, numbered
from groundbook.readers.logs.entry import Document, slide_named
from groundbook.readers.logs.labels import Passage
from groundbook.readers.logs.payloads import (
    CONTEXTS,
    Json,
    decoded,
    documents_in,
    fields,
    first,
    is_reasoning,
    is_shortened,
    is_withheld,
    objects,
    speaker,
)

_RESULTS = ("tool_result", "tool-result", "_call_output", "tool_call_response", "mcp_call")
_PAYLOADS = ("content", "output", "response", "result", "parts", "text", "value", "kwargs")
_NO_TEXT = {
    *("role", "type", "id", "name", "model", "toolcallid", "callid", "toolcalls", "arguments"),
    *("tools", "functions", "responseformat", "metadata", "responsemetadata", "cachecontrol"),
}
# The model got more than the log shows: a file, or what the server keeps or searches by itself.
_ATTACHED = re.compile(r"(input_)?(image(_url)?|file|audio)|blob|uri|item_reference")
_KEPT_ELSEWHERE = (
    *("previousresponseid", "conversation", "datasources", "cachedcontent", "attachments"),
    *("inlinedata", "filedata"),
)


class _Piece(NamedTuple):
    content: str | list[Document]
    is_result: bool  # of a tool
    turn: int


@dataclass
class Given:
    """The model's own earlier words are left out: what it cited before, it has not thereby read."""

    pieces: list[_Piece] = field(default_factory=list)
    is_cut: bool = False  # The tracer shortened or hid some of it.
    has_unseen: bool = False
    _turn: int = 0

    @classmethod
    def of(cls, request: Json, reply: Json = None) -> "Given":
        """A reply holds the results of the tools that the server ran, and may echo instructions."""
        given = cls()
        given._take(request)
        given.has_unseen |= not given.pieces
        given._take(fields(decoded(reply)).get("instructions"))
        given._take_results_within(reply)
        return given

    @property
    def text(self) -> str:
        return "\n".join(
            text
            for content, _, _ in self.pieces
            for text in ([content] if isinstance(content, str) else (t for _, t in content if t))
        )

    def passages(self, answer: str) -> tuple[list[Passage], list[Passage]]:
        """Those that a label or a list sets apart, and those that are only some tool's text.

        The latest turn's come first. A number that is given twice means the later passage, since
        the earlier answered another question, or is a worked example.
        """
        cited = find_citations(answer) if self.pieces else []
        sources = {source for source, _ in cited if source}
        numbers = {str(number) for source, number in cited if source is None}
        found: list[tuple[int, bool, Passage]] = []
        for content, is_result, turn in self.pieces:
            if not isinstance(content, str):
                found += [(turn, True, passage) for passage in _listed(content, numbers)]
            elif labelled := labels.labelled_passages(content, sources, is_result=is_result):
                found += [(turn, True, passage) for passage in labelled]
            elif body := content if is_result else labels.section(content):
                plain = (Passage(None, document) for document in listed_in(body, answer).values())
                found += [(turn, False, passage) for passage in labels.listed_items(body) or plain]
        latest = {passage.number: passage for _, _, passage in sorted(found, key=itemgetter(1))}
        sure, loose = list[Passage](), list[Passage]()
        for _, is_sure, passage in sorted(found, key=lambda item: -item[0]):
            is_latest = latest[passage.number] == passage
            (sure if is_sure else loose).append(passage if is_latest else Passage(None, passage[1]))
        return sure, loose

    def _add(self, content: str | list[Document], *, is_result: bool) -> None:
        if isinstance(content, str) and is_withheld(content):
            self.is_cut = True
        elif content or is_result:
            self.is_cut |= isinstance(content, str) and is_shortened(content)
            self.pieces.append(_Piece(content, is_result, self._turn))

    def _take(self, value: Json) -> None:
        value = decoded(value)
        if isinstance(value, str):
            self._add(value, is_result=False)
        elif isinstance(value, list | tuple):
            # LangChain writes a turn as a pair of role and text.
            if not (len(value) == 2 and value[0] in ("assistant", "ai")):
                for item in value:
                    self._take(item)
        elif given := fields(value):
            self._take_object(given)

    def _take_object(self, given: Mapping[str, Json]) -> None:
        if speaker(given) == "assistant" or is_reasoning(given):
            self._take_results_within(given)
        elif _is_result(given):
            has_failed = given.get("iserror") is True or given.get("status") == "error"
            payload = first(given, "functionresponse", "toolresult", *_PAYLOADS)
            self._take_result("" if has_failed else payload)
        elif given.get("type") in ("document", "search_result"):
            self._take_document(given)
        elif _is_unseen(given) and "type" in given:
            self.has_unseen = True
        elif (own := documents_in([given])) and slide_named(own[0].name) and not _is_text(given):
            self._add(own, is_result=False)
        else:
            self.has_unseen |= _is_unseen(given)
            self._turn += speaker(given) == "user" and not any(_results_within(given))
            for name, value in given.items():
                if name in CONTEXTS and (listed := documents_in(value)):
                    self._add(listed, is_result=False)
                elif name not in _NO_TEXT:
                    self._take(value)

    def _take_document(self, block: Mapping[str, Json]) -> None:
        documents = anthropic.parts_of(block, 0)
        self.has_unseen |= not all(text for _, text in documents)
        self._add(documents, is_result=False)

    def _take_results_within(self, value: Json) -> None:
        for result in _results_within(value):
            self._take_object(result)

    def _take_result(self, value: Json) -> None:
        value = decoded(value)
        given, blocks = fields(value), objects(value)
        kind = str(given.get("type"))
        if isinstance(value, str):
            self._add(value, is_result=True)
        elif blocks and all(map(_is_block, blocks)):
            for block in blocks:
                self._take_result(block)
        elif isinstance(value, list | tuple):
            self._add(documents_in(value), is_result=True)
        elif kind in ("document", "search_result"):
            self._take_document(given)
        elif _is_unseen(given):
            self.has_unseen = True
        elif kind in ("function", "web_search_result"):
            return  # a tool's definition, which Langfuse lists as a turn; a page without its text
        elif _is_block(given) or speaker(given) or given.keys() <= {*_PAYLOADS, "name"}:
            self._take_result(first(given, *_PAYLOADS) or "")
        elif listed := documents_in(value) or [d for d in documents_in([value]) if d.text]:
            self._add(listed, is_result=True)
        else:
            for part in given.values():
                (self._take_result if isinstance(part, list) else self._take)(part)


def _is_result(given: Mapping[str, Json]) -> bool:
    return (
        speaker(given) == "tool"
        or str(given.get("type")).endswith(_RESULTS)
        or not given.keys().isdisjoint(("functionresponse", "toolresult"))
    )


def _is_text(given: Mapping[str, Json]) -> bool:
    return bool(speaker(given)) or str(given.get("type")).endswith("text")


def _is_block(given: Mapping[str, Json]) -> bool:
    """A part of a message's content, as against a record that a tool returned."""
    kind = str(given.get("type"))
    is_known = kind in ("text", "input_text", "output_text", "document", "search_result")
    is_record = not given.keys().isdisjoint(("metadata", "score", "pagecontent"))
    return not is_record and (
        is_known or kind.endswith("_result") or _is_result(given) or _is_unseen(given)
    )


def _is_unseen(given: Mapping[str, Json]) -> bool:
    return bool(
        _ATTACHED.fullmatch(str(given.get("type")))
        or any(given.get(name) for name in _KEPT_ELSEWHERE)
        or "id" in fields(given.get("prompt"))
        or (given.get("type") == "file_search_call" and "results" not in given)
        or any(tool.get("type") == "file_search" for tool in objects(given.get("tools")))
    ) and not ("type" in given and documents_in([given])[:1] and first(given, "text", "content"))


def _results_within(value: Json) -> Iterator[dict[str, Json]]:
    value = decoded(value)
    given = fields(value)
    if _is_result(given) or given.get("type") == "file_search_call":
        if "results" not in given:  # Those are read with the citations that name them.
            yield given
        return
    inner = [given.get(name) for name in ("output", "content", "parts", "kwargs") if name in given]
    for part in value if isinstance(value, list | tuple) else inner:
        if not isinstance(part, str):
            yield from _results_within(part)


def _joined_in(document: Document) -> list[Passage]:
    """The passages of what looked like one document, if it is several of one kind of label."""
    name, text = document
    text = f"[{name.strip('[]')}] {text}" if name and slide_named(name) else text
    parts = labels.labelled_passages(text or "", (), is_result=True)
    is_alike = len({number is None for number, _ in parts}) == 1
    return parts if len(parts) > 1 and is_alike and (text or "").startswith("[") else []


def _listed(documents: list[Document], cited: set[str]) -> list[Passage]:
    """Under the numbers that open them, or their ids if those are what the answer cites."""
    names = [name or "" for name, _ in documents]
    if cited and cited <= set(names) and all(re.fullmatch("[0-9]{1,9}", name) for name in names):
        return [
            Passage(int(name), Document(None, d.text))
            for name, d in zip(names, documents, strict=True)
        ]
    if len(documents) == 1 and (parts := _joined_in(documents[0])):
        return parts
    by_ref = numbered(documents)
    is_numbered = not set(documents).issuperset(by_ref.values())
    return [Passage(ref if is_numbered else None, document) for ref, document in by_ref.items()]
