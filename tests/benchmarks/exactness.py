"""How exact is the coach near the end? Run `python -m tests.benchmarks.exactness [DEALS]`."""

import sys
import time
from statistics import fmean

from tests.games.pyramid.coach.test_solver import COACH, deals, round_start, wins_after
from tutor.coach.budget import Budget
from tutor.coach.players import Level, choose
from tutor.engine.events import Onlooker
from tutor.games.pyramid.rules import game


def round_5(count):
    """Forced wins are found by a plain search through the rules, over every deal that fits."""
    forced = found = 0
    for seed in range(count):
        for player in (0, 1):
            view = game.view(round_start(seed, 5), player)
            worlds = deals(view)
            wins = [move for move in game.moves(view, player) if wins_after(worlds, player, move)]
            best = COACH.rank(view, player, Budget(0))[0]
            played = choose(COACH, view, player, Level.HARD, Budget(0))[0]
            forced += bool(wins)
            found += best.exact and best.win == 1 and played in wins
    print(f"Round 5, with no time: {found} of {forced} forced wins proved and played.")


def round_4(count):
    losses, exact = [], 0
    for seed in range(count):
        view = game.view(round_start(seed, 4), Onlooker.OPEN_HANDS)
        solved = {choice.moves: choice.win for choice in COACH.solve(view, 0)}
        best = COACH.rank(view, 0, Budget(1, clock=time.process_time))[0]
        losses.append(max(solved.values()) - solved[best.moves])
        exact += best.exact
    print(f"Round 4, open hands: a second's advice loses {100 * fmean(losses):.2f} points.")
    print(f"It solved {exact} of the {count} positions.")


if __name__ == "__main__":
    size = int(sys.argv[1]) if sys.argv[1:] else 100
    round_5(size)
    round_4(size)
