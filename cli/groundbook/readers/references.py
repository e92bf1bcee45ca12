"""Leave out reference lists, link definitions and footnotes that only say where something is."""

import re
from collections.abc import Iterable, Iterator

from groundbook.readers.blocks import Kind, Line
from groundbook.readers.inline import ADDRESS, LINK_TARGET

_TITLES = frozenset(
    {"references", "reference", "sources", "source", "citations", "bibliography", "workscited"}
    | {"footnotes", "furtherreading", "learnmore", "参考文献"}
    | {"참고문헌", "참고자료", "참조", "출처", "각주", "인용", "참고링크"}
)
_LABEL = re.compile(r"[\[［【](?:\^[^\]]++|(?:[^\]:]++:)? ?\d++)[\]］】](?!\()[:.]?\s*+")
_FOOTNOTE = re.compile(r"\[\^[^\]]++\]:\s*+")
_DEFINITION = re.compile(r"""\[[^\]]++\]:\s*+<?[\w.:-]*+[/#]\S*+(?:\s++["'(].*["')])?""")
_WIKILINK = r"\[\[[^\[\]:|]++\|[^\[\]]++\]\]"
_LOCATION = re.compile(rf"\[[^\[\]]*+\]{LINK_TARGET}|{_WIKILINK}|<?{ADDRESS}\S*|doi: ?10\.\S+")
_ONLY_ADDRESS = re.compile(r"<?(?:https?://|www\.)[^\s\[［【]++")
_YEAR = re.compile(r"\b(?:1[89]|20)\d\d(?!\d)")
_LAST_YEAR = re.compile(r"(?:[,.] |\()(?:1[89]|20)\d\d\)?\.?\Z")
# "Kim, J. (2020).", "Kim, J. Title. 2020.", "J. Kim, Title, 2020." and "홍길동 (2020)."
_AUTHOR = re.compile(
    r"[A-Z][\w'-]++, [A-Z]\.|(?:[A-Z]\. ?)++[A-Z][\w'-]++[,.]|[^()]{2,60}\(\d{4}[a-z]?\)[.,] \S"
)
# "Kim, Copyright law" or "Lecture notes, week 3.": enough only where an entry is expected.
_CREDIT = re.compile(r"""\A[A-Z][a-z]++(?: et al)?[,.] ["“*]?[A-Z]|, (?:[a-z]++\.? )?\d++\.?\Z""")
_VERB = re.compile(
    r"\b(?:is|are|was|were|has|have|had|can|cannot|must|may|should|will|does|do|not|says?|see)\b"
)
_KOREAN_ENDING = re.compile(r"(?:다|[어아해세에예]요|[있없했였었]음|[함됨])(?:[.!,]|\s*+\[|\s*+\Z)")
_LOWER_CASE_WORD = re.compile(
    r"(?<!\S)(?!(?:the|and|for|from|with|slides?|pages?|chapter|section|vol)\b)[a-z]{3,}"
)


def without_references(lines: Iterable[Line]) -> Iterator[Line]:
    is_listing = False
    for line in lines:
        if not line.text:
            yield line
        elif _is_title(line.text):
            is_listing = True
            yield Line(Kind.HEADING, "")
        elif line.kind is not Kind.HEADING and _is_reference(line, is_listing):
            yield Line(Kind.HEADING, "")
        else:
            is_listing = is_listing and (line.kind is Kind.ITEM or line.text[0] == "[")
            # A footnote that states something does not cite itself.
            note = _FOOTNOTE.match(line.text)
            yield Line(Kind.ITEM, line.text[note.end() :]) if note else line


def _is_title(text: str) -> bool:
    return len(text) < 30 and text.strip("*_:：[]<>【】 ").replace(" ", "").lower() in _TITLES


def _is_reference(line: Line, is_listing: bool) -> bool:
    text = line.text
    if _ONLY_ADDRESS.fullmatch(text) or _DEFINITION.fullmatch(text):
        return True
    title, colon, rest = text[:30].partition(":")
    if colon and _is_title(title) and _LOCATION.search(text):
        text, is_listing = rest.lstrip("* ") + text[30:], True
    label = _LABEL.match(text)
    if not label and not is_listing:
        return False

    entry = text[label.end() :] if label else text
    words, locations = _LOCATION.subn("", entry)
    if _KOREAN_ENDING.search(words):
        return False
    if _AUTHOR.match(entry) and _YEAR.search(entry):
        return is_listing or not _VERB.search(words)
    is_definition = bool(label and entry and label[0].rstrip().endswith(":"))
    if label and (is_listing or is_definition) and _CREDIT.search(words):
        return not _VERB.search(words)
    if _reads_as_statement(words):
        return False
    if not label:
        return locations > 0 or (line.kind is Kind.ITEM and "[" not in words)
    ends_in_year = bool(_LAST_YEAR.search(words[-12:]))
    return is_listing or is_definition or locations > 0 or ends_in_year


def _reads_as_statement(words: str) -> bool:
    if _VERB.search(words):
        return True
    is_pointer = words.startswith(("See ", "Cf. ", "Ibid"))
    has_stop = words.rstrip().endswith((".", "!", "。"))
    return has_stop and not is_pointer and len(_LOWER_CASE_WORD.findall(words)) >= 2
