"""The coach: ranks a player's turns from a view, exactly where it can, and says why.

Every figure in a hint, a review, the lab or a computer's move comes from `Coach.rank`.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Generic

from tutor.coach import lines
from tutor.coach.budget import Budget, Meter
from tutor.coach.lines import Line
from tutor.coach.race import race
from tutor.coach.strategy import Appraisal, Strategy
from tutor.coach.turns import whole_turns
from tutor.engine.events import Onlooker
from tutor.engine.game import Game, M, S
from tutor.engine.narration import Narrator
from tutor.errors import BadInput
from tutor.language import _, ngettext, percent

A_SECOND = Budget()
MISTAKE = 0.1
"""The least loss of winning chance that is called a mistake."""

_DOUBT = 0.01
"""An estimate stays this far from 0 and 1, so that it never outranks a proof."""
_PUZZLE = Budget(work=60_000)
_A_REPLY = 24
"""The work for each move of a line that follows a proved turn."""
_CONTRASTED = 3
"""How many of the best turns are told apart from the next."""
_LEVEL = 0.005
"""Two chances that are closer than this are called the same."""


@dataclass(frozen=True)
class Choice(Generic[M]):
    """A whole turn, and what the coach makes of it."""

    moves: tuple[M, ...]
    win: float
    """The chance of winning, with a draw as half."""
    exact: bool
    share: float | None = None
    """In a solved simultaneous choice, how often perfect play makes this move."""
    label: str = ""
    why: str = ""
    reason: lines.Reason[Any, M] | None = field(default=None, compare=False, repr=False)
    """The two lines that `why` compares, if it compares any."""


class Coach(Generic[S, M]):
    """It is handed views, never the true state, so it cannot use what a player may not see."""

    def __init__(
        self,
        game: Game[S, M],
        narrator: Narrator[S, M] | None = None,
        strategy: Strategy[S, M] | None = None,
    ) -> None:
        self.game = game
        self.narrator = narrator
        self.strategy = strategy or Strategy(game)

    def advise(self, view: S, player: int, budget: Budget = A_SECOND) -> list[Choice[M]]:
        """Every legal turn, best first, with its label and reasons.

        However little time there is, each figure rests on the strategy's `playouts`.
        """
        if budget.work is None:
            budget = replace(budget, least=self.strategy.playouts)
        choices = self.rank(view, player, budget)
        expected = self._expectations(view, player)
        told = []
        for index, choice in enumerate(choices):
            worse = [other for other in choices[index + 1 :] if other.win < choice.win - _LEVEL]
            beaten = worse[0] if worse and index < _CONTRASTED else None
            told.append(self._explain(expected, choice, beaten))
        return told

    def solve(self, view: S, player: int) -> list[Choice[M]]:
        """Every legal turn with its proven value, best first. Raises `BadInput` if out of reach."""
        turns = self.turns(view, player)
        choices = _best_first(self._solved(view, player, turns, Meter(_PUZZLE)))
        if sum(choice.exact for choice in choices) < len(turns):
            raise BadInput(
                _(
                    "The coach cannot solve this position: too much is hidden, or it is too far "
                    "from the end."
                )
            )
        return [self.explain(view, player, choice) for choice in choices]

    def rank(
        self, view: S, player: int, budget: Budget, keep: Collection[tuple[M, ...]] = ()
    ) -> list[Choice[M]]:
        """Advice without the words. Turns in `keep` are estimated as closely as the best."""
        meter = Meter(budget)
        turns = self.turns(view, player)
        choices = self._solved(view, player, turns, meter)
        solved = {choice.moves for choice in choices}
        rest = [turn for turn in turns if turn not in solved]
        if rest:
            world = self.game.sample(view, Random(0))
            # Where the search cannot part two turns, one that ends the game is the surer.
            rest.sort(
                key=lambda turn: not self.game.result(self.strategy.after(world, player, turn))
            )
            for turn, won in race(self.strategy, view, player, rest, meter, keep).items():
                choices.append(
                    Choice(
                        turn,
                        _doubted(self.strategy.chance(won, len(self.game.scores(view)))),
                        exact=False,
                    )
                )
        return _best_first(choices)

    def close_look(
        self, look: int = 0, work: int | None = None, stop: Callable[[], bool] = lambda: False
    ) -> Budget:
        """The budget for judging a move that was made. It reads no clock, so its figures repeat.

        Each further `look` is longer, and has luck of its own.
        """
        work = work or self.strategy.close_look
        least = min(self.strategy.playouts, work // 4)
        return Budget(work=work * (1 + look), seed=look, least=least, stop=stop)

    def judge(
        self,
        view: S,
        player: int,
        played: tuple[M, ...],
        offered: Collection[tuple[M, ...]] = (),
        work: int | None = None,
        stop: Callable[[], bool] = lambda: False,
    ) -> list[Choice[M]]:
        """Ranks a turn that was made among those `offered`, or among all.

        What looks like a mistake gets a second look, since the best of many estimates is lucky.
        """
        for look in range(2):
            ranked = self.rank(view, player, self.close_look(look, work, stop), offered or [played])
            ranked = [choice for choice in ranked if not offered or choice.moves in offered]
            own = next(choice for choice in ranked if choice.moves == played)
            if ranked[0].win - own.win < MISTAKE or (own.exact and ranked[0].exact):
                break
        return ranked

    def outlook(self, view: S, player: int, budget: Budget) -> Appraisal:
        """A player's chance in any view: that of their best turn, if they have one to make."""
        result = self.game.result(view)
        if result:
            return Appraisal(result.worth(player), exact=True)
        if player in self.game.movers(view):
            best = self.rank(view, player, budget)[0]
            return Appraisal(best.win, best.exact)
        won = race(self.strategy, view, player, [()], Meter(budget))[()]
        win = self.strategy.chance(won, len(self.game.scores(view)), chose=False)
        return Appraisal(_doubted(win), exact=False)

    def turns(self, view: S, player: int) -> list[tuple[M, ...]]:
        movers, names = self.game.movers(view), self.names(view)
        if not movers:
            raise BadInput(_("The game is over, so there is no move to make."))
        if player not in movers:
            name = names[player] if 0 <= player < len(names) else _seat_name(player)
            raise BadInput(_("It is not {name}'s move.", name=name))
        turns = whole_turns(self.strategy, view, player)
        if turns:
            return turns
        raise BadInput(
            _("The coach cannot see {name}'s hand, so it has no move to rank.", name=names[player])
        )

    def names(self, view: S) -> Sequence[str]:
        if self.narrator:
            return self.narrator.names(view)
        return [_seat_name(seat) for seat in range(len(self.game.scores(view)))]

    def label(self, view: S, player: int, turn: Sequence[M]) -> str:
        """A whole turn in a few words."""
        state, label = self.game.sample(view, Random(0)), ""
        for move in turn:
            seen = self.game.view(state, player)
            own = self.narrator.label(seen, player, move) if self.narrator else str(move)
            label = self.strategy.followed_by(label, move, own) if label else own
            state = self.strategy.after(state, player, [move])
        return label

    def explain(
        self, view: S, player: int, choice: Choice[M], beaten: Choice[M] | None = None
    ) -> Choice[M]:
        """The choice with its label and reasons, which say why it beats another if one is given."""
        return self._explain(self._expectations(view, player), choice, beaten)

    def expected(self, view: S, player: int, choice: Choice[M]) -> Line[S, M]:
        """The line that the coach expects after a turn, in a deal that fits the view."""
        if choice.reason:
            return choice.reason.line
        return self._expectations(view, player).typical(choice.moves, choice.win, choice.exact)

    def _expectations(self, view: S, player: int) -> lines.Expectations[S, M]:
        return lines.Expectations(self.strategy, view, player, self._careful_turn)

    def _careful_turn(self, state: S, player: int) -> Sequence[M]:
        view = self.game.view(state, Onlooker.OPEN_HANDS)
        turns = self.turns(view, player)
        return (
            turns[0] if len(turns) == 1 else self.rank(view, player, Budget(work=_A_REPLY))[0].moves
        )

    def _explain(
        self, expected: lines.Expectations[S, M], choice: Choice[M], beaten: Choice[M] | None
    ) -> Choice[M]:
        view, player = expected.view, expected.player
        after = self.strategy.after(self.game.sample(view, Random(0)), player, choice.moves)
        ends = choice.exact and choice.share is None and self.game.result(after) is not None
        reason = None
        if beaten and not ends:
            reason = expected.reason(choice.moves, beaten.moves, choice.exact or beaten.exact)
        told = []
        if self.strategy.always_reasons or not reason:
            told += self.strategy.reasons(view, player, choice.moves, Random(0))
        if beaten and reason:
            words = {
                "move": self.label(view, player, beaten.moves),
                "reason": reason.difference.says,
            }
            told.append(
                _("It beats “{move}”: {reason}", **words)
                if choice.exact and beaten.exact
                else _("It should beat “{move}”: {reason}", **words)
            )
        if choice.exact:
            told.append(_verdict(choice, ends))
        why = " ".join(told) or _("The rest is a guessing game.")
        return replace(choice, label=self.label(view, player, choice.moves), why=why, reason=reason)

    def _solved(
        self, view: S, player: int, turns: Sequence[tuple[M, ...]], meter: Meter
    ) -> list[Choice[M]]:
        appraisals = self.strategy.solve(view, player, turns, meter)
        return [
            Choice(turn, win if exact else _doubted(win), exact, share)
            for turn, (win, exact, share) in appraisals.items()
        ]


AnyCoach = Coach[Any, Any]


def _doubted(win: float) -> float:
    return min(max(win, _DOUBT), 1 - _DOUBT)


def _seat_name(seat: int) -> str:
    return _("Player {number}", number=seat + 1)


def _best_first(choices: Sequence[Choice[M]]) -> list[Choice[M]]:
    return sorted(choices, key=lambda choice: (-choice.win, -(choice.share or 0)))


def _verdict(choice: Choice[M], ends: bool) -> str:
    if ends and choice.win == 1:
        return _("It wins the game at once.")
    if ends and choice.win == 0:
        return _("It ends the game with a loss.")
    if ends:
        return _("It ends the game in a draw.")
    if choice.share is not None and 0 < choice.share < 1:
        return ngettext(
            "Neither side can be sure, so play it {count} time in 100 to stay hard to guess.",
            "Neither side can be sure, so play it {count} times in 100 to stay hard to guess.",
            round(100 * choice.share),
        )
    if choice.win == 1:
        return _("It wins whatever the other player does.")
    if choice.win == 0:
        return _("With the best play, the other player then wins.")
    return _(
        "With the best play on both sides, its chance is {chance}.", chance=percent(choice.win)
    )
