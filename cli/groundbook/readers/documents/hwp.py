"""HWP 5, Hangul's binary format. python-hwpx turns it into the parts of an HWPX."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hwpx.errors import Hwp5Error
from hwpx.hwp5.cfb import CompoundFile
from hwpx.hwp5.package import convert

from groundbook import limits
from groundbook.errors import BadInput, notices
from groundbook.readers.documents.hwpx import sections
from groundbook.readers.documents.slide import Reading
from groundbook.readers.office import as_damage

_STEP_BYTES = 1 << 14  # Deflate packs at most about 1,000 bytes into one.
_REFUSALS = {
    "hwp5-password": "is protected by a password. Save a copy without it.",
    "hwp5-distribution": "is a protected copy for distribution (배포용 문서). Ask for the"
    " editable file, or print it to PDF.",
    "hwp5-limit-exceeded": "is too large to be read as HWP. Split it into parts.",
}


def read(path: Path, data: bytes) -> list[Reading]:
    if data.removeprefix(b"\xef\xbb\xbf").startswith((b"HWP Document File", b"<?xml")):
        raise BadInput(
            f"{path} is in a format of Hangul 97 or older, or is HWPML. Open it and save it as"
            " .hwp, .hwpx or .pdf."
        )
    measure(path, data, limits.UNPACKED)
    with as_damage(path):
        try:
            converted = convert(data)
        except Hwp5Error as error:
            if error.code in _REFUSALS:
                raise BadInput(f"{path} {_REFUSALS[error.code]}") from None
            raise
        if skipped := converted.report.unconverted:
            notices.warning("%s has parts that were not read: %s.", path, ", ".join(skipped))
        return sections(path, converted.files, converted.files.__getitem__)


def measure(path: Path, data: bytes, limit: limits.Limit) -> None:
    """Count the unpacked bytes, keeping none. The library bounds each stream, but not their sum."""
    count, count_records = limit.tally(str(path)), limits.UNPACKED_XML.tally(str(path))
    with as_damage(path):
        compound = CompoundFile(data)
        for name in compound.stream_paths():
            for size in _sizes(compound.read(name)):
                count(size)
                count_records(0 if name.startswith("BinData/") else size)


def _sizes(stream: bytes) -> Iterator[int]:
    """Its own size too, since not every stream is packed."""
    yield len(stream)
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    with suppress(zlib.error):
        for start in range(0, len(stream), _STEP_BYTES):
            yield len(inflater.decompress(stream[start : start + _STEP_BYTES]))
            if inflater.eof:
                return
