"""Where sentences end in one passage of prose, given as a mask with its markers hidden."""

import re

from groundbook.readers.answers.abbreviations import is_abbreviation, is_hangul, stop_is_inner
from groundbook.readers.answers.inline import CLOSING_TAG, MARKER, OPENING_TAG
from groundbook.readers.patterns import lazy

MAX_QUOTATION = 300
# No rule looks further from a stop than this, which keeps the cost linear.
_CONTEXT = 60

_STOPS = ".!?…。！？．｡‼⁇⁈⁉؟।"
_QUOTES = "\"'”’»)）」』》〉］]"
_CLOSERS = rf"[{re.escape(_QUOTES)}*_~{CLOSING_TAG}]"
_GAP = rf"[\s,;|*_{OPENING_TAG}]*+"
_MARKERS = rf"{_GAP}(?:{MARKER}++|[(（]{MARKER}[{MARKER}\s,;]*+[)）]){_CLOSERS}*+[{_STOPS}]*+"
_STOP = lazy(
    rf"(?P<stop>[{_STOPS}][{_STOPS}]*+(?: \.(?!\w))*+)(?P<closers>{_CLOSERS}*+)"
    rf"(?P<markers>(?:{_MARKERS})*+)(?P<space>[\s\u200b]*+)"
)
# Chat leaves the stop out, or puts ~ or an emoji there. 다 or 요 alone proves nothing (걷다, 필요),
# but a polite ending does, and so does a marker after 다.
_POLITE = "(?<=[^아다]니다)|(?<=[어아해예에네세려쳐져겨와워돼봐]요)|(?<=[가-힣]죠)"
_FLOURISH = "(?: ?[~～^ㅋㅎㅠㅜ\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]++)*+"
_KOREAN_END = lazy(
    rf"[다요죠](?:(?:{_POLITE}){_FLOURISH}(?: ?{MARKER}++)*+"
    rf"|(?<=[^보마바나]다)(?: ?{MARKER}++)++) ++(?=\w)"
)

_INSIDE = f"{{1,{MAX_QUOTATION}}}+"
_OPENING = lazy("[\"'“‘「『«(（]")
_ENCLOSED = lazy(
    rf'"(?<![^\s(*:—]")(?=\S)[^"{MARKER}]{_INSIDE}(?<![\s\d])"'
    # A single quote is often an apostrophe, so it closes only after a stop or before a particle.
    rf"|'(?<!\S')(?=[^\s\d])[^'{MARKER}]{_INSIDE}(?:(?<=[.!?,])'|'(?=[라고는며이]))"
    + "".join(
        rf"|{left}[^{left}{right}{MARKER}]{_INSIDE}{right}"
        for left, right in zip("“「『«", "”」』»", strict=True)
    )
    + rf"|‘[^‘’{MARKER}]{_INSIDE}’(?![a-z])"
    # An aside that stands inside a sentence, and a link's text.
    rf"|\((?<=[\w ]\()(?<![{_STOPS}{MARKER}] \()[^(){MARKER}]{_INSIDE}\)"
    rf"|（(?<=\w（)[^（）{MARKER}]{_INSIDE}）|\[[^\[\]{MARKER}]{_INSIDE}\](?=\()"
)
_HIDE_STOPS = str.maketrans(_STOPS, "x" * len(_STOPS))

_QUOTATIVE = lazy(
    r"(?:이?라(?:고|는|며|면서|던)|(?<![.!?] )하?(?:고|며|면서))[도는]?(?!\w)"
    r"|(?<=[」』])(?:と|って)"
)
_PARTICLE = lazy(
    r"(?:[은는이가을를의에와과로도만란라]|하는|으로|에서|에게|부터|까지|처럼|보다|이다|였다|이었다|입니다|이며"
    r"|이고|이란|이라|[이]?나|등|[자경])[은는도의에을이]?(?!\w)"
)
_KOREAN_ENDINGS = tuple("다요까죠음함임됨")
_CONTINUING = tuple("은는이가을를도고며만서에")
_CAPITALISED_WORD = lazy(r"(?:[A-Z][a-z]++|[AI](?= ))(?![\w(]|\.\w)")
_PLAIN_WORD = lazy(r"(?:\A|\s)(?:[a-z]{2,}|[A-Z]{2,}|\d+%?)\)?\Z")
_EXTENSION = lazy(r"(?:pdf|pptx?|docx?|xlsx?|hwpx?|txt|md|csv|png|jpg|zip|com|kr)(?![a-z])")


