"""Comparing texts by what survives a template's indenting, quoting and escaping."""

import re
import unicodedata

from groundbook.readers.patterns import lazy

_ESCAPED = lazy(r"(?:\\u[0-9a-fA-F]{4})+")
_NO_LETTER = lazy(r"\\+[nrt]|&#?\w{2,6};|[\W_]")


def unescaped(text: str) -> str:
    """A template may put JSON into a prompt, with Hangul as escapes."""

    def characters(found: re.Match[str]) -> str:
        return bytes.fromhex(found[0].replace("\\u", "")).decode("utf-16-be", "replace")

    return _ESCAPED.sub(characters, text)


def letters(text: str) -> str:
    return _NO_LETTER.sub("", unicodedata.normalize("NFC", unescaped(text)))
