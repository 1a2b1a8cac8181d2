"""Is a deck or a rule set fair? Many simulated games, and what they add up to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from typing import Any

from tutor.coach.advice import Coach
from tutor.coach.balance_charts import as_html
from tutor.coach.estimates import Estimate, average, rate
from tutor.coach.strategy import LONGEST
from tutor.engine.game import M, S
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.files import Json

MOST_GAMES = 100_000


@dataclass(frozen=True)
class Balance:
    """In every win rate, the players share a drawn game equally."""

    games: int
    draws: int
    seats: Mapping[str, Estimate]
    """Each seat's win rate."""
    pieces: Mapping[str, Estimate]
    """The win rate of the players who had each piece, highest first."""
    pieces_title: str
    scores: Mapping[str, Estimate]
    """Each seat's mean score."""
    score_counts: Mapping[int, int]
    length: Estimate
    length_counts: Mapping[int, int]
    length_unit: str
    widest: Timeline[Any, Any] = field(compare=False, repr=False)
    """The game with the widest gap between its scores."""

    def _repr_html_(self) -> str:
        return as_html(self)


def simulate(
    coach: Coach[S, M],
    options: Json | None = None,
    games: int = 400,
    seed: int = 0,
    progress: Callable[[float], None] = lambda share: None,
    stop: Callable[[], bool] = lambda: False,
) -> Balance:
    """Deal games with `options`, as in a record, and play them out. Stopping keeps those played."""
    if not 1 <= games <= MOST_GAMES:
        raise BadInput(f"The number of games should be from 1 to {MOST_GAMES:,}.")
    strategy, rng = coach.strategy, Random(seed)
    seats, scores, pieces = (defaultdict[str, list[float]](list) for _ in range(3))
    lengths: list[int] = []
    draws, widest_gap = 0, -1
    while len(lengths) < games and not (lengths and stop()):
        timeline = _play(coach, options or {}, rng)
        end, names = timeline.state, coach.names(timeline.state)
        winner = result.winner if (result := coach.game.result(end)) else None
        draws += winner is None
        finals = coach.game.scores(end)
        if (gap := max(finals) - min(finals)) > widest_gap:
            widest, widest_gap = timeline, gap
        for player, (name, score) in enumerate(zip(names, finals, strict=True)):
            won = 1 / len(names) if winner is None else float(winner == player)
            seats[name].append(won)
            scores[name].append(score)
            for piece in dict.fromkeys(strategy.pieces(timeline, player)):
                pieces[piece].append(won)
        lengths.append(strategy.length(timeline))
        progress(len(lengths) / games)
    return Balance(
        games=len(lengths),
        draws=draws,
        seats={name: rate(wins) for name, wins in seats.items()},
        pieces={
            name: rate(pieces[name]) for name in sorted(pieces, key=lambda n: -fmean(pieces[n]))
        },
        pieces_title=strategy.pieces_title,
        scores={name: average(points) for name, points in scores.items()},
        score_counts=Counter(int(score) for points in scores.values() for score in points),
        length=average(lengths),
        length_counts=Counter(lengths),
        length_unit=strategy.length_unit,
        widest=widest,
    )


def _play(coach: Coach[S, M], options: Json, rng: Random) -> Timeline[S, M]:
    game = coach.game
    timeline = Timeline.begin(game, game.deal(rng.getrandbits(32), options))
    while (movers := game.movers(timeline.state)) and len(timeline.plies) < LONGEST:
        player = min(movers)
        for move in coach.strategy.habit(game.view(timeline.state, player), player, rng):
            timeline = timeline.play(player, move)
    return timeline
