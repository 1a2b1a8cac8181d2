"""Why a condition holds or is broken, and what an enhancer adds."""

from collections.abc import Sequence
from typing import TypedDict

from tutor.games.pyramid.rules.cards import Card, Deck
from tutor.games.pyramid.rules.scoring import Boost, Check, Tally
from tutor.games.pyramid.words.cards import demand
from tutor.games.pyramid.words.wording import card_name, creature_kind, name_of
from tutor.language import _, listed, ngettext


def tell_check(card: Card, check: Check) -> str:
    if not check.holds:
        return " ".join([why_broken(card, check), _("Its condition is broken.")])
    condition, name = check.condition, name_of(card)
    if condition.kind == "at_least":
        return _(
            "{card} needs {demand} in the pyramid, and has {cards}. Its condition holds.",
            card=name,
            demand=demand(condition),
            cards=_creatures(card, check.cards),
        )
    if condition.kind == "none":
        return _(
            "{card} allows no {of} creature in the pyramid, and there is none. "
            "Its condition holds.",
            card=name,
            of=creature_kind(condition.of),
        )
    return _(
        "{card} allows no {of} creature to touch it, and none does. Its condition holds.",
        card=name,
        of=creature_kind(condition.of),
    )


def why_broken(card: Card, check: Check) -> str:
    condition, count = check.condition, len(check.cards)
    name, of, cards = name_of(card), creature_kind(condition.of), _creatures(card, check.cards)
    if condition.kind == "none":
        return ngettext(
            "{card} allows no {of} creature in the pyramid, but {cards} is one.",
            "{card} allows no {of} creature in the pyramid, but there are {cards}.",
            count,
            card=name,
            of=of,
            cards=cards,
        )
    if condition.kind == "none_adjacent":
        return ngettext(
            "{card} allows no {of} creature to touch it, but {cards} does.",
            "{card} allows no {of} creature to touch it, but {cards} do.",
            count,
            card=name,
            of=of,
            cards=cards,
        )
    if not count:
        return _(
            "{card} needs {demand} in the pyramid, but there is none.",
            card=name,
            demand=demand(condition),
        )
    return ngettext(
        "{card} needs {demand} in the pyramid, but there is only {cards}.",
        "{card} needs {demand} in the pyramid, but there are only {cards}.",
        count,
        card=name,
        demand=demand(condition),
        cards=cards,
    )


def tell_boost(worth: Tally, boost: Boost, deck: Deck) -> str:
    words = _Words(
        card=name_of(worth.card),
        each=abs(boost.enhancer.points),
        points=abs(boost.points),
        of=creature_kind(boost.enhancer.of),
        cards=_creatures(worth.card, boost.cards),
        demand=demand(boost.enhancer) if boost.enhancer.count else "",
        partner=card_name(deck, boost.enhancer.card),
    )
    if not boost.points:
        return _idle(boost, words)
    if broken := next((check for check in worth.checks if not check.holds), None):
        kept = _("It keeps its base strength of {strength}.", strength=worth.card.strength)
        return f"{_cancelled(worth.card, boost, broken)} {kept}"
    return _lost(boost, words) if boost.points < 0 else _added(boost, words)


class _Words(TypedDict):
    """The values that a sentence on an enhancer may name. Its numbers have no sign."""

    card: str
    each: int
    points: int
    of: str
    cards: str
    demand: str
    partner: str


def _added(boost: Boost, words: _Words) -> str:
    match boost.enhancer.kind:
        case "at_least":
            return _(
                "{card} adds {points} for having at least {demand} in the pyramid: {cards}.",
                **words,
            )
        case "on_top":
            return _("{card} is at the top of the pyramid, and so adds {points}.", **words)
        case "each":
            return ngettext(
                "{card} adds {each} for each {of} creature in the pyramid. "
                "There is one ({cards}), so it adds {points}.",
                "{card} adds {each} for each {of} creature in the pyramid. "
                "There are {count} ({cards}), so it adds {points}.",
                len(boost.cards),
                **words,
            )
        case "each_adjacent":
            return ngettext(
                "{card} adds {each} for each {of} creature that touches it. "
                "Only {cards} does, so it adds {points}.",
                "{card} adds {each} for each {of} creature that touches it. "
                "{cards} do, so it adds {points}.",
                len(boost.cards),
                **words,
            )
        case "with":
            return _("{card} adds {points}, because {cards} is in the pyramid.", **words)
        case "adjacent_strength":
            strengths = listed(f"{name_of(card)} {card.strength}" for card in boost.cards)
            return _(
                "{card} adds the base strength of each creature that touches it ({strengths}), so"
                " it adds {points}.",
                strengths=strengths,
                **words,
            )
    return _("{card} adds {points}.", **words)


