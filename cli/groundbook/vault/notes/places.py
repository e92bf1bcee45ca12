"""Where each heading and block of some notes is after an edit."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from groundbook.vault.notes.anchors import Anchors, Spot
from groundbook.vault.notes.links import Link
from groundbook.vault.notes.note import Note, folded

_SAME_TEXT = 0.5  # the share of words from which a section is taken for the same one


class Place(NamedTuple):
    path: str
    spot: Spot


class Way(NamedTuple):
    """Where a link must lead afterwards."""

    path: str
    fragment: str
    lost: Place | None = None  # what it led to, if no link can lead there any more
    shows_other: bool = False  # an embed that a merge or split leaves with more or less text


class Places:
    def __init__(
        self,
        before: Sequence[Note],
        after: Sequence[Note],
        heirs: Mapping[str, str],
        retitled: Mapping[Place, str],
    ) -> None:
        self._before = {note.path: Anchors(note) for note in before}
        labels = {new: new.removeprefix(old.spot.name) for old, new in retitled.items()}
        self._after = {note.path: Anchors(note, labels) for note in after}
        self._heirs, self._retitled = heirs, retitled
        self._is_regrouped = len(before) != len(after)
        self._old, self._new = (
            [Place(path, spot) for path, anchors in side.items() for spot in anchors.spots]
            for side in (self._before, self._after)
        )
        self._matches: dict[Place, Place | None] = {}
        names = ([place.spot.name for place in side] for side in (self._old, self._new))
        self.have_shifted = self._is_regrouped or next(names) != next(names)

    def way(self, path: str, link: Link) -> Way:
        """Of a link that led to `path`."""
        heir = self._heirs.get(path, path)
        if path not in self._before or not self.have_shifted:
            return Way(heir, link.fragment)
        if not link.fragment:
            return self._whole(path, heir, link)
        if (spot := self._before[path].find(link.fragment)) is None:
            return Way(heir, link.fragment)
        old = Place(path, spot)
        if old not in self._matches:
            self._matches[old] = self._match(old)
        if (new := self._matches[old]) is None:
            is_title = spot.level == 1 and self._before[path].note.blocks[0].map == [*spot[2:4]]
            return Way(heir, "") if is_title else Way(heir, link.fragment, old)
        if (fragment := self._after[new.path].spelling(new.spot, link)) is None:
            return Way(heir, link.fragment, old)
        is_shown = link.is_embed and self._is_regrouped
        differs = is_shown and _words(self._before, old) != _words(self._after, new)
        return Way(new.path, fragment, shows_other=differs)

    def _whole(self, path: str, heir: str, link: Link) -> Way:
        """An embed of a note that has become one section of another shows that section."""
        if not (link.is_embed and self._is_regrouped):
            return Way(heir, "")
        words, anchors = self._before[path].words(), self._after[heir]
        if words == anchors.words():
            return Way(heir, "")
        for spot in anchors.spots:
            shown = (anchors.words(start, spot.end) for start in (spot.start, spot.body))
            if spot.level and words in shown and (fragment := anchors.spelling(spot, link)):
                return Way(heir, fragment)
        return Way(heir, "", shows_other=True)

    def _name(self, old: Place) -> str:
        return folded(self._retitled.get(old, old.spot.name))

    def _match(self, old: Place) -> Place | None:
        """Of its namesakes, and of the headings that are new, the one with most of its text."""
        name, known = self._name(old), set(map(self._name, self._old))
        rivals = [place for place in self._old if self._name(place) == name]
        namesakes = [place for place in self._new if folded(place.spot.name) == name]
        if not old.spot.level:
            return next(iter(namesakes), None)
        words, ranked = _words(self._before, old), []
        for place in self._new:
            is_namesake = folded(place.spot.name) == name
            if not (is_namesake or (place.spot.level and folded(place.spot.name) not in known)):
                continue
            theirs = _words(self._after, place)
            common = len({*words} & {*theirs})
            alike = common / max(len({*words, *theirs}), 1)
            # With fewer of this name than there were, the one that is left may be another's.
            is_own = len(namesakes) >= len(rivals) or common >= _SAME_TEXT * len({*words})
            if is_own if is_namesake else alike >= _SAME_TEXT:
                is_same_rank = is_namesake and namesakes.index(place) == rivals.index(old)
                is_equal = bool(words) and words == theirs
                ranked.append(((is_equal, alike + _SAME_TEXT * is_namesake, is_same_rank), place))
        return max(ranked, key=lambda pair: pair[0])[1] if ranked else None


def _words(side: Mapping[str, Anchors], place: Place) -> list[str]:
    return side[place.path].words(place.spot.body, place.spot.end)
