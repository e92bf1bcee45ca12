"""A manuscript in the parts that a model is shown."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from groundbook.readers.scripts.scenes import cut, unnumbered
from groundbook.writers.json_values import json_text

# Below this a part says too little to be judged, and a failure is not for its length.
SMALLEST = 400
_EXCERPT = 500
# What the JSON around a scene costs, in characters.
_FRAME = 24
_OPENING, _MIDDLE, _ENDING = "the opening part", "a middle part", "the last part"
_PASSAGES = "passages"


def digest(*things: object) -> bytes:
    return hashlib.sha256(json_text(things).encode()).digest()


class Piece(NamedTuple):
    """A scene, or a stretch of one."""

    scene: int
    text: str
    episode: int | None = None


@dataclass(frozen=True)
class Part:
    pieces: tuple[Piece, ...]
    shown: str | None = None  # how it stands to the whole; None if it is the whole

    @cached_property
    def size(self) -> int:
        return _size(self.pieces)

    @cached_property
    def digest(self) -> bytes:
        return digest(self.entries(), self.shown)

    @property
    def is_passages(self) -> bool:
        return self.shown == _PASSAGES

    def entries(self, first: int = 1) -> list[dict[str, object]]:
        """Numbered within the request, so that a scene added elsewhere leaves it as it was."""
        return [
            {"scene": number, "text": piece.text}
            | ({} if piece.episode is None else {"episode": piece.episode})
            for number, piece in enumerate(self.pieces, first)
        ]


def _size(pieces: Sequence[Piece]) -> int:
    return sum(len(piece.text) + _FRAME for piece in pieces)


def pieces_of(scenes: Sequence[Piece], size: int) -> list[Piece]:
    """Without what changes while a scene does not: its number, or an episode from a file name."""
    has_episodes = len({scene.episode for scene in scenes}) > 1
    return [
        Piece(scene.scene, text, scene.episode if has_episodes else None)
        for scene in scenes
        for text in cut(unnumbered(scene.text), size - _FRAME)
    ]


def in_parts(pieces: Sequence[Piece], size: int, known: Collection[range] = ()) -> list[Part]:
    """Parts of at most about `size` characters. An episode that fits is never divided.

    `known` are the runs of pieces that were a part before. They stay one, so their replies serve.
    """
    if _size(pieces) <= size:
        return [Part(tuple(pieces))]
    groups: list[Sequence[Piece]] = []
    done = 0
    for kept in [*_kept(pieces, size, known), range(len(pieces), len(pieces))]:
        for _, episode in groupby(pieces[done : kept.start], key=lambda piece: piece.episode):
            groups += _packed(list(episode), size)
        groups += [pieces[kept.start : kept.stop]] if kept else []
        done = kept.stop
    return _labelled(groups, None)


def _kept(pieces: Sequence[Piece], size: int, known: Collection[range]) -> list[range]:
    """The known runs that together cover most, less any that would leave a stub beside it."""
    best: list[tuple[int, list[range]]] = [(0, [])]
    for stop in range(1, len(pieces) + 1):
        choices = [
            (best[run.start][0] + _size(pieces[run.start : stop]) - 1, [*best[run.start][1], run])
            for run in sorted((run for run in known if run.stop == stop), key=len)
        ]
        best.append(max([*choices, best[-1]], key=lambda choice: choice[0]))
    runs = best[-1][1]
    kept = list(runs)
    for before, after in zip([None, *runs], [*runs, None], strict=True):
        gap = pieces[before.stop if before else 0 : after.start if after else len(pieces)]
        episodes = {piece.episode for piece in gap}
        beside = [run for run in (before, after) if run and pieces[run.start].episode in episodes]
        if beside and _size(gap) < size / 4 and all(run in kept for run in beside):
            kept.remove(min(beside, key=lambda run: _size(pieces[run.start : run.stop])))
    return kept


def runs_from(pieces: Sequence[Piece], start: int, size: int) -> Iterator[range]:
    """Each run of pieces that opens at `start` and could be a part."""
    used = 0
    for stop in range(start + 1, len(pieces) + 1):
        used += _size(pieces[stop - 1 : stop])
        if used > size:
            return
        yield range(start, stop)


def halves(part: Part) -> list[Part]:
    """Two smaller parts, or none if it is too small to be split."""
    if part.size < 2 * SMALLEST:
        return []
    pieces = list(part.pieces)
    if len(pieces) == 1:
        [piece] = pieces
        pieces = [piece._replace(text=text) for text in cut(piece.text, len(piece.text) * 2 // 3)]
    middle = min(range(1, len(pieces)), key=lambda at: abs(2 * _size(pieces[:at]) - part.size))
    return _labelled([pieces[:middle], pieces[middle:]], part.shown)


def _labelled(groups: Sequence[Sequence[Piece]], whole: str | None) -> list[Part]:
    """A label has no number, which would change with the count of parts."""
    labels = [_PASSAGES if whole == _PASSAGES else _MIDDLE] * len(groups)
    if whole in (None, _OPENING):
        labels[0] = _OPENING
    if whole in (None, _ENDING):
        labels[-1] = _ENDING
    return [Part(tuple(group), label) for group, label in zip(groups, labels, strict=True)]


def _packed(pieces: Sequence[Piece], size: int) -> Iterator[list[Piece]]:
    # Even parts, so that the last is no stub.
    even = _size(pieces) / -(-_size(pieces) // size)
    held: list[Piece] = []
    used = 0
    for piece in pieces:
        if held and (used >= even or used + len(piece.text) + _FRAME > size):
            yield held
            held, used = [], 0
        held.append(piece)
        used += len(piece.text) + _FRAME
    yield held


def passages(spots: Sequence[tuple[Piece, str]]) -> Part:
    """The text around each quotation in its piece."""
    pieces = []
    for piece, quotation in spots:
        middle = piece.text.find(quotation) + len(quotation) // 2
        start = max(0, min(middle - _EXCERPT // 2, len(piece.text) - _EXCERPT))
        pieces.append(piece._replace(text=piece.text[start : start + _EXCERPT]))
    return Part(tuple(pieces), _PASSAGES)
