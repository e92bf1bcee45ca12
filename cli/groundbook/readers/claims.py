"""Tell a title or a topic, which only names something, from words that claim something.

There is no parser behind this: it looks for a verb, a figure or a verdict.
"""

import re
from collections.abc import Sequence

from groundbook.readers.vocabulary import classes_of, is_korean, listed, words_of

# Nobody needs more words than this to name something.
LONGEST_TITLE = 12

_ORDINAL = re.compile(
    r"\A\W*+(?:\d{1,2}(?:\.\d{1,2})*+[.):]|\d\.\d(?= [^\Wa-z])|[IVX]{1,4}\.|[①-⑳])\s*+"
)
_PART = re.compile(r"[:：|()]| [-–—] |—")
_NAMING_NUMBER = re.compile(
    r"제?\d++(?:단계|장|절|강|주차|부|편|교시|번|가지|차시|조|항|과|차)[가-힣]{0,3}|\d++(?:st|nd|rd|th|d)"
)
_YEAR = re.compile(r"(?:19|20)\d\d(?:년|학년도|년도)?")
_NUMBER_WORDS = frozenset({"twice", "half", "percent", "hundred", "thousand", "million", "billion"})
_NOT_A_VERB = ("ss", "us", "is", "'s", "ics", "tions", "sions", "ments", "ities", "ings", "ors")
_ASKING = frozenset({"what", "how", "why", "when", "where", "who", "which", "whether", "if"})
_DEGREES = frozenset({"to", "long", "much", "many", "often", "far", "hot", "big", "old", "soon"})

_KOREAN_PREDICATE = re.compile(
    r"(?:[다요죠함됨임음]|[가-힣](?:다는|다고|라고|지만|는데|므로|니까|으며|수록)|이라는|때문에?|때문이)\Z"
)
_KOREAN_QUESTION = re.compile(
    r"(?:[까냐]|까요|[나가]요|[는인한은]가|[는인한은을할될]지[가-힣]{0,3}|란)\Z"
)
_KOREAN_CAUSES = ("이유", "원리", "까닭", "원인", "사실", "비결")
_FINAL_M = 16  # ㅁ, among the 28 ways for a syllable to end


def makes_claim(title: str) -> bool:
    """Whether a heading, a label, a caption or a header's cell, as plain text, states something."""
    if len(title) > 40 * LONGEST_TITLE:
        return True
    title = _ORDINAL.sub("", title)
    parts = [words for part in _PART.split(title) if (words := words_of(part))]
    is_question = title.rstrip().endswith(("?", "？"))
    for at, words in enumerate(parts):
        if at and len(words) == 1 and _is_value(words[0], title):
            return True
        if is_question and words is parts[-1] and not is_korean(words[-1]):
            if presupposes(words):
                return True
        elif not names_only(words):
            return True
    return False


def _is_value(word: str, title: str) -> bool:
    """As in "Fee: free" and "Founded: 1999"."""
    is_value = word in listed("english", "last_verdicts") or bool(_YEAR.fullmatch(word))
    return is_value and "(" not in title


def names_only(words: Sequence[str]) -> bool:
    """Whether the words are a noun phrase or an open question, and take nothing for granted."""
    if len(words) > LONGEST_TITLE or has_figure(words):
        return False
    if any(map(is_korean, words)):
        is_open = _KOREAN_QUESTION.search(words[-1]) or words[-1].startswith("여부")
        return not (presupposes(words) if is_open else _korean_claims(words))
    for at, word in enumerate(words):
        if word in _ASKING and (not at or words[at - 1] in listed("english", "prepositions")):
            return not (_english_claims(words[:at]) or presupposes(words[at:]))
    return not _english_claims(words)


def has_figure(words: Sequence[str]) -> bool:
    for at, word in enumerate(words):
        if word in _NUMBER_WORDS or not word[0].isalnum():
            return True
        if word[0].isdigit() and not (_NAMING_NUMBER.fullmatch(word) or _YEAR.fullmatch(word)):
            is_name = at and words[at - 1] in listed("english", "numbered") and word[-1].isdigit()
            is_count = word.isdigit() and any("label" in classes_of(w) for w in words[at : at + 3])
            if not (is_name or is_count):
                return True
    return False


