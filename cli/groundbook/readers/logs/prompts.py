"""The one rule of reading: what stands in the model's input was read, and nothing else was."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import count

from groundbook.readers.answers.letters import letters, unescaped
from groundbook.readers.answers.markers import find_citations
from groundbook.readers.logs.entry import Document, slide_named
from groundbook.readers.logs.given import Given
from groundbook.readers.logs.labels import Passage
from groundbook.readers.logs.payloads import Json, strings

_Documents = dict[int, Document]
# Letters and digits. A prompt that holds this many of a document's first was cut to fit.
_OPENING = 200
_LABEL_REACH = 200
_LABEL = re.compile(
    r"(?P<slide>\[[^\[\]\n]{1,200}:\s?\d{1,9}\])|[\[【](\d{1,4})[\]】]"
    r"|\b(?:source|document|doc|passage|context|문서|출처|자료)[ _#]*(\d{1,4})\b"
    r"""|\b(?:id|index)=["']?(\d{1,4})\b|^[ \t]*(\d{1,3})[.)] """,
    re.IGNORECASE | re.MULTILINE,
)


def reading(
    listed: _Documents | None,
    given: Given,
    answer: str,
    request: Json,
    earlier: Json,
    *,
    is_direct: bool,
    known: _Documents,
) -> tuple[_Documents | None, list[int] | None]:
    """The candidates under the refs that the model saw, and the refs of those that it got.

    None for either means that the log cannot tell. `listed` is what was retrieved, and `known`
    is what the caller accounts for by itself.
    """
    documents, read = dict(listed or {}), None
    if listed and given.pieces and not given.is_cut:
        before = "" if Given.of(earlier).is_cut else "\n".join(strings(earlier))
        documents, read = _found_in(listed, "\n".join(strings(request)), before)
        if not (read or is_direct):
            read = None
    sure, loose = given.passages(answer)
    if earlier and not (sure or loose or listed or known):
        sure, loose = Given.of(earlier).passages(answer)
    if listed is None and not known:
        sure += loose
    got = [*known.values(), *(documents[ref] for ref in (documents if read is None else read))]
    further = _besides(sure, got)
    if not listed:
        is_whole = not (given.is_cut or given.has_unseen)
        if not (further or is_whole):
            return listed, None
        read = [] if is_whole or known else None
    return _joined(documents, read, further, answer)


def spare_refs(taken: Container[int], answer: str, start: int = 1) -> Iterator[int]:
    """For passages that the model saw under no number, and so cannot have cited by one."""
    cited = {number for source, number in find_citations(answer) if source is None}
    return (ref for ref in count(start) if ref not in taken and ref not in cited)


def _besides(passages: Sequence[Passage], got: Sequence[Document]) -> list[Passage]:
    """The passages that are none of these documents."""
    slides = {slide_named(document.name) for document in got}
    texts = {text for document in got if (text := letters(document.text or "")[:_OPENING])}

    def is_new(document: Document) -> bool:
        if slide := slide_named(document.name):
            return slide not in slides
        own = letters(document.text or "")
        return bool(own or not got) and not any(text in own or own in text for text in texts)

    return [passage for passage in dict.fromkeys(passages) if is_new(passage.document)]


def _joined(
    documents: _Documents, read: list[int] | None, further: Sequence[Passage], answer: str
) -> tuple[_Documents, list[int] | None]:
    """A number means the passage that the prompt gives it to, and else a position."""
    if not further:
        return documents, read
    got = {ref: documents[ref] for ref in (documents if read is None else read)}
    numbers = {number: document for number, document in further if number is not None}
    joined = dict(sorted((numbers | got).items()))
    spare = spare_refs(joined.keys() | documents, answer) if joined or documents else count(1)
    placed = set(joined.values())
    for _, document in further:
        if document not in placed:
            joined[next(spare)] = document
            placed.add(document)
    read = None if read is None else sorted(joined)
    for ref, document in documents.items():
        if ref not in got:
            joined[next(spare) if ref in joined else ref] = document
    return joined, read


def _found_in(
    documents: _Documents, prompt: str, earlier: str
) -> tuple[_Documents, list[int] | None]:
    """`earlier` counts only if `prompt` holds none, as when each was summed up in its own call."""
    prompt = unescaped(prompt)
    places = _places(documents, prompt)
    read = set(places or _named(documents, prompt))
    if not read and earlier:
        read = {*_places(documents, earlier), *_named(documents, earlier)}
    if not read and not any(document.text for document in documents.values()):
        return documents, None
    read |= _named(documents, prompt)
    labels = _labels(places, prompt)
    documents = documents | {
        ref: Document(label, documents[ref].text)
        for ref, label in labels.items()
        if isinstance(label, str)
    }
    refs = {ref: label for ref, label in labels.items() if isinstance(label, int)}
    # The others get numbers that the model never saw, so that citing one is citing the unread.
    spare = (number for number in count(1) if number not in refs.values())
    moved = {ref: refs[ref] if ref in refs else next(spare) if refs else ref for ref in documents}
    return {moved[ref]: documents[ref] for ref in documents}, sorted(moved[ref] for ref in read)


def _places(documents: dict[int, Document], prompt: str) -> dict[int, range]:
    """Where each document stands among the prompt's letters."""
    whole = letters(prompt)
    texts = {ref: letters(text) for ref, (_, text) in documents.items() if text}
    openings = Counter(text[:_OPENING] for text in set(texts.values()))
    places = {}
    for ref, text in texts.items():
        if text not in whole and openings[text[:_OPENING]] == 1:
            text = text[:_OPENING]
        if text and (start := whole.find(text)) >= 0:
            places[ref] = range(start, start + len(text))
    return places


def _named(documents: dict[int, Document], prompt: str) -> set[int]:
    """Of the documents logged without text, those whose name the prompt holds."""
    return {
        ref
        for ref, (name, text) in documents.items()
        if name and not text and re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", prompt)
    }


def _labels(places: dict[int, range], prompt: str) -> dict[int, int | str]:
    """The number or slide that stands before each document, if every one has its own."""
    labels: list[tuple[int, int | str]] = []
    done = before = 0
    for found in _LABEL.finditer(prompt):
        before += len(letters(prompt[done : found.start()]))
        done = found.start()
        if not found["slide"]:
            labels.append((before, int(found[found.lastindex or 0])))
        elif slide_named(found["slide"]):
            labels.append((before, found["slide"]))
    chosen: dict[int, int | str] = {}
    end = 0
    for ref, place in sorted(places.items(), key=lambda item: item[1].start):
        near = [
            label
            for at, label in labels
            if max(end, place.start - _LABEL_REACH) <= at < place.start
        ]
        if not near or near[-1] in chosen.values():
            return {}
        chosen[ref], end = near[-1], place.stop
    return chosen
