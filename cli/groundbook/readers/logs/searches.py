"""What a server searched by itself and lists beside its reply: Azure, Perplexity and their like."""

from collections.abc import Mapping

from groundbook.readers.logs.entry import Document
from groundbook.readers.logs.payloads import Json, documents_in, fields, label, nested, objects

# A citation with one of these names a stretch of the answer, and is no entry of a numbered list.
_OF_A_SPAN = {"type", "start", "end", "startindex", "citedtext", "generatedresponsepart"}


def searched(reply: Json) -> dict[int, Document] | None:
    """By ref, in the order by which the reply's `[1]` or `[doc1]` counts them."""
    found_nothing = False
    for given in map(fields, nested(reply)):
        cited, results = given.get("citations"), objects(given.get("searchresults"))
        cited = cited if isinstance(cited, list) and "type" not in given else None
        if cited and not all(_OF_A_SPAN.isdisjoint(entry) for entry in objects(cited)):
            continue
        pages = {page.name: page for page in map(_document, results)}
        listed = [_named(entry, pages) for entry in cited or ()]
        names = {document.name for document in listed}
        listed += [page for page in map(_document, results) if page.name not in names]
        if by_ref := {ref: document for ref, document in enumerate(listed, 1) if any(document)}:
            return by_ref
        found_nothing |= given.get("searchresults") == [] or (cited == [] and "intent" in given)
        found_nothing |= fields(given.get("context")).get("citations") == []
    return {} if found_nothing else None


def _named(entry: Json, pages: Mapping[str | None, Document]) -> Document:
    if isinstance(entry, str):
        return pages.get(entry) or Document(entry)
    return _document(fields(entry))


def _document(entry: Mapping[str, Json]) -> Document:
    name, text = next(iter(documents_in([entry])), Document(None))
    # Perplexity's `source` says only whether a page came from the web.
    is_page = entry.get("source") in ("web", "attachment")
    return Document(label(entry, "url") if is_page else name or label(entry, "filepath"), text)
