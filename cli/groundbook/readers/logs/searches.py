"""What a server searched by itself and lists beside its reply: Azure, Perplexity and their like."""

from collections.abc import Iterator, Mapping

from groundbook.readers.logs.entry import Document
from groundbook.readers.logs.payloads import (
    Json,
    decoded,
    documents_in,
    fields,
    label,
    nested,
    objects,
    speaker,
)

# A citation with one of these names a stretch of the answer, and is no entry of a numbered list.
_OF_A_SPAN = {"type", "start", "end", "startindex", "citedtext", "generatedresponsepart"}
_OF_THE_SERVER = ("additionalkwargs", "responsemetadata", "metadata")


def searched(reply: Json) -> dict[int, Document] | None:
    """By ref, in the order by which the reply's `[1]` or `[doc1]` counts them."""
    found_nothing = False
    for given in _servers_parts(reply):
        cited, results = given.get("citations"), objects(given.get("searchresults"))
        cited = cited if isinstance(cited, list) else None
        if cited and not all(_OF_A_SPAN.isdisjoint(entry) for entry in objects(cited)):
            continue
        pages = {page.name: page for page in map(_document, results)}
        listed = [_named(entry, pages) for entry in cited or ()]
        names = {document.name for document in listed}
        listed += [page for page in map(_document, results) if page.name not in names]
        if by_ref := {ref: document for ref, document in enumerate(listed, 1) if any(document)}:
            return by_ref
        found_nothing |= [] in (cited, given.get("searchresults"))
    return {} if found_nothing else None


def _servers_parts(reply: Json) -> Iterator[dict[str, Json]]:
    """Not the model's own output, where a list of citations would vouch for itself."""
    for given in map(fields, nested(reply)):
        if "choices" in given:
            yield given
        yield from (fields(decoded(given[name])) for name in _OF_THE_SERVER if name in given)
        if speaker(given) == "assistant":
            yield from map(fields, nested(given.get("context")))


def _named(entry: Json, pages: Mapping[str | None, Document]) -> Document:
    if isinstance(entry, str):
        return pages.get(entry) or Document(entry)
    return _document(fields(entry))


def _document(entry: Mapping[str, Json]) -> Document:
    name, text = next(iter(documents_in([entry])), Document(None))
    # Perplexity's `source` says only whether a page came from the web.
    is_page = entry.get("source") in ("web", "attachment")
    return Document(label(entry, "url") if is_page else name or label(entry, "filepath"), text)
