"""Turning text into marked pieces, and numbers into words. Templates do all the escaping."""

import re
from collections.abc import Iterable
from datetime import datetime
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from flask import request

Piece = tuple[str, str]  # how it is marked, and its text
_MARKER = re.compile(r"\[[^\[\]\n]{0,200}\d\]")
_WORD = re.compile(r"\d+(?:[.,]\d+)*|[가-힣]+|[^\W\d_가-힣]+")
_TOKEN = re.compile(r"\d+(?:[.,]\d+)*\s*|\w+\s*|\W\s*")
_PLAIN = frozenset(
    """a an and are as at be been but by can do does for from has have in is it its of on or so than
    that the their then there these they this to was were when which will with you your
    은 는 이 가 을 를 의 에 그 수 것 등 한다 합니다 있다 있습니다 이다 입니다""".split()  # noqa: SIM905
)
_LONGEST_DIFF = 3000  # in words; past this the exact match takes too long


def _stem(word: str) -> str:
    """Short enough that endings and particles do not hide it."""
    if word[0].isdigit():
        return word.replace(",", "")
    if "가" <= word[0] <= "힣":
        return re.sub("(?<=.)[은는이가을를의에]$", "", word)[:2]
    return re.sub("(?<=...)(ing|ed|es|s|e)$", "", word.lower())[:6]


def _pieces(text: str, spans: Iterable[tuple[int, int, str]]) -> list[Piece]:
    kinds = [""] * len(text)
    for start, end, kind in spans:
        kinds[start:end] = [kind] * len(kinds[start:end])
    pieces, at = [], 0
    for kind, run in groupby(kinds):
        end = at + len(list(run))
        pieces.append((kind, text[at:end]))
        at = end
    return pieces


def with_markers(text: str) -> list[Piece]:
    return _pieces(text, ((*found.span(), "marker") for found in _MARKER.finditer(text)))


def with_support(
    text: str, sentence: str, start: int | None = None, end: int | None = None
) -> list[Piece]:
    """A slide, with the judge's excerpt and the words that it shares with the sentence."""
    said = _WORD.findall(_MARKER.sub(" ", sentence))
    stems = {_stem(word) for word in said if word.lower() not in _PLAIN}
    shared = [
        (*word.span(), "shared")
        for word in _WORD.finditer(text)
        if word[0].lower() not in _PLAIN and _stem(word[0]) in stems
    ]
    if start is None or end is None:
        return _pieces(text, shared)
    within = [(at, to, "excerpt shared") for at, to, _ in shared if start <= at < end]
    return _pieces(text, [*shared, (start, end, "excerpt"), *within])


def with_quotations(text: str, quotations: Iterable[str]) -> list[Piece]:
    return _pieces(text, ((at := text.find(q), at + len(q), "excerpt") for q in quotations))


def word_changes(old: str, new: str) -> list[Piece]:
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    matcher = SequenceMatcher(
        a=[token.strip() for token in before],
        b=[token.strip() for token in after],
        autojunk=len(after) > _LONGEST_DIFF,
    )
    pieces = []
    for change, a, a_end, b, b_end in matcher.get_opcodes():
        if change != "equal":
            pieces.append(("del", "".join(before[a:a_end])))
        pieces.append(("" if change == "equal" else "ins", "".join(after[b:b_end])))
    return [piece for piece in pieces if piece[1]]


def percent(share: float | None) -> str:
    """Only all is 100%, and only none is 0%."""
    if share is None:
        return "–"
    return f"{min(0.99, max(0.01, share)) if 0 < share < 1 else share:.0%}"


def here(**changes: Any) -> str:
    """This page's address, with these arguments changed."""
    arguments = {name: value for name, value in (request.args.to_dict() | changes).items() if value}
    return f"{request.path}?{urlencode(arguments)}"


def moment(value: datetime) -> str:
    return value.strftime("%Y-%m-%d %H:%M")


GLOBALS = {"here": here, "new_token": uuid4, "word_changes": word_changes}
FILTERS = {
    "with_markers": with_markers,
    "with_support": with_support,
    "with_quotations": with_quotations,
    "percent": percent,
    "moment": moment,
    "person": lambda actor: actor.removeprefix("human:"),
    "number": "{:,}".format,
}
