"""Hide inline code, addresses and HTML, whose brackets and stops mean nothing to a reader.

The result is a *mask*: a string as long as the text, so that a position holds in both.
"""

import re

from groundbook.readers.patterns import lazy

# Control characters stand for what is hidden. Code and addresses become letters, being words.
MARKER = "\x01"
OPENING_TAG = "\x02"
CLOSING_TAG = "\x03"

LINK_TARGET = r"""\((?:[^\s()]|\([^\s()]*+\))++(?: "[^"]*+"| '[^']*+')?\)"""
ADDRESS = r"(?:https?://|www\.)[\w.~:/?#@!$&+,;=%-]*[\w/]"

INLINE_TAGS = (
    "a|abbr|b|bd[io]|big|cite|del|dfn|em|font|i|img|ins|kbd|label|mark|nobr|q|s|samp|small|span"
    "|strike|strong|sub|sup|tt|u|var|wbr"
)
# Unicode's default ignorable code points.
INVISIBLE = (
    r"\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)

_BACKTICKS = lazy("`+")
_HTML = lazy(
    rf"(?P<code><code>[^<]*+</code>)|</?(?:{INLINE_TAGS})(?: [^<>=]*+=[^<>]*+)?/?>|<!--[^<>]*-->"
)
_IMAGE = lazy(rf"(?<!\w)!\[[^\[\]]*+\]{LINK_TARGET}")
_ADDRESS = lazy(ADDRESS, re.ASCII)


def mask_inline(text: str) -> str:
    for reserved in (MARKER, OPENING_TAG, CLOSING_TAG):
        text = text.replace(reserved, "\0")
    if "`" in text:
        text = _mask_code(text)
    if "<" in text:
        text = _HTML.sub(_mask_html, text)
    if "!" in text:
        text = _IMAGE.sub(lambda image: OPENING_TAG * len(image[0]), text)
    if "/" in text or "www." in text:
        text = _ADDRESS.sub(lambda address: "x" * len(address[0]), text)
    return text.replace("&nbsp;", " " * len("&nbsp;")) if "&" in text else text


def _mask_html(found: re.Match[str]) -> str:
    if found["code"]:
        return "`".ljust(len(found[0]) - 1, "x") + "`"
    return (CLOSING_TAG if found[0][1] in "/!" else OPENING_TAG) * len(found[0])


def _mask_code(text: str) -> str:
    """Pair each run of backticks with the next of its length, without searching twice."""
    runs = [run.span() for run in _BACKTICKS.finditer(text)]
    closers: dict[int, tuple[int, int] | None] = {}
    next_of_length: dict[int, tuple[int, int]] = {}
    for start, end in reversed(runs):
        closers[start] = next_of_length.get(end - start)
        next_of_length[end - start] = (start, end)

    parts, done = [], 0
    for start, end in runs:
        closer, before = closers[start], text[start - 1 : start]
        is_literal = before == "\\" or (before.isascii() and before.isalpha())  # don`t
        if closer and start >= done and not is_literal:
            parts += [text[done:end], "x" * (closer[0] - end), text[start:end]]
            done = closer[1]
    return "".join(parts) + text[done:]
