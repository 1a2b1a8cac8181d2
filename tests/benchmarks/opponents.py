"""Players to measure the coach against, and matches between them.

A player is a function of (coach, timeline, player, seconds, rng) that gives the moves to make. It
looks only at that player's view.
"""

import time
from random import Random

from tutor.coach import players
from tutor.coach.budget import Budget
from tutor.engine.timeline import Timeline


def baseline(choose):
    def player(coach, line, seat, seconds, rng):
        return choose(coach, coach.game.view(line.state, seat), seat, rng)

    return player


random_player, greedy_player = baseline(players.random_move), baseline(players.greedy_turn)


def computer(level):
    def player(coach, line, seat, seconds, rng):
        budget = Budget(seconds, seed=rng.getrandbits(32), clock=time.process_time)
        return players.choose(
            coach, coach.game.view(line.state, seat), seat, players.Level(level), budget
        )

    return player


def match(coach, ours, theirs, deals, seconds=0):
    """For each deal, our results from both seats, and the processor time that each side took.

    The opponent's time for a choice is set so that, over the match, it uses as much as we do.
    """
    game, totals = coach.game, [0.0, 0.0]
    for deal in deals:
        results, before = [], list(totals)
        for seat in (0, 1):
            line, rng = Timeline.begin(game, game.deal(deal, {})), Random(deal)
            while movers := game.movers(line.state):
                mover = min(movers)
                side = int(mover != seat)
                owed = min(max((totals[0] - totals[1]) / 10, -seconds / 2), 4 * seconds)
                player, allowed = (theirs, seconds + owed) if side else (ours, seconds)
                began = _clock(player)
                moves = player(coach, line, mover, allowed, rng)
                totals[side] += _clock(player) - began
                for move in moves:
                    line = line.play(mover, move)
            results.append(game.result(line.state).worth(seat))
        yield results, [now - then for now, then in zip(totals, before, strict=True)]


def _clock(player):
    """A player in another process keeps its own."""
    return player.spent if hasattr(player, "spent") else time.process_time()