def find_ends(mask: str) -> list[int]:
    """The position after each sentence. The last is the mask's length."""
    if _OPENING.search(mask):
        mask = _ENCLOSED.sub(_hide_inner_stops, mask)
    ends, start = [], 0
    for stop in _STOP.finditer(mask):
        end = stop.end()
        if end < len(mask) and _ends_sentence(stop, start):
            ends.append(end)
            start = end
    if not mask.isascii():
        unstopped = [end.end() for end in _KOREAN_END.finditer(mask)]
        ends += [end for end in unstopped if not _QUOTATIVE.match(mask, end)]
        ends.sort()
    return [*ends, len(mask)]


def _hide_inner_stops(enclosed: re.Match[str]) -> str:
    """Leave the stop before the closing mark, since the sentence around it may end there."""
    inner = enclosed[0][:-1].rstrip(_STOPS + _QUOTES)
    return inner.translate(_HIDE_STOPS) + enclosed[0][len(inner) :]


def _ends_sentence(found: re.Match[str], start: int) -> bool:
    mask, (left, right) = found.string, found.span()
    if found[0] == ". " and left - start > 1 and mask[left - 1] in (MARKER, "다"):
        return True

    stop, closers, markers, space = found.group("stop", "closers", "markers", "space")
    before, after = mask[max(start, left - _CONTEXT) : left], mask[right : right + _CONTEXT]
    if after[0] in ",;:，、" or _QUOTATIVE.match(mask, right):
        return False
    is_quoted = bool(closers.strip("*_~" + CLOSING_TAG))
    is_lower_case = after[0].islower() and not any(map(str.isupper, after[:3]))
    if is_quoted and (is_lower_case or after[0] in "—–" or (after[0] == "(" and not space)):
        return False
    if not space and (closers or is_abbreviation(before)) and _PARTICLE.match(after):
        return False
    if markers:
        return not (stop == "." and is_lower_case and is_abbreviation(before))
    if is_quoted or before.endswith(MARKER):
        return True
    if stop.startswith(("..", "…", ". .")):
        return not (is_lower_case or before.rstrip().endswith(_CONTINUING) or not before)
    if stop[0] not in ".!?．":
        return True
    if not (space or closers):
        return _ends_without_space(stop, before, after)
    if stop == ".":
        return not stop_is_inner(before, after)
    return not (is_lower_case and before.endswith(("Yahoo", "Jeopardy")))


def _ends_without_space(stop: str, before: str, after: str) -> bool:
    last, first = before[-1:], after.lstrip("\"'“‘(「" + OPENING_TAG)[:1]
    if not last.strip() or (stop == "." and stop_is_inner(before, after)):
        return False
    if first.isalpha() and first >= "\u3040":  # Hangul, kana or hanzi
        return not _PARTICLE.match(after) or (after.startswith("이") and not last.isascii())
    if last.isalpha() and last >= "\u3040":
        is_ending = before.endswith(_KOREAN_ENDINGS) or stop != "." or not is_hangul(last)
        return (is_ending or first.isupper()) and not _EXTENSION.match(after.lower())
    if not first.isascii() and not first.isalnum():  # an emoji
        return True
    if stop != ".":
        return first.isupper()
    # Not System.Console, a.b.Name or fmt.Println(x).
    is_after_word = _PLAIN_WORD.search(before) or after.startswith(("The ", "It ", "This "))
    return bool(is_after_word and _CAPITALISED_WORD.match(after))
