"""Means with confidence intervals."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

_Z = 1.96


class Estimate(NamedTuple):
    """A mean with its 95% confidence interval."""

    mean: float
    low: float
    high: float
    samples: int


def rate(wins: Sequence[float]) -> Estimate:
    return proportion(fsum(wins), len(wins))


def proportion(hits: float, count: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1 and with few games."""
    mean = hits / count
    pull = _Z**2 / count
    centre = (mean + pull / 2) / (1 + pull)
    reach = sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return Estimate(mean, max(centre - reach, 0), min(centre + reach, 1), count)


def average(values: Sequence[float]) -> Estimate:
    mean = fmean(values)
    reach = _Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return Estimate(mean, mean - reach, mean + reach, len(values))