def _lost(boost: Boost, words: _Words) -> str:
    match boost.enhancer.kind:
        case "at_least":
            return _(
                "{card} loses {points} for having at least {demand} in the pyramid: {cards}.",
                **words,
            )
        case "on_top":
            return _("{card} is at the top of the pyramid, and so loses {points}.", **words)
        case "each":
            return ngettext(
                "{card} loses {each} for each {of} creature in the pyramid. "
                "There is one ({cards}), so it loses {points}.",
                "{card} loses {each} for each {of} creature in the pyramid. "
                "There are {count} ({cards}), so it loses {points}.",
                len(boost.cards),
                **words,
            )
        case "each_adjacent":
            return ngettext(
                "{card} loses {each} for each {of} creature that touches it. "
                "Only {cards} does, so it loses {points}.",
                "{card} loses {each} for each {of} creature that touches it. "
                "{cards} do, so it loses {points}.",
                len(boost.cards),
                **words,
            )
        case "with":
            return _("{card} loses {points}, because {cards} is in the pyramid.", **words)
    return _("{card} loses {points}.", **words)


def _idle(boost: Boost, words: _Words) -> str:
    """An enhancer that finds nothing to count."""
    if not boost.enhancer.points and boost.cards:
        return _("{card}’s enhancer is worth nothing.", **words)
    found = len(boost.cards)
    match boost.enhancer.kind, boost.enhancer.points < 0:
        case "at_least", False:
            return _(
                "{card} would add {each} with {demand} in the pyramid, but it has {found}.",
                found=found,
                **words,
            )
        case "at_least", True:
            return _(
                "{card} would lose {each} with {demand} in the pyramid, but it has {found}.",
                found=found,
                **words,
            )
        case "on_top", False:
            return _(
                "{card} would add {each} at the top of the pyramid, but it lies lower down.",
                **words,
            )
        case "on_top", True:
            return _(
                "{card} would lose {each} at the top of the pyramid, but it lies lower down.",
                **words,
            )
        case "each", False:
            return _(
                "{card} would add {each} for each {of} creature in the pyramid, but there is none.",
                **words,
            )
        case "each", True:
            return _(
                "{card} would lose {each} for each {of} creature in the pyramid, but there is "
                "none.",
                **words,
            )
        case "each_adjacent", False:
            return _(
                "{card} would add {each} for each {of} creature that touches it, but none does.",
                **words,
            )
        case "each_adjacent", True:
            return _(
                "{card} would lose {each} for each {of} creature that touches it, but none does.",
                **words,
            )
        case "with", False:
            return _(
                "{card} would add {each} with {partner}, but {partner} is not face up in this "
                "pyramid.",
                **words,
            )
        case "with", True:
            return _(
                "{card} would lose {each} with {partner}, but {partner} is not face up in this "
                "pyramid.",
                **words,
            )
        case "adjacent_strength", False:
            return _(
                "{card} would add the base strengths of the creatures that touch it, but they "
                "have none to give.",
                **words,
            )
    return _("{card}’s enhancer is worth nothing.", **words)


def _cancelled(card: Card, boost: Boost, broken: Check) -> str:
    words = {
        "card": name_of(card),
        "points": abs(boost.points),
        "of": creature_kind(broken.condition.of),
        "breakers": _creatures(card, broken.cards),
    }
    match broken.condition.kind, boost.points < 0:
        case "at_least", False:
            return _(
                "{card} would add {points}, but it has too few {of} creatures for its condition.",
                **words,
            )
        case "at_least", True:
            return _(
                "{card} would lose {points}, but it has too few {of} creatures for its condition.",
                **words,
            )
        case "none", False:
            return _(
                "{card} would add {points}, but it allows no {of} creature, and shares the "
                "pyramid with {breakers}.",
                **words,
            )
        case "none", True:
            return _(
                "{card} would lose {points}, but it allows no {of} creature, and shares the "
                "pyramid with {breakers}.",
                **words,
            )
        case "none_adjacent", False:
            return _(
                "{card} would add {points}, but it allows no {of} creature near, and touches "
                "{breakers}.",
                **words,
            )
        case "none_adjacent", True:
            return _(
                "{card} would lose {points}, but it allows no {of} creature near, and touches "
                "{breakers}.",
                **words,
            )
    raise ValueError(broken.condition.kind)


def _creatures(card: Card, found: Sequence[Card]) -> str:
    """The names of some creatures, with the card that looks for them last."""
    itself = [_("{card} itself", card=name_of(card)) for it in found if it.id == card.id]
    return listed([*(name_of(it) for it in found if it.id != card.id), *itself])
