import time
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundbook.readers.rows.dates import settled
from groundbook.readers.rows.row import Row
from groundbook.readers.rows.values import (
    as_boolean,
    as_date,
    as_integer,
    as_list,
    as_moment,
    as_number,
    as_text,
)


@pytest.fixture
def seoul(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "KST-9")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("read", "value", "expected"),
    [
        (as_text, 12.0, "12"),
        (as_text, 0.00001, "0.00001"),
        (as_text, " 007 ", "007"),
        (as_text, datetime(2026, 12, 1), "2026-12-01"),
        (as_integer, "1,200", 1200),
        (as_integer, " 3 ", 3),
        (as_integer, 3.0, 3),
        (as_integer, "3.0", 3),
        (as_integer, "１２", 12),
        (as_number, 0.1, Decimal("0.1")),
        (as_number, "−1,200.5", Decimal("-1200.5")),
        (as_number, "85%", Decimal("0.85")),
        (as_number, "1e-3", Decimal("0.001")),
        (as_list, "a; b|c\nd, e;", ["a", "b", "c", "d", "e"]),
        (as_list, '["a, b", 3, 1.10]', ["a, b", "3", "1.10"]),
        (as_list, "[deck:1]; [deck:2]", ["[deck:1]", "[deck:2]"]),
        (as_list, ["a;b", None, 2.0], ["a;b", "2"]),
        (as_list, 3, ["3"]),
        (as_list, "", []),
    ],
)
def test_accepted(read, value, expected):
    assert read(value) == expected


def test_commas_may_belong_to_an_item():
    assert as_list("well, yes; no", commas=False) == ["well, yes", "no"]


def test_yes_and_no():
    for value in (True, 1, 1.0, "Y", "TRUE", "Yes.", "예", "네", "O", "○", "Ｏ", "✔️"):
        assert as_boolean(value) is True
    for value in (False, 0, "n", "False", " No ", "아니오", "아니요.", "X", "×"):
        assert as_boolean(value) is False


@pytest.mark.parametrize(
    ("read", "values", "cause"),
    [
        (as_text, [[1], {"a": 1}, None], "not text"),
        (as_integer, [3.5, "3.5", True, "2²", "1,5", "1_0", "3-5", "100%", ""], "whole number"),
        (as_integer, ["1.000", "1.200"], "thousands"),
        (as_number, ["1,5", "0,500", "1.234,5"], "comma"),
        (as_number, [float("nan"), "inf", "1e999999", True, date(2026, 1, 2)], "not a number"),
        (as_boolean, ["maybe", "", 2, "yes and no", "△"], "neither yes nor no"),
        (as_date, ["01/02/2026", "1.2.2026"], "write 2026-02-01 or 2026-01-02"),
        (as_date, ["26-12-01", "Dec 2026", "12월 1일", 46357, True], "four-digit year"),
        (as_date, ["2026-02-30", "13/13/2026", "2026-13-01T00:00:00"], "calendar"),
        (as_moment, ["2026-12-01 25:00", "2026-12-01 9:00 CST", "2026-12-01 3"], "time"),
        (as_moment, ["2026-12-01 오전 15:00"], "time"),
        (as_list, ["['a', 'b']", '["a", "b"'], "not a JSON list"),
        (as_list, [[["a"]], {"a": 1}], "not text"),
    ],
)
def test_refused_with_the_cause(read, values, cause):
    for value in values:
        with pytest.raises(ValueError, match=cause):
            read(value)


@pytest.mark.parametrize(
    "value",
    [
        *("2026-12-01", "2026. 12. 1.", "2026.12.01", "2026년 12월 1일", "2026/12/01"),
        *("2026년 12월 1일 화요일", "2026. 12. 1.(화)", "Dec 1, 2026", "1 December 2026"),
        *("Tuesday, December 1st, 2026", "01-Dec-2026", "20261201", "2026-12-01T23:00-08:00"),
        *(20261201, date(2026, 12, 1), datetime(2026, 12, 1, 9)),
    ],
)
def test_dates(value):
    assert as_date(value) == date(2026, 12, 1)


def test_day_and_month_in_either_order_when_only_one_fits():
    assert as_date("25/12/2026") == as_date("12/25/2026") == date(2026, 12, 25)


@pytest.mark.parametrize(
    "value",
    [
        *("2026-12-01T06:00:00Z", "2026-12-01T15:00:00+09:00", "2026-12-01 15:00:00.000+09"),
        *("2026-12-01 15:00", "2026. 12. 1. 오후 3:00", "2026년 12월 1일 (화) 오후 3시"),
        *("2026년 12월 1일 15시 0분 0초", "Dec 1, 2026, 3:00\u202fPM", "2026/12/01 3pm KST"),
        *("Tue, 01 Dec 2026 06:00:00 GMT", "2026-12-01 01:00 -0500", "2026-12-01 15:00 UTC+9"),
        *(1796104800, 1796104800.0, 1796104800000, "1796104800", datetime(2026, 12, 1, 15)),
    ],
)
def test_moments(value, seoul):
    assert as_moment(value) == datetime(2026, 12, 1, 6, tzinfo=UTC)


def test_twelve_o_clock(seoul):
    assert as_moment("2026-12-01 오전 12:00") == as_moment("2026-12-01")
    assert as_moment("2026-12-01 12:30 PM").hour == 12


@settings(derandomize=True, deadline=None, database=None)
@given(st.text('0123456789-+.,:/ eTZ%[]"년월일') | st.floats() | st.integers() | st.datetimes())
def test_nothing_but_value_error_escapes(value):
    for read in (as_text, as_integer, as_number, as_boolean, as_date, as_moment, as_list):
        try:
            read(value)
        except ValueError as error:
            assert str(error)


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        (["01/12/2026", "13/12/2026"], date(2026, 12, 1)),
        (["1.12.2026 3:00 PM", "12.13.2026"], date(2026, 1, 12)),
        (["Tue 01/12/2026", None, "2026-12-13", "13/12/2026"], date(2026, 12, 1)),
        (["01/12/2026", "13/12/2026", "12/13/2026"], None),
        (["01/12/2026", "02/12/2026"], None),
    ],
)
def test_a_column_settles_the_order_of_day_and_month(column, expected):
    rows = [Row("", {"on": cell, "note": cell, "to": "25/12/2026"}) for cell in column]
    first, *rest = settled(rows, ["on", "to"])
    assert (first.values["note"], len(rest)) == (column[0], len(column) - 1)
    if expected:
        assert as_date(first.values["on"]) == expected
    else:
        with pytest.raises(ValueError, match="day/month or month/day"):
            as_date(first.values["on"])
