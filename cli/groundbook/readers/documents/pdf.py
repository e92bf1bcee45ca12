"""PDF, a page at a time."""

import re
import threading
from bisect import bisect_left
from contextlib import closing
from ctypes import c_double, create_string_buffer
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pypdfium2  # type: ignore[import-untyped]
import pypdfium2.raw as pdfium  # type: ignore[import-untyped]

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.documents.notation import Place, Run, line
from groundbook.readers.documents.slide import Reading, Unread, first_line
from groundbook.readers.documents.symbols import drawn

_PAGE_NUMBER = re.compile(r"[-– ]*(?:page |p\. ?)?(\d{1,5})(?: ?(?:/|of) ?\d+| ?쪽)?[-– ]*", re.I)
# PDFium may put a space or a line break before a digit that leaves the line.
_SPECIAL = re.compile(
    r"(?P<gap>\r\n| ?)(?P<digits>[-−–+]?[0-9]++(?:[.,][0-9]++)*+)|(?P<private>[\uf020-\uf0ff])"
)
_BULLETS = "•●○❍■□❑❒▪◆❖⬧➢"
_SIGN_FONT = re.compile(r"(?:^|\+)(Symbol|Wingdings|Webdings)[ -]?([23])?")
_PICTURE_PIXELS = 1400
# PDFium may be called by one thread at a time.
_TURN = threading.Lock()


class _Stand(NamedTuple):
    """Where a character's baseline begins, and its size, which is 0 if it is turned."""

    x: float
    y: float
    size: float

    def place(self, base: "_Stand", before: "_Stand") -> Place:
        is_small = 0.4 * base.size < self.size < 0.87 * base.size
        if not is_small or not 0 < self.x - before.x < 1.2 * base.size:
            return "line"
        shift = (self.y - base.y) / base.size
        return "raised" if 0.2 < shift < 0.7 else "lowered" if -0.4 < shift < -0.07 else "line"


def read(path: Path, data: bytes) -> list[Reading]:
    try:
        with _TURN, closing(pypdfium2.PdfDocument(data)) as document:
            limits.SLIDES.check(len(document), str(path))
            pages, pictures, count = [], [], limits.EXTRACTED.tally(str(path))
            for index in range(len(document)):
                with closing(document[index]) as page:
                    pages.append(_text(page))
                    images = page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE])
                    pictures.append([Unread.PICTURE for _ in images])
                count(len(pages[-1]))
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise BadInput(f"{path} is protected by a password. Save a copy without it.") from None
        raise BadInput(
            f"{path} is damaged, locked by DRM, or not a PDF. Export it again."
        ) from error
    texts = zip(without_page_numbers(pages), pictures, strict=True)
    return [Reading(first_line(text), text, unread) for text, unread in texts]


def picture(data: bytes, index: int) -> bytes | None:
    """A page as PNG, if there is such a page."""
    with _TURN, closing(pypdfium2.PdfDocument(data)) as document:
        if not 0 <= index < len(document):
            return None
        with closing(document[index]) as page:
            scale, saved = _PICTURE_PIXELS / max(page.get_size()), BytesIO()
            with closing(page.render(scale)) as bitmap:
                bitmap.to_pil().save(saved, "PNG")
    return saved.getvalue()


def _text(page: pypdfium2.PdfPage) -> str:
    with closing(page.get_textpage()) as text_page:
        text: str = text_page.get_text_range()
        letters = _Letters(text_page, text)
        text = _SPECIAL.sub(letters.as_drawn, text)
    # PDFium puts U+FFFE or U+0002 for a hyphen that ends a line.
    return re.sub("[\ufffe\x02]", "-", text.replace("\r\n", "\n"))


class _Letters:
    """A PDF has no superscript: a digit is one by its size and its place on the page."""

    def __init__(self, text_page: pypdfium2.PdfTextPage, text: str) -> None:
        self._page, self._text = text_page, text
        # PDFium counts in UTF-16, where these take two places.
        self._wide = [found.start() for found in re.finditer("[\U00010000-\U0010ffff]", text)]

    def _index(self, at: int) -> int:
        place = at + bisect_left(self._wide, at)
        return int(pdfium.FPDFText_GetCharIndexFromTextIndex(self._page, place))

    def _stand(self, at: int) -> _Stand:
        index, x, y, matrix = self._index(at), c_double(), c_double(), pdfium.FS_MATRIX()
        pdfium.FPDFText_GetCharOrigin(self._page, index, x, y)
        pdfium.FPDFText_GetMatrix(self._page, index, matrix)
        is_upright = matrix.a > 0 and abs(matrix.b) < matrix.a / 100
        size = pdfium.FPDFText_GetFontSize(self._page, index) * abs(matrix.d) * is_upright
        return _Stand(x.value, y.value, size)

    def as_drawn(self, found: re.Match[str]) -> str:
        if found["private"]:
            name = create_string_buffer(200)
            pdfium.FPDFText_GetFontInfo(self._page, self._index(found.start()), name, 200, None)
            font = _SIGN_FONT.search(name.value.decode("latin-1"))
            sign = drawn(found[0], font and " ".join(filter(None, font.groups())))
            # A list's bullet says nothing, so it is no reason for a page's text to change.
            return found[0] if sign in _BULLETS else sign
        start, gap = found.start("digits"), found["gap"]
        # Digits at the start of a line or a page may be the base themselves.
        base = self._stand(max(found.start() - 1, 0))
        runs, before = [], base
        for at, digit in enumerate(found["digits"], start):
            stand = self._stand(at)
            place = stand.place(base, before)
            if at == start and place == "line":
                runs.append(Run(gap))
            runs.append(Run(digit, place))
            base, before = stand if place == "line" else base, stand
        return line(runs)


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
