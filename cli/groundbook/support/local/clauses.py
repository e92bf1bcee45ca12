"""Cutting a sentence into clauses that can each be judged alone."""

import re

from groundbook.support.wording.words import read

_MOST_CLAUSES = 4
# What says where a statement comes from, or ties it to the one before, is not on the slide.
_FRAME = re.compile(
    r"(?:(?:according to|as (?:stated|shown|noted|described) (?:in|on)|based on|per|in|on)"
    r" (?:the |this |your )?(?:provided )?(?:slides?|lectures?|decks?|notes|materials?|sources?"
    r"|documents?|context|passages?)(?: \d+)?,"
    r"|(?:the |this )?(?:slides?|lectures?|decks?|notes|materials?)(?: \d+)?(?: also)?"
    r" (?:says?|states?|notes?|explains?|mentions?|shows?)(?: that)?"
    r"|(?:yes|no|also|however|additionally|in addition|moreover|furthermore|finally|first|second"
    r"|third|next|lastly|overall|therefore|thus|so|in short|in summary|for example|for instance"
    r"|as you know|on the other hand|in contrast|by contrast|that is|in other words),"
    r"|(?:note|remember|keep in mind) that|but|and"
    r"|(?:제공된 |강의 |수업 )?(?:자료|슬라이드|강의|문서|노트)(?:에 따르면|에 의하면|를 보면),?"
    r"|(?:네|예|아니요|아뇨|즉|첫째|둘째|셋째|안녕하세요),"
    r"|(?:또한|그리고|하지만|그러나|따라서|그래서|반면에?|한편|다만|참고로|마지막으로|요약하면|정리하면),?"
    r") ",
    re.IGNORECASE,
)
_NOT_VERBS = "최|광|참|보|사|창|재|냉장|경|신|원|공|그리|말|라|다|자|냐"
_JOINT = re.compile(
    r"; |,? (?:but|whereas|although|yet)(?! also) |, (?:and|while|so|though) "
    r"|(?P<relative>, which )|(?P<plain> and | while )"
    r"|(?<=[가-힣])(?P<ending>고|으며|며|지만|는데|으나|[은는] 반면에?)"
    r"(?:, | (?!있|싶|나[서면]|난 |말))"
)
_NOUN_IN_GO = re.compile(rf"(?:{_NOT_VERBS})$")
_CONDITION = re.compile(
    r"(?:if|when|whenever|once|after|before|unless|in|on|for|during|with|without|at)\b"
    r"[^,]{2,80}, (?:\d{4},? )?"
    r"|.{2,40}?(?:[가-힣](?<![라화측표장반지])면|때는?|경우에?는?),? ",
    re.IGNORECASE,
)
_AUXILIARY = re.compile(
    r"is|are|was|were|has|have|had|can|cannot|could|will|would|may|might|must|should|do|does|did"
    r"|also|never|only|then|\w+n['’]t"
)
_VERB = re.compile(rf"{_AUXILIARY.pattern}|(?!this|its|his)[a-z]{{2,}}(?:[^su\W]s|ed)")
_AFTER_A_VERB = re.compile(r"the|an?|it|them|your|at|for|by|with|up|\d.*")
_AFTER_A_NOUN = re.compile(r"of|who|that|which")
_BEFORE_A_NOUN = {"a", "an", "the", "of", "in", "for", "and", "who", "that", "which", "their"}
_TOPIC = re.compile(r"(?:\S+ ){0,3}?\S+(?<![하되있없않])[은는](?= )")
_SUBJECT = re.compile(r"(?:\S+ ){0,2}?\S+[이가](?= )")
_PRONOUN = re.compile(
    r"(?:it|they|he|she|이것은|그것은|이는|그는|그녀는|이들은|그들은) ", re.IGNORECASE
)
_ASIDE = re.compile(r"\([^()]*\)|\"[^\"]*\"|“[^“”]*”")


def unframed(sentence: str) -> str:
    for _ in range(3):
        if (frame := _FRAME.match(sentence)) and len(sentence) - frame.end() > 5:
            sentence = sentence[frame.end()].upper() + sentence[frame.end() + 1 :]
    return sentence


