"""Control characters are escaped in the standard streams themselves, whoever writes to them."""

import io
import re
import sys
from collections.abc import Iterable
from typing import Any, TextIO, cast

# Control characters could repaint the terminal, and so could overrides of text direction.
# Some programs break a line at U+2028 and U+2029, and XML refuses U+FFFE and U+FFFF.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def safe(text: str) -> str:
    """The escapes are JSON's, so that JSON stays valid and reads back as it was."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(text: str) -> str:
    """For a name within a line of ours, where a line break could forge the next."""
    return text.replace("\n", " ")


class _Escaping:
    def __init__(self, stream: TextIO) -> None:
        self.unguarded = stream

    def write(self, text: str) -> int:
        self.unguarded.write(safe(text))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unguarded, name)


def guard() -> None:
    """From here to the end of the process, so that a last traceback is escaped too."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        if stream is not None and not isinstance(stream, _Escaping):
            setattr(sys, name, _Escaping(stream))


def unguarded(stream: TextIO) -> TextIO:
    """For colours and spinners of our own. Any other text must go through `safe` first."""
    return cast(TextIO, getattr(stream, "unguarded", stream))
