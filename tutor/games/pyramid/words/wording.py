"""What the players, the cards and the signs on them are called."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from tutor.engine.names import YOU, name_at, shown_name
from tutor.errors import BadInput
from tutor.games.pyramid.formats.deck_file import standard
from tutor.games.pyramid.rules.cards import Card, Deck
from tutor.games.pyramid.rules.clauses import Environment
from tutor.games.pyramid.words.second_person import SENTENCES
from tutor.language import _, cached, listed, number, pgettext, phrase, translated

_MARKS = {
    "magic": phrase("magic"),
    "water": phrase("water"),
    "fire": phrase("fire"),
    "plant": phrase("plant"),
    "day": phrase("day"),
    "twilight": phrase("twilight"),
    "night": phrase("night"),
    "horned": phrase("horned"),
    "tailed": phrase("tailed"),
}


_DECK_NAMES = {
    name.english: name for name in (phrase("Custom deck"), phrase("Practice deck, changed"))
}
"""What `deck_file` calls a deck that its maker did not name."""


@cached()
def player_name(player: int, names: tuple[str, ...] = ()) -> str:
    """Given a game's `options.names`, what this player chose to be called."""
    return shown_name(names, player, SENTENCES) or _("Player {number}", number=player + 1)


def player_tag(player: int, names: tuple[str, ...] = ()) -> str:
    if name_at(names, player) == YOU:
        return player_name(player, names)
    short = name_at(names, player)[:2]
    if short and short != name_at(names, 1 - player)[:2]:
        return short
    return pgettext("short for “Player 1”", "P{number}", number=player + 1)


@cached()
def mark_name(mark: str) -> str:
    """A type, a time or a trait, by itself."""
    return str(_MARKS[mark])


@cached()
def creature_kind(mark: str) -> str:
    """A type, a time or a trait as it describes a creature: the `{of}` of "a {of} creature"."""
    return {
        "magic": pgettext("as in “a … creature”", "magic"),
        "water": pgettext("as in “a … creature”", "water"),
        "fire": pgettext("as in “a … creature”", "fire"),
        "plant": pgettext("as in “a … creature”", "plant"),
        "day": pgettext("as in “a … creature”", "day"),
        "twilight": pgettext("as in “a … creature”", "twilight"),
        "night": pgettext("as in “a … creature”", "night"),
        "horned": pgettext("as in “a … creature”", "horned"),
        "tailed": pgettext("as in “a … creature”", "tailed"),
    }.get(mark, "")


def name_of(named: Card | Environment | Deck) -> str:
    """A name from the practice deck is translated, in any deck. Any other is shown as written."""
    if named.name in _DECK_NAMES:
        return str(_DECK_NAMES[named.name])
    return translated(named.name) if named.name in _standard_names() else named.name


def card_name(deck: Deck, card: str) -> str:
    """The name of a card, which a faulty record may have made up."""
    return name_of(deck[card]) if card in deck else f'"{card[:40]}"'


def card_names(deck: Deck, cards: Iterable[str], joint: Literal["and", "or"] = "and") -> str:
    return listed((card_name(deck, card) for card in cards), joint)


def find_cards(deck: Deck, names: Iterable[str]) -> list[str]:
    """The ids of cards that are given by id, name or environment, in any case."""
    known: dict[str, str] = {}
    for card in deck.values():
        known |= {
            name.casefold(): card.id for name in (card.environment.name, name_of(card.environment))
        }
    for card in deck.values():
        known |= {name.casefold(): card.id for name in (card.name, name_of(card), card.id)}
    found = []
    for name in (" ".join(typed.split()) for typed in names):
        if name.casefold() not in known:
            cause = _(
                'The deck has no card called "{word}". Put commas between cards.', word=name[:40]
            )
            raise BadInput(cause, rule="cards")
        found.append(name if name in deck else known[name.casefold()])
    return found


@cached(512)
def figure(points: int) -> str:
    """Points, with a true minus sign."""
    return number(points, "0;−0")


@cached(512)
def signed(points: int) -> str:
    return number(points, "+0;−0")


@cache
def _standard_names() -> frozenset[str]:
    deck = standard()
    sides = (side for card in deck.values() for side in (card, card.environment))
    return frozenset([deck.name, *(side.name for side in sides)])
