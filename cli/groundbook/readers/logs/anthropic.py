"""Anthropic's messages: a text block cites the documents and search results of the conversation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from groundbook.readers.answers.letters import letters
from groundbook.readers.answers.markers import find_citations
from groundbook.readers.answers.sentences import split_sentences
from groundbook.readers.logs.citing import Citing
from groundbook.readers.logs.entry import Document
from groundbook.readers.logs.payloads import (
    Json,
    documents_in,
    fields,
    index,
    is_reasoning,
    label,
    labelled,
    objects,
    speaker,
)
from groundbook.readers.logs.spans import Span

_Block = Mapping[str, Json]
_OWN_BLOCKS = ("document", "search_result", "tool_use", "tool_result", "thinking")
_ANNOUNCES = re.compile(
    r"\b(I|I['’]\w+|let me|let['’]s|search\w*|look\w* up|one moment)\b|검색|찾아|겠습니다|게요|잠시"
    r"|^\W*(\w+\W+){0,2}\w+!|^\W*(sure|okay|ok|certainly|of course|네)\W*$",
    re.IGNORECASE,
)


def fits(message: _Block) -> bool:
    return "stopreason" in message or any(
        "citations" in block or block.get("type") in _OWN_BLOCKS
        for block in objects(message.get("content"))
    )


def citing(turns: Sequence[_Block], reply: _Block) -> Citing:
    answer = Citing()
    given: dict[str, list[list[Document]]] = {"document": [], "search_result": [], "web": []}
    for block in _blocks([*turns, reply]):
        if block.get("type") in ("document", "search_result"):
            given[block["type"]].append(parts := parts_of(block, len(given[block["type"]])))
        elif block.get("type") == "web_search_result":
            given["web"].append(parts := [Document(label(block, "url"))])
        else:
            continue
        for part in parts:
            answer.ref(part)

    for block in _final_text(whole_turn(turns, reply)):
        start = len(answer.text)
        answer.text += block["text"]
        for citation in objects(block.get("citations")):
            parts = _cited(citation, given)
            refs = list(map(answer.ref, parts)) if _hold(parts, citation) else []
            for ref in refs or [answer.unlisted(_quoted(citation))]:
                answer.spans.append(Span(start, len(answer.text), ref))
                answer.quote(ref, label(citation, "citedtext"))
    return answer


def whole_turn(turns: Sequence[_Block], reply: _Block) -> list[_Block]:
    """The reply's blocks, after those of the paused or prefilled turn that it continues."""

    def is_continued(turn: _Block) -> bool:
        is_prefill = "stopreason" in reply and "stopreason" not in turn
        return is_paused(turn) or (is_prefill and speaker(turn) == "assistant")

    blocks: list[_Block] = []
    for turn in reversed([reply, *takewhile(is_continued, reversed(turns))]):
        content = turn.get("content")
        blocks += [{"text": content}] if isinstance(content, str) else objects(content)
        blocks += [{"type": "pause"}] * (turn is not reply and is_paused(turn))
    return blocks


def is_paused(turn: _Block) -> bool:
    """Sent back in a request, it has lost its stop_reason; a server's tool then gives it away."""
    if "stopreason" in turn or speaker(turn) != "assistant":
        return turn.get("stopreason") == "pause_turn"
    kinds = (str(block.get("type")) for block in objects(turn.get("content")))
    return any(kind.endswith(("_tool_use", "_tool_result")) for kind in kinds)


def turn_of(documents: Json) -> list[dict[str, Json]]:
    """A log that keeps the documents beside the reply, as the turn that would have held them."""
    blocks = [
        given
        if fields(given).get("type") in ("document", "search_result")
        else {"type": "document", "title": name, "source": {"type": "text", "data": text}}
        for given in (documents if isinstance(documents, list) else ())
        for name, text in documents_in([given]) or [Document(None)]
    ]
    return [{"content": blocks}]


def _blocks(holders: Sequence[_Block]) -> Iterator[_Block]:
    """In the order in which the API counts them, those inside tools' results too."""
    for holder in holders:
        content = holder.get("content")
        for block in objects([content] if isinstance(content, Mapping) else content):
            yield block
            yield from _blocks([block])


def parts_of(block: _Block, number: int) -> list[Document]:
    """A document that the caller divided into blocks is one passage a block."""
    source = fields(block.get("source"))
    name = label(block, "source", "title") or label(source, "url", "fileid")
    content = source.get("data") if source.get("type") == "text" else source.get("content")
    if block["type"] == "search_result":
        content = "\n".join(str(part.get("text", "")) for part in objects(block.get("content")))
    blocks = [{"text": content}] if isinstance(content, str) else objects(content)
    parts = [labelled(label(part, "text") or "") for part in blocks]
    return [
        Document(part.name or name or f"document {number + 1}", part.text)
        for part in parts or [Document(None)]
    ]


def _final_text(blocks: Sequence[_Block]) -> list[_Block]:
    """The text that a reader sees, less what only announces a search."""
    kept: list[_Block] = []
    stretch: list[_Block] = []
    for block in blocks:
        if isinstance(block.get("text"), str) and not is_reasoning(block):
            stretch.append(block)
        elif str(block.get("type")).endswith(("tool_use", "pause")):
            if statements := _statements(stretch):
                kept += [*statements, {"text": "\n\n"}]
            stretch = []
    return kept + stretch


def _statements(stretch: Sequence[_Block]) -> Sequence[_Block]:
    text = "".join(block["text"] for block in stretch)
    if any(block.get("citations") for block in stretch) or find_citations(text):
        return stretch
    said = [sentence.text for sentence in split_sentences(text)]
    statements = [sentence for sentence in said if not _ANNOUNCES.search(sentence)]
    return [{"text": " ".join(statements)}] if statements else []


def _cited(citation: _Block, given: Mapping[str, list[list[Document]]]) -> list[Document]:
    if "url" in citation:
        return [page for [page] in given["web"] if page.name == citation["url"]]
    listed = given["search_result" if "searchresultindex" in citation else "document"]
    number = index(citation, "searchresultindex", "documentindex")
    if number is None or number >= len(listed):
        return []
    parts = listed[number]
    start, end = index(citation, "startblockindex"), index(citation, "endblockindex")
    if len(parts) > 1 and start is not None and end is not None:
        return parts[start : max(end, start + 1)]
    return parts


def _hold(parts: Sequence[Document], citation: _Block) -> bool:
    """In a log that lacks earlier turns, the index leads to some other document."""
    if not all(part.text for part in parts):
        return True
    quoted = letters(labelled(label(citation, "citedtext") or "").text or "")
    return quoted[:100] in letters("".join(part.text or "" for part in parts))


def _quoted(citation: _Block) -> Document:
    """Without the request, all that is known of a document is its title and the words quoted."""
    number = index(citation, "documentindex")
    untitled = None if number is None else f"document {number + 1}"
    name = label(citation, "url", "source", "documenttitle", "title", "fileid") or untitled
    return Document(name, (label(citation, "citedtext") or "").strip() or None)
