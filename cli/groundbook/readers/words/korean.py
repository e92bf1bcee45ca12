"""Find the predicate among Korean words, by their endings and particles."""

from collections.abc import Sequence

from groundbook.readers.patterns import lazy
from groundbook.readers.words.vocabulary import listed, suffixes

_PREDICATE = lazy(
    r"(?:[다요죠함됨임음듯]|[가-힣](?:다는|다고|라고|지만|는데|므로|니까|으며|수록|십시오)|이라는"
    r"|때문[에이]?)\Z"
)
_OPEN_QUESTION = lazy(
    r"(?:[까냐란]|까요|[나가]요|[는인한은]가|(?:[는인한은을할될]지|여부)[가-힣]{0,3})\Z"
)
_TAKES_FOR_GRANTED = lazy(r"아[시셨세]|알고 계|잖아|[죠]\Z|지요\Z|지 않[나습을]")
_CAUSES = ("이유", "원리", "까닭", "원인", "사실", "비결")
# How a note ends a verb: "쓰기가 빨라짐".
_NOMINAL_ENDINGS = tuple("짐춤림름듦킴움줌남김옴큼셈")


def names_only(words: Sequence[str]) -> bool:
    last = words[-1]
    if _OPEN_QUESTION.search(last):
        return not presupposes(words)
    if has_predicate(words) or (len(words) > 1 and last in listed("titles", "verdicts")):
        return False
    if last.startswith(_CAUSES) and _has_subject_and_object(words):
        return False
    # "소금은 효모의 적" leaves its verb unsaid.
    is_topic = words[0][1:].endswith(("은", "는")) and not words[0].endswith(suffixes("modifiers"))
    return not (is_topic and len(words) > 2)


def has_predicate(words: Sequence[str]) -> bool:
    last = words[-1]
    if len(words) > 1 and last.endswith(_NOMINAL_ENDINGS) and not last.endswith(suffixes("nouns")):
        return True
    return any(map(_is_predicate, words))


def presupposes(question: Sequence[str]) -> bool:
    if ("왜" in question or "어떻게" in question) and _has_subject_and_object(question):
        return True
    is_leading = _TAKES_FOR_GRANTED.search(" ".join(question[-2:]))
    return bool(is_leading) or any(map(_is_predicate, question[:-1]))


def _has_subject_and_object(words: Sequence[str]) -> bool:
    ends = [
        word[-1] for word in words[:-1] if word[1:] and not word.endswith(suffixes("modifiers"))
    ]
    subjects = [at for at, end in enumerate(ends) if end in "이가은는"]
    return bool(subjects) and any(end in "을를에" for end in ends[subjects[0] :])


def _is_predicate(word: str) -> bool:
    if len(word) < 2:
        return word in ("됨", "함", "임", "듯")
    return bool(_PREDICATE.search(word)) and not word.endswith(suffixes("nouns"))
