"""What a changed rule or card does over hundreds of simulated games."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.coach.advice import AnyCoach
from tutor.coach.balance import charts
from tutor.coach.balance.charts import Figure
from tutor.coach.balance.report import Balance
from tutor.coach.balance.simulation import simulate
from tutor.coach.estimates import Estimate
from tutor.files import Json
from tutor.language import _

GAMES = 300


class Measure(NamedTuple):
    name: str
    before: Figure
    after: Figure
    is_clear: bool
    """Whether the two 95% intervals are apart."""


class Effect(NamedTuple):
    games: int
    """Under each set of rules."""
    measures: list[Measure]

    def sentences(self) -> list[str]:
        """Says which way each clear change goes."""
        told = [
            _("{measure}: from {old} to {new}.", measure=name, old=before.value, new=after.value)
            for name, before, after, is_clear in self.measures
            if is_clear
        ]
        return told or [_("Nothing clearly changes.")]


def effect(
    coach: AnyCoach,
    old: Json,
    new: Json,
    progress: Callable[[float], None] = lambda share: None,
    stop: Callable[[], bool] = lambda: False,
) -> Effect:
    before = simulate(coach, old, GAMES, 0, lambda share: progress(share / 2), stop)
    after = simulate(coach, new, GAMES, 0, lambda share: progress((1 + share) / 2), stop)
    measures = [
        _measure(
            _("{name} wins", name=label),
            before.seats[name],
            after.seats[name],
            charts.with_interval,
        )
        for name, label in zip(before.names, before.labels, strict=True)
        if name in after.seats
    ]
    measures += [
        _measure(_("The highest score"), before.best_score, after.best_score, charts.give_or_take),
        _measure(str(before.length_title), before.length, after.length, charts.give_or_take),
    ]
    return Effect(min(before.games, after.games), measures + _pieces(before, after))


def _pieces(before: Balance, after: Balance) -> list[Measure]:
    """The pieces whose holders now clearly win more often, or less, as a changed card's may."""
    found = (
        _measure(
            _("Wins with {piece}", piece=piece), wins, after.pieces[piece], charts.with_interval
        )
        for piece, wins in before.pieces.items()
        if piece in after.pieces
    )
    return [measure for measure in found if measure.is_clear]


def _measure(
    name: str, before: Estimate, after: Estimate, show: Callable[[Estimate], Figure]
) -> Measure:
    is_clear = before.high < after.low or after.high < before.low
    return Measure(name, show(before), show(after), is_clear)
