"""Players to measure the coach against, and matches between them.

A player is a function of (coach, view, player, seconds, rng) that gives the moves to make.
"""

import time
from random import Random

from tutor.coach.budget import Budget
from tutor.coach.players import Level, choose


def random_player(coach, view, player, seconds, rng):
    return [rng.choice(coach.game.moves(view, player))]


def greedy_player(coach, view, player, seconds, rng):
    """Takes a win, avoids a loss, and otherwise makes the turn that leaves it furthest ahead."""
    game, strategy = coach.game, coach.strategy
    world = game.sample(view, rng)
    for other in game.movers(world) - {player}:
        world = strategy.after(world, other, [rng.choice(game.moves(world, other))])

    def lead(turn):
        after = strategy.after(world, player, turn)
        scores, result = game.scores(after), game.result(after)
        worth = result.worth(player) if result else 0.5
        return worth, scores[player] - scores[1 - player], rng.random()

    return max(coach.turns(view, player), key=lead)


def computer(level, work=None):
    def player(coach, view, player, seconds, rng):
        budget = Budget(seconds, work, rng.getrandbits(32), clock=time.process_time)
        return choose(coach, view, player, Level(level), budget)

    return player


def match(coach, ours, theirs, deals, seconds=0):
    """For each deal, our results from both seats, and the processor time that each side took."""
    game = coach.game
    for deal in deals:
        results, spent = [], [0.0, 0.0]
        for seat in (0, 1):
            state, rng = game.deal(deal, {}), Random(deal)
            while movers := game.movers(state):
                mover = min(movers)
                began, player = time.process_time(), ours if mover == seat else theirs
                moves = player(coach, game.view(state, mover), mover, seconds, rng)
                spent[mover != seat] += time.process_time() - began
                state = coach.strategy.after(state, mover, moves)
            results.append(game.result(state).worth(seat))
        yield results, spent
