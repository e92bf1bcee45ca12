"""What requests will take, and what they took."""

import threading

import msgspec


class _Usage(msgspec.Struct):
    prompt_tokens: int
    completion_tokens: int


class _Billed(msgspec.Struct):
    usage: _Usage


def likely_tokens(text: str) -> int:
    """Tokenizers differ. Here, four characters of ASCII to a token, or four of Hangul to three."""
    plain = len(text.encode("ascii", "ignore"))
    return (plain + 3 * (len(text) - plain)) // 4


class Spent:
    """The answered requests. Tokens are the server's count, or None if it once gave none."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._totals = {"requests": 0, "characters": 0, "input_tokens": 0, "output_tokens": 0}
        self._is_counted = True

    def add(self, sent: str, body: bytes) -> None:
        try:
            usage = msgspec.json.decode(body, type=_Billed).usage
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            usage = _Usage(0, 0)
        with self._lock:
            self._totals["requests"] += 1
            self._totals["characters"] += len(sent)
            self._totals["input_tokens"] += usage.prompt_tokens
            self._totals["output_tokens"] += usage.completion_tokens
            self._is_counted &= 0 < usage.prompt_tokens < 2**31 > usage.completion_tokens >= 0

    def totals(self) -> dict[str, int | None]:
        unknown = () if self._is_counted else ("input_tokens", "output_tokens")
        with self._lock:
            return {**self._totals, **dict.fromkeys(unknown)}
