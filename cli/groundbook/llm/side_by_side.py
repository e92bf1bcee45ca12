"""Running requests to one endpoint side by side, and slowing down when it asks for that."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Generic, TypeVar

from groundbook.errors import notices
from groundbook.llm.errors import BadReply, RateLimited, TimedOut
from groundbook.llm.failures import LONGEST_PAUSE

Tag = TypeVar("Tag")
T = TypeVar("T")
_PULSE_SECONDS = 1.0
# Pauses that double from a second outlast any limit for the minute by the seventh.
_MOST_PAUSES = 7


@dataclass
class _Request(Generic[Tag, T]):
    tag: Tag
    send: Callable[[], T]
    pause_when_sent: int = 0


class SideBySide(Generic[Tag, T]):
    """At most `width` requests at a time, in the order in which they were added.

        requests = SideBySide(model.width, pulse)
        for page, reply in requests.outcomes((page, partial(ask, page)) for page in pages):
            ...  # `reply` may be a BadReply, and more may be added here.

    Only `send` runs in another thread, so the loop's body may use the database. `pulse` is called
    before each request and every second meanwhile, and may raise to abandon them all.
    """

    def __init__(self, width: int, pulse: Callable[[], object] = lambda: None) -> None:
        self._most, self._pulse = width, pulse
        self._width = float(width)
        self._waiting: deque[_Request[Tag, T]] = deque()
        self._ended: SimpleQueue[tuple[_Request[Tag, T], T | Exception]] = SimpleQueue()
        self._under_way = 0
        self._pauses = self._fruitless_pauses = 0
        self._resume_at = 0.0
        self._fatal: Exception | None = None

    def add(self, tag: Tag, send: Callable[[], T], *, is_next: bool = False) -> None:
        self._waiting.insert(0 if is_next else len(self._waiting), _Request(tag, send))

    def stop(self, error: Exception) -> None:
        """Send no more. Replies under way are paid for, so they come before the error is raised."""
        self._fatal = self._fatal or error

    def outcomes(
        self, more: Iterable[tuple[Tag, Callable[[], T]]] = ()
    ) -> Iterator[tuple[Tag, T | BadReply]]:
        """Each request's tag and outcome, as it ends. `more` is read only as there is room."""
        rest = iter(more)
        while True:
            self._fill(rest)
            if not self._under_way and self._fatal:
                raise self._fatal
            if not self._under_way and not self._waiting:
                return
            pause = self._resume_at - time.monotonic()
            is_pausing = self._waiting and not self._under_way
            try:
                request, outcome = self._ended.get(
                    timeout=min(max(pause, 0), _PULSE_SECONDS) if is_pausing else _PULSE_SECONDS
                )
            except Empty:
                self._pulse()
                continue
            self._under_way -= 1
            if isinstance(outcome, RateLimited):
                self._back_off(request, outcome)
            elif isinstance(outcome, TimedOut):
                # A server with one slot keeps the others waiting, and their time runs meanwhile.
                self._width = max(self._width / 2, 1)
                yield request.tag, outcome
            elif isinstance(outcome, Exception) and not isinstance(outcome, BadReply):
                self.stop(outcome)
            else:
                self._fruitless_pauses = 0
                self._width = min(self._width + 1 / self._width, self._most)
                yield request.tag, outcome

    def _fill(self, rest: Iterator[tuple[Tag, Callable[[], T]]]) -> None:
        while self._under_way < int(self._width) and not self._fatal:
            if not self._waiting and (further := next(rest, None)):
                self.add(*further)
            if not self._waiting or time.monotonic() < self._resume_at:
                return
            self._pulse()
            request = self._waiting.popleft()
            request.pause_when_sent = self._pauses
            self._under_way += 1
            # A daemon, where an executor's thread would hold up Ctrl-C until its reply came.
            Thread(target=self._send, args=[request], daemon=True).start()

    def _send(self, request: _Request[Tag, T]) -> None:
        try:
            self._ended.put((request, request.send()))
        except Exception as error:
            self._ended.put((request, error))

    def _back_off(self, request: _Request[Tag, T], refusal: RateLimited) -> None:
        self._waiting.appendleft(request)
        if request.pause_when_sent < self._pauses:
            return  # It was sent before the latest pause, which has answered for it.
        seconds = 2.0**self._fruitless_pauses if refusal.seconds is None else refusal.seconds
        if self._fruitless_pauses >= _MOST_PAUSES or seconds > LONGEST_PAUSE:
            self.stop(refusal)
            return
        self._pauses += 1
        self._fruitless_pauses += 1
        self._width = max(self._width / 2, 1)
        self._resume_at = time.monotonic() + seconds
        if seconds >= _PULSE_SECONDS:
            notices.info(f"The model's rate limit is reached. Going on in {seconds:.0f} s.")
