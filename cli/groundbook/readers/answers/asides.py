"""Tell the talk around an answer, which needs no marker, from its statements.

A sentence is cut into clauses. A clause is talk if it is made of the words of conversation (see
words.toml), has the classes that one of the rules below needs, and has besides at most one topic,
which claims nothing. One clause of any other kind makes the whole sentence a statement.
"""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from groundbook.readers.answers.references import is_source_label
from groundbook.readers.patterns import lazy
from groundbook.readers.words import claims
from groundbook.readers.words.clauses import Clause, clauses_of
from groundbook.readers.words.english import ASKING
from groundbook.readers.words.vocabulary import has_cue, is_korean, listed, suffixes, words_of

Role = Literal["statement", "aside", "decline"]

LONGEST = 400  # characters; nobody greets or declines at greater length


class _Rule(NamedTuple):
    role: Role | None  # None for a clause that leans on another, such as "if you need more"
    needs: str  # classes, with | between alternatives and - before one that it must not have
    topic: Literal["about", "any"]  # "about": only after "about", or before "대해"


_NEGATIVE = [
    _Rule("decline", "not material|course tell|find", "any"),
    _Rule("decline", "not material|course hold|lack information", "any"),
    _Rule("decline", "not material hold topic", "any"),
    _Rule("decline", "not material in lack|hold|english", "any"),
    _Rule("decline", "lack material about", "about"),
    _Rule("decline", "absent material|course", "any"),
    _Rule("decline", "not me find|information", "any"),
    _Rule("decline", "failed -you", "any"),
    _Rule("decline", "not information lack|hold|tell|find -you", "about"),
    _Rule("decline", "not find korean|about -you", "about"),
    _Rule("decline", "not tell passive", "about"),
    _Rule("aside", "not me help|hold|search|tell", "about"),
    _Rule(None, "if", "about"),
    _Rule(None, "not help|information leaning", "about"),
]
_AFFIRMATIVE = [
    _Rule("aside", "greeting|courtesy", "about"),
    _Rule("aside", "assent -be -it -you", "about"),
    _Rule("aside", "wish_well", "any"),
    _Rule("aside", "self me|korean", "about"),
    _Rule("aside", "praise question", "about"),
    _Rule("aside", "hope help|question|information|tell|you|korean", "about"),
    _Rule("aside", "hope me help|tell", "any"),
    _Rule("aside", "invite -reports", "any"),
    _Rule("aside", "will tell|proceed|help|find|offer|search|label|consult -vouch", "any"),
    _Rule("aside", "will korean -vouch -hold", "about"),
    _Rule("aside", "order consult lecturer|material|course", "any"),
    _Rule("aside", "order consult|hold|tell question|information|if|me|material", "about"),
    _Rule("aside", "order consult korean", "about"),
    _Rule("aside", "lecturer help|find maybe", "about"),
    _Rule("aside", "pointer -subject -korean", "any"),
    _Rule("aside", "pointer korean tell|label|information|fragment", "any"),
    _Rule("aside", "follows", "any"),
    _Rule("aside", "me search -hold", "any"),
    _Rule(None, "if want|question|hold|help|information|consult|tell", "any"),
    _Rule(None, "search korean leaning", "any"),
    _Rule(None, "fragment", "about"),
]
_NEEDS = {
    rule: (
        [frozenset(need.split("|")) for need in rule.needs.split() if need[0] != "-"],
        frozenset(need[1:] for need in rule.needs.split() if need[0] == "-"),
    )
    for rule in _NEGATIVE + _AFFIRMATIVE
}

_BOLD = lazy(r"[^\w*_<]*+(?:(\*\*\*?|__)[^*_]++\1|<(b|strong)>[^<]++</\2>)[^\w*]*+")
_REQUEST = lazy(r"\b(?:can|could|would|will) you\b|please|주[세실시]|줄|줘", re.IGNORECASE)


