"""The two languages that a run writes in."""

import re
from collections.abc import Sequence

from groundbook import locale

_HANGUL = re.compile("[가-힣]")
_ENGLISH = frozenset(["the", "and", "of", "to", "is", "for", "with", "that", "are", "it", "you"])


def language_of(text: str) -> str:
    """ko, en or other. A Korean page on software can have more Latin letters than Hangul."""
    letters = [letter for letter in text if letter.isalpha()]
    if len(_HANGUL.findall(text)) * 7 > len(letters):
        return "ko"
    words = re.findall(r"[^\W\d_]+", text.lower())
    is_latin = sum(map(str.isascii, letters)) * 2 >= len(letters)
    is_english = len(words) < 50 or sum(word in _ENGLISH for word in words) * 40 > len(words)
    return "en" if is_latin and is_english else "other"


def commonest(languages: Sequence[str], goal: str) -> str:
    """The language of a run's log and receipt: that of most files, or with none, of its goal."""
    return max(languages, key=languages.count, default=language_of(goal))


def said(code: str, language: str) -> str:
    """A note's own words follow its text, whoever runs the command."""
    with locale.speaking(language if language in locale.LANGUAGES else "en"):
        return locale.label("note", code)


def spelling(choices: Sequence[str], language: str) -> str:
    """Of a heading's spellings, the one in this language's script."""
    fitting = (text for text in choices if bool(_HANGUL.search(text)) == (language == "ko"))
    return next(fitting, choices[0])
