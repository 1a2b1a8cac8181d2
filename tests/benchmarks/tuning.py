"""Tunes the pyramid playouts' weights. Run `python -m tests.benchmarks.tuning [STEPS]`.

It is SPSA: each step plays two jolted sets of weights against each other, and moves towards the
winner. Copy what it prints into `Weights`.
"""

import sys
from math import tanh
from random import Random
from statistics import fmean

from tutor.games.pyramid.coach.card_worth import WEIGHTS, Weights
from tutor.games.pyramid.coach.playout import Playout
from tutor.games.pyramid.rules import game

JOLTS = Weights(0, 0.15, 0.3, 0.2, 6, 6, 0.8, 3, 0.3, 0.3, 4, 0.2, 0.2)
DEALS_A_STEP = 40


def edge(ours, theirs, deals):
    """From -1 to 1: how much better our weights do, over these deals from both seats."""
    leads = []
    for deal in deals:
        start = game.deal(deal, {})
        leads.append(Playout(start, Random(deal), (ours, theirs)).finish())
        leads.append(-Playout(start, Random(deal), (theirs, ours)).finish())
    return fmean(tanh(lead / 15) for lead in leads)


def main(steps=1500):
    weights, rng = WEIGHTS, Random(0)
    for step in range(steps):
        jolts = [rng.choice((-1, 1)) * jolt for jolt in JOLTS]
        up, down = (
            Weights(*(weight + way * jolt for weight, jolt in zip(weights, jolts, strict=True)))
            for way in (1, -1)
        )
        first = 10**6 + step * DEALS_A_STEP
        gain = edge(up, down, range(first, first + DEALS_A_STEP)) * (1.05 - step / steps)
        weights = Weights(
            *(weight + 0.6 * gain * jolt for weight, jolt in zip(weights, jolts, strict=True))
        )
    print(Weights(*(round(weight, 2) for weight in weights)))
    print(
        f"They score {(1 + edge(weights, WEIGHTS, range(2000))) / 2:.1%} against the present ones."
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
