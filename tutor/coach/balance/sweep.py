"""The same simulation for each of an option's values."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.coach.advice import AnyCoach
from tutor.coach.balance import charts
from tutor.coach.balance.report import Balance
from tutor.coach.balance.setting import setting
from tutor.errors import BadInput
from tutor.files import Json
from tutor.kit import AnyKit
from tutor.language import Words, _, listed

MOST_VALUES = 50

Simulation = Callable[[Json, Callable[[float], None]], Balance]
"""Simulates under some options, and reports the share that is done."""


class Trial(NamedTuple):
    value: object
    label: str
    report: Balance


@dataclass(frozen=True, repr=False)
class Sweep:
    option: str
    title: Words
    """The option's label."""
    trials: tuple[Trial, ...]
    setting: tuple[str, ...]

    @property
    def reports(self) -> list[Balance]:
        """The whole report for each value, in order."""
        return [trial.report for trial in self.trials]

    @property
    def names(self) -> tuple[str, ...]:
        """Every seat. Under some values there may be fewer."""
        return max((report.names for report in self.reports), key=len)

    def label(self, name: str) -> str:
        """A seat's name as people read it."""
        return next(report.label(name) for report in self.reports if name in report.names)

    def table(self) -> list[dict[str, object]]:
        """A row for each value. A seat that is empty under a value has None."""
        return [self._row(trial) for trial in self.trials]

    def finding(self) -> str:
        unfair = [t.label for t in self.trials if t.report.clear_of_even(t.report.seats, 1)]
        if not unfair:
            return _("No seat has a clear advantage under any of these values.")
        if len(unfair) == len(self.trials):
            return _("A seat has a clear advantage under each of these values.")
        quoted = (_("“{value}”", value=label) for label in unfair)
        return _("A seat has a clear advantage under {values}.", values=listed(quoted))

    def html(self) -> str:
        """The charts, for a page or a notebook cell."""
        return charts.draw("sweep.html", sweep=self)

    def _repr_html_(self) -> str:
        return self.html()

    def __repr__(self) -> str:
        return "\n".join(f"{self.option} = {t.label}: {t.report.win_rates()}" for t in self.trials)

    def _row(self, trial: Trial) -> dict[str, object]:
        report = trial.report
        row = {
            self.option: trial.value,
            "games": report.games,
            "draws": report.draws,
            "length": report.length.mean,
        }
        for name in self.names:
            wins, score = report.seats.get(name), report.scores.get(name)
            row[f"win {name}"] = wins and wins.mean
            row[f"low {name}"] = wins and wins.low
            row[f"high {name}"] = wins and wins.high
            row[f"score {name}"] = score and score.mean
        return row


def check_count(values: int) -> None:
    if not 1 <= values <= MOST_VALUES:
        raise BadInput(_("A sweep takes from 1 to {most} values.", most=MOST_VALUES))


def sweep(
    kit: AnyKit,
    coach: AnyCoach,
    option: str,
    values: Sequence[object],
    options: Json,
    simulation: Simulation,
    progress: Callable[[float], None] = lambda share: None,
    stop: Callable[[], bool] = lambda: False,
) -> Sweep:
    """Every value is checked before any game is played. Stopping keeps those begun."""
    check_count(len(values))
    each = [{**options, option: value} for value in values]
    starts = [kit.game.deal(0, chosen) for chosen in each]
    field = kit.option(option)
    trials: list[Trial] = []

    def advance(share: float) -> None:
        progress((len(trials) + share) / len(values))

    for value, chosen, start in zip(values, each, starts, strict=True):
        if trials and stop():
            break
        if field:
            label = field.in_words(kit.records.options(start)[option])
        else:
            label = coach.strategy.equipment(start)
        trials.append(Trial(value, label, simulation(chosen, advance)))
    title = field.label if field else coach.strategy.equipment_title
    return Sweep(option, title, tuple(trials), setting(kit, coach, each[0], [option]))
