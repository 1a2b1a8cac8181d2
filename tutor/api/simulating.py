"""Many simulated games, under one set of rules or under each value of an option."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial

from tutor import games as game_list
from tutor.api import arguments
from tutor.api.bots import Bot, Lineup, Seated
from tutor.api.match import Match, view_of
from tutor.api.progress_bar import progress_bar
from tutor.coach.balance import simulation
from tutor.coach.balance import sweep as sweeping
from tutor.coach.balance.report import Balance
from tutor.coach.balance.setting import setting
from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _


@dataclass(frozen=True, repr=False)
class Report(Balance):
    """A balance report that can give back each of its games."""

    game: str = ""
    options: Json = field(default_factory=dict)

    def match(self, game: int) -> Match:
        """The match behind the row of `table` with this `game`."""
        if not 1 <= arguments.whole("game", game) <= self.games:
            wanted = _("This should be from {least} to {most}.", least=1, most=self.games)
            raise arguments.wrong("game", wanted, game)
        kit, played = game_list.kit(self.game), self.played[int(game) - 1]
        timeline = kit.deal(played.seed, self.options)
        for ply in played.plies:
            timeline = timeline.play(*ply)
        return Match(kit, timeline)


def simulate(
    game: str,
    /,
    games: int = 400,
    seed: int = 0,
    *,
    bots: Sequence[Bot] | Bot = None,
    swap: bool = False,
    **options: object,
) -> Report:
    """A balance report on simulated games under these options, with a bot for each seat.

    With `swap`, each deal is played from every seat.
    """
    simulator = _Simulator(game, games, seed, bots, swap)
    chosen = simulator.options(options)
    with progress_bar(simulator.games) as progress:
        return simulator.simulate(chosen, progress)


def sweep(
    game: str,
    option: str,
    values: Iterable[object],
    games: int = 400,
    seed: int = 0,
    *,
    bots: Sequence[Bot] | Bot = None,
    swap: bool = False,
    **options: object,
) -> sweeping.Sweep:
    """A balance report for each of these values of one option, shown as one chart."""
    simulator = _Simulator(game, games, seed, bots, swap)
    if not isinstance(option, str):
        raise arguments.wrong("option", _("This should be the name of an option."), option)
    if option in options:
        raise BadInput(_("The sweep changes this option, so do not set it too."), place=option)
    given = arguments.several("values", values)
    sweeping.check_count(len(given))
    read = [arguments.options(simulator.kit.name, {option: value})[option] for value in given]
    chosen = simulator.options(options)
    for value in read:
        simulator.seat({**chosen, option: value})
    with progress_bar(simulator.games * len(read)) as progress:
        found = sweeping.sweep(
            simulator.kit, simulator.coach, option, read, chosen, simulator.simulate, progress
        )
    trials = (trial._replace(value=value) for trial, value in zip(found.trials, given, strict=True))
    return replace(found, trials=tuple(trials))


class _Simulator:
    """A game, who sits at it, and how often they play."""

    def __init__(self, game: str, games: object, seed: object, bots: object, swap: object) -> None:
        self.kit = game_list.kit(arguments.game(game))
        self.coach = game_list.coach(self.kit)
        self.games, self.seed = arguments.whole("games", games), arguments.seed(seed)
        simulation.check_count(self.games)
        if not isinstance(arguments.plain(swap), bool):
            raise arguments.wrong("swap", _("This should be True or False."), swap)
        self._swap = bool(swap)
        self._lineup = Lineup(self.coach, bots, partial(view_of, self.kit))
        self._unnamed = bots is None

    def options(self, given: dict[str, object]) -> Json:
        """Unless they say how many play, there are as many players as bots."""
        options, bots = arguments.options(self.kit.name, given), len(self._lineup.bots)
        return {"players": bots, **options} if self.kit.option("players") and bots > 2 else options

    def seat(self, options: Json) -> list[tuple[str, Seated]]:
        """Each seat's bot, with its name. Raises `BadInput` if the options cannot be played."""
        return self._lineup.for_seats(len(self.kit.game.scores(self.kit.game.deal(0, options))))

    def simulate(self, options: Json, progress: Callable[[float], None]) -> Report:
        names, bots = zip(*self.seat(options), strict=True)
        balance = simulation.simulate(
            self.coach, options, self.games, self.seed, progress, bots=bots, swap=self._swap
        )
        values = {each.name: getattr(balance, each.name) for each in fields(balance)}
        values |= {
            "setting": setting(self.kit, self.coach, options),
            "bot_names": () if self._unnamed else names,
        }
        return Report(**values, game=self.kit.name, options=options)