def role_of(words: str, raw: str = "", question: str | None = None) -> Role:
    """The role of a sentence, given as `plain` text.

    `raw` is the sentence as written, which shows a label by its bold. The user's `question` lends a
    topic its figures, and shows where "Of course!" is an answer.
    """
    if len(words) > LONGEST:
        return "statement"
    if "[" in raw and is_source_label(words):
        return "aside"
    ending = words.rstrip("\"'”’) ")[-1:].replace("：", ":").replace("？", "?")
    is_label = ending == ":" or (
        ("**" in raw or "__" in raw or "<" in raw) and _BOLD.fullmatch(raw)
    )
    if not (is_label or ending == "?" or has_cue(words)):
        return "statement"
    role = _role_of_clauses(clauses_of(words, ending), (question or "")[-LONGEST:])
    if role == "statement" and is_label and not claims.makes_claim(words):
        is_answer = not listed("titles", "answers").isdisjoint(words_of(words))
        return "statement" if is_answer else "aside"
    return role


def _role_of_clauses(clauses: Iterable[Clause], question: str) -> Role:
    roles: set[Role | None] = set()
    seen: set[str] = set()
    leads_on = True
    for clause in clauses:
        if seen and "yes" in clause.classes:
            return "statement"
        is_question = clause.asks and (
            not claims.presupposes(clause.texts) or _repeats(clause, question)
        )
        if is_question or (clause.is_name and "greeting" in seen | clause.classes):
            roles.add("aside")
        elif (role := _role_of_clause(clause, seen, question)) == "statement":
            return role
        else:
            roles.add(role)
        seen |= clause.classes
        leads_on = leads_on and clause.leads_on
    if "decline" in roles:
        return "decline"
    if seen & {"yes", "assent"} and _wants_yes_or_no(question):
        return "statement"
    # A fragment by itself is an answer ("Both.", "In the first lecture."), unless it only leads on.
    return "aside" if "aside" in roles or leads_on else "statement"


def _role_of_clause(clause: Clause, seen: set[str], question: str) -> Role | None:
    classes = clause.classes
    if "resumes" in classes:  # "I read the slides, but they do not say."
        classes = classes | seen & {"material", "me"}
    if "quote" in classes:
        return "statement"
    for rule in _AFFIRMATIVE if classes.isdisjoint(("not", "absent", "failed")) else _NEGATIVE:
        needed, barred = _NEEDS[rule]
        if any(map(classes.isdisjoint, needed)) or not barred.isdisjoint(classes):
            continue
        if not clause.topic:
            return rule.role
        if rule.topic == "any" or clause.is_about:
            return rule.role if _is_topic(clause) or _repeats(clause, question) else "statement"
    return "statement"


def _is_topic(clause: Clause) -> bool:
    """Unlike that of "The slides have no errors" or "if you want a free ticket"."""
    topic = clause.topic
    if not clause.has_room or not listed("titles", "dates").isdisjoint(topic):
        return False
    is_asked = topic[0] in ASKING or "지" in topic[-1][-2:]
    is_open = clause.is_about or (is_asked and "invite" not in clause.classes)
    is_loaded = any(word.startswith(tuple(listed("titles", "loaded"))) for word in topic)
    return (is_open or not (is_loaded or "be" in topic)) and claims.names_only(topic)


def _repeats(clause: Clause, question: str) -> bool:
    """Whether a question or a topic takes for granted only what the user did."""
    if not question or not (clause.asks or clause.has_room):
        return False
    topic = clause.texts if clause.asks else clause.topic
    is_open = clause.asks or topic[0] in ("why", "how", "whether", "if") or "지" in topic[-1]
    if "that" in topic or (claims.has_predicate(topic) and not is_open):
        return False
    asked = words_of(question)
    stems = {_stem(word) for word in asked} | set(asked)
    return all(_stem(word.text) in stems for word in clause.words if not word.classes)


def _stem(word: str) -> str:
    if word[0].isdigit():
        return word.rstrip("은는이가을를에의로서")
    return word[: 2 if is_korean(word) else 4]


def _wants_yes_or_no(question: str) -> bool:
    words = words_of(question)
    if not words or _REQUEST.search(question):
        return False
    if is_korean(words[-1]):
        return "?" in question and not any(word.startswith(suffixes("asking")) for word in words)
    return words[0] in listed("english", "auxiliaries")
