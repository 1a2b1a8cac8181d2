"""Computer players."""

from dataclasses import replace
from enum import StrEnum
from random import Random

from tutor.coach.advice import A_SECOND, Coach
from tutor.coach.budget import Budget
from tutor.engine.game import M, S


class Level(StrEnum):
    EASY = "easy"
    """Plays any turn, but one that ends the game without winning it."""
    MEDIUM = "medium"
    """Plays out a handful of games, so it sees the obvious and misses the rest."""
    HARD = "hard"
    """Plays the coach's best turn."""


_A_GLANCE = 3
"""Games that the medium player plays out for each turn."""
_A_LONG_LOOK = 15
"""And the hard player, where many games must be played and must repeat exactly."""


def choose(
    coach: Coach[S, M],
    view: S,
    player: int,
    level: Level,
    budget: Budget = A_SECOND,
    *,
    steady: bool = False,
) -> tuple[M, ...]:
    """A whole turn, to be played move by move. Give each turn of a game its own seed.

    With `steady`, the hard player too does a fixed amount of work, and ignores the clock.
    """
    rng = Random(budget.seed)
    turns = coach.turns(view, player)
    if len(turns) == 1:
        return turns[0]
    if level is Level.EASY:
        world = coach.game.sample(view, rng)
        ends = [coach.strategy.outcome(coach.strategy.after(world, player, t)) for t in turns]
        worths = [end[player] if end else 1 for end in ends]
        best = [turn for turn, worth in zip(turns, worths, strict=True) if worth == max(worths)]
        return rng.choice(best)
    if level is Level.MEDIUM:
        budget = replace(budget, work=_A_GLANCE * len(turns))
    elif steady:
        budget = replace(budget, work=_A_LONG_LOOK * len(turns))
    choices = coach.rank(view, player, budget)
    if choices[0].share:
        return rng.choices(choices, [choice.share or 0 for choice in choices])[0].moves
    return choices[0].moves
