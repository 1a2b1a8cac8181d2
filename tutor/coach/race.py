"""Estimates by Monte Carlo search over the states that fit a view.

Every turn is tried in the same sampled states with the same luck, so that a difference between two
is seldom chance. As the budget runs down, the weaker turns drop out (sequential halving).
"""

from collections.abc import Collection, Sequence
from math import ceil
from random import Random
from statistics import fmean

from tutor.coach.budget import Meter
from tutor.coach.strategy import Strategy
from tutor.engine.game import M, S

_FINALISTS = 2
_LAST_DROP = 0.8
"""The share of the budget by which only the finalists are left."""
_FIRST_DROP = 0.2
"""The share of the least number of playouts that every turn gets."""


def race(
    strategy: Strategy[S, M],
    view: S,
    player: int,
    turns: Sequence[tuple[M, ...]],
    meter: Meter,
    keep: Collection[tuple[M, ...]] = (),
) -> dict[tuple[M, ...], float]:
    """Each turn's chance of winning, best first. Those in `keep` stay in to the end."""
    rng, luck = Random(meter.budget.seed), Random(0)
    results: dict[tuple[M, ...], list[float]] = {turn: [] for turn in turns}
    running = list(turns)
    began, least = meter.spent(), meter.budget.least
    while True:
        world, seed = strategy.game.sample(view, rng), rng.getrandbits(32)
        for turn in running:
            luck.seed(seed)
            results[turn].append(strategy.playout(world, player, turn, luck)[player])
        meter.work += len(running)
        running.sort(key=lambda turn: -sum(results[turn]))
        rounds = len(results[running[0]])
        used = meter.used() if rounds >= least else meter.spent()
        if used >= 1 and rounds >= least:
            break
        if rounds < _FIRST_DROP * least:
            continue
        progress = 1 if used >= 1 else min((used - began) / (1 - began) / _LAST_DROP, 1)
        stay = ceil(len(turns) * (_FINALISTS / len(turns)) ** progress - 1e-9)
        running = [turn for i, turn in enumerate(running) if i < stay or turn in keep]
    best = results[running[0]]
    wins = {turn: _beside(best, results[turn]) for turn in dict.fromkeys([*running, *turns])}
    return dict(sorted(wins.items(), key=lambda item: -item[1]))


def _beside(best: Sequence[float], own: Sequence[float]) -> float:
    """A turn that dropped out is measured against the best one in the states that both met."""
    return fmean(best) - max(fmean(best[: len(own)]) - fmean(own), 0)
