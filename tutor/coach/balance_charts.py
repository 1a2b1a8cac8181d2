"""A balance report as HTML, for a page or a notebook cell."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.coach.estimates import Estimate, rate
from tutor.language import listed

if TYPE_CHECKING:
    from tutor.coach.balance import Balance

_BARS = 12
_SURE = 1.5
"""Error bars. By luck alone, one bar in twenty misses an even share, so a finding takes more."""
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
)


class _Bar(NamedTuple):
    label: str
    share: Estimate


def as_html(report: "Balance") -> str:
    fair = 1 / len(report.seats)
    return _TEMPLATES.get_template("balance_charts.html").render(
        report=report,
        fair=fair,
        favoured=_clear_of(fair, report.seats, 1),
        strong=_clear_of(fair, report.pieces, 1),
        weak=_clear_of(fair, report.pieces, -1),
        listed=listed,
        scores=_histogram(report.score_counts),
        lengths=_histogram(report.length_counts),
    )


def _clear_of(fair: float, rates: Mapping[str, Estimate], side: int) -> list[str]:
    """Those well above an even share (side 1) or well below it (side -1)."""
    return [
        name
        for name, wins in rates.items()
        if side * (wins.mean - fair)
        > _SURE * abs(wins.mean - (wins.low if side > 0 else wins.high))
    ]


def _histogram(counts: Mapping[int, int]) -> list[_Bar]:
    """The share of values in each of a few equal, round ranges."""
    least = ceil((max(counts) - min(counts) + 1) / _BARS)
    step = next(s * 10**p for p in range(least) for s in (1, 2, 5) if s * 10**p >= least)
    bins = Counter[int]()
    for value, count in counts.items():
        bins[value // step * step] += count
    return [
        _Bar(
            f"{low} to {low + step - 1}" if step > 1 else str(low),
            rate([1] * bins[low] + [0] * (bins.total() - bins[low])),
        )
        for low in range(min(bins), max(bins) + 1, step)
    ]
