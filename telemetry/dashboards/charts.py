"""Column charts over time, drawn on the server. Each comes with its figures as a table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from telemetry.dashboards.wording import count_text, duration_text
from telemetry.totals.tallies import Tally

HEIGHT, COLUMN, GAP = 100, 10, 1
# One failure among thousands must still be seen.
LEAST_HEIGHT = 1.5

Trend = Sequence[tuple[str, Tally]]


@dataclass(frozen=True)
class Line:
    label: str
    style: str
    read: Callable[[Tally], Any]


@dataclass(frozen=True)
class Column:
    label: str
    texts: list[str]
    marks: list[tuple[str, int, str, str]]  # style, x, y, height


@dataclass(frozen=True)
class Chart:
    title: str
    lines: Sequence[Line]
    columns: list[Column]
    top: str  # the value at full height; empty if there is nothing to draw

    @property
    def width(self) -> int:
        return COLUMN * len(self.columns)


def outcome_chart(title: str, trend: Trend) -> Chart:
    lines = [
        Line(_("Did not succeed"), "bad", lambda tally: tally.unsuccessful),
        Line(_("Succeeded"), "good", lambda tally: tally.succeeded),
        Line(_("Not finished"), "open", lambda tally: tally.unfinished),
    ]
    return _chart(title, lines, trend, count_text, stacked=True)


def time_chart(title: str, trend: Trend) -> Chart:
    lines = [
        Line("p95", "light", lambda tally: tally.time.p95),
        Line("p50", "dark", lambda tally: tally.time.p50),
    ]
    return _chart(title, lines, trend, duration_text, stacked=False)


def token_chart(trend: Trend) -> Chart:
    lines = [
        Line(_("Input"), "light", lambda tally: tally.input_tokens),
        Line(_("Output"), "dark", lambda tally: tally.output_tokens),
    ]
    return _chart(_("Tokens"), lines, trend, count_text, stacked=True)


def _chart(
    title: str, lines: list[Line], trend: Trend, text: Callable[[Any], str], *, stacked: bool
) -> Chart:
    table = [(label, [line.read(tally) for line in lines]) for label, tally in trend]
    known = [[value or 0 for value in values] for _label, values in table]
    top = max((sum(values) if stacked else max(values) for values in known), default=0)
    columns = []
    for place, (label, values) in enumerate(table):
        marks, floor = [], 0.0
        for line, value in zip(lines, values, strict=True):
            if value:
                height = max(LEAST_HEIGHT, HEIGHT * value / top)
                marks.append(
                    (line.style, place * COLUMN + GAP, f"{HEIGHT - floor - height:.2f}", f"{height:.2f}")
                )
                floor += height if stacked else 0
        columns.append(Column(label, [text(value) for value in values], marks))
    return Chart(title, lines, columns, text(top) if top else "")
