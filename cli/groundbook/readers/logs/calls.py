"""From an answer and the call of a model that wrote it to a run, whichever tool recorded them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from groundbook.errors import BadInput, notices
from groundbook.readers.answers.letters import letters
from groundbook.readers.logs import anthropic, openai, prompts
from groundbook.readers.logs.citing import Citing
from groundbook.readers.logs.endings import cut_short
from groundbook.readers.logs.entry import Document, Entry, entry
from groundbook.readers.logs.given import Given
from groundbook.readers.logs.payloads import (
    Json,
    answer_in,
    fields,
    nested,
    objects,
    speaker,
)
from groundbook.readers.logs.searches import searched
from groundbook.readers.logs.spans import Span, marked_sentences

_CITATIONS = ("citations", "annotations", "groundingsupports", "referenceids")


class Call(NamedTuple):
    """What a tool kept of a request to a model and of its reply, in whatever wrapping."""

    request: Json = None
    reply: Json = None
    is_direct: bool = True  # False if it went to an application, which may add to the request
    is_recorded: bool = True  # False if `request` is only what else the log holds
    earlier: Json = None  # the requests that led up to it
    turns: Json = None  # the request as its vendor wrote it, where `request` is a tracer's form


def entry_of(
    where: str,
    answer: str | Citing,
    listed: dict[int, Document] | None,
    call: Call,
    **inferred: object,
) -> Entry:
    """`listed` is what was retrieved: empty if nothing was, and None if the log does not say."""
    cited = answer if isinstance(answer, Citing) else _citing(where, answer, call)
    text = cited.text if cited else str(answer)
    if (by_server := searched(call.reply)) is not None and not listed:
        listed, call = by_server, call._replace(is_direct=False)
    if not (cited and cited.refs) and by_server is None and any(_citations(call.reply)):
        notices.warning(f"{where}: the reply's citations {_why_unread(where, call)} left out.")

    given = Given.of(call.request, call.reply)
    given.has_unseen |= not call.is_direct
    given.is_cut |= not call.is_recorded
    known = cited.documents if cited else {}
    documents, read = prompts.reading(
        listed, given, text, call.request, call.earlier, is_direct=call.is_direct, known=known
    )
    if cited and known and not documents:
        found = cited.entry(where, **inferred)
    elif cited and known and documents:
        found = _with_citations(where, cited, dict(documents), read, inferred)
    else:
        found = entry(where, text, documents, read, **inferred)
    found.cut_short = cut_short(call.reply)
    found.prompt = given.text or None
    return found


def _with_citations(
    where: str,
    cited: Citing,
    documents: dict[int, Document],
    read: list[int] | None,
    inferred: dict[str, object],
) -> Entry:
    refs, spare = {}, prompts.spare_refs(documents, cited.text, start=max(documents) + 1)
    for ref, document in cited.documents.items():
        among = _ref_among(documents, document, read or [])
        refs[ref] = next(spare) if among is None else among
        name, text = documents.get(refs[ref], document)
        documents[refs[ref]] = Document(name, text or document.text)
    if cited.is_complete:
        read = sorted({*(read or ()), *refs.values()})
    elif not set(refs.values()) <= set(read or ()):
        read = None  # The model cites what its recorded input lacks, so that record is not whole.
    found = entry(where, cited.text, documents, read, **inferred)
    if spans := [span._replace(ref=refs[span.ref]) for span in cited.spans]:
        found.stated["sentences"] = marked_sentences(cited.text, spans, where)
    return found


def citing(where: str, turns: list[dict[str, Json]], reply: dict[str, Json]) -> Citing:
    """The reply of either vendor to these turns."""
    if "output" in reply or "choices" in reply or "refusal" in reply or openai.fits(reply):
        choices = [fields(choice.get("message")) for choice in objects(reply.get("choices"))]
        calls = [turn for turn in turns if "role" not in turn]
        items = objects(reply.get("output")) or choices[:1] or [reply]
        return openai.citing([*calls, *items], where)
    return anthropic.citing(turns, reply)


def _citations(reply: Json) -> Iterator[Json]:
    """Whatever looks like one, in any vendor's form. A link to a file that was made is none."""
    for given in map(fields, nested(reply)):
        for listed in (given[name] for name in _CITATIONS if isinstance(given.get(name), list)):
            yield from (item for item in listed if fields(item).get("type") != "file_path")


def _spans(where: str, call: Call) -> Citing | None:
    """Raises BadInput for a citation with no place."""
    if not any(_citations(call.reply)):
        return None
    chats = (
        turns
        for turns in map(objects, nested(call.turns or call.request))
        if any(map(speaker, turns))
    )
    turns = [turn | fields(turn.get("kwargs")) for turn in next(chats, [])]
    for part in nested(call.reply):
        # A tracer may keep only the reply's items, or only its blocks of text.
        for reply in [fields(part)] if fields(part) else [{"output": part}, {"content": part}]:
            if (found := citing(where, turns, reply)).spans:
                return found
    return None


def _citing(where: str, answer: str, call: Call) -> Citing | None:
    """The reply's citations by span, if the answer still holds that reply."""
    try:
        cited = _spans(where, call)
    except BadInput:
        return None
    return cited and _placed(cited, answer, call.reply)


def _why_unread(where: str, call: Call) -> str:
    try:
        is_reworded = _spans(where, call)
    except BadInput:
        return "name no place in it, and are"
    if is_reworded:
        return "cannot be placed, since the answer rewords the reply, and are"
    return "have a form that is not known, and are"


def _placed(cited: Citing, answer: str, reply: Json) -> Citing | None:
    """The spans in the application's answer; None if it has reworded the reply."""
    if answer.strip() == (answer_in(reply) or "").strip():
        return cited
    if (found := answer.rfind(cited.text.strip())) < 0:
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
