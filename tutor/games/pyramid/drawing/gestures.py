"""How clicks make moves: a card and then its place, a card to act on, or a deck."""

from collections.abc import Sequence

from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.state import Burn, Capture, Copy, Move, Phase, Play, Restore, State
from tutor.games.pyramid.words.wording import NAMES, card_name, say


def clicks(view: State, player: int, move: Move) -> tuple[str, ...]:
    match move:
        case Play(card, at):
            return regions.card(card), regions.place(player, at)
        case Capture(deck):
            return (regions.deck(deck),)
        case Copy(_, card):
            return (regions.card(card),)
        case _:
            return regions.cards(move.cards) if len(move.cards) == 1 else ()


def attempt(view: State, player: int, clicks: Sequence[str]) -> Move | None:
    kind, which = regions.split(clicks[-1])
    found = view.find(which) if kind == "card" else None
    if view.phase is Phase.PLAY:
        card = regions.split(clicks[0])[1]
        if len(clicks) < 2 or not (found or kind == "place"):
            return None
        owner, at = (found[0], found[1].at) if found else regions.read_place(which)
        return Play(card, at) if owner == player else None
    if view.phase is Phase.CAPTURE:
        return Capture(int(which)) if kind == "deck" else None
    if not found:
        return None
    if view.phase is Phase.COPY:
        return Copy(view.todo[0].card, which)
    return Burn((which,)) if view.phase is Phase.BURN else Restore((which,))


def prompt(view: State, player: int, clicks: Sequence[str]) -> str:
    key = view.phase.value
    card = regions.split(clicks[0])[1] if clicks else view.todo[0].card
    if view.phase is Phase.PLAY and clicks:
        key = "place"
    elif getattr(view.options, key, "") == "all":
        key += "-all"
    return say(f"prompt-{key}", player=NAMES[player], card=card_name(view.deck, card))
