"""Which of the retrieved documents stand in a model's input, and under which markers."""

import re
import unicodedata
from collections import Counter
from itertools import count

from groundbook.readers.logs.entry import Document, slide_named

# Letters and digits. A prompt that holds this many of a document's first was cut to fit.
_OPENING = 200
_LABEL_REACH = 200
_LABEL = re.compile(
    r"(?P<slide>\[[^\[\]\n]{1,200}:\s?\d{1,9}\])|[\[【](\d{1,4})[\]】]"
    r"|\b(?:source|document|doc|passage|context|문서|출처|자료)[ _#]*(\d{1,4})\b"
    r"""|\b(?:id|index)=["']?(\d{1,4})\b|^[ \t]*(\d{1,3})[.)] """,
    re.IGNORECASE | re.MULTILINE,
)
_ESCAPED = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")
_NO_LETTER = re.compile(r"\\+[nrt]|&#?\w{2,6};|[\W_]")


def reading(
    documents: dict[int, Document], prompt: str, earlier: str = ""
) -> tuple[dict[int, Document], list[int] | None]:
    """The documents under the refs that the model saw, and the refs of those that it got.

    `earlier` counts only if `prompt` holds none, as when each was summed up in a call of its own.
    None for the refs means that the log cannot tell.
    """
    if not prompt:
        return documents, None
    prompt = _unescaped(prompt)
    places = _places(documents, prompt)
    read = set(places or _named(documents, prompt))
    if not read and earlier:
        read = {*_places(documents, _unescaped(earlier)), *_named(documents, earlier)}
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


def _unescaped(text: str) -> str:
    """A template may put JSON into a prompt, with Hangul as escapes."""

    def characters(found: re.Match[str]) -> str:
        return bytes.fromhex(found[0].replace("\\u", "")).decode("utf-16-be", "replace")

    return _ESCAPED.sub(characters, text)


def letters(text: str) -> str:
    """What survives a template's indenting, quoting and escaping."""
    return _NO_LETTER.sub("", unicodedata.normalize("NFC", text))


def _places(documents: dict[int, Document], prompt: str) -> dict[int, range]:
    """Where each document stands among the prompt's letters."""
    whole = letters(prompt)
    texts = {ref: letters(_unescaped(text)) for ref, (_, text) in documents.items() if text}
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
