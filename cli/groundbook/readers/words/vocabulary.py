"""The word lists of words.toml, read on first use, and the classes of a clause's words."""

import tomllib
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from groundbook.readers.patterns import lazy

_WORD = lazy(r"[$€£₩]?[^\W_]++(?:[-'.,/][^\W_]++)*+[%+#]*+|[=≠≤≥⇒]")
_CONTRACTIONS = [
    (lazy(short), long)
    for short, long in {
        r"\bcan't": "can not",
        r"\bwon't": "will not",
        r"\blet's": "let us",
        r"n't\b": " not",
        r"'m\b": " am",
        r"'re\b": " are",
        r"'ll\b": " will",
        r"'d\b": " would",
        r"'ve\b": " have",
        r"\b(it|that|here|there|what|who|how|he|she)'s": r"\1 is",
    }.items()
]
_LETTERS = lazy("[a-z]+")
_HANGUL = lazy("[가-힣]")
# Every rule of asides.py needs a class of the first set, or one each of the other two.
_CUES = (
    frozenset({"me", "lecturer", "question", "greeting", "hope", "courtesy", "wish_well"})
    | {"invite", "will", "pointer", "follows", "failed", "assent"},
    frozenset({"material", "course", "information", "find", "tell"}),
    frozenset({"not", "absent", "consult", "offer"}),
)
_NONE: frozenset[str] = frozenset()


class Word(NamedTuple):
    text: str
    classes: frozenset[str]  # none for a word about the world


class _Talk(NamedTuple):
    words: dict[str, frozenset[str]]
    stems: dict[str, frozenset[str]]
    phrases: dict[str, list[tuple[str, frozenset[str]]]]  # by first word
    cues: list[set[str]]


@cache
def _file() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))


@cache
def listed(section: str, name: str) -> frozenset[str]:
    return frozenset(entry.strip() for entry in _file()[section][name].split(","))


@cache
def suffixes(name: str) -> tuple[str, ...]:
    return tuple(listed("korean", name))


def words_of(text: str) -> list[str]:
    """In lower case, with contractions written out."""
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    if "'" in text:
        for short, long in _CONTRACTIONS:
            text = short.sub(long, text)
    return _WORD.findall(text)


def is_korean(word: str) -> bool:
    return "가" <= word[-1] <= "힣"


def has_cue(text: str) -> bool:
    """Whether a sentence may be talk at all. Most are turned away here, at little cost."""
    *before, last = text.rstrip(".!").rsplit(None, 3) or ["."]
    if last and is_korean(last):  # The verb comes last, unless a name follows it.
        is_phrase = not _talk().phrases.keys().isdisjoint(before[-2:])
        return bool(classes_of(last)) or is_phrase or last.endswith(("님", "씨", "학생"))
    words = _LETTERS.findall(text.lower())
    alone, one, other = _talk().cues
    if len(words) < 5 or not alone.isdisjoint(words) or _HANGUL.search(text):
        return True
    return not (other.isdisjoint(words) or one.isdisjoint(words))


def classified(words: list[str]) -> list[Word]:
    """A phrase gives its classes to each of its words."""
    phrases = _talk().phrases
    found = [Word(word, classes_of(word)) for word in words]
    for at, word in enumerate(words):
        for phrase, classes in phrases.get(word, ()):
            end = at + phrase.count(" ") + 1
            written = " ".join(words[at:end])
            if written != phrase and not (is_korean(phrase) and written.startswith(phrase)):
                continue
            if (rest := _ending_classes(written[len(phrase) :])) is not None:
                # "No" is no negation in "no problem".
                found[at:end] = [
                    Word(text, own - {"not"} | classes | rest) for text, own in found[at:end]
                ]
    return found


@lru_cache(maxsize=50_000)
def classes_of(word: str) -> frozenset[str]:
    talk = _talk()
    classes = talk.words.get(word, _NONE)
    if classes or not is_korean(word) or len(word) > 20:
        return classes
    for length in range(min(len(word), 6), 0, -1):
        stem = talk.stems.get(word[:length])
        if stem and (rest := _ending_classes(word[length:])) is not None:
            classes |= stem | rest
    return classes


@lru_cache(maxsize=4096)
def _ending_classes(rest: str) -> frozenset[str] | None:
    """Those of what follows a Korean stem; None if it is more than endings and further stems."""
    if not rest:
        return _NONE
    stems, readings = _talk().stems, []
    for length in range(1, min(len(rest), 6) + 1):
        first = stems.get(rest[:length])
        if first is None and length == 1 and rest[0] in _file()["korean"]["endings"]:
            first = _NONE
        if first is not None and (others := _ending_classes(rest[length:])) is not None:
            readings.append(first | others)
    return _NONE.union(*readings) if readings else None


@cache
def _talk() -> _Talk:
    entries: dict[str, frozenset[str]] = {}
    for name in _file()["talk"]:
        for entry in listed("talk", name):
            entries[entry] = entries.get(entry, _NONE) | {name}
    talk = _Talk({}, {}, {}, [{"let"}, set(), {"t"}])  # as in "let's" and "don't"
    for entry, classes in sorted(entries.items(), key=lambda pair: (len(pair[0]), pair[0])):
        for wanted, cues in zip(_CUES, talk.cues, strict=True):
            if classes & wanted:  # Any word of a phrase will do, and the rarer the better.
                cues.add(min(entry.split(), key=lambda w: (w not in cues, w in entries, -len(w))))
        if " " in entry:
            talk.phrases.setdefault(entry.partition(" ")[0], []).append((entry, classes))
        elif entry.endswith("-") or (is_korean(entry) and len(entry) > 1):
            talk.stems[entry.rstrip("-")] = classes
        else:
            talk.words[entry] = classes
    return talk
