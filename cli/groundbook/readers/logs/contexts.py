"""The passages in one cell or variable, however a person or a library wrote the list."""

import ast
import re
import warnings
from collections.abc import Iterable

from groundbook.readers.answers.markers import find_citations
from groundbook.readers.logs.entry import Document, slide_named
from groundbook.readers.logs.payloads import (
    LISTS,
    Json,
    decoded,
    documents_in,
    fields,
    labelled,
    shown,
)

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
# NumPy prints no commas, and Python would read its list as one long string.
_PRINTED_LIST = re.compile(rf"\[\s*+(?:(?:{_QUOTED})[\s,]*+)*+\]", re.DOTALL)
_LABEL = re.compile(r"^[ \t]*+\[(?:(\d{1,9})|[^\[\]\n]+:\s*\d{1,9})\]", re.MULTILINE)
_NUMBER = re.compile(r"\s*\[(\d{1,9})\][:.]?\s*")
_RULE = r"(?<!\s)[^\S\n]*+\n\s*+(?:-{3,}+|={3,}+)\s*\n|(?:(?<!\s)\s++)?\|\|++\s*"
_BLANK_LINE = r"\n\s*\n"
_WEAK_SEPARATORS = (r"\n", r"(?:(?<!\s)\s++)?\|\s*", r"(?:(?<!\s)\s++)?;\s*")
_TABLE = re.compile(
    r"^(?=[^\n|]*+\|).*+\n(?=[^\n|]*+\|)[ \t|:]*+-[ \t\r|:-]*+$(?:\n(?=[^\n|]*+\|).*+)*+",
    re.MULTILINE,
)
_FOUND_NOTHING = re.compile(
    r"\W*(?:(?:nothing|none|null|empty|not found|nothing (?:was )?found.*)\W*|error:.*"
    r"|(?:sorry\W+)?(?:(?:i |we )?found )?(?:no|0) (?:\w+ ){0,3}"
    r"(?:results?|documents?|match(?:es)?|hits?|slides?|passages?|information|context)\b.*"
    r"|.*(?:결과|문서|자료|내용)\S* ?(?:없|찾을 수 없|찾지 못).*|없음\W*)",
    re.IGNORECASE,
)


def passages(value: Json, answer: str, *, is_plural: bool) -> dict[int, Document]:
    """By ref. `is_plural` says whether the field's name promises several. Raises ValueError."""
    value = decoded(value)
    if isinstance(value, str):
        value = _list_in(value.strip(), answer, is_plural)
    elif hasattr(value, "tolist"):  # a row of a pandas frame
        value = value.tolist()
    if not isinstance(value, list | tuple):
        value = documents_in(value) or [value if fields(value) else str(value)]
    return numbered(
        document
        for item in value
        # A blank entry keeps its place, or every later [n] would cite its neighbour.
        for document in ([item] if isinstance(item, Document) else documents_in([item or ""]))
    )


def listed_in(value: Json, answer: str) -> dict[int, Document]:
    """The passages that a retriever or a tool returned, by ref."""
    value = decoded(value)
    if not isinstance(value, str):
        return numbered(Document(name, shown(text)) for name, text in documents_in(value))
    try:
        is_blank = not shown(value) or found_nothing(value)
        return {} if is_blank else passages(value, answer, is_plural=True)
    except ValueError:
        return {}  # The tracer cut a long value short.


def found_nothing(value: Json) -> bool:
    """Whether a search says so, as against a log that does not hold what it found."""
    value = decoded(value)
    if isinstance(value, str):
        return not value.strip() or bool(
            len(value) < 200 and _FOUND_NOTHING.fullmatch(value.strip())
        )
    if isinstance(value, list | tuple):
        return all(item == [] for item in value)
    given = fields(value)
    return any(
        found_nothing(given[name]) for name in (*LISTS, "content", "kwargs") if name in given
    )


def numbered(documents: Iterable[Document]) -> dict[int, Document]:
    """Each under the number that it opens with, if all have their own; else under its position."""
    listed = list(documents)
    openings = [_NUMBER.match(document.text or "") for document in listed]
    by_label = {
        int(opening[1]): Document(document.name, opening.string[opening.end() :] or None)
        for document, opening in zip(listed, openings, strict=True)
        if opening
    }
    by_ref = by_label if len(by_label) == len(listed) else dict(enumerate(listed, 1))
    return {ref: document for ref, document in by_ref.items() if any(document)}


def _list_in(text: str, answer: str, is_plural: bool) -> Json:
    if _PRINTED_LIST.fullmatch(text):
        return [_literal(quoted) for quoted in re.findall(_QUOTED, text, re.DOTALL)]
    if re.match(r"""\[\s*["'{]""", text):
        return _literal(text)
    if _LABEL.match(text):
        starts = [found.start() for found in _LABEL.finditer(text)]
        return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    names = re.split(r"(?:(?<!\s)\s++)?[;,|]\s*|(?<!\s)[^\S\n]*+\n\s*", text)
    if all(slide_named(name) and not labelled(name).text for name in names):
        return names
    return _split(text, answer, is_plural)


def _literal(text: str) -> Json:
    try:
        with warnings.catch_warnings(action="ignore"):  # of escapes that Python does not know
            value = ast.literal_eval(text.replace("\n", "\\n") if text[0] != "[" else text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        value = None
    # NumPy leaves the middle of a long list out, and writes ... there.
    if value is None or (isinstance(value, list) and ... in value):
        raise ValueError(
            f'{text[:40]!r}… opens like a list but is not a whole one. Write ["a", "b"], and check'
            " that the cell was not cut short."
        )
    return value


def _split(text: str, answer: str, is_plural: bool) -> list[str]:
    """One slide has line breaks too, so these part passages only with a further sign."""
    highest = max((ref for source, ref in find_citations(answer) if source is None), default=0)
    # A Markdown table's bars and line breaks part nothing.
    masked = _TABLE.sub(lambda table: "x" * len(table[0]), text)

    def parted(separator: str) -> list[str]:
        edges = [0, *(at for gap in re.finditer(separator, masked) for at in gap.span()), len(text)]
        return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]

    if re.search(_RULE, masked):
        return parted(_RULE)
    if (is_plural or highest > 1) and re.search(_BLANK_LINE, masked):
        return parted(_BLANK_LINE)
    if masked != text:  # The lines around a table are its caption and its notes.
        return [text]
    splits = [parts for mark in _WEAK_SEPARATORS if len(parts := parted(mark)) > 1]
    for parts in splits:
        if is_plural and all(part.rstrip().endswith((".", "!", "?", "。")) for part in parts):
            return parts
    return next((parts for parts in splits if 1 < highest <= len(parts)), [text])
