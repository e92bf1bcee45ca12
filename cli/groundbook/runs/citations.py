"""From a run's markers to the rows that record it, each tied to the text that it means."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from groundbook.database.session import Database
from groundbook.errors import BadInput
from groundbook.readers.answers.markers import Citation, find_citations
from groundbook.readers.answers.sentences import split_sentences
from groundbook.runs import matching, prompted
from groundbook.runs.given import Item, Run
from groundbook.sources.catalogue import State

_REMEMBERED = 100_000
_ALL_SLIDES = ""  # as the text of an item that has no slide


class Target(NamedTuple):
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
class ResolvedRun:
    run: Run
    claims: list[Claim]
    content: str  # the run's hash
    own_id: str = ""  # for a run without a run_id
    # claim_id, target, state
    steps: list[tuple[str | None, Target, str]] = field(default_factory=list)
    loose: list[tuple[str, Target]] = field(default_factory=list)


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


class SlideLookup:
    """The slides and passages of one batch of runs, each looked up once.

    Slides that the `earlier` batch of the same load knew are not looked up again.
    """

    def __init__(
        self,
        database: Database,
        items: Collection[Item],
        sources: Mapping[str, State],
        earlier: "SlideLookup | None" = None,
    ) -> None:
        self._sources = {name: state for name, state in sources.items() if state.is_present}
        self._wordings: dict[int | None, str] = {}
        self._slides: dict[tuple[str, int], Target] = {}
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
    ) -> dict[tuple[str, int], Target]:
        known = [
            (name, slide, self._sources[name]) for name, slide in slides if name in self._sources
        ]
        targets = {
            (name, slide): Target(state.name, slide, state.version_id)
            for name, slide, state in known
        }
        if not known:
            return targets
        for row in database.rows(
            """select place, text_id, (
                   select encode(wording, 'hex') from {schema}.shown_texts
                   where text_id = slide.text_id
               ) as wording
               from unnest(%b::integer[], %b::integer[])
                   with ordinality as asked (revision_id, slide, place)
               join {schema}.slide using (revision_id, slide)""",
            [[state.revision_id for _, _, state in known], [slide for _, slide, _ in known]],
        ):
            name, slide, state = known[row["place"] - 1]
            targets[name, slide] = Target(state.name, slide, state.version_id, row["text_id"])
            self._wordings[row["text_id"]] = row["wording"]
        return targets

    def _is_passage(self, item: Item) -> bool:
        return item.slide is None or (item.text is not None and item.source not in self._sources)

    def _slide(self, source: str, slide: int) -> Target:
        return self._slides.get((source, slide)) or Target(source, slide)

    def _present_name(self, source: str) -> str:
        return self._sources[source].name if source in self._sources else source

    def _places_for(self, item: Item) -> list[matching.Place]:
        """The slides that have its text; of a catalogued slide, only those of its own source."""
        places = self._places.get(item.text or "", [])
        if places and not self._is_passage(item):
            return [place for place in places if place.source == self._present_name(item.source)]
        return places

    def _matches(self, split: Split) -> tuple[dict[Item, Target], dict[Item, Target]]:
        """The target of each item with a slide's text, and the slides' names that lead to it."""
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
        targets: dict[Item, Target] = {}
        names: dict[Item, Target] = {}
        chosen = matching.choose(found, cited)
        # Where a run has two texts of one slide, a marker means the older, which may be stale.
        for item, place in sorted(chosen.items(), key=lambda pair: -pair[1].version_id):
            targets[item] = target = Target(
                place.name, place.slide, place.version_id, place.text_id
            )
            self._wordings[place.text_id] = place.wording
            names |= {Item(name, place.slide): target for name in (place.source, place.name)}
        return targets, names

    def resolve(self, split: Split) -> ResolvedRun:
        run = split.run
        passages, named = self._matches(split)
        spare_ref = max(split.refs, default=0)

        def pin_of(item: Item, ref: int) -> Target:
            if passages and item in passages:
                return passages[item]
            if item.slide is not None and not self._is_passage(item):
                return self._slide(item.source, item.slide)
            # A passage that stands under two refs is one passage, under the first.
            source = item.source if item.slide is None else f"{item.source}:{item.slide}"
            return passages.setdefault(
                item, Target(source, ref, None, self._text_ids.get(item.text), True)
            )

        refs = {ref: pin_of(item, ref) for ref, item in split.refs.items()}
        # A passage that came with a slide number answers to that number, too.
        brought = named | {
            Item(*item[:2]): target for item, target in passages.items() if item.slide is not None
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
                target = Target(state.name, slide, state.version_id, text_id)
                candidates[target] = None
                if run.read is not None:
                    reads[target] = None
        citable = {"logged": reads, "assumed": candidates, "none": None}[run.reads_basis]

        resolved = ResolvedRun(run, split.claims, run.sha256())
        resolved.steps += [(None, target, "candidate") for target in candidates]
        resolved.steps += [(None, target, "direct_read") for target in reads]
        for claim in split.claims:
            cited: Iterable[Target] = dict.fromkeys(
                refs.get(number) or Target(None, number)
                if source is None
                else (brought and brought.get(Item(source, number))) or self._slide(source, number)
                for source, number in claim.citations
            )
            for target in _oldest_of_each_slide(cited) if named else cited:
                if target.leads_somewhere and (citable is None or target in citable):
                    resolved.steps.append((claim.claim_id, target, "claim_supported"))
                else:
                    resolved.loose.append((claim.claim_id, target))
        if run.run_id is None:
            resolved.own_id = self._own_id(resolved)
        return resolved

    def _own_id(self, resolved: ResolvedRun) -> str:
        """An id from the run's content and the wording of what it cites."""
        cited = [
            (claim_id, target) for claim_id, target, _ in resolved.steps if claim_id
        ] + resolved.loose
        wordings = [
            ""
            if target.is_passage
            else self._wordings.get(target.text_id, str(target.version_id is None))
            for _, target in cited
        ]
        digest = hashlib.sha256("\n".join([resolved.content, *wordings]).encode())
        return f"run-{digest.hexdigest()[:16]}"


def _oldest_of_each_slide(targets: Iterable[Target]) -> Iterable[Target]:
    """A sentence cites a slide once. If it cites two texts of one, the older may be stale."""
    oldest: dict[tuple[str | None, int, bool], Target] = {}
    for target in sorted(targets, key=lambda target: target.version_id or 0):
        oldest.setdefault((target.source, target.slide, target.is_passage), target)
    return oldest.values()


def texts_of(items: Iterable[Item]) -> set[str]:
    return {item.text for item in items if item.text}


def items_of(splits: Sequence[Split]) -> set[Item]:
    return {item for split in splits for item in split.items()}
