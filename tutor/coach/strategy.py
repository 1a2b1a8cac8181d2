"""What the coach knows of one game beyond its rules. The defaults suit any game."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from tutor.coach.budget import Meter
from tutor.coach.solver import Solver
from tutor.engine.events import Frame
from tutor.engine.game import Game, M, S
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.language import Words, _, ngettext, phrase

Chances = Sequence[float]
"""Each player's chance of winning, with a draw as half."""

LONGEST = 2000
"""Moves after which a game that may never end is called a draw."""


class Appraisal(NamedTuple):
    """What a search to the end makes of a turn."""

    win: float
    exact: bool
    """False if it rests on a guess at what is hidden."""
    share: float | None = None
    """In a solved simultaneous choice, how often perfect play makes this move."""


class Difference(NamedTuple):
    """One thing that goes differently in two lines of play."""

    subject: Hashable
    """The same for the same card, trap or prize, in any pair of lines."""
    swing: float
    """The points that it gains the player in the first line. A loss is negative."""
    says: str
    """A sentence on the first line."""


class Strategy(Generic[S, M]):
    """A game overrides whatever it can do better or faster than blind play."""

    whole_turns = True
    """Whether moves that a player makes in a row, learning nothing between, are ranked as one."""
    always_reasons = True
    """Whether `reasons` are still worth giving when a contrast says why a turn is better."""
    open_endings = False
    """Whether a turn that ends the game ends it the same way whatever is hidden."""
    odds_power = 1.0
    """The playouts' odds are raised to this power. Under 1, it moves a chance towards even, since a
    good rival comes back more often than those in the playouts do."""
    odds_factor = 1.0
    """Multiplies a chosen turn's odds. Under 1, it allows for the best of many looking too good."""
    playouts = 200
    """How many playouts it takes to give a figure that is worth showing."""
    close_look = 2000
    """The playouts, or their worth in exact search, that a review spends on one choice."""
    deals = 10
    """In how many deals two turns are played on, to find what parts them."""
    horizon = LONGEST
    """How many moves of the line that the coach expects are worth showing."""
    careless_rates: Mapping[str, float] = MappingProxyType({})
    """By level, how often it plays a turn as the easiest would. That spaces the ladder evenly."""
    length_title: Words = phrase("Game length, in moves")
    pieces_title: Words = ""
    """What `pieces` lists, as the heading of a chart."""
    equipment_title: Words = ""
    """What kind of thing `equipment` names."""

    def __init__(self, game: Game[S, M]) -> None:
        self.game = game

    def after(self, state: S, player: int, moves: Iterable[M]) -> S:
        for move in moves:
            state = self.game.play(state, player, move)[-1].state
        return state

    def frames(self, state: S, player: int, moves: Iterable[M]) -> Iterator[Frame[S]]:
        for move in moves:
            frames = self.game.play(state, player, move)
            yield from frames
            state = frames[-1].state

    def outcome(self, state: S) -> Chances | None:
        """What a finished game is worth to each player."""
        result = self.game.result(state)
        if result is None:
            return None
        return [result.worth(player) for player in range(len(self.game.scores(state)))]

    def lead(self, state: S, player: int) -> int:
        """How far a player is ahead of the best of the others."""
        scores = list(self.game.scores(state))
        return scores.pop(player) - max(scores, default=0)

    # Estimating

    def playout(self, state: S, player: int, turn: Sequence[M], rng: Random) -> Chances:
        """Make this turn in a whole state, and play on quickly to see how the game may end."""
        state = self.after(state, player, turn)
        for _move in range(LONGEST):
            movers = self.game.movers(state)
            if not movers:
                break
            mover = min(movers)
            state = self.after(state, mover, [rng.choice(self.game.moves(state, mover))])
        return self.outcome(state) or [0.5] * len(self.game.scores(state))

    def chance(self, won: float, players: int, chose: bool = True) -> float:
        """The chance of winning, given the share of playouts won. It never changes an order."""
        rivals = max(players - 1, 1)
        own = max(won, 0) ** self.odds_power
        each_rival = max((1 - won) / rivals, 0) ** self.odds_power
        if chose:
            own *= self.odds_factor
        return float(own / (own + rivals * each_rival))

    def habit(self, view: S, player: int, rng: Random) -> Sequence[M]:
        """The turn, or the start of it, that a sensible player makes without thinking ahead."""
        return [rng.choice(self.game.moves(view, player))]

    # Solving

    def solve(
        self, view: S, player: int, turns: Sequence[tuple[M, ...]], meter: Meter
    ) -> dict[tuple[M, ...], Appraisal]:
        """Appraisals of as many of the turns as can be had. Of equals, the first is preferred.

        The default solves a game for two in which nothing is hidden.
        """
        if self.game.sample(view, Random(0)) != view or len(self.game.scores(view)) != 2:
            return {}
        afters = [self.after(view, player, turn) for turn in turns]
        proofs = Solver(self.game, player, meter).prove(view, afters)
        return {
            turn: Appraisal(win, True, share)
            for turn, (win, share) in zip(turns, proofs, strict=False)
        }

    # Explaining

    def reasons(self, view: S, player: int, turn: Sequence[M], rng: Random) -> list[str]:
        """Sentences on what a turn does at once."""
        worlds = [self.game.sample(view, rng) for _world in range(8)]
        gains = {
            sum(e.points for e, _state in self.frames(world, player, turn) if e.player == player)
            for world in worlds
        }
        points = gains.pop()
        if gains:
            return []
        if points < 0:
            return [ngettext("It costs a point now.", "It costs {count} points now.", -points)]
        return [
            _("It scores {points} now.", points=points) if points else _("It scores nothing now.")
        ]

    def contrast(self, view: S, player: int, one: S, other: S) -> list[Difference]:
        """How the ends of two lines from a view differ. It names nothing that the view hides."""
        return []

    def followed_by(self, begun: str, move: M, label: str) -> str:
        """The label of a turn so far, with one more move, whose own label is given."""
        return _("{first}. Then: {second}", first=begun, second=label)

    def written(self, view: S, player: int, turn: Sequence[M]) -> object:
        """A turn as `hint --json` prints it."""
        return " ".join(map(str, turn))

    def holding(self, view: S, player: int, hand: str) -> S:
        """The view with a typed hand for this player. Raises `BadInput`."""
        raise BadInput(
            _("This game takes no typed hand. Its record already says what each player holds.")
        )

    # Measuring balance

    def pieces(self, timeline: Timeline[S, M], player: int) -> Iterable[str]:
        """What a player had in a finished game, to see which pieces go with winning."""
        return ()

    def equipment(self, start: S) -> str:
        """The name of what a game is played with, such as a deck, if a form has no field for it."""
        return ""

    def length(self, timeline: Timeline[S, M]) -> int:
        return len(timeline.plies)


AnyStrategy = Strategy[Any, Any]
