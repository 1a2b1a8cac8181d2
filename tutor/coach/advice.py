"""The coach: ranks a player's turns from a view, exactly where it can, and says why."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic

from tutor.coach.budget import Budget, Meter
from tutor.coach.race import race
from tutor.coach.solver import Proof, Solver
from tutor.coach.strategy import Strategy
from tutor.coach.turns import whole_turns
from tutor.engine.game import Game, M, S
from tutor.engine.narration import Narrator
from tutor.errors import BadInput
from tutor.language import _, ngettext

A_SECOND = Budget()

_DOUBT = 0.01
"""An estimate stays this far from 0 and 1, so that it never outranks a proof."""
_PUZZLE = Budget(work=60_000)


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
        return [self.explain(view, player, choice) for choice in self.rank(view, player, budget)]

    def solve(self, view: S, player: int) -> list[Choice[M]]:
        """Every legal turn with its proven value, best first. Raises `BadInput` if out of reach."""
        turns = self.turns(view, player)
        proven = self._prove(view, player, turns, Meter(_PUZZLE))
        if len(proven) < len(turns):
            raise BadInput(
                _(
                    "The coach cannot solve this position: too much is hidden, or it is too far "
                    "from the end."
                )
            )
        return [self.explain(view, player, choice) for choice in _best_first(proven)]

    def rank(
        self, view: S, player: int, budget: Budget, keep: Collection[tuple[M, ...]] = ()
    ) -> list[Choice[M]]:
        """Advice without the words. Turns in `keep` are estimated as closely as the best."""
        meter = Meter(budget)
        turns = self.turns(view, player)
        choices = self._prove(view, player, turns, meter)
        proven = {choice.moves for choice in choices}
        if rest := [turn for turn in turns if turn not in proven]:
            world = self.game.sample(view, Random(0))
            # Where the search cannot part two turns, one that ends the game is the surer.
            rest.sort(key=lambda t: not self.game.result(self.strategy.after(world, player, t)))
            for turn, won in race(self.strategy, view, player, rest, meter, keep).items():
                win = self.strategy.chance(won, len(self.game.scores(view)))
                choices.append(Choice(turn, min(max(win, _DOUBT), 1 - _DOUBT), exact=False))
        return _best_first(choices)

    def turns(self, view: S, player: int) -> list[tuple[M, ...]]:
        movers, names = self.game.movers(view), self.names(view)
        if not movers:
            raise BadInput(_("The game is over, so there is no move to make."))
        if player not in movers:
            name = names[player] if 0 <= player < len(names) else _seat_name(player)
            raise BadInput(_("It is not {name}'s move.", name=name))
        if turns := whole_turns(self.strategy, view, player):
            return turns
        raise BadInput(
            _("The coach cannot see {name}'s hand, so it has no move to rank.", name=names[player])
        )

    def names(self, view: S) -> Sequence[str]:
        if self.narrator:
            return self.narrator.names(view)
        return [_seat_name(seat) for seat in range(len(self.game.scores(view)))]

    def explain(self, view: S, player: int, choice: Choice[M]) -> Choice[M]:
        """The choice with its label and reasons filled in."""
        state, label = self.game.sample(view, Random(0)), ""
        for move in choice.moves:
            seen = self.game.view(state, player)
            own = self.narrator.label(seen, player, move) if self.narrator else str(move)
            label = self.strategy.followed_by(label, move, own) if label else own
            state = self.strategy.after(state, player, [move])
        reasons = self.strategy.reasons(view, player, choice.moves, Random(0))
        if choice.exact:
            ends = choice.share is None and self.game.result(state) is not None
            reasons.append(_verdict(choice, ends))
        return replace(
            choice, label=label, why=" ".join(reasons) or _("The rest is a guessing game.")
        )

    def _prove(
        self, view: S, player: int, turns: Sequence[tuple[M, ...]], meter: Meter
    ) -> list[Choice[M]]:
        strategy = self.strategy
        known = strategy.known(view, player)
        proofs: dict[tuple[M, ...], Proof] = {}
        if known is not None or strategy.open_endings:
            world = self.game.sample(view, Random(0)) if known is None else known
            for turn in turns:
                if outcome := strategy.outcome(strategy.after(world, player, turn)):
                    proofs[turn] = Proof(outcome[player])
        if known is not None and len(self.game.scores(known)) == 2:
            patience = strategy.patience(known)
            if patience is not None:
                proofs |= Solver(strategy, player, meter, patience).prove(known, turns)
        return [Choice(turn, proof.win, True, proof.share) for turn, proof in proofs.items()]


AnyCoach = Coach[Any, Any]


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
        return _("The other player can then force a win.")
    if choice.win == 0.5 and choice.share is None:
        return _("With the best play on both sides, it is a draw.")
    return _("The rest is a guessing game.")
