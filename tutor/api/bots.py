"""The bots that `simulate` and `Match.finish` take."""

import inspect
from collections.abc import Callable, Hashable
from functools import partial
from random import Random

from tutor.api import arguments
from tutor.api.views import View
from tutor.coach import players
from tutor.coach.advice import AnyCoach
from tutor.coach.balance import simulation
from tutor.errors import BadInput
from tutor.language import _, listed

Bot = str | Callable[[View], object] | None
"""A bot's name, a function from a view to one of its `moves`, or None for rules of thumb."""
Seated = simulation.Bot[object, Hashable]

_BASELINES = {"random": players.random_move, "greedy": players.greedy_turn}


class Lineup:
    """A bot for each seat, or one for them all."""

    def __init__(
        self, coach: AnyCoach, bots: object, view_of: Callable[[object, int], View]
    ) -> None:
        self._coach, self._view_of = coach, view_of
        self.is_one_for_all = bots is None or isinstance(bots, str) or callable(bots)
        given = [bots] if self.is_one_for_all else arguments.several("bots", bots)
        self.bots = [self._read(bot) for bot in given]

    def for_seats(self, seats: int) -> list[tuple[str, Seated]]:
        """Each seat's bot, with its name."""
        if self.is_one_for_all:
            return self.bots * seats
        if len(self.bots) != seats:
            cause = _(
                "Give one for each of the {seats} players, not {bots}.",
                seats=seats,
                bots=len(self.bots),
            )
            raise BadInput(cause, place="bots")
        return self.bots

    def _read(self, bot: object) -> tuple[str, Seated]:
        if bot is None:
            return _("rules of thumb"), self._coach.strategy.habit
        if callable(bot):
            name = str(getattr(bot, "__name__", type(bot).__name__))
            return name, self._seated(name, bot)
        if isinstance(bot, str) and bot in _BASELINES:
            return bot, partial(_BASELINES[bot], self._coach)
        if isinstance(bot, str) and bot in list(players.Level):
            return bot, simulation.computer(self._coach, players.Level(bot))
        names = listed((f'"{name}"' for name in (*players.Level, *_BASELINES)), "or")
        raise arguments.wrong("bots", _("A bot is a function, or {levels}.", levels=names), bot)

    def _seated(self, name: str, bot: Callable[[View], object]) -> Seated:
        """The function is handed plain values, so it cannot look at what is hidden."""
        try:
            inspect.signature(bot).bind(None)
        except TypeError:
            raise BadInput(_("A bot takes one argument, the view."), place=name) from None
        except ValueError:
            pass  # Some built-in functions do not say what they take.

        def play(state: object, seat: int, rng: Random) -> list[Hashable]:
            view = self._view_of(state, seat)
            legal = dict(zip(view.moves, self._coach.game.moves(state, seat), strict=True))
            answer = bot(view)
            if str(answer) not in legal:
                wanted = _(
                    "A bot should give one of its view's moves: here {moves}.",
                    moves=listed(list(legal)[:12], "or"),
                )
                raise arguments.wrong(name, wanted, answer)
            return [legal[str(answer)]]

        return play
