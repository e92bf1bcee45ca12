"""A text's content words, its language and its negations."""

import re
import unicodedata
from collections.abc import Collection
from itertools import chain
from typing import NamedTuple

from groundbook.readers.patterns import lazy
from groundbook.support.wording import korean, units

# A word is its keys, and two words match when they have a key in common.
Word = tuple[str, ...]

_COMMON_WORDS = """a about above according across actually additionally after again against all
    almost along already also although always am among an and another any are around as at based
    be because been before being below besides between both but by can cannot could d deck did
    didn do does doesn doing don done due during e each eg either else etc even ever every few
    finally for from further furthermore g get gets given had has have having he hence her here
    hers him his how however i ie if in include included includes including indeed instead into
    is isn it its itself just lecture less let like likely ll m made make makes making many may
    me mean means mentioned mentions might more moreover most much must my need needed needs
    neither never no none nor not note notes now of off often on one only onto or other others
    otherwise our out over overall own per quite rather re really s said same say says several
    shall she should simply since slide slides so some such t than that the their them themselves
    then there therefore these they thing things this those though through thus to too toward
    towards typically under until up upon us use used uses using usually various ve very via was
    wasn way we well were what when where whereas whether which while who whom whose why will
    with within without would yes yet you your"""
_COMMON = frozenset(_COMMON_WORDS.split())
# Enough to tell that a text in Latin letters is not English, and roughly what it is.
_OTHER_LANGUAGES = {
    word: language
    for language, row in {
        "de": "der das und ist nicht ein eine wird werden auf für von zu sich dem",
        "fr": "le les est une des du dans pour qui sont avec au aux pas",
        "es": "el los las es una por para que del se",
        "it": "il che di della sono gli è",
        "pt": "não uma são os ao pelo",
        "nl": "het een niet zijn wordt voor",
    }.items()
    for word in row.split()
}
_PIECES = lazy(r"\d+(?:[.,]\d+)*|[a-z]+|[^\W\da-z_]+")
_SUFFIX = lazy(
    r"(?<=...)(?:(?<=....)(?:ations?|ions?|ments?|ages?)|ings?|ie[sd]|i?e[rs]t?|ers|ed|i?ly|[eys])$"
)
_NEGATION = lazy(
    r"^(?:not?|never|cannot|without|none|neither|nor|nothing|nobody|안|못|마세요|마라|말고|말아야|말)$"
    r"|n['’]t$|않|없|못[하한할함합해했]|아[니닌닐님닙녜]|^안[되된됨됩돼]|불가|금지"
)
_FIGURE_WORDS = frozenset(
    (
        *units.ENGLISH_NUMBERS,
        *units.MONTHS,
        *units.WEEKDAYS,
        "half",
        "twice",
        "dozen",
        "noon",
        "per",
    )
) - {"one", "may"}
_KOREAN_FIGURE = lazy(
    r"^(?:[두세네열한]$|[두세네][가개명번배달시]|다섯|여섯|일곱|여덟|아홉|열[한두세네흘]|스[무물]|서른|마흔"
    r"|[일이삼사오육칠팔구]?[십백천만억](?:$|[십백천만억원일이삼사오육칠팔구])|.요일|이틀|사흘|나흘|일주일|절반|정오|매[일주월달년])"
)
_LONGEST_KEPT, _MOST_KEPT = 40, 50_000


class Reading(NamedTuple):
    words: list[Word]
    language: str  # "ko", "en", another language or script, or "" for a text without letters
    negations: int
    may_have_figures: bool


def _stem(word: str) -> str:
    stem = word if word.endswith("ss") else _SUFFIX.sub("", word)
    return (stem[:-1] if len(stem) > 3 and stem[-1] == stem[-2] else stem)[:6]


def _is_hangul(text: str) -> bool:
    return min(text) >= "가" and max(text) <= "힣"


def _word(piece: str) -> Word:
    if piece[0].isdigit():
        return (piece.replace(",", ""),)
    if _is_hangul(piece):
        return korean.keys(piece[:_LONGEST_KEPT])
    if piece in _COMMON:
        return ()
    if piece in units.ENGLISH_NUMBERS:
        return (f"{units.ENGLISH_NUMBERS[piece]:g}",)
    if piece.isascii():
        return (_stem(piece), units.UNITS[piece].name) if piece in units.UNITS else (_stem(piece),)
    return (piece[:5],)


def _language(plain: str, pieces: list[str]) -> str:
    letters = [piece for piece in pieces if not piece[0].isdigit()]
    if not letters:
        return ""
    highest = max(map(max, letters))
    if highest.isascii() or plain == "è":
        return _OTHER_LANGUAGES.get(plain, "en")
    script = unicodedata.name(highest, "?").split()[0]
    return {"HANGUL": "ko", "HIRAGANA": "CJK", "KATAKANA": "CJK"}.get(script, script)


class _Tokens(dict[str, tuple[tuple[Word, ...], str, bool, bool]]):
    """What each run of characters between spaces holds. Most are met again and again."""

    def __missing__(self, token: str) -> tuple[tuple[Word, ...], str, bool, bool]:
        plain = unaccented(token).strip(".,;:!?\"'“”‘’()*")
        pieces = _PIECES.findall(plain)
        found = (
            tuple(filter(None, map(_word, pieces))),
            _language(plain, pieces),
            bool(_NEGATION.search(plain)),
            any(piece[0].isdigit() or piece in _FIGURE_WORDS for piece in pieces)
            or bool(_KOREAN_FIGURE.match(plain)),
        )
        if len(token) <= _LONGEST_KEPT:
            if len(self) >= _MOST_KEPT:
                self.clear()
            self[token] = found
        return found


_token = _Tokens().__getitem__


def unaccented(text: str) -> str:
    """In lower case, with full-width signs and the like made plain."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text).lower()
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f\u00ad\u200b]", "", apart))


def read(text: str) -> Reading:
    tokens = text.split()
    if not tokens:
        return Reading([], "", 0, False)
    words, languages, negations, figures = zip(*map(_token, tokens), strict=True)
    return Reading(list(chain.from_iterable(words)), _main(languages), sum(negations), any(figures))


def _main(languages: tuple[str, ...]) -> str:
    """English terms stand in texts of every language, so a sixth of another one outweighs them."""
    others = set(languages) - {"", "en"}
    if others:
        count, language = max((languages.count(each), each) for each in others)
        if count * 6 >= len(languages) - languages.count(""):
            return language
    return "en" if "en" in languages else ""


def keys_of(words: list[Word]) -> frozenset[str]:
    return frozenset(chain.from_iterable(words))


def found_in(keys: frozenset[str], words: Collection[Word]) -> int:
    """How many of `words` have one of `keys`."""
    return len(words) - sum(map(keys.isdisjoint, words))


def share_in(keys: frozenset[str], words: list[Word]) -> float:
    return found_in(keys, words) / len(words) if words else 0.0
