"""Which new slide to draw beside which gone one. No verdict rests on it."""

import re

from groundbook.database.session import Record

# Each gone slide is held against this many new ones on either side of its place among the changes.
_REACH = 40
_LEAST_SHARE = 0.25


def paired(gone: list[Record], new: list[Record]) -> list[Record]:
    """Each change as its `old` and its `new` slide, in the order of the deck."""
    stems = [_stems(slide) for slide in new]
    scored = []
    for at, old in enumerate(gone):
        own, middle = _stems(old), at * len(new) // len(gone)
        for other in range(max(0, middle - _REACH), min(len(new), middle + _REACH)):
            share = 2 * len(own & stems[other]) / max(1, len(own) + len(stems[other]))
            share += _LEAST_SHARE * (bool(old["title"]) and old["title"] == new[other]["title"])
            share += _LEAST_SHARE * (old["slide"] == new[other]["slide"] and len(gone) == len(new))
            if share >= _LEAST_SHARE:
                scored.append((-share, abs(other - middle), at, other))
    olds, news = dict(enumerate(gone)), dict(enumerate(new))
    changes: list[Record] = []
    for *_, at, other in sorted(scored):
        if at in olds and other in news:
            changes.append({"old": olds.pop(at), "new": news.pop(other)})
    changes += [{"old": old, "new": None} for old in olds.values()]
    changes += [{"old": None, "new": slide} for slide in news.values()]
    return sorted(changes, key=lambda change: (change["new"] or change["old"])["slide"])


def _stems(slide: Record) -> set[str]:
    return {
        word[: 5 if word.isascii() else 2] for word in re.findall(r"\w+", slide["text"].lower())
    }
