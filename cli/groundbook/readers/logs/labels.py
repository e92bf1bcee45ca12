"""The passages in the text of a prompt, found by the labels that templates put before them."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from groundbook.readers.logs.entry import Document, slide_named
from groundbook.readers.logs.payloads import labelled

_NOUN = r"(?:source|document|doc|passage|context|chunk|result|excerpt|문서|출처|자료)"
_SLIDE = r"[^\[\]\n:]{1,200}: ?\d{1,9}"
_BARE_SLIDE = r"[^\W\d][\w./-]{0,200}:\d{1,9}"
_LABEL = re.compile(
    # In the middle of a line a marker is mostly an example of how to cite, so more is asked of it.
    r"(?:(?P<margin>^[ \t>#*•-]{0,12}+)|(?<=[.:。][ \t])"
    r"(?=[\[【][^\]】\n]{1,210}[\]】]:? ?(?-i:[^\Wa-z_])))"
    rf"(?:\[ID: ?(?P<from_zero>\d{{1,4}})\]|ID: (?P<ragflow>\d{{1,4}})(?=\n├)"
    rf"|(?:{_NOUN} ?)?[\[【](?:{_NOUN}[ _#:]{{0,2}}|\^)?(?P<number>\d{{1,4}})[\]】]"
    rf"|{_NOUN}[ _#]{{0,2}}(?P<counted>\d{{1,4}})(?=\**[:.)]|[ *=-]*$| \()"
    rf"|\[(?P<slide>{_SLIDE})\]|\(?(?P<bare>{_BARE_SLIDE})\)?(?![\w-])"
    r")\**[:.)]?\**",
    re.IGNORECASE | re.MULTILINE,
)
# It may stand below its passage as well as above.
_ABOUT = re.compile(
    rf"^[ \t*-]*(?:{_NOUN}|id|slide): \[?({_BARE_SLIDE})\]?[ \t]*$", re.IGNORECASE | re.MULTILINE
)
_BEFORE_AN_EXAMPLE = re.compile(
    r"(?:\be\.g\.|\bexample|\blike(?: this| so)?|\bas|\bformat|\b예시?|형식)[:,]?\s*\Z",
    re.IGNORECASE,
)
_AFTER_AN_EXAMPLE = re.compile(r" ?(?:형식|처럼|[와과] 같|is how|means|style|format)")
_OF_CITING = re.compile("cite|citing|인용", re.IGNORECASE)
_TAG = re.compile(
    r"<(?P<tag>\w{1,30})\s(?:[^<>]{0,300}?\s)?(?:id|index|ref|source|marker)=[\"']?\[?"
    rf"(?:(?P<number>\d{{1,4}})|(?P<slide>{_BARE_SLIDE}))\]?(?![\w.-])[^<>]{{0,500}}>"
)
_INNER_TEXT = re.compile(r"<(?:document_)?(?:content|text)>([^\0]*)</", re.IGNORECASE)
_ITEM = re.compile(r"^(\d{1,3})[.)] ", re.MULTILINE)
_HEADING = re.compile(
    r"^[ \t#*<\[]{0,8}(?:[^\W\d]{1,12}[ _]){0,3}?"
    r"(?:contexts?|documents|sources|passages|excerpts|slides|search[ _]results"
    r"|문맥|컨텍스트|문서|자료|검색 ?결과)(?:\**[:>\]]\**|\**[ \t]*$| information is below\.)",
    re.IGNORECASE | re.MULTILINE,
)
_ORDERS = re.compile(
    r"\n[ \t]*</(?:contexts?|documents|sources|passages|\w*results)>|</context>"
    r"|\n[ \t]*\n[ \t#*]*(?:(?:please|now|only|always),? )?"
    r"(?:(?:answer|cite|respond) |instructions?:|rules:|(?:use|using|given|based on) (?:only )?"
    r"(?:the|these) (?:above|context|documents|sources|passages|slides|notes))",
    re.IGNORECASE,
)
_NO_PASSAGE = re.compile(
    r"[\s`=\"'-]*|.*[?？]\s*|.*(?:답하|답해|답변하|답변해|인용하|인용해)\S{0,4}(?: ?주세요\.?)?\s*"
    r"|[\s#*]*(?:(?:question|query|user|질문)\**:.*|(?:answer|assistant|답변?)\**:\W*)",
    re.IGNORECASE,
)


class Passage(NamedTuple):
    number: int | None  # what the prompt calls it
    document: Document


def labelled_passages(text: str, sources: Container[str], *, is_result: bool) -> list[Passage]:
    """A label without brackets names a slide only if it names one of `sources`.

    A tool's result is all passages. A prompt goes on after its last one.
    """
    if tagged := list(_tagged(text)):
        return tagged
    labels = _labels(text, sources)
    ends = [found.start() for found, _ in labels[1:]]
    passages, carried = [], None
    for (found, (number, (name, _))), end in zip(labels, [*ends, None], strict=False):
        body = text[found.end() : end].strip()
        body = _peeled(body, r"[\s=-]*") if end or is_result else without_orders(body)
        if not any(map(str.isalnum, body)):
            carried = number  # as from `Source 1:` to the `[deck:12]` below it
        elif is_result or end or not _is_question(body):
            about = _ABOUT.findall(body)
            name = name or labelled(body).name or (about[0] if len(about) == 1 else None)
            passages.append(Passage(carried if number is None else number, Document(name, body)))
            carried = None
    names = {document.name for _, document in passages}
    return passages + [
        Passage(None, Document(name)) for name in _ABOUT.findall(text) if name not in names
    ]


def _labels(text: str, sources: Container[str]) -> list[tuple[re.Match[str], Passage]]:
    """Less examples of how to cite, and the footnote marks that a passage has of its own."""
    every = [(found, said) for found in _LABEL.finditer(text) if (said := _said(found, sources))]
    opening_a_line = {said.number for found, said in every if found["margin"] is not None}
    labels: list[tuple[re.Match[str], Passage]] = []
    for found, said in every:
        before = text[max(0, found.start() - 20) : found.start()]
        if _AFTER_AN_EXAMPLE.match(text, found.end()) or (
            not labels and _BEFORE_AN_EXAMPLE.search(before)
        ):
            continue
        if found["margin"] is None and said.number is not None:
            last = labels[-1][1].number if labels else 0
            if said.number in opening_a_line or said.number - 1 != last:
                continue
        labels.append((found, said))
    return labels


def _said(found: re.Match[str], sources: Container[str]) -> Passage | None:
    if zero_based := found["from_zero"] or found["ragflow"]:
        return Passage(int(zero_based) + 1, Document(None))
    if number := found["number"] or found["counted"]:
        return Passage(int(number), Document(None))
    name = found["slide"] or found["bare"]
    if (slide := slide_named(name)) and (not found["bare"] or slide[0] in sources):
        return Passage(None, Document(name))
    return None


def _is_question(body: str) -> bool:
    return "\n" not in body and body.endswith(("?", "？")) and ". " not in body


def _tagged(text: str) -> Iterator[Passage]:
    """As in <source id="1">...</source>. Chunks of one file may share a number."""
    tags = list(_TAG.finditer(text))
    chunks: dict[tuple[str | None, str | None], list[str]] = {}
    for found, end in zip(tags, [*(tag.start() for tag in tags[1:]), None], strict=False):
        body, closing, _ = text[found.end() : end].partition(f"</{found['tag']}>")
        inner = _INNER_TEXT.search(body)
        if closing and (body := (inner[1] if inner else body).strip()):
            chunks.setdefault((found["number"], found["slide"]), []).append(body)
    for (number, slide), bodies in chunks.items():
        yield Passage(None if number is None else int(number), Document(slide, "\n\n".join(bodies)))


def listed_items(text: str) -> list[Passage]:
    """A numbered list. Only where passages are expected: elsewhere it is a list of rules."""
    opening, *rest = _ITEM.split(text)
    if not rest or (opening.strip() and not opening.rstrip().endswith(":")):
        return []
    return [
        Passage(int(number), Document(None, body.strip()))
        for number, body in zip(rest[::2], rest[1::2], strict=True)
        if body.strip()
    ]


def section(text: str) -> str | None:
    """What follows a heading such as `Context:`."""
    headings = (found for found in _HEADING.finditer(text) if not _OF_CITING.search(found[0]))
    if not (heading := next(headings, None)):
        return None
    body = without_orders(text[heading.end() :]).lstrip("\n\r\t -=`")
    return body if body and not _NO_PASSAGE.fullmatch(body) else None


def without_orders(body: str) -> str:
    """Less the question and the instructions that follow, whose words are no evidence."""
    return _peeled(_ORDERS.split(body, 1)[0], _NO_PASSAGE)


def _peeled(body: str, pattern: str | re.Pattern[str]) -> str:
    lines = body.split("\n")
    while len(lines) > 1 and re.fullmatch(pattern, lines[-1]):
        lines.pop()
    return "\n".join(lines).strip()
