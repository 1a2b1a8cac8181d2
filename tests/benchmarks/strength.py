"""How strong is the coach? Run `python -m tests.benchmarks.strength --help`."""

from argparse import ArgumentParser
from importlib.util import find_spec
from statistics import fmean

from tests.benchmarks.opponents import computer, greedy_player, match, random_player
from tests.benchmarks.released import Released
from tutor import games
from tutor.coach.advice import Coach
from tutor.coach.estimates import average
from tutor.coach.players import Level

TARGETS = {
    "random": "90%",
    "greedy": "65%",
    "ismcts": "clearly over 50%",
    "released": "58%",
    "below": "60 to 80%",
}


def opponent(name, game, level):
    if name == "released":
        return Released(games.kit(game))
    if name == "below":
        return computer(list(Level)[list(Level).index(level) - 1])
    if name == "ismcts":
        from tests.benchmarks.spiel import ismcts_player  # Only this one needs open-spiel.

        return ismcts_player
    return {"random": random_player, "greedy": greedy_player}[name]


def main():
    parser = ArgumentParser(description="Plays the coach against others, with seats swapped.")
    parser.add_argument("--game", nargs="+", choices=games.NAMES, default=games.NAMES)
    parser.add_argument("--against", nargs="+", choices=TARGETS, default=list(TARGETS))
    parser.add_argument("--level", choices=list(Level), default=Level.HARD)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=0.05, help="processor time a move")
    parser.add_argument("--first-deal", type=int, default=0)
    asked = parser.parse_args()
    if "ismcts" in asked.against and not find_spec("pyspiel"):
        parser.error(
            "OpenSpiel is not installed. It has no wheel for Python 3.15, nor for an Intel Mac:"
            " there, use --against random greedy."
        )
    deals = range(asked.first_deal, asked.first_deal + asked.games // 2)
    print("| game | match | games | result | 95% interval | target | seconds a game, each side |")
    print("|---" * 7 + "|")
    for name in asked.game:
        strategy = games.described(name).strategy()
        coach = Coach(strategy.game, strategy=strategy)
        for against in asked.against:
            played = list(
                match(
                    coach,
                    computer(asked.level),
                    opponent(against, name, asked.level),
                    deals,
                    asked.seconds,
                )
            )
            # The two games of one deal are not independent, so the deal is the unit.
            result = average([fmean(results) for results, _ in played])
            ours, theirs = (fmean(spent[side] for _, spent in played) / 2 for side in (0, 1))
            print(
                f"| {name} | {asked.level} against {against} "
                f"| {2 * len(played)} | {result.mean:.1%} "
                f"| {result.low:.1%} to {min(result.high, 1):.1%} | {TARGETS[against]} "
                f"| {ours:.2f}, {theirs:.2f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
