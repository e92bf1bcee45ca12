"""From a run's markers to the rows that record it, each pinned to the text that it means."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from groundbook.database.session import Database
from groundbook.errors import BadInput
from groundbook.evidence import matching, prompted
from groundbook.evidence.runs import Item, Run
from groundbook.readers.markers import Citation, find_citations
from groundbook.readers.sentences import split_sentences
from groundbook.sources.catalogue import State

_REMEMBERED = 100_000
_ALL_SLIDES = ""  # as the text of an item that has no slide


class Pin(NamedTuple):
    """These are the columns of a step, and of a loose marker, after run_id and claim_id."""

    source: str | None
    slide: int
    version_id: int | None = None
    text_id: int | None = None
    is_passage: bool = False

    @property
    def leads_somewhere(self) -> bool:
        return self.is_passage or self.text_id is not None


class Claim(NamedTuple):
    claim_id: str
    text: str
    citations: list[Citation]


@dataclass
class Split:
    """A run with its sentences found, and what each of its refs names."""

    run: Run
    claims: list[Claim]
    refs: dict[int, Item]

    def items(self) -> Iterator[Item]:
        yield from self.refs.values()
        yield from self.run.read or ()
        for claim in self.claims:
            yield from (Item(source, slide) for source, slide in claim.citations if source)
        yield from (Item(source, None, _ALL_SLIDES) for source in self.unlisted_sources())

    def unlisted_sources(self) -> set[str]:
        """Those with a cited slide that the run does not name, which its prompt may yet hold."""
        if not self.run.prompt:
            return set()
        given = self.refs.values() if self.run.read is None else self.run.read
        named = {item[:2] for item in given}
        cited = (citation for claim in self.claims for citation in claim.citations)
        return {source for source, slide in cited if source and (source, slide) not in named}


@dataclass
class Pinned:
    run: Run
    claims: list[Claim]
    content: str  # the run's hash
    own_id: str = ""  # for a run without a run_id
    steps: list[tuple[str | None, Pin, str]] = field(default_factory=list)  # claim_id, pin, state
    loose: list[tuple[str, Pin]] = field(default_factory=list)


def split(run: Run, is_source: Callable[[str], bool]) -> Split:
    # With nothing retrieved, [2] can only mean the second thing read.
    refs = dict(enumerate(run.read or (), 1)) if run.retrieved is None else run.retrieved
    found: list[tuple[str | None, str, list[Citation]]]
    try:
        if run.sentences is None:
            found = [(None, *sentence) for sentence in split_sentences(run.answer, refs, is_source)]
        else:
            found = [
                (chosen, text, find_citations(text, refs, is_source))
                for chosen, text in run.sentences
            ]
    except BadInput as error:
        raise BadInput(f"{run.where}: {error}") from error
    claims = [
        Claim(chosen or str(position), text, citations)
        for position, (chosen, text, citations) in enumerate(found, 1)
    ]
    if len({claim.claim_id for claim in claims}) < len(claims):
        raise BadInput(f"{run.where}: two sentences have one claim_id. Give each its own.")
    return Split(run, claims, refs)


class Pins:
    """The slides and passages of one batch of runs, each looked up once.

    Slides that the `earlier` batch of the same load knew are not looked up again.
    """

    def __init__(
        self,
        database: Database,
        items: Collection[Item],
        sources: Mapping[str, State],
        earlier: "Pins | None" = None,
    ) -> None:
        self._sources = {name: state for name, state in sources.items() if state.is_present}
        self._wordings: dict[int | None, str] = {}
        self._slides: dict[tuple[str, int], Pin] = {}
        if earlier and len(earlier._slides) + len(earlier._wordings) < _REMEMBERED:
            self._slides, self._wordings = earlier._slides.copy(), earlier._wordings.copy()
        slides = {(item.source, item.slide) for item in items if item.slide is not None}
        self._slides |= self._look_up(database, slides - self._slides.keys())
        whole = {source for source, *rest in items if rest == [None, _ALL_SLIDES]}
        self._probes = prompted.probes(
            database, {name: self._sources[name] for name in whole & self._sources.keys()}
        )
        self._places = matching.places_of(database, texts_of(items))
        texts = list(texts_of(filter(self._is_passage, items)) - self._places.keys())
        ids = database.value("select {schema}.store_texts(%b::text[])", [texts]) if texts else []
        self._text_ids: dict[str | None, int] = dict(zip(texts, ids, strict=True))

    def _look_up(
        self, database: Database, slides: Collection[tuple[str, int]]
    ) -> dict[tuple[str, int], Pin]:
        known = [
            (name, slide, self._sources[name]) for name, slide in slides if name in self._sources
        ]
        pins = {
            (name, slide): Pin(state.name, slide, state.version_id) for name, slide, state in known
        }
        if not known:
            return pins
        for row in database.rows(
            """select place, text_id, (
                   select encode(wording, 'hex') from {schema}.stg_texts
                   where text_id = slide.text_id
               ) as wording
               from unnest(%b::integer[], %b::integer[])
                   with ordinality as asked (revision_id, slide, place)
               join {schema}.slide using (revision_id, slide)""",
            [[state.revision_id for _, _, state in known], [slide for _, slide, _ in known]],
        ):
            name, slide, state = known[row["place"] - 1]
            pins[name, slide] = Pin(state.name, slide, state.version_id, row["text_id"])
            self._wordings[row["text_id"]] = row["wording"]
        return pins

    def _is_passage(self, item: Item) -> bool:
        return item.slide is None or (item.text is not None and item.source not in self._sources)

    def _slide(self, source: str, slide: int) -> Pin:
        return self._slides.get((source, slide)) or Pin(source, slide)

    def _present_name(self, source: str) -> str:
        return self._sources[source].name if source in self._sources else source

    def _places_for(self, item: Item) -> list[matching.Place]:
        """The slides that have its text; of a catalogued slide, only those of its own source."""
        places = self._places.get(item.text or "", [])
        if places and not self._is_passage(item):
            return [place for place in places if place.source == self._present_name(item.source)]
        return places

    def _matches(self, split: Split) -> tuple[dict[Item, Pin], dict[Item, Pin]]:
        """The pin of each item that has a slide's text, and the slides' names that lead to it."""
        items = [*split.refs.values(), *(split.run.read or ())] if self._places else []
        found = {
            item: (self._present_name(item.source), item.slide, places)
            for item in items
            if (places := self._places_for(item))
        }
        if not found:
            return {}, {}
        cited = {
            (self._present_name(source), slide)
            for claim in split.claims
            for source, slide in claim.citations
            if source
        }
        pins: dict[Item, Pin] = {}
        names: dict[Item, Pin] = {}
        chosen = matching.choose(found, cited)
        # Where a run has two texts of one slide, a marker means the older, which may be stale.
        for item, place in sorted(chosen.items(), key=lambda pair: -pair[1].version_id):
            pins[item] = pin = Pin(place.name, place.slide, place.version_id, place.text_id)
            self._wordings[place.text_id] = place.wording
            names |= {Item(name, place.slide): pin for name in (place.source, place.name)}
        return pins, names

    def pin(self, split: Split) -> Pinned:
        run = split.run
        passages, named = self._matches(split)
        spare_ref = max(split.refs, default=0)

        def pin_of(item: Item, ref: int) -> Pin:
            if passages and item in passages:
                return passages[item]
            if item.slide is not None and not self._is_passage(item):
                return self._slide(item.source, item.slide)
            # A passage that stands under two refs is one passage, under the first.
            source = item.source if item.slide is None else f"{item.source}:{item.slide}"
            return passages.setdefault(
                item, Pin(source, ref, None, self._text_ids.get(item.text), True)
            )

        refs = {ref: pin_of(item, ref) for ref, item in split.refs.items()}
        # A passage that came with a slide number answers to that number, too.
        brought = named | {
            Item(*item[:2]): pin for item, pin in passages.items() if item.slide is not None
        }
        is_listed = run.retrieved and not run.lists_only_cited
        candidates = dict.fromkeys(refs.values() if is_listed else ())
        reads = dict.fromkeys(
            brought.get(item) or pin_of(item, spare_ref + place)
            for place, item in enumerate(run.read or (), 1)
        )
        for name in sorted(split.unlisted_sources() & self._probes.keys()):
            state = self._sources[name]
            for slide, _, text_id in prompted.standing_in(run.prompt or "", self._probes[name]):
                pin = Pin(state.name, slide, state.version_id, text_id)
                candidates[pin] = None
                if run.read is not None:
                    reads[pin] = None
        citable = {"logged": reads, "assumed": candidates, "none": None}[run.reads_basis]

        pinned = Pinned(run, split.claims, run.sha256())
        pinned.steps += [(None, pin, "candidate") for pin in candidates]
        pinned.steps += [(None, pin, "direct_read") for pin in reads]
        for claim in split.claims:
            cited: Iterable[Pin] = dict.fromkeys(
                refs.get(number) or Pin(None, number)
                if source is None
                else (brought and brought.get(Item(source, number))) or self._slide(source, number)
                for source, number in claim.citations
            )
            for pin in _oldest_of_each_slide(cited) if named else cited:
                if pin.leads_somewhere and (citable is None or pin in citable):
                    pinned.steps.append((claim.claim_id, pin, "claim_supported"))
                else:
                    pinned.loose.append((claim.claim_id, pin))
        if run.run_id is None:
            pinned.own_id = self._own_id(pinned)
        return pinned

    def _own_id(self, pinned: Pinned) -> str:
        """An id from the run's content and the wording of what it cites."""
        cited = [(claim_id, pin) for claim_id, pin, _ in pinned.steps if claim_id] + pinned.loose
        wordings = [
            "" if pin.is_passage else self._wordings.get(pin.text_id, str(pin.version_id is None))
            for _, pin in cited
        ]
        digest = hashlib.sha256("\n".join([pinned.content, *wordings]).encode())
        return f"run-{digest.hexdigest()[:16]}"


def _oldest_of_each_slide(pins: Iterable[Pin]) -> Iterable[Pin]:
    """A sentence cites a slide once. If it cites two texts of one, the older may be stale."""
    oldest: dict[tuple[str | None, int, bool], Pin] = {}
    for pin in sorted(pins, key=lambda pin: pin.version_id or 0):
        oldest.setdefault((pin.source, pin.slide, pin.is_passage), pin)
    return oldest.values()


def texts_of(items: Iterable[Item]) -> set[str]:
    return {item.text for item in items if item.text}


def items_of(splits: Sequence[Split]) -> set[Item]:
    return {item for split in splits for item in split.items()}
