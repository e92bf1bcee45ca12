"""Which knowledge notes a document bears on."""

import re
from collections.abc import Iterable

from groundbook.vault.folder import stem
from groundbook.vault.note import Note, folded

_WORD = re.compile(r"[^\W_]{2,}")


def related(text: str, notes: Iterable[Note], most: int) -> list[Note]:
    """Those whose title, alias, keyword or tag the text uses, the most used first."""
    said = folded(text)
    scored = [(sum(_uses(said, name) for name in _names(note)), note) for note in notes]
    return [note for uses, note in sorted(scored, key=lambda pair: -pair[0])[:most] if uses]


def _names(note: Note) -> set[str]:
    heading = [note.headings[0].text] if note.headings and note.headings[0].level == 1 else []
    fields = (note.front.strings(name) for name in ("aliases", "keywords", "tags"))
    listed = (name for names in fields for name in names)
    return set(map(folded, [note.title, stem(note.path), *heading, *listed]))


def _uses(text: str, name: str) -> int:
    """How often its rarest word stands in the text; a name of more words says more."""
    words = [word for word in _WORD.findall(name) if not word.isdigit()]
    if not all(word in text for word in words):
        return 0
    # A Korean word takes particles and an English one a plural, but "art" is not in "start".
    patterns = (rf"(?<![a-z]){word}(?:e?s)?(?![a-z])" if word.isascii() else word for word in words)
    return len(words) * min((len(re.findall(pattern, text)) for pattern in patterns), default=0)
