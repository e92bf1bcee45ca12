"""What an uploaded file must be. Its name gives the format, and its content must bear that out."""

import io
import zipfile
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from threading import Lock

from groundbook.database.session import Database
from groundbook.database.thresholds import limit
from groundbook.errors import BadInput, Unacceptable
from groundbook.limits import UNPACKED, PastLimit
from groundbook.readers.documents import EmptyDocument
from groundbook.readers.scripts.scenes import SUFFIXES, Scene, read_scenes
from groundbook.readers.text import clean

_ZIP, _PDF = b"PK\x03\x04", b"%PDF-"
_OPENINGS = {".docx": _ZIP, ".hwpx": _ZIP, ".pdf": _PDF}
_NOT_TEXT = (_ZIP, _PDF, b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff", b"\x7fELF")
_MOST_UNPACKED_BYTES = 64 << 20
_LONGEST_NAME = 200
# PDFium is not thread-safe, and one file at a time also bounds the memory that uploads can take.
_READING = Lock()


def file_name(given: str) -> str:
    """Some browsers send the whole path."""
    return clean(PureWindowsPath(given).name.strip()[-_LONGEST_NAME:])


def scenes_of(database: Database, name: str, data: bytes) -> list[Scene]:
    suffix = Path(name).suffix.lower()
    if len(data) > limit(database, "upload_megabytes") << 20:
        raise Unacceptable("too_large")
    if suffix in (".hwp", ".hwpx"):  # Each is often saved under the other's name.
        suffix = ".hwpx" if data.startswith(_ZIP) else ".hwp"
    if suffix not in SUFFIXES:
        raise Unacceptable("wrong_format")
    if not data:
        raise Unacceptable("no_text")
    opening = _OPENINGS.get(suffix)
    if suffix == ".hwp":
        _measure_hwp(data)
    elif (opening not in data[:1024]) if opening else data.startswith(_NOT_TEXT):
        raise Unacceptable("unreadable")
    if opening == _ZIP and _unpacked_size(data) > _MOST_UNPACKED_BYTES:
        raise Unacceptable("too_long")
    try:
        with _READING:
            # A reader's notices go to the operator's log, where the file's name does not belong.
            scenes = read_scenes(Path(f"upload{suffix}"), data)
    except EmptyDocument:
        raise Unacceptable("no_text") from None
    except BadInput:
        raise Unacceptable("old_hwp" if suffix == ".hwp" else "unreadable") from None
    if sum(len(scene.text) for scene in scenes) > limit(database, "upload_characters"):
        raise Unacceptable("too_long")
    return scenes


def _measure_hwp(data: bytes) -> None:
    from groundbook.readers.documents import hwp

    try:
        hwp.measure(Path("upload.hwp"), data, replace(UNPACKED, most=_MOST_UNPACKED_BYTES))
    except BadInput as error:
        raise Unacceptable("too_long" if isinstance(error, PastLimit) else "old_hwp") from None


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise Unacceptable("unreadable") from None
