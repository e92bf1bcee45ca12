"""Tell the talk around an answer, which needs no marker, from its statements.

A sentence is cut into clauses. A clause is talk if it is made of the words of conversation (see
words.toml), has the classes of one of the rules below, and has besides at most one topic, which
claims nothing. One clause of any other kind makes the whole sentence a statement.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from groundbook.readers import claims
from groundbook.readers.vocabulary import Word, classified, is_korean, listed, suffixes, words_of

Role = Literal["statement", "aside", "decline"]

LONGEST = 400  # characters; nobody greets or declines at greater length


class _Rule(NamedTuple):
    role: Role | None  # None for a clause that leans on another, such as "if you need more"
    needs: str  # classes, with | between alternatives
    topic: Literal["none", "about", "any"]  # "about": only after "about" or before "대해"


_DECLINES = [
    _Rule("decline", "not material tell|information|find", "any"),
    _Rule("decline", "not material hold topic", "any"),
    _Rule("decline", "not material in", "any"),
    _Rule("decline", "not course tell|information|find", "any"),
    _Rule("decline", "absent material|course", "any"),
    _Rule("decline", "not me find|information", "any"),
    _Rule("decline", "failed", "any"),
    _Rule("decline", "not information", "about"),
    _Rule("decline", "not find korean", "about"),
    _Rule("decline", "not find about", "about"),
]
_ASIDES = [
    _Rule("aside", "greeting|courtesy|assent", "about"),
    _Rule("aside", "praise question", "about"),
    _Rule("aside", "hope help|question|information", "about"),
    _Rule("aside", "hope me tell|you", "about"),
    _Rule("aside", "invite", "any"),
    _Rule("aside", "will tell|help|find|hold|search", "any"),
    _Rule("aside", "consult lecturer|material|course order", "any"),
    _Rule("aside", "consult|hold order question|information|if", "about"),
    _Rule("aside", "pointer", "any"),
    _Rule("aside", "me search material|course", "about"),
    _Rule(None, "if want|question|hold|help|information", "any"),
    _Rule(None, "search material|course korean", "about"),
    _Rule(None, "fragment", "about"),
]
# What stands right before an English topic.
_OPENERS = frozenset({"about", "tell", "hold", "find", "want", "pointer", "information", "label"})
_SUBJECTS = frozenset({"material", "course", "me"})

_LABEL = re.compile(r"\W*?(?:(\*\*|__)[^*_]++\1|<(b|strong)>[^<]++</\2>)[:：]?|.*[:：][*_]*")
_LIST = re.compile(
    r"(?:, [\w-]++(?: [\w-]++)?){1,5},? (?=(?:or|and|nor) [\w-]++(?: [\w-]++)?\W*\Z)"
)
_JOINT = re.compile(
    r"[,;:，；：()（）—–|…]++(?!\d)|[.!?。]++ | - "
    r"| (?=(?:but|so(?! much)|although|because|however|and (?:i|we|please|let|feel|good|thank))\b)",
    re.IGNORECASE,
)
_KOREAN_ORDER = re.compile(r"(?:세요|십시오|주시겠어요|주실래요)\Z")
_KOREAN_FINITE = re.compile(r"(?:[다요죠까]|[으지]만|는데|으며|으나|고)\Z")
_KOREAN_QUOTE = re.compile(r"(?:다고|라고|다는|답니다)\Z")
_KOREAN_TO_YOU = re.compile(r"[시신실셨세]|드릴까")
_KOREAN_ASKING = (
    "어떤",
    "어느",
    "무엇",
    "무슨",
    "뭐",
    "뭘",
    "어디",
    "언제",
    "누구",
    "몇",
    "어떻게",
    "왜",
    "얼마",
)
_ENGLISH_ASKING = frozenset({"what", "which", "how", "why", "when", "where", "who"})
_REQUEST = re.compile(r"\b(?:can|could|would|will) you\b|please|주[세실시]|줄|줘", re.IGNORECASE)


def role_of(words: str, raw: str = "", question: str | None = None) -> Role:
    """The role of a sentence, given as `plain` text.

    `raw` is the sentence as written, which shows a label by its bold. A topic may repeat the
    figures and other words of the user's `question`.
    """
    if len(words) > LONGEST:
        return "statement"
    ending = words.rstrip("\"'”’) ")[-1:]
    is_label = ending in (":", "：") or (raw[:1] in "*_<" and bool(_LABEL.fullmatch(raw)))
    role = _role_of_clauses(words, ending, question or "")
    if role == "statement" and is_label and not claims.makes_claim(words):
        is_answer = any(word.classes & {"yes", "not"} for word in classified(words_of(words)))
        return "statement" if is_answer else "aside"
    return role


def _role_of_clauses(text: str, ending: str, question: str) -> Role:
    roles: set[Role | None] = set()
    seen: set[str] = set()
    for words, is_last in _clauses(text):
        marks = (
            {"material"} & seen if words[0].text in ("it", "they") or "but" in words[0] else set()
        )
        if is_last and ending in (":", "："):
            marks.add("pointer")
        is_question = is_last and ending in ("?", "？") and _asks(words, question)
        if is_question or (_is_name(words) and "greeting" in seen.union(words[0].classes)):
            roles.add("aside")
        elif (role := _role_of_clause(words, marks, question)) == "statement":
            return role
        else:
            roles.add(role)
        seen.update(*(word.classes for word in words))
    if "decline" in roles:
        return "decline"
    if seen & {"yes", "assent"} and _wants_yes_or_no(question):
        return "statement"
    # A fragment by itself is an answer: "Both.", "In the first lecture."
    return (
        "aside"
        if "aside" in roles
        or not seen
        or (
            seen
            <= {
                "link",
                "label",
                "filler",
                "tell",
                "information",
                "be",
                "it",
                "in",
                "question",
                "consult",
                "find",
            }
            and seen & {"link", "label"}
        )
        else "statement"
    )


def _clauses(text: str) -> Iterator[tuple[list[Word], bool]]:
    if ", " in text:
        text = _LIST.sub(
            lambda items: items[0].replace(",", " or").removesuffix(" or ") + " ", text
        )
    clause: list[Word] = []
    for part in _JOINT.split(text):
        words = classified(words_of(part))
        start = 0
        for at, word in enumerate(words, 1):
            if at == len(words) or (word.classes and word.text.endswith(suffixes("joints"))):
                if clause:
                    yield clause, False
                clause, start = words[start:at], at
    if clause:
        yield clause, True


def _role_of_clause(words: list[Word], marks: set[str], question: str) -> Role | None:
    unknown = [at for at, word in enumerate(words) if not word.classes]
    start, end = _topic_span(words, unknown[0], unknown[-1] + 1) if unknown else (0, 0)
    classes = marks.union(*(word.classes for word in words[:start] + words[end:]))
    if not classes:
        return "statement"
    classes |= _shape(words, classes, bool(unknown))
    if "quote" in classes:
        return "statement"
    is_about = "about" in classes and _is_about(words, start, end)
    is_negative = not classes.isdisjoint(("not", "absent", "failed"))
    for role, needs, topic in _DECLINES if is_negative else _ASIDES:
        if all(not classes.isdisjoint(need.split("|")) for need in needs.split()):
            if not unknown:
                return role
            if (topic == "any" or is_about) and _is_topic(words, start, end, classes, question):
                return role
    return "statement"


def _topic_span(words: list[Word], start: int, end: int) -> tuple[int, int]:
    """From the word that opens the topic, and not only from its first word about the world."""
    if not is_korean(words[-1].text):
        while start and words[start - 1].classes.isdisjoint(_OPENERS):
            start -= 1
    return start, end


def _shape(words: list[Word], classes: set[str], has_topic: bool) -> set[str]:
    """The classes that come of a clause's form, and not of one word."""
    last = words[-1].text
    shape = {"topic"} if has_topic else set()
    if is_korean(last):
        shape.add("korean")
        for word in words:
            if "material" in word.classes and re.search("에[는도]?\\Z", word.text):
                shape.add("in")
            if _KOREAN_QUOTE.search(word.text):
                shape.add("quote")
        if last.endswith("면"):
            shape.add("if")
        is_order, is_finite = _KOREAN_ORDER.search(last), _KOREAN_FINITE.search(last)
    else:
        first = next((word for word in words if word.classes - {"link", "filler"}), words[0])
        is_order = not first.classes.isdisjoint(("consult", "hold"))
        is_finite = "be" in classes or "hold" in classes or "it" in classes
    if is_order or "advise" in classes:
        shape.add("order")
    if not is_finite or all("link" in word.classes for word in words):
        shape.add("fragment")
    return shape


