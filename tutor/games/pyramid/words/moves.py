"""A move in a few words, for a button."""

from typing import assert_never

from tutor.games.pyramid.rules import places
from tutor.games.pyramid.rules.state import Burn, Capture, Copy, Magic, Move, Play, Restore, State
from tutor.games.pyramid.words.wording import card_name, card_names
from tutor.language import _, pgettext


def label(view: State, player: int, move: Move) -> str:
    deck = view.deck
    match move:
        case Play(card, at):
            return pgettext(
                "a card and its place",
                "{card} {place}",
                card=card_name(deck, card),
                place=place_name(view, player, at),
            )
        case Magic():
            return _magic_label(view, move)
        case Capture(index):
            return _(
                "Take {card} from deck {deck}",
                card=card_names(deck, view.decks[index][:1]),
                deck=index + 1,
            )
        case Copy(copier, card):
            return _(
                "{copier} copies {card}", copier=card_name(deck, copier), card=card_name(deck, card)
            )
        case Burn(plants):
            return (
                _("Burn {plants}", plants=card_names(deck, plants)) if plants else _("Do not burn")
            )
        case Restore(plants):
            return (
                _("Restore {plants}", plants=card_names(deck, plants))
                if plants
                else _("Do not restore")
            )
        case _:
            assert_never(move)


def _magic_label(view: State, move: Magic) -> str:
    if not move.card:
        return _("Do not use magic")
    card = card_name(view.deck, move.card)
    if isinstance(move.other, int):
        top = card_names(view.deck, view.decks[move.other][:1])
        return _("Trade {card} for {other}", card=card, other=top)
    return _("Swap {card} and {other}", card=card, other=card_name(view.deck, move.other))


def place_name(view: State, player: int, at: places.Spot) -> str:
    """A place, by the cards around it: "above Ivy and Dragon"."""
    lying = {placed.at: card_name(view.deck, placed.card) for placed in view.pyramids[player]}
    row, column = at
    if row:
        one, other = map(lying.get, places.under(at))
        if one and other:
            return pgettext("place for a card", "above {one} and {other}", one=one, other=other)
        return (
            pgettext("place for a card", "in the middle row")
            if row < places.TOP
            else pgettext("place for a card", "at the top")
        )
    if neighbour := lying.get((0, column + 1)):
        return pgettext("place for a card", "left of {card}", card=neighbour)
    if neighbour := lying.get((0, column - 1)):
        return pgettext("place for a card", "right of {card}", card=neighbour)
    return (
        pgettext("place for a card", "in the base")
        if lying
        else pgettext("place for a card", "to start the base")
    )
