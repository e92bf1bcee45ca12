"""From a question to the words that are worth searching for.

Slides seldom ask, so "how" and 무엇인가요 are rare in them, and would count as telling words.
"""

import re

from groundbook import project

_ASKING = "describe explain many me much my please tell where whom whose why"
_KOREAN_FILLER = re.compile(
    "(무엇|무슨|뭐|뭔|어떻|어떠|어떤|어디|언제|누구|누가|얼마|설명[해하]|알려[주줘])[가-힣]*"
    "|왜|몇|좀|알려|대해서?|대하여|관해|관하여|줘|주세요|주십시오"
    "|(하|되|있|없)(나요|는|는지|는가|습니까)|[합됩]니까"
)
_WORD = re.compile(r"[^\W_]+(?:['’](?:s|t|re|m|ve|d|ll)\b)?")


def without_fillers(question: str) -> str:
    """Each gives way to a comma, or its neighbours would pass for a phrase.

    If a question is all fillers, they are all there is to search for.
    """
    fillers = {*project.seed("common_words"), *_ASKING.split()}

    def kept(found: re.Match[str]) -> str:
        word = re.split("['’]", found[0])[0]
        is_name = len(word) > 1 and word.isupper() and not question.isupper()  # IT, WHO
        is_filler = word.lower() in fillers or _KOREAN_FILLER.fullmatch(word)
        return "," if is_filler and not is_name else word

    telling = _WORD.sub(kept, question)
    return telling if _WORD.search(telling) else question
