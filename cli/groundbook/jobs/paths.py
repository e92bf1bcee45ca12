"""Paths in a job's payload. JSON in Postgres must be valid Unicode, and a file's name need not."""

import os
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes


def pack(path: str | Path) -> str:
    return quote(os.fsencode(path))


def unpack(packed: str) -> Path:
    return Path(os.fsdecode(unquote_to_bytes(packed)))
