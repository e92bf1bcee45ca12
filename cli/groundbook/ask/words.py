"""From a question to the words that are worth searching for.

Search puts the slides with the most words first, so "how", "do" and "the" would outvote the
subject. It matches the start of a word, so cutting an ending off finds the other forms.
"""

import re

from groundbook import project

_ASKING = "describe explain many me much my please tell where whom whose why"
_KOREAN_FILLER = re.compile(
    "(무엇|뭐|뭔|어떻|어떤|어디|언제|누구|누가|얼마|알려|설명해)[가-힣]*"
    "|왜|몇|무슨|좀|그|이|수|것|때|및|대해서?|줘|주세요|(하|되|있|없)(나요|는|는지|습니까)|합니까"
)
_KOREAN_ENDING = re.compile(
    "(?<=[가-힣0-9a-z]{2})[하되해돼인입합됩]?(나요|가요|니까|까요|는지|려면|어야|아야|야|예요|에요)$"
)
_ENGLISH_ENDING = re.compile("(?<=[a-z]{3})(ing|ed|ies|es|(?<!s)s|e|y)$")


def search_words(question: str) -> str:
    """If a question is all fillers, they are all there is to search for."""
    fillers = {*project.seed("common_words"), *_ASKING.split()}
    words = [
        re.sub(r"['’](s|re|m|ve|d|ll)$", "", word).strip("'’.-")
        for word in re.split(r"[\s,;:!?()\[\]{}<>\"“”‘`*/·、。？！「」『』]+", question.lower())
    ]
    stems = [
        _ENGLISH_ENDING.sub("", _KOREAN_ENDING.sub("", word))
        for word in words
        if word and word not in fillers and not _KOREAN_FILLER.fullmatch(word)
    ]
    return " ".join(stems) or question
