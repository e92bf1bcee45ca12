"""Tell a title or a topic, which only names something, from words that claim something.

There is no parser behind this: it looks for a verb, a figure or a verdict.
"""

from collections.abc import Sequence
from itertools import pairwise

from groundbook.readers.patterns import lazy
from groundbook.readers.words import english, korean
from groundbook.readers.words.vocabulary import classes_of, is_korean, listed, words_of

# Nobody needs more words than this to name something.
LONGEST_TITLE = 12

_ORDINAL = lazy(
    r"\A\W*+(?:\d\d?(?:\.\d\d?)*+[.):](?!\d)|\d\d?(?:\.\d\d?)++(?= (?:[A-Z][a-z]|[가-힣]{2}))"
    r"|[IVX]{1,4}\.|[①-⑳]|\d\ufe0f?\u20e3)\s*+"
)
_PART = lazy(r"[:：|()]| [-–—] |—|(?<=[?!]) ")
_BRACKETED = lazy(r"\([^()]*+\)")
_NAMING_NUMBER = lazy(
    r"(?:\d++(?:단계|장|절|강|주차|부|편|교시|번|가지|차시|조|항|과|차|대|요소|원칙)|(?:19|20)\d\d[년학]?)"
    r"[가-힣]{0,3}|\d++(?:st|nd|rd|th|d|-\w{3,})"
)
_YEAR = lazy(r"(?:19|20)\d\d년?")
_UNSPACED = lazy(r"[\u3040-\u9fff]{16}|(?:です|ます|ません|である|ない|[すいれ]る|した)\Z")


def makes_claim(title: str) -> bool:
    """Whether a heading, a label, a caption or a header's cell, as plain text, states something."""
    if len(title) > 40 * LONGEST_TITLE or _UNSPACED.search(title):
        return True
    title = _ORDINAL.sub("", title)
    parts = [words for part in _PART.split(title) if (words := words_of(part))]
    whole = [word for words in parts for word in words]
    if " ".join(whole) in listed("titles", "own"):
        return False
    # A stop shows a sentence in any language, but for a description: "A summary of week 3."
    is_description = any(
        "label" in classes_of(word) and after in ("of", "to") for word, after in pairwise(whole[:4])
    )
    if title.endswith("。") or (title.endswith(".") and len(whole) > 2 and not is_description):
        return True
    if len(parts) > 1 and "(" not in title and _gives_value(*parts[-2:]):
        return True
    if "(" in title and has_predicate(words_of(_BRACKETED.sub("", title))):
        return True
    if parts and title.endswith(("?", "？")) and presupposes(parts.pop()):
        return True
    # "When it is cold, dough rises slowly" opens as a question does.
    after_comma = words_of(title.rstrip("?？").partition(", ")[2])
    return not all(map(names_only, parts)) or has_predicate(after_comma)


def names_only(words: Sequence[str]) -> bool:
    """Whether the words are a noun phrase or an open question, and take nothing for granted."""
    if len(words) > LONGEST_TITLE or has_figure(words):
        return False
    return korean.names_only(words) if _has_korean(words) else english.names_only(words)


def has_predicate(words: Sequence[str]) -> bool:
    """Whether the words have a verb of their own, and are no question."""
    return korean.has_predicate(words) if _has_korean(words) else english.has_predicate(words)


def presupposes(question: Sequence[str]) -> bool:
    """Asking why salt kills yeast says that it does. Asking whether, or how long, says nothing."""
    if len(question) > 2 * LONGEST_TITLE or has_figure(question):
        return True
    return korean.presupposes(question) if _has_korean(question) else english.presupposes(question)


def _has_korean(words: Sequence[str]) -> bool:
    return any(map(is_korean, words))


def has_figure(words: Sequence[str]) -> bool:
    return any(_is_figure(words, at) for at in range(len(words)))


def _is_figure(words: Sequence[str], at: int) -> bool:
    word = words[at]
    if not word[0].isdigit():
        return not word[0].isalpha() or word in listed("titles", "amounts")
    if _NAMING_NUMBER.fullmatch(word):
        return False
    if not word.replace(".", "").isdigit():
        return True
    # "5 baking tips", "week 3" and "Postgres 15" measure nothing.
    if any("label" in classes_of(near) for near in words[at + 1 : at + 4]):
        return False
    before, after = words[at - 1] if at else "", words[at + 1 : at + 2]
    is_last = not after or is_korean(after[0])
    is_name = is_last and before.isascii() and before.isalpha() and len(word) < 5
    if before in listed("english", "prepositions") or before in listed("titles", "dates"):
        return True
    return not (is_name or before in listed("english", "numbered"))


def _gives_value(name: Sequence[str], value: Sequence[str]) -> bool:
    """As do "Answer: sugar", "Entry: free" and "Founded: 1999"."""
    if name[-1] in listed("titles", "fields") or value[0] in listed("titles", "dates"):
        return True
    is_value = value[0] in listed("titles", "verdicts") or bool(_YEAR.fullmatch(value[0]))
    return is_value and len(value) == 1
