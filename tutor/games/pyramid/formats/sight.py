"""A player's view as plain values, for `Match.view` and for bots."""

from collections.abc import Sequence

from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.state import HIDDEN, ROUNDS, State


def in_sight(view: State, seat: int, names: Sequence[str]) -> dict[str, object]:
    owners = (None if owner is None else names[owner] for owner in view.owners)
    return {
        "hand": list(view.hands[seat]),
        "round": min(view.round, ROUNDS),
        "phase": view.phase.value,
        "pyramids": {
            name: list(pyramid) for name, pyramid in zip(names, view.pyramids, strict=True)
        },
        "environments": dict(zip(view.environments, owners, strict=True)),
        "decks": [[None if card == HIDDEN else card for card in deck] for deck in view.decks],
        "seen": {name: list(cards) for name, cards in zip(names, view.seen, strict=True)},
        "cards": Deck(view.deck.name, view.deck.values()),
    }
