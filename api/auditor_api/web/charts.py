"""Where the marks of a chart go, in percent of its width and height."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from auditor.results.scorecards.records import Trend, TrendPoint

# A narrower axis would draw noise as a cliff.
_LEAST_TENTHS = 4


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    point: TrendPoint


@dataclass(frozen=True)
class TrendChart:
    trend: Trend
    dots: list[Dot]
    #: The failed runs, which lie on the axis and off the line.
    failures: list[Dot]
    #: SVG `points` of the line through the values, and of the band of their intervals.
    line: str
    band: str
    #: Each grid line's score, to its height.
    ticks: dict[float, float]
    start: datetime
    end: datetime


def trend_charts(trends: Sequence[Trend]) -> list[TrendChart]:
    """One chart for each generator that has a history, all on the same axes."""
    trends = [trend for trend in trends if len(trend.points) > 1]
    every = [point for trend in trends for point in trend.points]
    if not every:
        return []
    start, end = min(point.at for point in every), max(point.at for point in every)
    tenths = _axis([limit for point in filter(_drawn, every) for limit in _limits(point)] or [0, 1])

    def x(point: TrendPoint) -> float:
        return round(100 * ((point.at - start) / (end - start)), 2) if end > start else 50

    def y(score: float) -> float:
        return round(100 * (tenths[-1] - score * 10) / (tenths[-1] - tenths[0]), 2)

    charts = []
    for trend in trends:
        points = list(filter(_drawn, trend.points))
        failures = [Dot(x(point), 100, point) for point in trend.points if point.state == "failed"]
        dots = [Dot(x(point), y(point.value or 0), point) for point in points]
        upper = [f"{x(point)},{y(_limits(point)[1])}" for point in points]
        lower = [f"{x(point)},{y(_limits(point)[0])}" for point in reversed(points)]
        line, band = " ".join(f"{dot.x},{dot.y}" for dot in dots), " ".join(upper + lower)
        ticks = {tenth / 10: y(tenth / 10) for tenth in tenths}
        charts.append(TrendChart(trend, dots, failures, line, band, ticks, start, end))
    return charts


def _drawn(point: TrendPoint) -> bool:
    return point.value is not None and point.state != "failed"


def _limits(point: TrendPoint) -> tuple[float, float]:
    """A point without an interval could be anywhere."""
    return point.low or 0, 1 if point.high is None else point.high


def _axis(scores: Sequence[float]) -> range:
    """Every second tenth, from below the lowest score to above the highest."""
    low, high = 2 * math.floor(min(scores) * 5), 2 * math.ceil(max(scores) * 5)
    high = min(10, max(high, low + _LEAST_TENTHS))
    return range(min(low, high - _LEAST_TENTHS), high + 1, 2)
