"""The part of a slide that bears most on some other text."""

import re
import textwrap

LONGEST_PIECE = 240
_PIECES = re.compile(r"(?<=[.!?。])\s+|\n+")
_WORDS = re.compile(r"[가-힣]+|[^\W가-힣]+")
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


class Excerpts:
    """Excerpts of `text` that share most words with `about`, each on one line."""

    def __init__(self, text: str, about: str) -> None:
        self.whole = one_line(text)
        self._pieces = [
            part
            for piece in _PIECES.split(text)
            for part in textwrap.wrap(one_line(piece), LONGEST_PIECE, break_on_hyphens=False)
        ]
        wanted = _stems(about)
        shared = [len(_stems(piece) & wanted) for piece in self._pieces]
        best = shared.index(max(shared)) if shared else 0
        self._ranked = sorted(range(len(shared)), key=lambda at: (-shared[at], abs(at - best)))

    def within(self, room: int) -> str:
        """At most `room` characters, in the text's own order, with … for what is left out."""
        if len(self.whole) <= room:
            return self.whole
        chosen, left = set[int](), room - len("… ")
        for at in self._ranked:
            if (cost := len(self._pieces[at]) + len(" … ")) <= left:
                chosen.add(at)
                left -= cost
            elif not chosen:
                return f"{'… ' * (at > 0)}{self._pieces[at][: left - 1]}…"
        return " ".join(
            piece if at in chosen else "…"
            for at, piece in enumerate(self._pieces)
            if at in chosen or at == 0 or at - 1 in chosen
        )


def one_line(text: str) -> str:
    return _BLANKS.sub(" ", text).strip()


def shortened(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[: room - 1]}…"


def _stems(text: str) -> set[str]:
    """Two syllables of Hangul or five other letters, so that endings do not hide a word."""
    return {word[: 2 if "가" <= word[0] <= "힣" else 5] for word in _WORDS.findall(text.lower())}
