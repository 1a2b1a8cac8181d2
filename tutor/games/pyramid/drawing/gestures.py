"""How clicks make moves: a card and then its place, a card to act on, or a deck."""

from collections.abc import Sequence
from typing import assert_never

from tutor.games.pyramid.rules import magic, regions
from tutor.games.pyramid.rules.state import (
    Burn,
    Capture,
    Copy,
    Magic,
    Move,
    Phase,
    Play,
    Restore,
    State,
)
from tutor.games.pyramid.words.wording import card_name, player_name
from tutor.language import _


def clicks(view: State, player: int, move: Move) -> tuple[str, ...]:
    match move:
        case Play(card, at):
            return regions.card(card), regions.place(player, at)
        case Capture(deck):
            return (regions.deck(deck),)
        case Magic(card, other):
            second = regions.deck(other) if isinstance(other, int) else regions.card(other)
            return (regions.card(card), second) if card else ()
        case Copy(_, card):
            return (regions.card(card),)
        case Burn() | Restore():
            return regions.cards(move.cards) if len(move.cards) == 1 else ()
        case _:
            assert_never(move)


def attempt(view: State, player: int, clicks: Sequence[str]) -> Move | None:
    kind, which = regions.split(clicks[-1])
    found = view.find(which) if kind == "card" else None
    phase = view.phase
    match phase:
        case Phase.PLAY:
            if len(clicks) < 2 or not (found or kind == "place"):
                return None
            owner, at = (found[0], found[1].at) if found else regions.read_place(which)
            return Play(regions.split(clicks[0])[1], at) if owner == player else None
        case Phase.MAGIC:
            return _attempted_magic(view, clicks)
        case Phase.CAPTURE:
            return Capture(int(which)) if kind == "deck" else None
        case Phase.COPY:
            return Copy(view.todo[0].card, which) if found else None
        case Phase.BURN:
            return Burn((which,)) if found else None
        case Phase.RESTORE:
            return Restore((which,)) if found else None
        case Phase.CLAIM | Phase.CROWN | Phase.COUNT | Phase.OVER:
            return None
        case _:
            assert_never(phase)


def _attempted_magic(view: State, clicks: Sequence[str]) -> Magic | None:
    """A lone card that cannot be moved stands for both halves, so that the rules say why not."""
    cards = [which for kind, which in map(regions.split, clicks) if kind == "card"]
    decks = [int(which) for kind, which in map(regions.split, clicks) if kind == "deck"]
    if not cards:
        return None
    if magic.trades(view):
        return Magic(cards[-1], decks[0] if decks else 0)
    return Magic.of(cards[0], cards[-1])


def _magic_prompt(view: State, player: int, clicks: Sequence[str]) -> str:
    who = player_name(player, view.options.names)
    kind, which = regions.split(clicks[0]) if clicks else ("", "")
    if kind == "card" and magic.trades(view):
        return _("Now choose a deck to trade {card} with.", card=card_name(view.deck, which))
    if kind == "card":
        return _(
            "Now choose the creature that swaps with {card}.", card=card_name(view.deck, which)
        )
    if magic.trades(view):
        return _("{player}, choose a card from your hand to trade, or keep them all.", player=who)
    if magic.target(view, player) == player:
        return _("{player}, choose two of your creatures to swap, or leave them be.", player=who)
    return _(
        "{player}, choose two of your rival’s creatures to swap, or leave them be.", player=who
    )


def prompt(view: State, player: int, clicks: Sequence[str]) -> str:
    who = player_name(player, view.options.names)
    phase = view.phase
    match phase:
        case Phase.PLAY if clicks:
            return _(
                "Now choose a place for {card} in your pyramid.",
                card=card_name(view.deck, regions.split(clicks[0])[1]),
            )
        case Phase.MAGIC:
            return _magic_prompt(view, player, clicks)
        case Phase.BURN if view.options.burn == "all":
            return _("{player}, burn all the plants, or leave them be.", player=who)
        case Phase.BURN:
            return _("{player}, choose a plant to burn, or leave them be.", player=who)
        case Phase.RESTORE if view.options.restore == "all":
            return _("{player}, restore all your burned plants, or leave them be.", player=who)
        case Phase.RESTORE:
            return _("{player}, choose a burned plant to restore, or leave it be.", player=who)
        case Phase.CAPTURE:
            return _("{player}, take the top card of a deck.", player=who)
        case Phase.COPY:
            return _(
                "{player}, choose a creature for {card} to copy.",
                player=who,
                card=card_name(view.deck, view.todo[0].card),
            )
        case Phase.PLAY | Phase.CLAIM | Phase.CROWN | Phase.COUNT | Phase.OVER:
            return _("{player}, choose a card from your hand.", player=who)
        case _:
            assert_never(phase)
