"""A manuscript in the parts that a model is shown."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from groundbook.readers.scenes import cut

# Below this a part says too little to be judged, and a failure is not for its length.
SMALLEST = 400
# What the JSON around a scene costs, in characters.
_FRAME = 24


class Piece(NamedTuple):
    """A scene, or a stretch of one."""

    scene: int
    text: str
    episode: int | None = None


class Part(NamedTuple):
    pieces: tuple[Piece, ...]
    shown: str | None = None  # how it stands to the whole; None if it is the whole

    @property
    def size(self) -> int:
        return _size(self.pieces)

    def data(self) -> dict[str, object]:
        """The manuscript comes first in a request, so that a server can reuse its reading of it."""
        scenes = [
            {name: value for name, value in piece._asdict().items() if value is not None}
            for piece in self.pieces
        ]
        return {"manuscript": scenes} | ({"shown": self.shown} if self.shown else {})


def _size(pieces: Sequence[Piece]) -> int:
    return sum(len(piece.text) + _FRAME for piece in pieces)


def in_parts(scenes: Sequence[Piece], size: int) -> list[Part]:
    """Parts of at most about `size` characters. An episode that fits is never divided."""
    if _size(scenes) <= size:
        return [Part(tuple(scenes))]
    groups = [
        group
        for _, episode in groupby(scenes, key=lambda scene: scene.episode)
        for group in _packed(list(episode), size)
    ]
    return _labelled(groups, "the manuscript")


def halves(part: Part) -> list[Part]:
    """Two smaller parts, or none if it is too small to be split."""
    if part.size < 2 * SMALLEST:
        return []
    pieces = list(part.pieces)
    if len(pieces) == 1:
        [piece] = pieces
        pieces = [piece._replace(text=text) for text in cut(piece.text, len(piece.text) * 2 // 3)]
    middle = min(range(1, len(pieces)), key=lambda at: abs(2 * _size(pieces[:at]) - part.size))
    return _labelled([pieces[:middle], pieces[middle:]], part.shown or "the manuscript")


def _labelled(groups: Sequence[Sequence[Piece]], whole: str) -> list[Part]:
    return [
        Part(tuple(group), f"part {number} of {len(groups)} of {whole}")
        for number, group in enumerate(groups, 1)
    ]


def _packed(scenes: Sequence[Piece], size: int) -> Iterator[list[Piece]]:
    # Even parts, so that the last is no stub.
    even = _size(scenes) / -(-_size(scenes) // size)
    held: list[Piece] = []
    used = 0
    for scene in scenes:
        for text in cut(scene.text, size - _FRAME):
            if held and (used >= even or used + len(text) + _FRAME > size):
                yield held
                held, used = [], 0
            held.append(scene._replace(text=text))
            used += len(text) + _FRAME
    yield held


def excerpts(scenes: Sequence[Piece], spots: Sequence[tuple[int, str]], size: int) -> Part:
    """The text around each (scene, quotation), in the manuscript's order."""
    by_number = {scene.scene: scene for scene in scenes}
    reach = max(size // len(spots), SMALLEST // 2) // 2
    pieces = []
    for number, quotation in sorted(set(spots)):
        scene = by_number[number]
        middle = scene.text.find(quotation) + len(quotation) // 2
        pieces.append(scene._replace(text=scene.text[max(0, middle - reach) : middle + reach]))
    return Part(
        tuple(dict.fromkeys(pieces)),
        "the passages of the whole manuscript that bear most on the question; answer for the whole",
    )
