"""Vega-Lite charts as inline SVG. Their colours are CSS variables, and follow the theme."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import vl_convert
from markupsafe import Markup

from groundbook.database.session import Record
from groundbook.report.numbers import number, percent

Spec = dict[str, Any]
LAYERS = ("source", "knowledge", "context", "procedure", "action", "evaluation", "unmapped")
_PHONE = 300
_LINE = 14
_PERCENT = {
    "type": "quantitative",
    "scale": {"domain": [0, 1]},
    "axis": {"format": "%", "values": [0, 0.25, 0.5, 0.75, 1]},
}
_NAMES = {"type": "nominal", "sort": None, "axis": {"labelColor": "var(--ink)", "domain": False}}
_LABEL = {"type": "text", "align": "left", "dx": 6}
_CONFIG = {
    "aria": False,
    "background": None,
    "font": "sans-serif",
    "view": {"stroke": None},
    "text": {"color": "var(--ink)", "fontSize": 12},
    "legend": {"disable": True},
    "axis": {
        **dict.fromkeys(("domainColor", "gridColor"), "var(--line)"),
        **{"labelColor": "var(--soft)", "labelFontSize": 12, "labelLimit": 110, "labelPadding": 8},
        **{"ticks": False, "title": None},
    },
}


def by_day(days: Sequence[Record]) -> Markup:
    values = [{"day": row["day"].isoformat(), "rs": row["rs"], "eu": row["eu"]} for row in days]
    axis = {"labelAngle": 0, "labelOverlap": "greedy", "labelSeparation": 14}
    dots = [100, 35] if len(days) < 30 else [16, 6]
    sizes = {"field": "key", "type": "nominal", "scale": {"domain": ["rs", "eu"], "range": dots}}
    if len({row["day"].year for row in days}) == 1:
        axis["labelExpr"] = "slice(datum.value, 5)"
    return _drawn(
        {
            "data": {"values": values},
            "transform": [{"fold": ["rs", "eu"]}],
            "height": 190,
            "layer": [
                {"mark": "line"},
                # Two sizes, so that neither hides the other where they are equal.
                {"mark": {"type": "circle", "opacity": 1}, "encoding": {"size": sizes}},
            ],
            "encoding": {
                "x": {"field": "day", "type": "ordinal", "axis": axis},
                "y": {"field": "value", **_PERCENT},
                "color": _colours("key", ["rs", "eu"]),
            },
        }
    )


def paired(
    rows: Sequence[Record], column: str, shares: Sequence[str], names: Mapping[str | None, str]
) -> Markup:
    """A bar for each of `shares`, for each row. `names` spells out values of `column`."""
    values = [
        {
            "name": names.get(row[column], row[column]),
            "key": share,
            "end": row[share] or 0,
            "said": percent(row[share]),
        }
        for row in rows
        for share in shares
    ]
    return _drawn(
        {
            "data": {"values": values},
            "height": max(140, 44 * len(rows)),
            "encoding": {
                "y": {"field": "name", **_NAMES, "scale": {"paddingInner": 0.3}},
                "yOffset": {"field": "key", "sort": None},
                "x": {"field": "end", **_PERCENT, "axis": {"format": "%", "values": [0, 0.5, 1]}},
            },
            "layer": [
                {"mark": "bar", "encoding": {"color": _colours("key", shares)}},
                {"mark": _LABEL, "encoding": {"text": {"field": "said"}}},
            ],
        }
    )


def differences(rows: Sequence[Record], names: Mapping[str, str]) -> Markup:
    tones = {"better": "good", "worse": "bad", "unclear": "soft"}
    values = [
        _interval(row, names[row["metric"]], row["difference"], tones[row["outcome"]])
        for row in rows
    ]
    reach = max(abs(row[end]) for row in rows for end in ("low", "high"))
    axis = {"type": "quantitative", "scale": {"domain": [-reach, reach]}, "axis": {"tickCount": 5}}
    zero = {"mark": {"type": "rule", "color": "var(--ink)"}, "encoding": {"x": {"datum": 0}}}
    return _intervals(values, axis, zero)


def estimates(rows: Sequence[Record], no_cohort: str) -> Markup:
    values = [_interval(row, row["cohort"] or no_cohort, row["estimate"], "rs") for row in rows]
    return _intervals(values, _PERCENT | {"axis": {"format": "%", "values": [0, 0.5, 1]}})


def _interval(row: Record, name: str, point: float, tone: str) -> Spec:
    return {"name": name, "point": point, "low": row["low"], "high": row["high"], "tone": tone}


def _intervals(values: Sequence[Spec], axis: Spec, *under: Spec) -> Markup:
    shared = {
        "y": {"field": "name", **_NAMES},
        "color": _colours("tone", sorted({each["tone"] for each in values})),
    }
    line = {"x": {"field": "low", **axis}, "x2": {"field": "high"}}
    dot = {"x": {"field": "point", **axis}}
    return _drawn(
        {
            "data": {"values": values},
            "height": max(60, 32 * len(values)),
            "layer": [
                {"mark": {"type": "rule", "strokeWidth": 3}, "encoding": shared | line},
                {"mark": {"type": "circle", "size": 90, "opacity": 1}, "encoding": shared | dot},
                *under,
            ],
        }
    )


def funnel(stages: Sequence[Record], names: Mapping[str, str]) -> Markup:
    values = [
        {
            "stage": row["stage"],
            "name": names[row["stage"]],
            "slides": row["slides"],
            "said": number(row["slides"]) + (f" ({percent(row['share'])})" if row["share"] else ""),
        }
        for row in stages
    ]
    return _drawn(
        {
            "data": {"values": values},
            "height": 200,
            "encoding": {
                "y": {"field": "name", **_NAMES, "scale": {"paddingInner": 0.35}},
                "x": {"field": "slides", "type": "quantitative", "axis": None},
            },
            "layer": [
                {
                    "mark": {"type": "bar", "cornerRadiusEnd": 3},
                    "encoding": {"color": _colours("stage", [row["stage"] for row in stages])},
                },
                {
                    "mark": _LABEL,
                    "encoding": {"text": {"field": "said"}},
                },
            ],
        }
    )


def bands(rows: Sequence[Record]) -> Markup:
    values = [
        {
            "source": row["source"],
            "start": row["slide_from"] - 0.5,
            "end": row["slide_to"] + 0.5,
            "layer": row["layer"] or "unmapped",
        }
        for row in rows
    ]
    # Each name stands above its band, where it has the chart's whole width.
    lines = {row["source"]: _wrapped(row["source"]) for row in rows}
    names = [{"source": source, "lines": own} for source, own in lines.items()]
    above = {"expr": f"{_LINE // 2 - 3} - {_LINE} * (length(datum.lines) + 0.5)"}
    return _drawn(
        {
            "height": {"step": 26 + _LINE * max(map(len, lines.values()), default=1)},
            "encoding": {"y": {"field": "source", **_NAMES, "axis": None}},
            "layer": [
                {
                    "data": {"values": values},
                    "mark": {"type": "bar", "cornerRadius": 2, "size": 14},
                    "encoding": {
                        "x": {
                            "field": "start",
                            "type": "quantitative",
                            "scale": {"zero": False, "nice": False},
                            "axis": {"format": "d", "tickMinStep": 1, "tickCount": 6},
                        },
                        "x2": {"field": "end"},
                        "color": _colours("layer", LAYERS),
                    },
                },
                {
                    "data": {"values": names},
                    "mark": _LABEL | {"x": 0, "dx": 0, "dy": above, "lineHeight": _LINE},
                    "encoding": {"text": {"field": "lines"}},
                },
            ],
        },
        width=1020,
    )


def _wrapped(name: str) -> list[str]:
    """In lines that fit a phone. Hangul is twice as wide as Latin."""
    return textwrap.wrap(name, 44 if name.isascii() else 24) or [name]


def _colours(field: str, names: Sequence[str]) -> Spec:
    scale = {"domain": list(names), "range": [f"var(--{name})" for name in names]}
    return {"field": field, "type": "nominal", "scale": scale}


def _drawn(spec: Spec, width: int = 490) -> Markup:
    """Drawn for a desk and for a phone, since a drawing that is merely scaled has tiny labels."""
    shared = {"config": _CONFIG, "autosize": {"type": "fit-x", "contains": "padding"}}
    desk, phone = (
        # Vega escapes the text that it draws.
        Markup(vl_convert.vegalite_to_svg(spec | shared | {"width": pixels}))
        for pixels in (width, _PHONE)
    )
    return Markup('<div class="desk">{}</div><div class="phone">{}</div>').format(desk, phone)
