"""What an answer states: a sentence's plain words, its role, and what a given split leaves out."""

import unicodedata
from collections.abc import Container, Iterable, Sequence

from groundbook.readers.answers.asides import Role, role_of
from groundbook.readers.answers.markers import IsSource, as_shown
from groundbook.readers.answers.plain_text import plain
from groundbook.readers.answers.sentences import split_sentences
from groundbook.readers.patterns import lazy

__all__ = ["Role", "omitted", "plain", "role_of"]

# Letters, digits, and the signs that change a figure.
_MEANT = lazy(r"[^\W_]++|(?<=\d)[.:/](?=\d)|(?<![\w-])-(?=\d)|[%‰°$€£¥₩<≤≥≠=±−]|>(?= ?\d)")


def omitted(
    answer: str,
    sentences: Sequence[str],
    refs: Container[int] = (),
    is_source: IsSource | None = None,
    question: str | None = None,
) -> list[str]:
    """The statements of `answer` that `sentences` leave out, wholly or in part.

    A given sentence counts only where the answer has all of it. Otherwise "It is false that salt
    kills yeast" would stand in for "Salt kills yeast".
    """

    own = [sentence.text for sentence in split_sentences(answer, refs, is_source)]
    if set(sentences).issuperset(own):
        return []

    def words(text: str) -> str:
        return plain(text, refs, is_source)

    def keys(texts: Iterable[str]) -> list[str]:
        return [_key(said) for text in texts if counts(said := words(text), text)]

    def counts(said: str, text: str) -> bool:
        """A statement is not given by pieces that were dressed as labels or questions."""
        if role_of(said, text, question) == "statement" or (said[-1:] == ":" and said in shown):
            return True
        return role_of(said.rstrip(":：?？"), "", question) != "statement"

    shown = " ".join(map(words, as_shown(answer).splitlines()))
    ours, given = [_key(words(text)) for text in own], keys(map(as_shown, sentences))
    missing = _uncovered(ours, "".join(ours), given)
    if missing:  # A given sentence may hold a title or a list's number, which ours leave out.
        parts = (part.text for text in sentences for part in split_sentences(text, refs, is_source))
        missing &= _uncovered(ours, _key(shown), given)
        missing &= _uncovered(ours, "".join(ours), keys(parts))
    left_out = (own[at] for at in sorted(missing))
    return [text for text in left_out if role_of(words(text), text, question) == "statement"]


def _key(words: str) -> str:
    return "".join(_MEANT.findall(unicodedata.normalize("NFKC", words).casefold()))


def _uncovered(keys: list[str], text: str, given: list[str]) -> set[int]:
    """The places of the keys with a character that no given one lies over, in this text."""
    exact = set(given)
    covered = bytearray(len(text))
    for start, end in _places(given, text):
        covered[start:end] = b"\1" * (end - start)
    return {
        at
        for at, (key, (start, end)) in enumerate(zip(keys, _places(keys, text), strict=True))
        if key and key not in exact and (start == end or 0 in covered[start:end])
    }


def _places(keys: Iterable[str], text: str) -> Iterable[tuple[int, int]]:
    """Each key's next place in the text, or else its first; an empty one if it has none."""
    done = 0
    for key in keys:
        if (start := text.find(key, done)) < 0 and (start := text.find(key)) < 0:
            yield 0, 0
        else:
            done = start + len(key)
            yield start, done
