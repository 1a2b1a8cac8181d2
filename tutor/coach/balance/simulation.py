"""Playing many games, each seat by the coach's rules of thumb or by a bot."""

from collections.abc import Callable, Hashable, Sequence
from random import Random

from tutor.coach.advice import Coach
from tutor.coach.balance.report import Balance, PlayedGame
from tutor.coach.budget import Budget
from tutor.coach.players import Level, choose
from tutor.coach.strategy import LONGEST
from tutor.engine.game import M, S
from tutor.engine.timeline import Ply, Timeline
from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _, number
from tutor.language.choice import ENGLISH, speaking

MOST_GAMES = 100_000

Bot = Callable[[S, int, Random], Sequence[M]]
"""From a player's view, their seat and some luck, to their turn or the start of it."""


def simulate(
    coach: Coach[S, M],
    options: Json | None = None,
    games: int = 400,
    seed: int = 0,
    progress: Callable[[float], None] = lambda share: None,
    stop: Callable[[], bool] = lambda: False,
    bots: Sequence[Bot[S, M]] = (),
    swap: bool = False,
) -> Balance:
    """Deal games with `options`, as in a record, and play them out. Stopping keeps those played.

    There is a bot for each seat, or else none. With `swap`, each deal is played from every seat.
    """
    check_count(games)
    strategy, rng = coach.strategy, Random(seed)
    played: list[PlayedGame] = []
    widest_gap = -1
    rotations = len(coach.game.scores(coach.game.deal(0, options or {}))) if swap else 1
    shared: dict[Ply[M], Ply[Hashable]] = {}  # One object for each move, however often it is kept.
    while len(played) < games and not (played and stop()):
        rotation = len(played) % rotations
        if not rotation:
            deal = rng.getrandbits(32)
        seated = [bots[seat - rotation] for seat in range(len(bots))]
        timeline = play_out(
            coach, Timeline.begin(coach.game, coach.game.deal(deal, options or {})), seated, rng
        )
        scores, result = coach.game.scores(timeline.state), coach.game.result(timeline.state)
        pieces = (dict.fromkeys(strategy.pieces(timeline, seat)) for seat in range(len(scores)))
        played.append(
            PlayedGame(
                deal,
                result.winner if result else None,
                scores,
                strategy.length(timeline),
                tuple(map(tuple, pieces)),
                tuple(shared.setdefault(ply, Ply(*ply)) for ply in timeline.plies),
                rotation,
            )
        )
        if max(scores) - min(scores) > widest_gap:
            widest, widest_gap = timeline, max(scores) - min(scores)
        progress(len(played) / games)
    with speaking(ENGLISH):
        names = tuple(coach.names(widest.state))
    labels = tuple(coach.names(widest.state))
    return Balance(
        names,
        labels,
        tuple(played),
        strategy.pieces_title,
        strategy.length_title,
        widest,
        swapped=swap,
    )


def check_count(games: int) -> None:
    if not 1 <= games <= MOST_GAMES:
        raise BadInput(
            _("The number of games should be from 1 to {most}.", most=number(MOST_GAMES))
        )


def computer(coach: Coach[S, M], level: Level) -> Bot[S, M]:
    """A computer player that reads no clock, so that a simulation repeats exactly."""
    return lambda view, seat, rng: choose(
        coach, view, seat, level, Budget(seed=rng.getrandbits(32)), steady=True
    )


def play_out(
    coach: Coach[S, M], timeline: Timeline[S, M], bots: Sequence[Bot[S, M]], rng: Random
) -> Timeline[S, M]:
    """The game played to its end, by a bot for each seat or else by rules of thumb."""
    game = coach.game
    while (movers := game.movers(timeline.state)) and len(timeline.plies) < LONGEST:
        player = min(movers)
        bot = bots[player] if bots else coach.strategy.habit
        for move in bot(game.view(timeline.state, player), player, rng):
            timeline = timeline.play(player, move)
    return timeline
