"""Leave out reference lists, link definitions and footnotes that only say where something is."""

from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from groundbook.readers.answers.blocks import Kind, Line
from groundbook.readers.answers.inline import ADDRESS, LINK_TARGET
from groundbook.readers.patterns import lazy
from groundbook.readers.words.claims import has_predicate
from groundbook.readers.words.vocabulary import listed, words_of

_LONGEST_LABEL = 30

_LETTERS = lazy(r"[^\W\d_]++")
_LABEL = lazy(r"[\[［【](?:\^[^\]]++|(?:[^\]:]++:|doc)? ?\d++)[\]］】](?!\()[:.]?\s*+")
_FOOTNOTE = lazy(r"\[\^[^\]]++\]:\s*+")
_DEFINITION = lazy(r"""\[[^\]]++\]:\s*+<?[\w.:-]*+[/#]\S*+(?:\s++["'(].*["')])?""")
_WIKILINK = r"\[\[[^\[\]:|]++\|[^\[\]]++\]\]"
_LOCATION = lazy(rf"\[[^\[\]]*+\]{LINK_TARGET}|{_WIKILINK}|<?{ADDRESS}\S*|doi: ?10\.\S+")
_LINK_TEXT = lazy(rf"\[([^\[\]]*+)\]({LINK_TARGET})")
_ONLY_MARKERS = lazy(r"(?:[\[［【][^\[\]［］【】]*+[\]］】][\s,;.]*+)++")
_PHRASE = lazy(r"[,:()]|\.\s")
_ONLY_ADDRESS = lazy(r"<?(?:https?://|www\.)[^\s\[［【]++")
_YEAR = lazy(r"\b(?:1[89]|20)\d\d(?!\d)")
_LAST_YEAR = lazy(r"(?:[,.] |\()(?:1[89]|20)\d\d\)?\.?\Z")
# "Kim, J. (2020).", "Kim, J. Title. 2020.", "J. Kim, Title, 2020." and "홍길동 (2020)."
_AUTHOR = lazy(
    r"[A-Z][\w'-]++, [A-Z]\.|(?:[A-Z]\. ?)++[A-Z][\w'-]++[,.]|[^()]{2,60}\(\d{4}[a-z]?\)[.,] \S"
)
# "Kim, Copyright law" or "Lecture notes, week 3.": enough only where an entry is expected.
_CREDIT = lazy(r"""\A[A-Z][a-z]++(?: et al)?[,.] ["“*]?[A-Z]|, (?:[a-z]++\.? )?\d++\.?\Z""")
_VERB = lazy(
    r"\b(?:is|are|was|were|has|have|had|can|cannot|must|may|should|will|does|do|not|says?|see)\b"
)
_KOREAN_ENDING = lazy(r"(?:다|[어아해세에예]요|[있없했였었]음|[함됨])(?:[.!,]|\s*+\[|\s*+\Z)")
_LOWER_CASE_WORD = lazy(
    r"(?<!\S)(?!(?:the|and|for|from|with|slides?|pages?|chapter|section|vol)\b)[a-z]{3,}"
)


def without_references(lines: Iterable[Line]) -> Iterator[Line]:
    is_listing = False
    for line in lines:
        if not line.text:
            yield line
        elif _is_title(line.text):
            is_listing = True
            yield Line(Kind.BREAK, "")
        elif is_listing and _ONLY_MARKERS.fullmatch(line.text):
            yield Line(Kind.ITEM, line.text)
        elif line.kind is not Kind.HEADING and _is_reference(line, is_listing):
            yield Line(Kind.HEADING, "")
        else:
            is_listing = is_listing and (line.kind is Kind.ITEM or line.text[0] == "[")
            # A footnote that states something does not cite itself.
            note = _FOOTNOTE.match(line.text)
            yield Line(Kind.ITEM, line.text[note.end() :]) if note else line


def may_be_source_label(text: str) -> bool:
    """A first look, which spares ordinary sentences a closer one."""
    label, colon, _ = text[:_LONGEST_LABEL].partition(":")
    if colon and _is_title(label):
        return True
    first = text.count(" ") < 10 and _LETTERS.search(text)
    return bool(first and first[0].lower() in listed("sources", "pointers"))


def is_source_label(words: str) -> bool:
    """Whether plain words, beside markers, say only where to look: "See also", "출처: 3강"."""
    if not may_be_source_label(words):
        return False
    label, colon, rest = words.partition(":")
    if colon and _is_title(label):
        return not _states(rest) and not _KOREAN_ENDING.search(rest)
    pointers = listed("sources", "pointers")
    named = [word for word in words_of(words) if not word.isdigit()]
    is_pointer = len(named) < 7 and pointers.issuperset(named) and named[:1] != ["the"]
    return bool(named) and is_pointer and not {"more", "on", "in", "to"}.issuperset(named)


def _is_title(text: str) -> bool:
    return len(text) < _LONGEST_LABEL and "".join(filter(str.isalnum, text)).lower() in listed(
        "sources", "titles"
    )


def _states(entry: str) -> bool:
    """Whether it has a clause. One with its words in capitals is the title of a work."""
    phrases = (phrase for phrase in _PHRASE.split(entry) if _LOWER_CASE_WORD.search(phrase))
    return any(has_predicate(words_of(phrase)) for phrase in phrases)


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
    if (author := _AUTHOR.match(entry)) and _YEAR.search(entry) and not _states(author[0]):
        return is_listing or not _VERB.search(words)
    # A link that shows its file's name says no more than where it leads.
    links = _LINK_TEXT.findall(entry)
    shown = [words, *(said for said, target in links if said not in unquote(target))]
    if any(_states(part) or _KOREAN_ENDING.search(part) for part in shown):
        return False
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
