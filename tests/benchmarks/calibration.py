"""Are the coach's chances true? Run `python -m tests.benchmarks.calibration --help`."""

from argparse import ArgumentParser
from collections import defaultdict
from random import Random
from statistics import fmean, quantiles

from tutor import games
from tutor.coach.budget import Budget

BANDS = ((0.55, 0.65), (0.65, 0.75), (0.75, 0.85), (0.85, 1))


def rated_game(coach, seed):
    """The coach plays itself. Each estimate on the way, with how that player fared."""
    game, playouts = coach.game, coach.strategy.playouts
    state, rated = game.deal(seed, {}), []
    while movers := game.movers(state):
        player = min(movers)
        least = Budget(seconds=0, seed=1000 * seed + len(rated), least=playouts)
        best = coach.rank(game.view(state, player), player, least)[0]
        if not best.exact and len(game.moves(state, player)) > 1:
            rated.append((player, best.win))
        state = coach.strategy.after(state, player, best.moves)
    return [(chance, game.result(state).worth(player)) for player, chance in rated]


def row(played, low, high):
    """A rating of 30% for one player is one of 70% for the other."""
    by_game = defaultdict(list)
    for index, rated in enumerate(played):
        for chance, won in rated:
            chance, won = (chance, won) if chance >= 0.5 else (1 - chance, 1 - won)
            if low <= chance < high:
                by_game[index].append((chance, won))
    groups, rng = list(by_game.values()), Random(0)
    if not groups:
        return "0 | | |"
    # The positions of one game share its result, so whole games are drawn again.
    again = [fmean(w for g in rng.choices(groups, k=len(groups)) for _, w in g) for _ in range(400)]
    least, *_, most = quantiles(again, n=40)
    chances, wins = zip(*(pair for group in groups for pair in group), strict=True)
    return f"{len(wins)} | {fmean(chances):.1%} | {fmean(wins):.1%} | {least:.1%} to {most:.1%}"


def main():
    parser = ArgumentParser(description="Compares the coach's chances with how its games end.")
    parser.add_argument("--game", nargs="+", choices=games.NAMES, default=games.NAMES)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-deal", type=int, default=0, help="the curves are from 5000 on")
    asked = parser.parse_args()
    print("| game | band | positions | rated | won | 95% interval |")
    print("|---" * 6 + "|")
    for name in asked.game:
        coach = games.coach(games.kit(name))
        played = [rated_game(coach, asked.first_deal + seed) for seed in range(asked.games)]
        for low, high in BANDS:
            print(f"| {name} | {low:.0%} to {high:.0%} | {row(played, low, high)} |", flush=True)


if __name__ == "__main__":
    main()
