"""Many simulated games, under one set of rules or under each value of an option."""

import inspect
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from tqdm.auto import tqdm

from tutor import games as game_list
from tutor.api import arguments
from tutor.api.views import View, view_of
from tutor.coach.balance import simulation
from tutor.coach.balance import sweep as sweeping
from tutor.coach.balance.report import Balance
from tutor.coach.balance.setting import setting
from tutor.coach.players import Level
from tutor.errors import BadInput
from tutor.files import Json
from tutor.kit import AnyKit
from tutor.language import _, listed

Bot = str | Callable[[View], object] | None
"""A level's name, a function from a view to one of its `moves`, or None for rules of thumb."""

_QUIET_SECONDS = 0.5
"""A run that is over sooner shows no progress."""


def simulate(
    game: str,
    /,
    games: int = 400,
    seed: int = 0,
    *,
    bots: Sequence[Bot] | Bot = None,
    **options: object,
) -> Balance:
    """A balance report on simulated games under these options, with a bot for each seat."""
    simulator = _Simulator(game, games, seed, bots)
    chosen = simulator.options(options)
    with _progress(simulator.games) as progress:
        return simulator.simulate(chosen, progress)


def sweep(
    game: str,
    option: str,
    values: Iterable[object],
    games: int = 400,
    seed: int = 0,
    *,
    bots: Sequence[Bot] | Bot = None,
    **options: object,
) -> sweeping.Sweep:
    """A balance report for each of these values of one option, shown as one chart."""
    simulator = _Simulator(game, games, seed, bots)
    if not isinstance(option, str):
        raise arguments.wrong("option", _("This should be the name of an option."), option)
    if option in options:
        raise BadInput(_("The sweep changes this option, so do not set it too."), place=option)
    given = arguments.several("values", values)
    sweeping.check_count(len(given))
    read = [arguments.options(simulator.kit.name, {option: value})[option] for value in given]
    chosen = simulator.options(options)
    for value in read:
        simulator.check({**chosen, option: value})
    with _progress(simulator.games * len(read)) as progress:
        found = sweeping.sweep(
            simulator.kit, simulator.coach, option, read, chosen, simulator.simulate, progress
        )
    trials = (trial._replace(value=value) for trial, value in zip(found.trials, given, strict=True))
    return replace(found, trials=tuple(trials))


class _Simulator:
    """A game, who sits at it, and how often they play."""

    def __init__(self, game: str, games: object, seed: object, bots: object) -> None:
        self.kit = game_list.kit(arguments.game(game))
        self.coach = game_list.coach(self.kit)
        self.games, self.seed = arguments.whole("games", games), arguments.seed(seed)
        simulation.check_count(self.games)
        self._one_for_all = bots is None or isinstance(bots, str) or callable(bots)
        given = [bots] if self._one_for_all else arguments.several("bots", bots)
        self._bots = [self._read_bot(bot) for bot in given]
        self._unnamed = bots is None

    def options(self, given: dict[str, object]) -> Json:
        """Unless they say how many play, there are as many players as bots."""
        options = arguments.options(self.kit.name, given)
        if self.kit.option("players") and not self._one_for_all and len(self._bots) > 2:
            return {"players": len(self._bots), **options}
        return options

    def check(self, options: Json) -> int:
        """The number of seats, if the options can be played and each seat has a bot."""
        seats = len(self.kit.game.scores(self.kit.game.deal(0, options)))
        if not self._one_for_all and len(self._bots) != seats:
            cause = _(
                "Give one for each of the {seats} players, not {bots}.",
                seats=seats,
                bots=len(self._bots),
            )
            raise BadInput(cause, place="bots")
        return seats

    def simulate(self, options: Json, progress: Callable[[float], None]) -> Balance:
        seats = self.check(options)
        names, bots = zip(*(self._bots * seats if self._one_for_all else self._bots), strict=True)
        report = simulation.simulate(
            self.coach, options, self.games, self.seed, progress, bots=bots
        )
        about = setting(self.kit, self.coach, options)
        return replace(report, setting=about, bots=() if self._unnamed else names)

    def _read_bot(self, bot: object) -> tuple[str, simulation.Bot[object, Hashable]]:
        if bot is None:
            return _("rules of thumb"), self.coach.strategy.habit
        if callable(bot):
            name = str(getattr(bot, "__name__", type(bot).__name__))
            return name, _seated(self.kit, name, bot)
        if isinstance(bot, str) and bot in list(Level):
            return bot, simulation.computer(self.coach, Level(bot))
        levels = listed((f'"{level}"' for level in Level), "or")
        raise arguments.wrong("bots", _("A bot is a function, or {levels}.", levels=levels), bot)


def _seated(
    kit: AnyKit, name: str, bot: Callable[[View], object]
) -> simulation.Bot[object, Hashable]:
    """The function is handed plain values, so it cannot look at what is hidden."""
    try:
        inspect.signature(bot).bind(None)
    except TypeError:
        raise BadInput(_("A bot takes one argument, the view."), place=name) from None
    except ValueError:
        pass  # Some built-in functions do not say what they take.

    def play(state: object, seat: int, rng: Random) -> list[Hashable]:
        view = view_of(kit, state, seat)
        legal = dict(zip(view.moves, kit.game.moves(state, seat), strict=True))
        answer = bot(view)
        if str(answer) not in legal:
            wanted = _(
                "A bot should give one of its view's moves: here {moves}.",
                moves=listed(list(legal)[:12], "or"),
            )
            raise arguments.wrong(name, wanted, answer)
        return [legal[str(answer)]]

    return play


@contextmanager
def _progress(games: int) -> Iterator[Callable[[float], None]]:
    """A bar: a widget in a notebook, and a line on standard error elsewhere."""
    layout = "{desc} {bar} {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"
    with tqdm(
        total=games, desc=_("Playing games…"), bar_format=layout, delay=_QUIET_SECONDS, leave=False
    ) as bar:

        def advance(share: float) -> None:
            bar.update(round(share * games) - bar.n)

        yield advance
        if getattr(bar, "displayed", False):
            # A closed widget would stay in the cell's output, and be drawn as an error. So hide it.
            bar.leave = True
            bar.container.layout.display = "none"  # type: ignore[attr-defined]
