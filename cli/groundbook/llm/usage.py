"""Telling from a reply's `usage` that the server cut the prompt, as Ollama does in silence."""

import json
import re
from collections import deque
from os.path import commonprefix
from typing import Any

from groundbook.llm.errors import TooLong

# No context is this small. Such a count is a placeholder, or all that a cache left to read.
_LEAST_CONTEXT = 256
_REMEMBERED = 8
# A tokenizer may make one token of a long rule or of deep indentation.
_REPEATS = re.compile(r"(\W|_|\\[nt])\1+")
_CACHED = (
    *("cached_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"),
    *("cache_write_tokens", "prompt_cache_hit_tokens", "cache_n"),
)


class Meter:
    def __init__(self) -> None:
        self._taken: deque[str] = deque(maxlen=_REMEMBERED)

    def require_whole(self, prompt: str, data: str, body: bytes) -> None:
        """Raises `TooLong` if the server counts far fewer tokens than it was sent."""
        sent = prompt + data
        counted, cached = _counts(body)
        usual = _usual_tokens(sent)
        # Cached tokens are within the count on most servers, and beside it on some.
        most = counted + (cached or 0)
        if counted and most >= _LEAST_CONTEXT:
            is_full = _fills_a_context(counted) and most < usual * 0.9
            is_far_below = most < usual / 2
            if is_far_below and cached is None:
                is_far_below = most < _usual_tokens(self._unseen(prompt, sent)) / 2
            if is_full or is_far_below:
                raise TooLong(
                    f"The model's server read only {counted:,} tokens of about {usual:,.0f}, so it"
                    " cut the request short. Send less, or give the model a longer context; for"
                    " Ollama, set OLLAMA_CONTEXT_LENGTH on its server."
                )
        self._taken.append(sent)

    def _unseen(self, prompt: str, sent: str) -> str:
        """A server that says nothing of its cache may count only what it had not seen before."""
        pairs = ([sent, earlier] for earlier in [prompt, *self._taken.copy()])
        return sent[max(len(commonprefix(pair)) for pair in pairs) :]  # noqa: RUF071


def _usual_tokens(text: str) -> float:
    """On the low side: four characters of ASCII to a token, or two and a half of Hangul."""
    text = _REPEATS.sub(r"\1", text)
    plain = len(text.encode("ascii", "ignore"))
    return plain / 4 + (len(text) - plain) / 2.5


def _fills_a_context(tokens: int) -> bool:
    """A power of two, give or take the few tokens that a server keeps or reserves."""
    return tokens > 2000 and any(near.bit_count() == 1 for near in range(tokens - 4, tokens + 2))


def _counts(body: bytes) -> tuple[int, int | None]:
    """The prompt's tokens, or 0; and those of a cache, if the server speaks of one."""
    try:
        said = json.loads(body)
    except (ValueError, RecursionError):
        return 0, None
    usage = _object(said, "usage")
    details = usage | _object(usage, "prompt_tokens_details") | _object(said, "timings")
    numbers = {name: int(count) for name, count in details.items() if _is_count(count)}
    cached = [numbers[name] for name in _CACHED if name in numbers]
    counted = numbers.get("prompt_tokens") or numbers.get("input_tokens", 0)
    return counted, sum(set(cached)) if cached else None  # One count may stand under two names.


def _is_count(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < 1e12


def _object(holder: object, name: str) -> dict[str, Any]:
    inner = holder.get(name) if isinstance(holder, dict) else None
    return inner if isinstance(inner, dict) else {}
