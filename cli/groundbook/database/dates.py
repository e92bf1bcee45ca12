"""Postgres's dates reach further than Python's, and one stored row must not stop every reader."""

from datetime import UTC, date, datetime

import psycopg
from psycopg.abc import AdaptContext, Buffer
from psycopg.adapt import Loader

# A day inside Python's ends, so that a time can still be put into any zone.
_FIRST, _LAST = datetime(1, 1, 2, tzinfo=UTC), datetime(9999, 12, 30, tzinfo=UTC)
_DATE = psycopg.adapters.types["date"].oid


class _Clamping(Loader):
    def __init__(self, oid: int, context: AdaptContext | None = None) -> None:
        super().__init__(oid, context)
        stock = psycopg.adapters.get_loader(oid, self.format)
        assert stock is not None
        self._stock = stock(oid, context)

    def load(self, data: Buffer) -> date:
        try:
            loaded: date = self._stock.load(data)
        except psycopg.DataError:
            is_early = bytes(data).endswith(b"BC") or bytes(data).startswith(b"-")
            end = _FIRST if is_early else _LAST
            return end.date() if self.oid == _DATE else end
        return loaded


def clamp_dates(connection: psycopg.Connection) -> None:
    for name in ("date", "timestamptz"):
        connection.adapters.register_loader(name, _Clamping)
