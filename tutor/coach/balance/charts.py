"""What the templates of a report and a sweep draw their charts with."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from tutor.coach.estimates import Estimate, proportion
from tutor.language import number, percent, pgettext

_BARS = 12


def draw(template: str, **values: object) -> str:
    from tutor.pictures.markup import (
        render,
    )  # Late, as a script that shows no chart needs no Jinja.

    tools = {"histogram": histogram, "interval": interval, "give_or_take": give_or_take}
    return render(Path(__file__).with_name(template), **tools, **values)


def interval(share: Estimate) -> str:
    return f"({number(round(100 * share.low))}–{percent(share.high)})"


@dataclass(frozen=True)
class Figure:
    """An estimate as it is written."""

    value: str
    margin: str

    def __str__(self) -> str:
        return f"{self.value} {self.margin}"


def with_interval(share: Estimate) -> Figure:
    return Figure(percent(share.mean), interval(share))


def give_or_take(mean: Estimate) -> Figure:
    return Figure(number(mean.mean, "0.0"), f"± {number(mean.high - mean.mean, '0.0')}")


def histogram(counts: Mapping[int, int]) -> dict[str, Estimate]:
    """The share of values in each of a few equal, round ranges."""
    least = ceil((max(counts) - min(counts) + 1) / _BARS)
    step = next(s * 10**p for p in range(least) for s in (1, 2, 5) if s * 10**p >= least)
    bins = Counter[int]()
    for value, count in counts.items():
        bins[value // step * step] += count
    return {
        _range(low, low + step - 1): proportion(bins[low], bins.total())
        for low in range(min(bins), max(bins) + 1, step)
    }


def _range(low: int, high: int) -> str:
    if low == high:
        return number(low)
    return pgettext("a range of numbers", "{low} to {high}", low=number(low), high=number(high))
