"""A reply that cites by span, where it stands inside another tool's trace or result."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from groundbook.errors import BadInput, notices
from groundbook.readers.logs import exchanges
from groundbook.readers.logs.citing import Citing
from groundbook.readers.logs.entry import Document, Entry, entry
from groundbook.readers.logs.payloads import Json, answer_in, decoded, fields, objects, speaker
from groundbook.readers.logs.prompts import letters
from groundbook.readers.logs.spans import Span, marked_sentences


class Call(NamedTuple):
    """What a tool kept of a request to a model and of its reply, in whatever wrapping."""

    request: Json = None
    reply: Json = None


def entry_of(
    where: str,
    answer: str,
    documents: dict[int, Document] | None,
    read: list[int] | None,
    call: Call,
    **inferred: object,
) -> Entry:
    """As `entry`, with the citations of the call's reply if the answer still holds that reply."""
    cited = _citing(where, call)
    if cited is None or not (cited := _placed(cited, answer, call.reply)):
        return entry(where, answer, documents, read, **inferred)
    if not documents:
        return cited.entry(where, **inferred)
    documents, refs = dict(documents), {}
    for document, ref in cited.refs.items():
        refs[ref] = _ref_among(documents, document, read or []) or max(documents) + 1
        documents.setdefault(refs[ref], document)
    if cited.is_complete:
        read = sorted({*(read or ()), *refs.values()})
    elif not set(refs.values()) <= set(read or ()):
        read = None  # The model cites what its recorded input lacks, so that record is not whole.
    found = entry(where, cited.text, documents, read, **inferred)
    spans = [span._replace(ref=refs[span.ref]) for span in cited.spans]
    found.stated["sentences"] = marked_sentences(cited.text, spans)
    return found


def _nested(value: Json) -> Iterator[Json]:
    """Every list and object in the value, the outer ones first."""
    value = decoded(value)
    if isinstance(value, Mapping | list):
        yield value
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _nested(part)


def _citing(where: str, call: Call) -> Citing | None:
    parts = list(_nested(call.reply))
    if not any(given.get("citations") or given.get("annotations") for given in map(fields, parts)):
        return None
    chats = (turns for turns in map(objects, _nested(call.request)) if any(map(speaker, turns)))
    turns = [turn | fields(turn.get("kwargs")) for turn in next(chats, [])]
    try:
        for part in parts:
            # A tracer may keep only the reply's items, or only its blocks of text.
            for reply in [fields(part)] if fields(part) else [{"output": part}, {"content": part}]:
                if (found := exchanges.citing(where, turns, reply)).spans:
                    return found
    except BadInput:
        notices.warning(f"{where}: the reply's citations name no place in it, and are left out.")
    return None


def _placed(cited: Citing, answer: str, reply: Json) -> Citing | None:
    """The spans in the application's answer; None if it has reworded the reply."""
    if answer.strip() == (answer_in(reply) or "").strip():
        return cited
    if (found := answer.find(cited.text.strip())) < 0:
        return None
    shift = found - (len(cited.text) - len(cited.text.lstrip()))
    last = found + len(cited.text.strip())
    spans = [
        Span(max(found, min(start + shift, last)), max(found, min(end + shift, last)), ref)
        for start, end, ref in cited.spans
    ]
    return replace(cited, text=answer, spans=spans)


def _ref_among(documents: dict[int, Document], cited: Document, read: list[int]) -> int | None:
    """The candidate with its text, else one that holds the words quoted, else one of its name."""
    wanted = letters(cited.text or "")
    texts = {ref: letters(document.text or "") for ref, document in documents.items()}
    fitting = (
        [ref for ref, text in texts.items() if wanted and wanted == text]
        or [ref for ref, text in texts.items() if wanted and wanted in text]
        or [
            ref
            for ref, document in documents.items()
            if cited.name and cited.name == document.name and not (wanted and texts[ref])
        ]
    )
    return min(
        fitting, key=lambda ref: (documents[ref].name != cited.name, ref not in read), default=None
    )
