"""Why a condition holds or is broken."""

from collections.abc import Sequence
from typing import assert_never

from tutor.games.pyramid.rules.cards import Card
from tutor.games.pyramid.rules.clauses import (
    AtLeast,
    NoneOf,
    looks_near,
)
from tutor.games.pyramid.rules.scoring import Check
from tutor.games.pyramid.words.cards import demand, sought
from tutor.games.pyramid.words.wording import name_of
from tutor.language import _, listed, ngettext


def tell_check(card: Card, check: Check) -> str:
    if not check.holds:
        return " ".join([why_broken(card, check), _("Its condition is broken.")])
    condition, name = check.condition, name_of(card)
    match condition:
        case AtLeast() if looks_near(condition):
            return _(
                "{card} needs {demand} to touch it, and touches {cards}. Its condition holds.",
                card=name,
                demand=demand(condition),
                cards=creature_names(card, check.cards),
            )
        case AtLeast():
            return _(
                "{card} needs {demand} in the pyramid, and has {cards}. Its condition holds.",
                card=name,
                demand=demand(condition),
                cards=creature_names(card, check.cards),
            )
        case NoneOf(among) if looks_near(condition):
            return _(
                "{card} allows no {of} creature to touch it, and none does. Its condition holds.",
                card=name,
                of=sought(among),
            )
        case NoneOf(among):
            return _(
                "{card} allows no {of} creature in the pyramid, and there is none. "
                "Its condition holds.",
                card=name,
                of=sought(among),
            )
        case _:
            assert_never(condition)


def why_broken(card: Card, check: Check) -> str:
    condition, count = check.condition, len(check.cards)
    words = {"card": name_of(card), "cards": creature_names(card, check.cards)}
    match condition:
        case NoneOf(among) if looks_near(condition):
            return ngettext(
                "{card} allows no {of} creature to touch it, but {cards} does.",
                "{card} allows no {of} creature to touch it, but {cards} do.",
                count,
                of=sought(among),
                **words,
            )
        case NoneOf(among):
            return ngettext(
                "{card} allows no {of} creature in the pyramid, but {cards} is one.",
                "{card} allows no {of} creature in the pyramid, but there are {cards}.",
                count,
                of=sought(among),
                **words,
            )
        case AtLeast():
            return _too_few(looks_near(condition), count, {**words, "demand": demand(condition)})
        case _:
            assert_never(condition)


def _too_few(near: bool, count: int, words: dict[str, str]) -> str:
    if near and count:
        return _("{card} needs {demand} to touch it, but touches only {cards}.", **words)
    if near:
        return _("{card} needs {demand} to touch it, but none does.", **words)
    if not count:
        return _("{card} needs {demand} in the pyramid, but there is none.", **words)
    return ngettext(
        "{card} needs {demand} in the pyramid, but there is only {cards}.",
        "{card} needs {demand} in the pyramid, but there are only {cards}.",
        count,
        **words,
    )


def why_cancelled(card: Card, points: int, broken: Check) -> str:
    """Why an enhancer that would add or lose these points does not."""
    condition = broken.condition
    words = {
        "card": name_of(card),
        "points": abs(points),
        "of": sought(condition.among),
        "breakers": creature_names(card, broken.cards),
    }
    match condition:
        case AtLeast() if looks_near(condition):
            return _by_sign(
                points,
                _("{card} would add {points}, but too few {of} creatures touch it.", **words),
                _("{card} would lose {points}, but too few {of} creatures touch it.", **words),
            )
        case AtLeast():
            return _by_sign(
                points,
                _(
                    "{card} would add {points}, but it has too few {of} creatures for its "
                    "condition.",
                    **words,
                ),
                _(
                    "{card} would lose {points}, but it has too few {of} creatures for its "
                    "condition.",
                    **words,
                ),
            )
        case NoneOf() if looks_near(condition):
            return _by_sign(
                points,
                _(
                    "{card} would add {points}, but it allows no {of} creature near, and touches "
                    "{breakers}.",
                    **words,
                ),
                _(
                    "{card} would lose {points}, but it allows no {of} creature near, and touches "
                    "{breakers}.",
                    **words,
                ),
            )
        case NoneOf():
            return _by_sign(
                points,
                _(
                    "{card} would add {points}, but it allows no {of} creature, and shares the "
                    "pyramid with {breakers}.",
                    **words,
                ),
                _(
                    "{card} would lose {points}, but it allows no {of} creature, and shares the "
                    "pyramid with {breakers}.",
                    **words,
                ),
            )
        case _:
            assert_never(condition)


def _by_sign(points: int, gain: str, loss: str) -> str:
    return loss if points < 0 else gain


def creature_names(card: Card, found: Sequence[Card]) -> str:
    """The names of some creatures, with the card that looks for them last."""
    names = [name_of(other) for other in found if other.id != card.id]
    if len(names) < len(found):
        names.append(_("{card} itself", card=name_of(card)))
    return listed(names)
