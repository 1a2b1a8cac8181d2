"""How clicks make moves: a card and then its place, a card to act on, or a deck."""

from collections.abc import Sequence
from typing import assert_never

from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.state import Burn, Capture, Copy, Move, Phase, Play, Restore, State
from tutor.games.pyramid.words.wording import card_name, player_name
from tutor.language import _


def clicks(view: State, player: int, move: Move) -> tuple[str, ...]:
    match move:
        case Play(card, at):
            return regions.card(card), regions.place(player, at)
        case Capture(deck):
            return (regions.deck(deck),)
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


def prompt(view: State, player: int, clicks: Sequence[str]) -> str:
    who = player_name(player, view.options.names)
    phase = view.phase
    match phase:
        case Phase.PLAY if clicks:
            return _(
                "Now choose a place for {card} in your pyramid.",
                card=card_name(view.deck, regions.split(clicks[0])[1]),
            )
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
