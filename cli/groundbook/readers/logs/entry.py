"""What the reader of every shape gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from groundbook.readers.answers.markers import parse_slides


class Document(NamedTuple):
    """Something retrieved. Its name may be a title, an address, or a slide such as `deck:12`."""

    name: str | None
    text: str | None = None

    def as_retrieved(self, ref: int) -> dict[str, object]:
        source, slide = slide_named(self.name) or (self.name or "passage", None)
        return {"source": source, "slide": slide, "text": self.text, "ref": ref}


@dataclass
class Entry:
    """One answer of a log."""

    where: str
    stated: dict[str, object]  # fields of a run
    inferred: dict[str, object]  # fields that the user's options outrank
    lists_only_cited: bool = False  # What else was retrieved or read, the log does not say.
    cut_short: str | None = None
    prompt: str | None = None  # the text that the model was given


def entry(
    where: str,
    answer: str,
    documents: dict[int, Document] | None,
    read: Iterable[int] | None = None,
    **inferred: object,
) -> Entry:
    """`documents` are by ref, and `read` are the refs of those known to have been read."""
    stated: dict[str, object] = {"answer": answer}
    if documents is not None:
        stated["retrieved"] = [document.as_retrieved(ref) for ref, document in documents.items()]
    if read is not None:
        stated["read"] = list(read)
    given = {name: value for name, value in inferred.items() if value not in (None, "")}
    return Entry(where, stated, given)


def slide_named(name: str | None) -> tuple[str, int] | None:
    """The one slide that a name such as `deck:12` or `[deck:12]` spells."""
    if not name or len(name) > 300 or "://" in name or not name.rstrip("] ")[-1:].isdigit():
        return None
    source, colon, number = name.strip("[] ").rpartition(":")
    if not colon or not number.strip().isdecimal() or len(number) > 9:
        return None
    match parse_slides(f"{source}:{number}"):
        case [(str(source), slide)]:
            return source, slide
    return None
