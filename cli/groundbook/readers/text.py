"""Bytes to text that Postgres can store."""

import codecs
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO

from groundbook import limits
from groundbook.errors import BadInput, notices

BLOCK_BYTES = 1 << 18

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_CONTROLS = re.compile("(?<! ) *+[\x00-\x1f\x7f-\x9f\u2028\u2029][\x00- \x7f-\x9f\u2028\u2029]*")
_FENCED = re.compile(r"\s*+```\w*+[ \t]*+(?=\n)")
_ENCODINGS = ["utf_16", "utf_32", "cp949", "cp1252"]
_TEXT_SUFFIXES = (".md", ".markdown", ".txt", ".html", ".htm", ".ipynb", ".srt", ".vtt")
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


def clean(text: str, where: str | None = None) -> str:
    """NFC, with U+FFFD for what Postgres refuses: NUL and lone surrogates."""
    if text.isascii() and "\x00" not in text:
        return text
    if _has_surrogate(text):
        # Under an ASCII locale Python escapes the bytes of arguments and file names.
        with suppress(UnicodeError):
            text = text.encode("utf-8", "surrogateescape").decode()
    if "\x00" in text or _has_surrogate(text):
        text, count = _UNSTORABLE.subn("\ufffd", text)
        notices.warning(
            "%sreplaced %d NUL or broken character%s with U+FFFD",
            f"{where}: " if where else "",
            count,
            "" if count == 1 else "s",
        )
    return composed(text, where or "A text")


def on_one_line(name: str) -> str:
    """For a name that is taken from running text or a title. The ledger refuses it otherwise."""
    return name if name.isprintable() else _CONTROLS.sub(" ", name).strip()


def composed(text: str, where: str) -> str:
    most = limits.COMBINING.most
    # A run of marks that is too long covers one of these places, so only they are looked at.
    for at in range(0, len(text) if len(text) > most else 0, most):
        if _is_mark(text[at]):
            sides = text[max(0, at - most) : at][::-1], text[at : at + most + 1]
            limits.COMBINING.check(sum(len([*takewhile(_is_mark, side)]) for side in sides), where)
    return unicodedata.normalize("NFC", text)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def unfenced(text: str) -> str:
    """Without the code fence that it was pasted with from a chat. Lines keep their numbers."""
    if (opening := _FENCED.match(text)) and (rest := text.rstrip()).endswith("\n```"):
        return "\n" * opening[0].count("\n") + rest[opening.end() : -3]
    return text


def _has_surrogate(text: str) -> bool:
    # Several times faster than a search with a regular expression.
    try:
        text.encode("utf-32")
    except UnicodeEncodeError:
        return True
    return False


def read_text(path: Path) -> str:
    return decode(read_bytes(path, limits.TEXT_FILE), str(path))


def read_bytes(path: Path, limit: limits.Limit | None = None) -> bytes:
    """By default the limit is that of the file's type."""
    if limit is None:
        limit = limits.TEXT_FILE if path.suffix.lower() in _TEXT_SUFFIXES else limits.FILE
    with open_file(path) as stream:
        size = os.fstat(stream.fileno()).st_size
        limit.check(size, str(path))
        return stream.read() if size else read_stream(stream, str(path), limit=limit)


def read_stream(
    stream: BinaryIO, where: str, head: bytes = b"", limit: limits.Limit = limits.TEXT_FILE
) -> bytes:
    """All of a pipe or a device, which has no size to look at and may have no end."""
    data = bytearray(head)
    while block := stream.read(BLOCK_BYTES):
        limit.check(len(data) + len(block), where)
        data += block
    return bytes(data)


@contextmanager
def open_file(path: Path) -> Iterator[BufferedReader]:
    """Open a file to read its bytes; whatever the system refuses becomes BadInput."""
    try:
        with path.open("rb") as stream:
            yield stream
    except FileNotFoundError:
        raise BadInput(f"{path}: there is no such file. Check its name and folder.") from None
    except OSError as error:
        if path.is_dir():
            raise BadInput(f"{path} is a folder. Name a file inside it.") from None
        raise BadInput(
            f"{path} cannot be read ({error.strerror}). Check its path and permissions."
        ) from None


