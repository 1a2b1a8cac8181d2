"""Saying what a report is about, so that two reports are never mixed up."""

from collections.abc import Collection

from tutor.coach.advice import AnyCoach
from tutor.files import Json
from tutor.kit import AnyKit
from tutor.language import Words, _, pgettext


def setting(
    kit: AnyKit, coach: AnyCoach, options: Json, varied: Collection[str] = ()
) -> tuple[str, ...]:
    """The game, what it is played with, and each rule that is neither usual nor `varied`."""
    start = kit.game.deal(0, options)
    usual, chosen = (kit.records.options(state) for state in (kit.game.deal(0, {}), start))
    rules = [
        _stated(option.label, option.in_words(chosen[option.name]))
        for option in kit.options
        if chosen[option.name] != usual[option.name] and option.name not in varied
    ]
    if rules or varied:
        rules.append(_("The other rules are the usual ones."))
    else:
        rules.append(_("The rules are the usual ones."))
    equipment = coach.strategy.equipment(start)
    if equipment and {option.name for option in kit.options}.issuperset(varied):
        rules.insert(0, _stated(coach.strategy.equipment_title, equipment))
    return _stated(pgettext("which game", "Game"), str(kit.title)), *rules


def _stated(what: Words, value: str) -> str:
    return _("{option}: {value}.", option=what, value=value)
