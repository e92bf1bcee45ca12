"""A sentence's words as a reader sees them."""

import html
import re
import unicodedata
from collections.abc import Container

from groundbook.readers.answers.inline import (
    INLINE_TAGS,
    INVISIBLE,
    LINK_TARGET,
    MARKER,
    mask_inline,
)
from groundbook.readers.answers.leftovers import without_leftovers
from groundbook.readers.answers.markers import IsSource, find_markers
from groundbook.readers.patterns import lazy

# Most sentences: no markup, and at the end markers that are markers in any run.
_ORDINARY = lazy(
    r"""(?P<words>[A-Za-z0-9가-힣 ,.:;!?'"%$/()°·’“”–—-]*+)(?<=[\w%)] )"""
    r"(?:\[(?:(?!start)[a-z가-힣]{3}[\w-]*+:|[가-힣]{2}:)?[1-9][0-9]{0,2}\])++(?P<stop>\.?)"
)
_HAS_MARKUP = lazy(r"[*_~`<\[\\&]")
_MARKUP = lazy(
    r"(?<!`)(?P<ticks>`++)(?P<code>[^`].{0,500}?)(?<!`)(?P=ticks)(?!`)"
    r"|<code>(?P<tagged>[^<]*+)</code>|\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|<(?P<address>https?://[^\s<>]++)>|(?P<entity>&#?\w{1,30}+;)"
    r"""|(?P<image>!\[[^\[\]]*+\]\([^\s()]++ "[^"]*+"\)|<img [^<>]*+>)"""
    rf"|!?\[(?P<link>(?:[^\[\]]|\[[^\[\]]*+\])*+)\]{LINK_TARGET}"
    r"|\[\[(?:[^\[\]|]++\|)?(?P<wikilink>[^\[\]]++)\]\]"
    r"|(?P<power>(?<=\d)<sup>(?=[-−+]?\d))|(?P<gap></?(?:br|p|div|li|t[dhr]|h[1-6]) ?/?>)"
    rf"|(?i:</?(?:{INLINE_TAGS}|code)(?: [^<>=]*+=[^<>]*+)? ?/?>)|<!--[^<>]*-->"
    # Not the signs in 2 * 3, 2*3 and snake_case.
    r"|(?P<times>(?<=\s)\*++(?=\s)|(?<=\d)\*(?=\d))|\*++|~~"
    r"|(?P<snake>(?<=[^\W_])_++(?=[A-Za-z0-9])|(?<=[가-힣])_(?=[가-힣]{2}))|_++"
)
_CAPTION = lazy(r"""\A!\[([^\]]*+)|(?:alt=|title=| )(?:"([^"]*+)"|'([^']*+)')""")
_UNSEEN = lazy(rf"[{INVISIBLE}\x00-\x08\x0e-\x1b\x7f]")
_RUN = rf"{MARKER}(?:[ ,;]*+{MARKER})*+"
_GAP = lazy(
    rf" ?(?:[(（](?:(?i:sources?|see|출처|참고|근거):?)? ?{_RUN} ?[)）]|{_RUN})"
    rf"(?:(?<=[.!?。]{MARKER})\.|(?<=[.!?。] {MARKER})\.|(?P<word>(?=\w)))?"
)


def plain(sentence: str, refs: Container[int] = (), is_source: IsSource | None = None) -> str:
    """Without markers, emphasis, tags, link targets, entities and invisible characters."""
    ordinary = _ORDINARY.fullmatch(sentence)
    if ordinary and "  " not in sentence and "turn" not in sentence and "cite" not in sentence:
        return ordinary["words"].strip() + ordinary["stop"]
    text = unicodedata.normalize("NFC", without_leftovers(sentence)).replace(MARKER, "")
    parts, done = [], 0
    for start, end, _ in find_markers(text, mask_inline(text), refs, is_source):
        parts.append(text[done:start])
        done = max(done, end)
    text = MARKER.join([*parts, text[done:]])
    if _HAS_MARKUP.search(text):
        text = _MARKUP.sub(_what_shows, text)
    if not (text.isascii() and text.isprintable()):
        text = MARKER.join(_UNSEEN.sub("", part) for part in text.split(MARKER))
        text = unicodedata.normalize("NFC", text)
    text = " ".join(text.split())
    return _GAP.sub(_closed_gap, text).strip() if MARKER in text else text


def _what_shows(markup: re.Match[str]) -> str:
    match markup.lastgroup:
        case None:
            return ""
        case "link" | "wikilink":
            return _MARKUP.sub(_what_shows, markup[markup.lastgroup])
        case "image":
            return html.unescape(" ".join(map("".join, _CAPTION.findall(markup[0]))))
        case "entity":
            return html.unescape(markup[0])
        case "power":
            return "^"
        case "gap":
            return " "
        case kept:
            return markup[kept]


def _closed_gap(gap: re.Match[str]) -> str:
    """Words stay apart, but for a Korean particle, which belongs to the word before the marker."""
    if gap["word"] is None:
        return ""
    is_particle = "가" <= gap.string[gap.end()] <= "힣" and gap.string[gap.start() - 1].isalnum()
    return "" if is_particle and not gap[0].startswith(" ") else " "
