"""PDF, a page at a time."""

import re
from contextlib import closing
from pathlib import Path

import pypdfium2  # type: ignore[import-untyped]

from groundbook import limits
from groundbook.errors import BadInput

_PAGE_NUMBER = re.compile(r"[-– ]*(?:page |p\. ?)?(\d{1,5})(?: ?(?:/|of) ?\d+| ?쪽)?[-– ]*", re.I)


def pdf_pages(path: Path, data: bytes) -> list[str]:
    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            limits.SLIDES.check(len(document), str(path))
            pages, count = [], limits.EXTRACTED.tally(str(path))
            for index in range(len(document)):
                pages.append(_text(document, index))
                count(len(pages[-1]))
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise BadInput(f"{path} is protected by a password. Save a copy without it.") from None
        raise BadInput(
            f"{path} is damaged, locked by DRM, or not a PDF. Export it again."
        ) from error
    return without_page_numbers(pages)


def _text(document: pypdfium2.PdfDocument, index: int) -> str:
    with closing(document[index]) as page, closing(page.get_textpage()) as text_page:
        text: str = text_page.get_text_range()
    # PDFium puts U+FFFE or U+0002 for a hyphen that ends a line.
    return re.sub("[\ufffe\x02]", "-", text.replace("\r\n", "\n"))


def without_page_numbers(pages: list[str]) -> list[str]:
    """Drop printed page numbers, or every page that moved would look changed.

    A number is taken for one if it is a page's first or last line, and counts in step with the
    pages on most of them.
    """
    lines = [page.strip().split("\n") for page in pages]
    for edge in (-1, 0):
        by_offset: dict[int, list[list[str]]] = {}
        for index, page in enumerate(lines):
            if page and (found := _PAGE_NUMBER.fullmatch(page[edge])):
                by_offset.setdefault(int(found[1]) - index, []).append(page)
        numbered = max(by_offset.values(), key=len, default=[])
        if len(numbered) > max(1, len(pages) / 2):
            for page in numbered:
                del page[edge]
            break
    return ["\n".join(page) for page in lines]
