"""The two judges of support. Each gives a vote, gives none, or raises a `BadReply`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

import msgspec

from groundbook.llm import Malformed, Model, Sampling, TooLong
from groundbook.readers.text import clean


class Case(NamedTuple):
    """A sentence without its markers, and the texts that it is held against."""

    sentence: str
    texts: Sequence[str]
    is_cited: bool
    question: str | None = None
    preceding: str | None = None


class Vote(NamedTuple):
    supported: bool | None
    needs_citation: bool | None
    reason: str


class Judge(Protocol):
    actor: str
    width: int  # how many votes it may be asked for side by side

    def vote(self, case: Case, number: int) -> Vote | None: ...


class _Reply(msgspec.Struct):
    reason: str
    supported: Literal["yes", "no", "unsure"]
    needs_citation: bool | None = None


class ChatJudge:
    """The configured model. Each sentence is a request of its own, so no reply can skip one."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.actor, self.width = model.actor, model.width

    def vote(self, case: Case, number: int) -> Vote | None:
        context = {"question": case.question, "preceding": case.preceding}
        data = {
            "slides": case.texts,
            **{name: text for name, text in context.items() if text},
            "sentence": case.sentence,
        }
        # At temperature 0 a further vote would only repeat the first.
        sampling = Sampling() if number == 1 else Sampling(temperature=0.8, seed=number)
        reply = self._model.structured("support", data, _Reply, sampling)
        if not (reason := clean(reply.reason)).strip().strip("\u200b\ufeff"):
            raise Malformed("The model's reply gives no reason. Try again, or use another model.")
        supported = None if reply.supported == "unsure" else reply.supported == "yes"
        needs_citation = None if case.is_cited else reply.needs_citation
        if supported is None and needs_citation is None:
            return None
        return Vote(supported, needs_citation, reason)


class Classifier(Protocol):
    room: int  # the tokens that a premise and a hypothesis may have together

    def tokens(self, text: str) -> list[tuple[int, int]]: ...

    def probability(self, premise: str, hypothesis: str) -> float: ...


class EntailmentJudge:
    """Supported if any one text entails the sentence, or if the cited texts do so together."""

    width = 1

    def __init__(self, name: str, classifier: Classifier, floor: float) -> None:
        self._classifier, self._floor = classifier, floor
        shown = Path(name).name if Path(name).is_absolute() else name
        self.actor = f"agent:{' '.join(clean(shown).split())}"

    def vote(self, case: Case, number: int) -> Vote | None:
        room = self._classifier.room - len(self._classifier.tokens(case.sentence))
        if room < self._classifier.room // 4:
            raise TooLong("The sentence leaves the entailment model no room for a slide.")
        together = ["\n".join(case.texts)] if case.is_cited and len(case.texts) > 1 else []
        chances = []
        for text in [*case.texts, *together]:
            for window in self._windows(text, room):
                chances.append(self._classifier.probability(window, case.sentence))
                if chances[-1] >= self._floor:
                    return Vote(True, None, f"entailment {chances[-1]:.2f}")
        if not all(0 <= chance <= 1 for chance in chances):
            raise Malformed("The entailment model gives no probability. Use another model.")
        return Vote(False, None, f"entailment at most {max(chances):.2f}") if chances else None

    def _windows(self, text: str, room: int) -> Iterator[str]:
        """Nothing is cut off, and what one window divides stands whole in the next."""
        tokens = self._classifier.tokens(text)
        for start in range(0, len(tokens), max(room // 2, 1)):
            end = min(start + room, len(tokens))
            yield text[tokens[start][0] : tokens[end - 1][1]]
            if end == len(tokens):
                return
