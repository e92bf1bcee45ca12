"""What the model is asked about a case, and which of its answers count."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from groundbook.support.cases import Case, Excerpt
from groundbook.support.local import clauses, premises
from groundbook.support.local.premises import Place
from groundbook.support.local.respelling import respelt
from groundbook.support.wording.slides import Slide, prepared
from groundbook.support.wording.words import Reading, read, share_in

# Characters of the slides' lines that one question may quote.
_SENTENCE_ROOM, _CLAUSE_ROOM = 600, 350
_SETTLED = 2.0  # the log-odds of entailment from which no other premise is tried


class Pair(NamedTuple):
    premise: str
    hypothesis: str


class Logits(NamedTuple):
    entailment: float
    neutral: float
    contradiction: float

    @property
    def says_so(self) -> float:
        """The log-odds of entailment."""
        return self.entailment - math.log(math.exp(self.neutral) + math.exp(self.contradiction))

    @property
    def says_otherwise(self) -> float:
        return self.contradiction - math.log(math.exp(self.neutral) + math.exp(self.entailment))


class Scorer(Protocol):
    def __call__(self, pairs: Sequence[Pair]) -> list[Logits]: ...

    def likeness(self, sentence: str, texts: Sequence[str]) -> list[float]: ...


class View(NamedTuple):
    """One choice of lines to set a claim against."""

    pair: Pair
    lines: list[Place]  # the best first


class Claim:
    """A sentence or one of its clauses, with the views still to try and the best so far."""

    def __init__(self, text: str, context: str, slides: list[Slide], room: int, model: Scorer):
        self.text, self.slides, self.reading = text, slides, read(text)
        self.is_foreign = is_foreign(self.reading, slides)
        words = self.reading.words
        chosen = premises.covering(words, slides, room)
        choices = [chosen]
        self.starts_narrow = False
        if len(chosen) > 1 and room == _SENTENCE_ROOM and self._share(chosen[:1]) >= 0.5:
            self.starts_narrow = premises.is_slide_sized(slides)
            choices.insert(0 if self.starts_narrow else 1, chosen[:1])
        self.share = self._share(chosen)  # of its words, in the lines that were chosen for them
        if context:
            choices.append([*chosen, *premises.covering(read(context).words, slides, 0)])
        if self.is_foreign or self.share < 0.6:
            alike_room = _SENTENCE_ROOM if self.is_foreign else _CLAUSE_ROOM
            alike = premises.alike(text, slides, alike_room, model.likeness)
            choices = [alike, alike[:2], chosen] if self.is_foreign else [*choices, alike]
        views = (View(Pair(premises.premise(c, slides), text), c) for c in choices if c)
        self.waiting = list({view.pair: view for view in views}.values())
        self.answers: list[tuple[Logits, View]] = []

    def _share(self, lines: Sequence[Place]) -> float:
        slides = self.slides
        around = (slides[slide].keys_around(slides[slide].lines[line]) for slide, line in lines)
        return share_in(frozenset().union(*around), self.reading.words)

    def hear(self, logits: Logits) -> None:
        self.answers.append((logits, self.waiting.pop(0)))
        if logits.says_so >= _SETTLED:
            self.waiting.clear()

    @property
    def best(self) -> tuple[Logits, View]:
        """One passage that says so is enough, whatever the others seem to say."""
        return max(self.answers, key=lambda answer: answer[0].says_so)

    @property
    def says_otherwise(self) -> float:
        """The mildest view's log-odds of contradiction. Lines that were only guessed to bear on a
        claim in another language have a say only if they support it."""
        if self.is_foreign and self.best[0].says_so < 0:
            return self.answers[0][0].says_otherwise
        return min(logits.says_otherwise for logits, _ in self.answers)

    @property
    def is_stitched(self) -> bool:
        """Whether its own line denies it. The model passes much that mixes two lines' words."""
        return self.starts_narrow and self.answers[0][0].says_otherwise >= _SETTLED

    @property
    def excerpt(self) -> Excerpt:
        logits, view = self.best
        lines = view.lines if logits.says_so > 0 else self.answers[0][1].lines
        slide = self.slides[lines[0].slide]
        body = [p for p in lines if self.slides[p.slide].lines[p.line] is not slide.title]
        place = (body or lines)[0]
        line = self.slides[place.slide].lines[place.line]
        return Excerpt(place.slide, line.start, line.end)


def is_foreign(reading: Reading, slides: Sequence[Slide]) -> bool:
    keys = frozenset().union(*(slide.keys for slide in slides))
    differs = any(slide.language not in (reading.language, "") for slide in slides)
    return differs and share_in(keys, reading.words) < 0.6


class Evidence(NamedTuple):
    whole: Claim
    clauses: list[Claim]
    named: Claim | None  # with a guess in place of its pronoun

    @property
    def worst(self) -> Claim:
        """The most contradicted claim. Clauses that are all entailed speak for the whole."""
        are_entailed = self.clauses and all(c.best[0].says_so >= _SETTLED for c in self.clauses)
        claims = self.clauses if are_entailed else [self.whole, *self.clauses]
        return max(claims, key=lambda claim: claim.says_otherwise)

    @property
    def is_disputed(self) -> bool:
        """Whether a reading that is too unsure to hold the sentence speaks against it."""
        is_misnamed = self.named is not None and self.named.says_otherwise >= _SETTLED
        return is_misnamed or (not self.clauses and self.whole.is_stitched)


def _claims(case: Case, model: Scorer) -> Evidence | None:
    slides = [prepared(text) for text in case.texts]
    sentence = clauses.unframed(", ".join(premises.cells(case.sentence.strip())))
    if not sentence or not any(slide.lines for slide in slides):
        return None
    sentence, context = respelt(" ".join(sentence.split()), slides), case.preceding or ""
    named = clauses.named(sentence, context)
    return Evidence(
        Claim(sentence, context, slides, _SENTENCE_ROOM, model),
        [Claim(part, "", slides, _CLAUSE_ROOM, model) for part in clauses.clauses(sentence)],
        Claim(named, "", slides, _SENTENCE_ROOM, model) if named else None,
    )


def gather(cases: Sequence[Case], model: Scorer) -> list[Evidence | None]:
    """Asks in rounds, so that a claim costs no more questions than it needs."""
    found = [_claims(case, model) for case in cases]
    claims = [claim for e in found if e for claim in (e.whole, *e.clauses, e.named) if claim]
    while claims := [claim for claim in claims if claim.waiting]:
        answers = model([claim.waiting[0].pair for claim in claims])
        for claim, logits in zip(claims, answers, strict=True):
            claim.hear(logits)
    return found