def _is_about(words: list[Word], start: int, end: int) -> bool:
    if is_korean(words[-1].text):
        inner = [word.text for word in words[start : end - 1]]
        has_subject = any(word.endswith(("에는", "에서", "은", "는", "에")) for word in inner)
        return any("about" in word.classes for word in words[end : end + 1]) and not has_subject
    return bool(start) and "about" in words[start - 1].classes


def _is_topic(words: list[Word], start: int, end: int, classes: set[str], question: str) -> bool:
    topic = [word.text for word in words[start:end]]
    if is_korean(words[-1].text):
        if any(word.endswith(suffixes("joints")) for word in topic[:-1]):
            return False
        topic += [word.text for word in words[end : end + 1] if "label" in word.classes]
    else:
        if start and "pointer" in words[start - 1].classes and topic[0] in ("is", "are"):
            topic = topic[1:]
        elif start and words[start - 1].text == "following":
            return False
        tail = [word.text for word in words[end:]]
        if not start and not (tail and tail[0] in listed("english", "auxiliaries")):
            return False
        if not start and classes & {"not"} and not classes & {"in"}:
            return False  # "Insurance does not cover the course."
        goes_on = tail and tail[0] in listed("english", "auxiliaries") | {"not", "no"}
        if start and goes_on and classes.isdisjoint(("pointer", "in")):
            topic += tail
    if topic[0] in ("for", "of", "to", "with", "at"):
        topic = topic[1:]
    return claims.names_only(topic) or _repeats(topic, question)


