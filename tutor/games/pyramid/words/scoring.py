"""What an enhancer adds, and why."""

from typing import assert_never

from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.clauses import (
    AdjacentStrength,
    Copies,
    Each,
    Flat,
    IfAtLeast,
    OnTop,
    With,
    looks_near,
)
from tutor.games.pyramid.rules.scoring import Boost, Tally
from tutor.games.pyramid.words.cards import demand, sought
from tutor.games.pyramid.words.conditions import creature_names, why_cancelled
from tutor.games.pyramid.words.wording import card_names, name_of
from tutor.language import _, listed, ngettext

_Words = dict[str, object]
"""The values that a sentence on an enhancer may name. Its numbers have no sign."""


def tell_boost(worth: Tally, boost: Boost, deck: Deck) -> str:
    broken = [check for check in worth.checks if not check.holds]
    if boost.points and broken:
        kept = _("It keeps its base strength of {strength}.", strength=worth.card.strength)
        return f"{why_cancelled(worth.card, boost.points, broken[0])} {kept}"
    words: _Words = {
        "card": name_of(worth.card),
        "points": abs(boost.points),
        "cards": creature_names(worth.card, boost.cards),
        "found": len(boost.cards),
    }
    enhancer = boost.enhancer
    match enhancer:
        case Copies() | Flat(0) | IfAtLeast(0) | OnTop(0) | Each(0) | With(0):
            return _("{card}’s enhancer is worth nothing.", **words)
        case Flat(points) if points < 0:
            return _("{card} loses {points}.", **words)
        case Flat():
            return _("{card} adds {points}.", **words)
        case IfAtLeast(points):
            words |= {"each": abs(points), "demand": demand(enhancer)}
            tell = _if_enough_touch if looks_near(enhancer) else _if_enough
            return tell(points > 0, boost, words)
        case OnTop(points):
            return _on_top(points > 0, boost, {**words, "each": abs(points)})
        case Each(points, among):
            words |= {"each": abs(points), "of": sought(among)}
            tell = _each_touching if looks_near(enhancer) else _each
            return tell(points > 0, boost, words)
        case AdjacentStrength():
            return _adjacent_strength(boost, words)
        case With():
            return _with(enhancer, boost, deck, words)
        case _:
            assert_never(enhancer)


def _if_enough(gains: bool, boost: Boost, words: _Words) -> str:
    if boost.points > 0:
        return _(
            "{card} adds {points} for having at least {demand} in the pyramid: {cards}.", **words
        )
    if boost.points < 0:
        return _(
            "{card} loses {points} for having at least {demand} in the pyramid: {cards}.", **words
        )
    if gains:
        return _(
            "{card} would add {each} with {demand} in the pyramid, but it has {found}.", **words
        )
    return _("{card} would lose {each} with {demand} in the pyramid, but it has {found}.", **words)


def _if_enough_touch(gains: bool, boost: Boost, words: _Words) -> str:
    if boost.points > 0:
        return _("{card} adds {points} for touching at least {demand}: {cards}.", **words)
    if boost.points < 0:
        return _("{card} loses {points} for touching at least {demand}: {cards}.", **words)
    if gains:
        return _("{card} would add {each} for touching {demand}, but it touches {found}.", **words)
    return _("{card} would lose {each} for touching {demand}, but it touches {found}.", **words)


def _on_top(gains: bool, boost: Boost, words: _Words) -> str:
    if boost.points > 0:
        return _("{card} is at the top of the pyramid, and so adds {points}.", **words)
    if boost.points < 0:
        return _("{card} is at the top of the pyramid, and so loses {points}.", **words)
    if gains:
        return _(
            "{card} would add {each} at the top of the pyramid, but it lies lower down.", **words
        )
    return _("{card} would lose {each} at the top of the pyramid, but it lies lower down.", **words)


def _each(gains: bool, boost: Boost, words: _Words) -> str:
    if boost.points > 0:
        return ngettext(
            "{card} adds {each} for each {of} creature in the pyramid. "
            "There is one ({cards}), so it adds {points}.",
            "{card} adds {each} for each {of} creature in the pyramid. "
            "There are {count} ({cards}), so it adds {points}.",
            len(boost.cards),
            **words,
        )
    if boost.points < 0:
        return ngettext(
            "{card} loses {each} for each {of} creature in the pyramid. "
            "There is one ({cards}), so it loses {points}.",
            "{card} loses {each} for each {of} creature in the pyramid. "
            "There are {count} ({cards}), so it loses {points}.",
            len(boost.cards),
            **words,
        )
    if gains:
        return _(
            "{card} would add {each} for each {of} creature in the pyramid, but there is none.",
            **words,
        )
    return _(
        "{card} would lose {each} for each {of} creature in the pyramid, but there is none.",
        **words,
    )


def _each_touching(gains: bool, boost: Boost, words: _Words) -> str:
    if boost.points > 0:
        return ngettext(
            "{card} adds {each} for each {of} creature that touches it. "
            "Only {cards} does, so it adds {points}.",
            "{card} adds {each} for each {of} creature that touches it. "
            "{cards} do, so it adds {points}.",
            len(boost.cards),
            **words,
        )
    if boost.points < 0:
        return ngettext(
            "{card} loses {each} for each {of} creature that touches it. "
            "Only {cards} does, so it loses {points}.",
            "{card} loses {each} for each {of} creature that touches it. "
            "{cards} do, so it loses {points}.",
            len(boost.cards),
            **words,
        )
    if gains:
        return _(
            "{card} would add {each} for each {of} creature that touches it, but none does.",
            **words,
        )
    return _(
        "{card} would lose {each} for each {of} creature that touches it, but none does.", **words
    )


def _adjacent_strength(boost: Boost, words: _Words) -> str:
    if not boost.points:
        return _(
            "{card} would add the base strengths of the creatures that touch it, but they "
            "have none to give.",
            **words,
        )
    return _(
        "{card} adds the base strength of each creature that touches it ({strengths}), so"
        " it adds {points}.",
        strengths=listed(f"{name_of(card)} {card.strength}" for card in boost.cards),
        **words,
    )


def _with(enhancer: With, boost: Boost, deck: Deck, words: _Words) -> str:
    alone = len(enhancer.cards) == 1
    if boost.points > 0 and alone:
        return _("{card} adds {points}, because {cards} is in the pyramid.", **words)
    if boost.points > 0:
        return _("{card} adds {points}, because {cards} are in the pyramid together.", **words)
    if boost.points < 0 and alone:
        return _("{card} loses {points}, because {cards} is in the pyramid.", **words)
    if boost.points < 0:
        return _("{card} loses {points}, because {cards} are in the pyramid together.", **words)
    present = {card.id for card in boost.cards}
    words |= {
        "each": abs(enhancer.points),
        "partner": card_names(deck, enhancer.cards),
        "missing": card_names(deck, [card for card in enhancer.cards if card not in present]),
    }
    if enhancer.points > 0 and alone:
        return _(
            "{card} would add {each} with {partner}, but {partner} is not face up in this pyramid.",
            **words,
        )
    if enhancer.points > 0:
        return _("{card} would add {each} with {partner} together, but lacks {missing}.", **words)
    if alone:
        return _(
            "{card} would lose {each} with {partner}, but {partner} is not face up in this "
            "pyramid.",
            **words,
        )
    return _("{card} would lose {each} with {partner} together, but lacks {missing}.", **words)
