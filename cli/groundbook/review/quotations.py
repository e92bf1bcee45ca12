"""Whether a quotation really stands in a scene."""

import re
import unicodedata

# In Latin letters, of which a syllable of Hangul or a Chinese character is worth two. Anything
# shorter stands in nearly every scene.
_SHORTEST = 8
_CLOSING = re.compile(r"[.!?…)\"”’']*")


def letters_of(text: str) -> list[tuple[int, str]]:
    """Each letter and digit, folded, with its place in the text."""
    return [
        (at, letter)
        for at, character in enumerate(text)
        if character.isalnum()
        for letter in unicodedata.normalize("NFKC", character).casefold()
    ]


def is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) == "W"


def is_telling(letters: str) -> bool:
    return sum(1 + is_wide(letter) for letter in letters) >= _SHORTEST


def locate(quotation: str, scene: str) -> str | None:
    """The scene's own words for it. Only spacing, case and punctuation may differ."""
    wanted = "".join(letter for _, letter in letters_of(unicodedata.normalize("NFC", quotation)))
    if not is_telling(wanted):
        return None
    letters = letters_of(scene)
    start = "".join(letter for _, letter in letters).find(wanted)
    if start < 0:
        return None
    end = letters[start + len(wanted) - 1][0] + 1
    closing = _CLOSING.match(scene, end)
    return scene[letters[start][0] : closing.end() if closing else end]