def decode(data: bytes, where: str, *, may_declare: bool = False) -> str:
    """The cleaned text, without a byte-order mark, its lines ended by LF."""
    text = data.decode(encoding_of(data, where, may_declare=may_declare)).removeprefix("\ufeff")
    _refuse_binary(text, where)
    return clean(text.replace("\r\n", "\n").replace("\r", "\n"), where)


def stream_lines(stream: BinaryIO, where: str) -> Iterator[str]:
    """Each line without its LF, not cleaned, holding one block in memory at a time."""
    unfinished: list[str] = []
    for text in _stream_text(stream, where):
        *lines, rest = text.split("\n")
        if lines:
            lines[0] = "".join([*unfinished, lines[0]])
            unfinished = []
            yield from lines
        unfinished.append(rest)
    if last := "".join(unfinished):
        yield last


def _stream_text(stream: BinaryIO, where: str) -> Iterator[str]:
    decoder = None
    offset = 0
    try:
        # Reading on to the line's end keeps the last character whole, except in UTF-16 and
        # UTF-32, where the byte-order mark is all that the library needs to see.
        while block := stream.read(BLOCK_BYTES):
            begun = len(block) - block.rfind(b"\n") - 1
            block += _rest_of_line(stream, begun, where)
            # ASCII reads the same in every candidate, so it says nothing of what follows.
            if decoder is None and not block.isascii():
                sample = block[:4] if block.startswith(_WIDE_MARKS) else block
                decoder = codecs.getincrementaldecoder(encoding_of(sample, where))()
            text = decoder.decode(block) if decoder else block.decode("ascii")
            if offset == 0:
                _refuse_binary(text, where)
                text = text.removeprefix("\ufeff")
            yield text
            offset += len(block)
        if decoder:
            yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        raise BadInput(
            f"{where}, near byte {offset + error.start:,}: the text is damaged or changes its "
            "encoding. Save the whole file as UTF-8."
        ) from None


def _rest_of_line(stream: BinaryIO, begun: int, where: str) -> bytes:
    rest = stream.readline(limits.TEXT_FILE.most + 1)
    limits.TEXT_FILE.check(begun + len(rest), where)
    return rest


def encoding_of(data: bytes, where: str, *, may_declare: bool = False) -> str:
    """A web page `may_declare` one of its own."""
    from charset_normalizer import from_bytes, utils

    # UTF-8 and EUC-KR (the common part of CP949) are seldom valid by accident, so they come first.
    # The library's own order will not do: it misreads `£5` in UTF-8 and `GPL로` in CP949.
    first = ["utf_8", "euc_kr"]
    declared = utils.any_specified_encoding(data) if may_declare else None
    if declared and not declared.startswith(("utf", "latin_1")):  # The web's Latin-1 is cp1252.
        first.insert(1, declared)
    # With no threshold it returns every candidate that decodes.
    candidates = from_bytes(
        data, cp_isolation=first + _ENCODINGS, threshold=float("inf"), preemptive_behaviour=False
    )
    if not candidates:
        raise _not_text(where)
    best = min(
        candidates,
        key=lambda match: (
            [name not in match.could_be_from_charset for name in first],
            match.chaos,
            match.encoding != "cp1252",
        ),
    )
    if len(candidates) > 1 and best.could_be_from_charset in (["cp949"], ["cp1252"]):
        notices.warning(
            "%s could be CP949 or Windows-1252 and was read as %s. If its text looks wrong, "
            "save it as UTF-8.",
            where,
            best.encoding,
        )
    return best.encoding


def _refuse_binary(text: str, where: str) -> None:
    if text.count("\x00") > 2 + len(text) // 10:
        raise _not_text(where)


def _not_text(where: str) -> BadInput:
    return BadInput(
        f"{where} is not text in UTF-8, CP949, Windows-1252 or UTF-16 with a byte-order mark. "
        "Check that it is the file you meant, and save it as UTF-8."
    )
