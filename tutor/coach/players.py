"""Computer players: a ladder of five levels, and two baselines to measure them by."""

from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import assert_never

from tutor.coach.advice import A_SECOND, Coach
from tutor.coach.budget import Budget
from tutor.engine.game import M, S


class Level(StrEnum):
    """From the weakest."""

    EASY = "easy"
    """Plays any turn, but one that ends the game without winning it."""
    EAGER = "eager"
    """Takes the most points now."""
    MEDIUM = "medium"
    """Plays out a handful of games, so it sees the obvious and misses the rest."""
    CAREFUL = "careful"
    """Plays out some dozens."""
    HARD = "hard"
    """Plays the coach's best turn."""


_GLANCE = 3
_LOOK = 12
_LONG_LOOK = 40
"""Games that are played out for each turn: at medium, careful, and a steady hard."""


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
    if rng.random() < coach.strategy.careless_rates.get(level, 0):
        level = Level.EASY
    match level:
        case Level.EASY:
            return _any_but_a_loss(coach, view, player, rng)
        case Level.EAGER:
            return greedy_turn(coach, view, player, rng)
        case Level.MEDIUM:
            budget = replace(budget, work=_GLANCE * len(turns))
        case Level.CAREFUL:
            budget = replace(budget, work=_LOOK * len(turns))
        case Level.HARD:
            budget = replace(budget, work=_LONG_LOOK * len(turns)) if steady else budget
        case _:
            assert_never(level)
    choices = coach.rank(view, player, budget)
    if choices[0].share:
        return rng.choices(choices, [choice.share or 0 for choice in choices])[0].moves
    return choices[0].moves


def random_move(coach: Coach[S, M], view: S, player: int, rng: Random) -> tuple[M, ...]:
    return (rng.choice(coach.game.moves(view, player)),)


def greedy_turn(coach: Coach[S, M], view: S, player: int, rng: Random) -> tuple[M, ...]:
    """Takes a win, avoids a loss, and otherwise makes the turn that leaves it furthest ahead."""
    game, strategy = coach.game, coach.strategy
    world = game.sample(view, rng)
    for other in game.movers(world) - {player}:
        world = strategy.after(world, other, [rng.choice(game.moves(world, other))])

    def standing(turn: tuple[M, ...]) -> tuple[float, int, float]:
        after = strategy.after(world, player, turn)
        result = game.result(after)
        return result.worth(player) if result else 0.5, strategy.lead(after, player), rng.random()

    return max(coach.turns(view, player), key=standing)


def _any_but_a_loss(coach: Coach[S, M], view: S, player: int, rng: Random) -> tuple[M, ...]:
    world, worths = coach.game.sample(view, rng), {}
    for turn in coach.turns(view, player):
        result = coach.game.result(coach.strategy.after(world, player, turn))
        worths[turn] = result.worth(player) if result else 1
    best = max(worths.values())
    return rng.choice([turn for turn, worth in worths.items() if worth == best])