def _subject(clause: str) -> str:
    """A guess, from word order and particles alone. Empty where there is none to make."""
    if read(clause).language == "ko":
        found = _TOPIC.match(clause) or _SUBJECT.match(clause)
        return found[0] if found else ""
    words = clause.split()[:7]
    verbs = [at for at, word in enumerate(words) if at and _VERB.fullmatch(word)]
    verbs = [at for at in verbs if words[at - 1].lower() not in _BEFORE_A_NOUN]
    if not verbs:
        return ""
    is_plural = verbs[0] + 1 in verbs and words[verbs[0]].endswith("s") and len(words[verbs[0]]) > 4
    return " ".join(words[: verbs[0] + is_plural])


def named(sentence: str, preceding: str) -> str | None:
    """The sentence with the subject of the one before in place of its opening pronoun."""
    pronoun, subject = _PRONOUN.match(sentence), _subject(unframed(preceding))
    if not pronoun or not subject or _PRONOUN.match(f"{subject} "):
        return None
    return f"{subject} {sentence[pronoun.end() :]}"


def _says_something(words: list[str], left: str) -> bool:
    """Whether the words after an "and" have a verb, and are not the last item of a list."""
    if _AUXILIARY.fullmatch(words[0]):
        return True
    if len(words) < 2 or _AFTER_A_NOUN.fullmatch(words[1]):
        return False
    subject = _subject(left).split()
    if _VERB.fullmatch(words[0]):  # as in "slows … and tightens"
        verb = left.split()[len(subject)]
        return bool(subject) and (
            verb[-1] == words[0][-1] or bool(_AFTER_A_VERB.fullmatch(words[1]))
        )
    if "," in left[-30:]:
        return False
    if 0 < len(_subject(" ".join(words[:-1])).split()) <= 4:
        return bool(subject)
    return not subject and words[0].islower() and bool(_AFTER_A_VERB.fullmatch(words[1]))


def _is_joint(joint: re.Match[str], left: str, right: str) -> bool:
    before, after = read(left), read(right[:200])
    if len(before.words) < 2 or len(after.words) < 2:
        return False
    if joint["ending"]:
        return joint["ending"] != "고" or not _NOUN_IN_GO.search(left)
    if joint["relative"]:
        return "," not in right and bool(_subject(left))
    if joint["plain"] or joint[0] == ", and ":
        is_bound = before.negations and joint["plain"]  # "Do not open it and let the steam out."
        is_pair = re.search(r"\b(?:between|both)\b", left[-60:], re.IGNORECASE)
        words = right[:200].partition(",")[0].split() or [""]
        return not (is_bound or is_pair) and _says_something(words, left)
    return True


def clauses(sentence: str) -> list[str]:
    """Each with the sentence's condition and subject. None for a sentence of one clause."""
    condition = found[0] if (found := _CONDITION.match(sentence)) else ""
    body = sentence[len(condition) :].rstrip(". ")
    outside = _ASIDE.sub(lambda aside: "_" * len(aside[0]), body[:2000])
    parts, start, opening = list[str](), 0, ""
    for joint in _JOINT.finditer(outside):
        left = body[start : joint.start()]
        if len(parts) < _MOST_CLAUSES - 1 and _is_joint(joint, left, body[joint.end() :]):
            parts.append(opening + left + ("다" if joint["ending"] else ""))
            start, opening = joint.end(), "this " if joint["relative"] else ""
    if not parts:
        return []
    subject, whole = _subject(parts[0]), [parts[0]]
    for part in (*parts[1:], opening + body[start:]):
        if read(part).language == "ko":
            lacks_subject = not _TOPIC.match(part) and subject.endswith(("은", "는"))
        else:
            lacks_subject = bool(_VERB.fullmatch(part.split()[0]))
        whole.append(f"{subject} {part}".strip() if lacks_subject else part)
    return [f"{condition}{part}."[0].upper() + f"{condition}{part}."[1:] for part in whole]