def presupposes(question: Sequence[str]) -> bool:
    """ "Why does salt kill yeast" says that it does. "Whether" and "how long" say nothing."""
    if has_figure(question) or len(question) > 2 * LONGEST_TITLE:
        return True
    if any(map(is_korean, question)):
        is_causal = "왜" in question or "어떻게" in question
        if is_causal and _has_subject_and_object(question):
            return True
        return any(map(_is_korean_predicate, question[:-1])) or "아시" in question[-1]
    rest = question[1:]
    barred = listed("english", "verdicts") - {"than", "only", "mandatory", "illegal", "true"}
    if not barred.isdisjoint(rest[:-1]) or {"aware", "realize", "realise", "heard"} & {*rest}:
        return True
    if "know" in rest[:3] and rest[rest.index("know") - 1] == "you" and rest[-1] != "know":
        return rest[rest.index("know") + 1] not in _ASKING - {"why"}
    for at, word in enumerate(question[:-1]):
        if word == "why" or (word == "how" and question[at + 1] not in _DEGREES):
            clause = question[at + 1 :]
            is_about_us = any(classes_of(each) & {"me", "you"} for each in clause[:2])
            is_empty = not listed("english", "empty_verbs").isdisjoint(clause[1:][-2:])
            is_empty = is_empty and clause[-2:-1] not in (["is"], ["are"])
            if len(clause) > 2 and not (is_empty or (is_about_us and word == "how")):
                return clause[-1] not in ("important", "useful", "used", "needed", "made", "done")
    return False


def _english_claims(words: Sequence[str]) -> bool:
    if not words:
        return False
    if not listed("english", "verdicts").isdisjoint(words):
        return True
    if len(words) > 1 and words[-1] in listed("english", "last_verdicts"):
        return "label" not in classes_of(words[0])
    # An order of a few words is the title of a step.
    if _is_verb(words[0]) and words[1:2] and words[1] not in ("of", "and", "cases"):
        is_order = words[0] in listed("english", "verbs") or words[1] in _determiners()
        if len(words) > (4 if is_order else 5):
            return True
    return any(_is_finite(words, at) for at in range(1, len(words)))


def _determiners() -> frozenset[str]:
    return listed("english", "determiners")


def _is_verb(word: str) -> bool:
    return word in listed("english", "verbs") or word in listed("english", "noun_verbs")


def _is_finite(words: Sequence[str], at: int) -> bool:
    before, word, after = words[at - 1], words[at], words[at + 1] if at + 1 < len(words) else ""
    prepositions, verbs = listed("english", "prepositions"), listed("english", "verbs")
    if before in prepositions or before in _determiners() - {"you", "it"}:
        return False
    if word in listed("english", "auxiliaries") or word in listed("english", "past"):
        return True
    has_object = bool(after) and after not in prepositions and "label" not in classes_of(after)
    if _ends_in_s(word):
        stems = {word[:-1], word[:-2], word[:-3] + "y"}
        if not verbs.isdisjoint(stems):
            return True
        if word in ("leads", "turns", "works", "runs") and after in ("to", "into", "on", "without"):
            return True
        is_known = any(map(_is_verb, stems))
        return has_object and (is_known or not after.endswith(("ed", "ing")))
    if word.endswith("ed") and not word.endswith("eed"):
        return after in _determiners() or (has_object and word[:-2] in verbs)
    is_after_subject = _ends_in_s(before) or before in ("you", "we", "they", "i", "people")
    if word in verbs:
        return is_after_subject or (has_object and "and" in words[:at])
    return is_after_subject and (after in _determiners() or (has_object and _is_verb(word)))


def _ends_in_s(word: str) -> bool:
    is_plural = word in listed("english", "plurals") or word.endswith(_NOT_A_VERB)
    return word.endswith("s") and len(word) > 3 and not is_plural


def _korean_claims(words: Sequence[str]) -> bool:
    if any(map(_is_korean_predicate, words)):
        return True
    last = words[-1]
    if len(words) > 1 and last in listed("korean", "verdicts"):
        return True
    if last.startswith(_KOREAN_CAUSES):
        return _has_subject_and_object(words)
    # With a subject in front, a last word in ㅁ is a verb: "쓰기가 빨라짐". So is one left unsaid.
    is_nominal = is_korean(last) and (ord(last[-1]) - ord("가")) % 28 == _FINAL_M
    has_role = any(len(word) > 1 and word[-1] in "은는이가을를" for word in words[-3:-1])
    if is_nominal and last[-1] in "짐춤림름듦킴움줌남김옴큼" and has_role:
        return not last.endswith(tuple(listed("korean", "nouns")))
    return False


def _has_subject_and_object(words: Sequence[str]) -> bool:
    ends = [word[-1] for word in words[:-1] if len(word) > 1]
    subjects = [at for at, end in enumerate(ends) if end in "이가은는"]
    return bool(subjects) and any(end in "을를에" for end in ends[subjects[0] :])


def _is_korean_predicate(word: str) -> bool:
    if len(word) < 2:
        return word in ("됨", "함", "임")
    is_noun = word.endswith(tuple(listed("korean", "nouns"))) or word in ("필요", "불필요")
    return bool(_KOREAN_PREDICATE.search(word)) and not is_noun
