"""The passages in one cell or variable, however a person or a library wrote the list."""

import ast
import re
import warnings
from collections.abc import Iterable

from groundbook.readers.markers import find_citations
from groundbook.readers.logs.entry import Document, slide_named
from groundbook.readers.logs.payloads import Json, decoded, documents_in, fields, labelled

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
# NumPy prints no commas, and Python would read its list as one long string.
_PRINTED_LIST = re.compile(rf"\[\s*+(?:(?:{_QUOTED})[\s,]*+)*+\]", re.DOTALL)
_LABEL = re.compile(r"^[ \t]*+\[(?:(\d{1,9})|[^\[\]\n]+:\s*\d{1,9})\]", re.MULTILINE)
_NUMBER = re.compile(r"\s*\[(\d{1,9})\][:.]?\s*")
_RULE = r"(?<!\s)[^\S\n]*+\n\s*+(?:-{3,}+|={3,}+)\s*\n|(?:(?<!\s)\s++)?\|\|++\s*"
_BLANK_LINE = r"\n\s*\n"
_WEAK_SEPARATORS = (r"\n", r"(?:(?<!\s)\s++)?\|\s*", r"(?:(?<!\s)\s++)?;\s*")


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
    if re.search(_RULE, text):
        return re.split(_RULE, text)
    if (is_plural or highest > 1) and re.search(_BLANK_LINE, text):
        return re.split(_BLANK_LINE, text)
    splits = [parts for mark in _WEAK_SEPARATORS if len(parts := re.split(mark, text)) > 1]
    for parts in splits:
        if is_plural and all(part.rstrip().endswith((".", "!", "?", "。")) for part in parts):
            return parts
    return next((parts for parts in splits if 1 < highest <= len(parts)), [text])