def _repeats(topic: list[str], question: str) -> bool:
    """Whether the topic is in the user's own words."""
    asked = " ".join(words_of(question))
    if not asked or "that" in topic:
        return False
    content = [word for word in classified(topic) if not word.classes]
    stems = (text[: max(2, len(text) - 2)] if text.isalpha() else text for text, _ in content)
    is_clause = topic[0] not in _ENGLISH_ASKING and not claims.names_only(
        [w for w in topic if w.isalpha()] or ["x"]
    )
    return not is_clause and all(stem.rstrip("은는이가을를에의") in asked for stem in stems)


def _asks(words: list[Word], question: str) -> bool:
    """A question back to the user, or an open one. "Does sugar help?" invites a hidden yes."""
    texts = [word.text for word in words]
    while len(texts) > 1 and texts[0] in ("so", "but", "and", "or", "now"):
        texts = texts[1:]
    if is_korean(texts[-1]):
        is_open = any(text.startswith(_KOREAN_ASKING) for text in texts) or texts[-1].endswith("란")
        is_plain = is_open or bool(_KOREAN_TO_YOU.search(" ".join(texts[-2:])))
        is_plain = is_plain and not re.search(
            r"죠|잖|않|아[시셨세]|알고 계|지요", " ".join(texts[-2:])
        )
    else:
        is_personal = any(word.classes & {"you", "me"} for word in words) or "or" in texts
        is_inverted = texts[0] in listed("english", "auxiliaries") or texts[0] in ("want", "need")
        is_plain = texts[0] in _ENGLISH_ASKING or (is_inverted and is_personal)
        is_plain = is_plain or (
            all(word.classes for word in words)
            and any(word.classes & {"help", "question", "want", "information"} for word in words)
        )
    return is_plain and (not claims.presupposes(texts) or _repeats(texts, question))


def _is_name(words: list[Word]) -> bool:
    """Whom a greeting is for."""
    name = [word.text for word in words if not word.classes & {"greeting"}]
    if not name or any(word.classes - {"greeting", "filler"} for word in words):
        return False
    if is_korean(name[-1]):
        return len(name) <= 2 and name[-1].endswith(("님", "씨", "학생", "여러분"))
    return len(name) == 1 and name[0].isalpha() and claims.names_only(["it", *name])


def _wants_yes_or_no(question: str) -> bool:
    words = words_of(question[-LONGEST:])
    if not words or _REQUEST.search(question):
        return False
    if is_korean(words[-1]):
        return "?" in question and not any(word.startswith(_KOREAN_ASKING) for word in words)
    return words[0] in listed("english", "auxiliaries")
