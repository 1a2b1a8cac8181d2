"""What each viewer may see, and whole positions that fit what they see."""

from random import Random

from tutor.engine.events import Viewer, sees_hand
from tutor.games.pyramid.rules.state import HIDDEN, PLAYERS, Cards, Play, State, put


def view(state: State, viewer: Viewer) -> State:
    hands, committed = state.hands, state.committed
    for player in PLAYERS:
        if not sees_hand(viewer, player):
            hands = put(hands, player, (HIDDEN,) * len(hands[player]))
            if play := committed[player]:
                committed = put(committed, player, Play(HIDDEN, play.at))
    one, other = (deck[:1] + (HIDDEN,) * (len(deck) - 1) for deck in state.decks)
    return state._replace(hands=hands, committed=committed, decks=(one, other))


def unseen(view: State) -> list[str]:
    """The cards whose whereabouts the view does not give."""
    known = {placed.card for pyramid in view.pyramids for placed in pyramid}
    known.update(view.environments, *view.hands, *view.seen, *view.decks)
    return [card for card in view.deck if card not in known]


def sample(view: State, rng: Random) -> State:
    pool = unseen(view)
    rng.shuffle(pool)

    def filled(cards: Cards) -> Cards:
        return tuple([pool.pop() if card == HIDDEN else card for card in cards])

    hands, committed = view.hands, view.committed
    for player in PLAYERS:
        if HIDDEN in hands[player]:
            seen = view.seen[player]
            hands = put(hands, player, filled(hands[player][len(seen) :]) + seen)
        play = committed[player]
        if play and play.card == HIDDEN:
            committed = put(committed, player, Play(rng.choice(hands[player]), play.at))
    decks = filled(view.decks[0]), filled(view.decks[1])
    return view._replace(hands=hands, committed=committed, decks=decks)
