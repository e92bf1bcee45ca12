"""Cut a sentence into clauses, each with the classes of its words and with its topic."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, pairwise

from groundbook.readers.patterns import lazy
from groundbook.readers.words.english import ASKING
from groundbook.readers.words.vocabulary import (
    Word,
    classified,
    is_korean,
    listed,
    suffixes,
    words_of,
)

# The commas of "rye, spelt, or oats" and "호밀, 귀리에 대한" end no clause.
_ITEM = r"[\w-]++(?: [\w-]++)?"
_LIST = lazy(
    rf"(?:, {_ITEM}){{1,5}},? (?=(?:or|and|nor) {_ITEM}\W*\Z)"
    r"|(?<=[는에] )(?:\w++, ){1,5}(?=\w++ (?:등|대[한해]|관[한해련]))"
)
_JOINT = lazy(
    r"[;，；()（）—–|…]++|[,:：](?!\d)|[.!?。]++ | - "
    r"| (?=(?:but|so(?! much)|although|because|since|as (?:it|the|this|they)|however"
    r"|(?:and|or) (?:i|we|please|let|feel|good|thank|could|found|did|ask|check))\b)",
    re.IGNORECASE,
)
# What stands right before an English topic.
_OPENERS = frozenset(
    {
        "about",
        "tell",
        "hold",
        "find",
        "want",
        "pointer",
        "information",
        "wish_well",
        "help",
        "greeting",
    }
    | {"consult", "search", "label", "proceed", "offer"}
)
_KOREAN_ORDER = lazy(r"(?:세요|십시오|주시겠어요|주실래요)\Z")
_KOREAN_FINITE = lazy(r"(?:[다요죠까음함됨임]|지만|는데|으며|으나|[^참]고)\Z")
_KOREAN_QUOTE = lazy(r"(?:다고|라고|다는|답니다)\Z")
_KOREAN_TO_YOU = lazy(r"[시신실셨세]|드릴까|볼까|(?:건|것인|말씀인)가")


class Clause:
    """Its topic reaches from its first word about the world to its last."""

    def __init__(self, words: list[Word], ending: str) -> None:
        self.words, self.ending = words, ending
        self.texts = [word.text for word in words]
        self.is_korean = is_korean(self.texts[-1])
        unknown = [at for at, word in enumerate(words) if not word.classes]
        start, end = (unknown[0], unknown[-1] + 1) if unknown else (0, 0)
        if not self.is_korean:
            asked = next((at for at in range(1, start) if self._opens_question(at)), None)
            start = asked or start
            while start and not asked and words[start - 1].classes.isdisjoint(_OPENERS):
                start -= 1
        self._before, self._within, self._after = words[:start], words[start:end], words[end:]

    def _opens_question(self, at: int) -> bool:
        is_told = not self.words[at - 1].classes.isdisjoint(
            ("tell", "find", "about", "material", "course", "information")
        )
        return is_told and self.texts[at] in ASKING and "you" not in self.texts[at + 1 : at + 2]

    @cached_property
    def classes(self) -> frozenset[str]:
        """Those of its words outside the topic, and those that come of its form."""
        frame = self._before + self._after
        classes = frozenset[str]().union(*(word.classes for word in frame))
        form = {
            "topic": bool(self._within),
            "subject": bool(self._within) and not (self._before or self.is_korean),
            **(self._korean_form(frame) if self.is_korean else self._english_form(classes)),
        }
        is_there = self.texts[0] == "there" and "not" not in classes
        if self.ending == ":" and (is_there or not self._within):
            form["pointer"] = True
        if "advise" in classes:
            form["order"] = True
        return classes.union(name for name, holds in form.items() if holds)

    def _korean_form(self, frame: list[Word]) -> dict[str, bool]:
        last = self.words[-1]
        is_finite = _KOREAN_FINITE.search(last.text) and not last.classes & {"link", "yes"}
        places = (word.text for word in frame if "material" in word.classes)
        return {
            "korean": True,
            "resumes": not self._within,
            "in": any(place.endswith(("에", "에는", "에도", "에선")) for place in places),
            "if": last.text.endswith("면"),
            "quote": any(map(_KOREAN_QUOTE.search, self.texts)),
            "order": bool(_KOREAN_ORDER.search(last.text)),
            "reports": last.text.endswith(("니다", "어요", "셔요"))
            and not last.classes & {"advise"},
            "leaning": last.text.endswith(suffixes("joints")),
            "fragment": not is_finite and bool(last.classes),
        }

    def _english_form(self, classes: frozenset[str]) -> dict[str, bool]:
        first = next((w for w in self.words if w.classes - {"link", "filler"}), self.words[0])
        is_finite = not classes.isdisjoint(("be", "hold", "it", "tell", "help", "want"))
        is_finite = is_finite or not listed("english", "auxiliaries").isdisjoint(self.texts)
        is_verb_last = bool(self._after) and all(w.classes & {"be", "hold"} for w in self._after)
        return {
            "english": True,
            "resumes": not first.classes.isdisjoint(("it", "not", "be", "find")),
            "order": not first.classes.isdisjoint(("consult", "hold")),
            "follows": self.ending == ":" and is_verb_last and not self._before,
            "quote": self.texts[-1] == "no" or self.texts[-2:] in (["say", "not"], ["says", "not"]),
            "passive": "be" in classes and any(text.endswith("ed") for text in self.texts),
            "fragment": not is_finite or self.leads_on or self.texts[0] in ("to", "for", "from"),
        }

    @cached_property
    def topic(self) -> list[str]:
        """With as much of what follows as may be its verb or its head."""
        topic = [word.text for word in self._within]
        if not topic:
            return []
        if self.is_korean:
            return topic + [word.text for word in self._after[:1] if "label" in word.classes]
        if self._before and self._after and self._after[0].classes & {"be", "not", "hold"}:
            is_subject = self.classes & {"follows", "in"} or self._before[0].text in ("no", "if")
            topic += [] if is_subject else [word.text for word in self._after]
        while len(topic) > 1 and topic[0] in ("for", "of", "to", "with", "at", "me", "you"):
            topic = topic[1:]
        is_shown = self._before and "pointer" in self._before[-1].classes
        return topic[1:] if is_shown and topic[0] in ("is", "are") else topic

    @property
    def has_room(self) -> bool:
        """Whether the topic stands where one can."""
        if self.is_korean:
            joints = [word.endswith(suffixes("joints")) for word in self.topic]
            return bool(self._after) and not any(joints)
        if self._before:  # but not "The following cure gout"
            return self._before[-1].text != "following"
        # "Rye is not in the slides", but not "Insurance does not cover the course".
        verb = self._after[0].text if self._after else ""
        is_passive = verb in ("is", "are", "was", "were") or not self.classes.isdisjoint(
            ("in", "follows", "absent")
        )
        is_verb = verb in listed("english", "auxiliaries") or verb in ("include", "includes")
        return is_passive and (is_verb or "absent" in self.classes)

    @property
    def is_about(self) -> bool:
        if not self.is_korean:
            return bool(self._before) and "about" in self._before[-1].classes
        is_inner = (
            word.text.endswith(("에는", "에서", "은", "는", "에")) for word in self._within[:-1]
        )
        has_subject = any(
            inner and not word.text.endswith(suffixes("modifiers"))
            for inner, word in zip(is_inner, self._within, strict=False)
        )
        return bool(self._after) and "about" in self._after[0].classes and not has_subject

    @property
    def asks(self) -> bool:
        """A question to the user, or an open one. "Does sugar help?" invites a hidden yes."""
        if self.ending != "?":
            return False
        if self.is_korean:
            is_open = any(text.startswith(suffixes("asking")) for text in self.texts)
            is_personal = bool(_KOREAN_TO_YOU.search(" ".join(self.texts[-2:])))
            return is_open or is_personal or self.texts[-1].endswith("란") or self._is_offer
        words = [
            word for word in self.words[:3] if word.text not in ("so", "but", "and", "or", "now")
        ]
        first = words[0].text if words else ""
        is_personal = any(word.classes & {"you", "me"} for word in words) or "or" in self.texts[1:]
        is_inverted = first in listed("english", "auxiliaries") and "not" not in self.texts
        if self.texts[1:2] in (["about"], ["not"]) and len(self.words) > 3:  # a suggestion
            return self._is_offer
        is_open = first in ASKING - {"if"} or first in ("want", "need")
        return is_open or (is_inverted and is_personal) or self._is_offer

    @property
    def _is_offer(self) -> bool:
        is_asked = (
            self.classes & {"help", "question", "want", "information"} or "else" in self.texts
        )
        return bool(is_asked) and (not self._within or self.is_about)

    @property
    def is_name(self) -> bool:
        """Whom a greeting is for."""
        name = [word.text for word in self.words if "greeting" not in word.classes]
        if not name or not self._within:
            return False
        if is_korean(name[-1]):
            return len(name) <= 2 and name[-1].endswith(("님", "씨", "학생", "여러분"))
        return len(name) == 1 and name[0].isalpha() and name[0] not in listed("titles", "verdicts")

    @property
    def leads_on(self) -> bool:
        """A transition or a label: "In short", "핵심 정리"."""
        if self.ending == "." and self.texts[-1] in listed("titles", "ordinals"):
            return False
        is_link = all(word.classes & {"link", "filler", "label"} for word in self.words)
        is_link = is_link and "link" in self.words[0].classes
        is_plain = all(word.classes & {"link", "label", "filler"} for word in self.words)
        is_finite = self.is_korean and _KOREAN_FINITE.search(self.texts[-1])
        is_noun = not is_finite or self.texts[-1].endswith(suffixes("nouns"))
        return is_link or (is_plain and is_noun and "label" in self.words[-1].classes)


def clauses_of(text: str, ending: str) -> Iterator[Clause]:
    """`ending` is the sentence's last sign, which its last clause takes."""
    for words, following in pairwise(chain(_cut(text), [[]])):
        yield Clause(words, "" if following else ending)


def _cut(text: str) -> Iterator[list[Word]]:
    if ", " in text:
        text = _LIST.sub(lambda items: items[0].replace(",", " "), text)
    for part in _JOINT.split(text):
        words, start = classified(words_of(part)), 0
        for at, word in enumerate(words, 1):
            is_joint = word.classes and word.text.endswith(suffixes("joints"))
            if at == len(words) or (is_joint and word.text != "결과"):
                yield words[start:at]
                start = at
