"""A balance report as HTML, for a page or a notebook cell."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.coach.estimates import Estimate, rate

if TYPE_CHECKING:
    from tutor.coach.balance import Balance

_BARS = 12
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
        favoured=[name for name, wins in report.seats.items() if wins.low > fair],
        scores=_histogram(report.score_counts),
        lengths=_histogram(report.length_counts),
    )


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
