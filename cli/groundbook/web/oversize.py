"""Waitress, made to let the site itself refuse a request that is too large to keep.

Its own refusal is plain English, and it hangs up while the browser still sends, so few even see
that. Here the site gets the headers at once, and the body is read and thrown away.
"""

from typing import Any

from waitress import server
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.utilities import RequestEntityTooLarge


class _Parser(HTTPRequestParser):
    def __init__(self, channel: "_Channel") -> None:
        super().__init__(channel.adj)
        self._channel = channel

    def received(self, data: bytes) -> int:
        if skipped := min(self._channel.unwanted, len(data)):
            self._channel.unwanted -= skipped
            self.empty = self.completed = True
            return skipped
        consumed = super().received(data)
        if isinstance(self.error, RequestEntityTooLarge) and not self.chunked:
            self.error = self.body_rcv = None
            self.expect_continue = False
            self.headers = {**self.headers, "CONNECTION": "keep-alive"}
            self._channel.unwanted = self.content_length
        return consumed


class _Channel(HTTPChannel):
    unwanted = 0  # bytes of a refused body that are still to come

    def parser_class(self, _: object) -> _Parser:  # type: ignore[override]
        return _Parser(self)


def create_server(app: Any, **adjustments: Any) -> Any:
    listeners: dict[int, Any] = {}
    made = server.create_server(app, map=listeners, **adjustments)
    for listener in listeners.values():
        if isinstance(listener, server.BaseWSGIServer):
            listener.channel_class = _Channel
    return made
