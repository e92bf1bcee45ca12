"""Remembering where a manuscript was divided, so that its next draft is divided there too."""

from collections.abc import Sequence

from groundbook.review.parts import Part, Piece, digest, in_parts, runs_from
from groundbook.review.replies import Replies


class Borders:
    """Two marks among the replies stand for each part: one for its first piece, and one for all."""

    def __init__(self, replies: Replies, pieces: Sequence[Piece], size: int) -> None:
        self._replies, self._size = replies, size
        self._digests = [digest(piece.text, piece.episode) for piece in pieces]
        replies.fetch(map(self._opening, range(len(pieces))))
        possible = {
            self._whole(run): run
            for start in range(len(pieces))
            if replies.get(self._opening(start))
            for run in runs_from(pieces, start, size)
        }
        replies.fetch(possible)
        known = [run for key, run in possible.items() if replies.get(key)]
        self.parts: list[Part] = in_parts(pieces, size, known)

    def remember(self) -> None:
        keys, start = [], 0
        for part in self.parts:
            keys += [self._opening(start), self._whole(range(start, start + len(part.pieces)))]
            start += len(part.pieces)
        self._replies.put({key: {"border": True} for key in keys})

    def _opening(self, start: int) -> bytes:
        return digest("opens a part", self._size, self._digests[start])

    def _whole(self, run: range) -> bytes:
        return digest("is a part", self._size, b"".join(self._digests[run.start : run.stop]))
