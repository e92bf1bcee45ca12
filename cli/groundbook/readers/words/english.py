"""Find the verb among English words in lower case, by word lists and by their neighbours."""

from collections.abc import Sequence
from itertools import pairwise

from groundbook.readers.words.vocabulary import classes_of, listed

ASKING = frozenset({"what", "how", "why", "when", "where", "who", "which", "whether", "if"})
_NOT_A_VERB = ("ss", "us", "is", "'s", "ics", "tions", "sions", "ments", "ities", "ings", "ors")
_SUBJECTS = frozenset({"you", "we", "they", "i", "he", "she", "it", "people"})
# An order of a few words is the title of a step.
_LONGEST_STEP = 4


def _is(word: str, name: str) -> bool:
    return word in listed("english", name)


def names_only(words: Sequence[str]) -> bool:
    for at, word in enumerate(words):
        if word in ASKING and (not at or _is(words[at - 1], "prepositions")):
            return not (_claims(words[:at]) or presupposes(words[at:]))
    return not _claims(words)


def has_predicate(words: Sequence[str]) -> bool:
    if not words or words[0] in ASKING or _is(words[0], "auxiliaries"):
        return False
    return any(_is_finite(words, at) for at in range(1, len(words)))


def presupposes(question: Sequence[str]) -> bool:
    start = 2 if question[1:] and _is(question[1], "auxiliaries") else 1
    verbs = [at for at in range(start, len(question)) if _is_finite(question, at)]
    for one, other in pairwise(verbs):  # A second clause runs on from the first.
        if other - one > 2 and ASKING.isdisjoint(question[one:other]):
            return True
    for at, word in enumerate(question):
        clause = question[at + 1 :]
        # "Does that help?" points with "that", where "Is it true that …?" joins a claim on.
        if at and _is(word, "joiners") and clause:
            is_pointer = word == "that" and (len(clause) < 2 or all(map(classes_of, clause)))
            if not is_pointer and not (word == "which" and _is(question[at - 1], "prepositions")):
                return True
        if (
            _is(word, "knowing")
            and "you" in question[:at]
            and clause[:1]
            and clause[0] not in ASKING
        ):
            return word != "know" or question[at - 1] != "to"
        if word in ("and", "to") and has_predicate(clause[word == "to" :]):  # a second clause
            return True
        is_causal = word == "why" or (word == "how" and clause and not _is(clause[0], "degrees"))
        if is_causal and _says_something(clause, word):
            return True
    return False


def _says_something(clause: Sequence[str], asked: str) -> bool:
    """Unlike "how salt works" and "how can I help"."""
    if asked == "how" and any(classes_of(word) & {"me", "you"} for word in clause[:2]):
        return False
    told = [word for word in clause if not _is(word, "auxiliaries") and word not in ("the", "a")]
    verb = next((at for at, word in enumerate(told) if _is(word, "empty_verbs")), None)
    if verb is not None and (verb == len(told) - 1 or _is(told[verb + 1], "prepositions")):
        return False
    return len(told) > 2 or (len(told) == 2 and _claims(clause[-3:]))


def _claims(words: Sequence[str]) -> bool:
    if not words:
        return False
    if any(_is(word, "joiners") or _is(word, "absolutes") for word in words):
        return True
    if len(words) > 1 and words[-1] in listed("titles", "verdicts"):
        return not classes_of(words[0]) & {"label", "material"}  # "Materials needed"
    is_order = len(words) > _LONGEST_STEP and _is_verb(words[0]) and words[1] not in ("of", "and")
    is_told = any(_is(word, "determiners") or word == "to" for word in words)
    if is_order and (is_told or _is(words[0], "verbs")):
        return True
    return any(_is_finite(words, at) for at in range(1, len(words)))


def _is_verb(word: str) -> bool:
    return _is(word, "verbs") or _is(word, "noun_verbs")


def _is_finite(words: Sequence[str], at: int) -> bool:
    before, word, after = words[at - 1], words[at], words[at + 1] if at + 1 < len(words) else ""
    if _is(before, "prepositions") or (_is(before, "determiners") and before not in _SUBJECTS):
        return False
    if _is(word, "auxiliaries") or _is(word, "past") or (at == 1 and before in _SUBJECTS):
        return True
    has_object = bool(after) and not (_is(after, "prepositions") or "label" in classes_of(after))
    if _ends_in_s(word):
        stems = (word[:-1], word[:-2], word[:-3] + "y")
        if any(_is(stem, "verbs") for stem in stems):
            return True
        if any(map(_is_verb, stems)):
            return has_object or _is(f"{word} {after}", "phrasal")
        return has_object and not after.endswith(("ed", "ing", "tion", "ment"))
    if word.endswith("ed") and not word.endswith("eed"):
        is_known = _is_verb(word[:-2]) or _is_verb(word[:-1])
        is_dated = bool(after) and words[-1][0].isdigit() and len(words) > 3
        return _is(after, "determiners") or (has_object and is_known) or is_dated
    is_after_subject = _ends_in_s(before) or before in _SUBJECTS or _is(before, "plurals")
    if _is(word, "verbs"):
        return is_after_subject or (has_object and "and" in words[:at])
    has_object = has_object or _is(f"{word}s {after}", "phrasal")
    return is_after_subject and (_is(after, "determiners") or (has_object and _is_verb(word)))


def _ends_in_s(word: str) -> bool:
    is_no_verb = _is(word, "plurals") or word.endswith(_NOT_A_VERB)
    return word.endswith("s") and len(word) > 3 and not is_no_verb
