"""Our house rules for the power of magic: swap, unsettle and trade."""

from itertools import combinations

from tutor.engine.events import Refused
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.events import Log
from tutor.games.pyramid.rules.state import ROUNDS, Cards, Magic, Pyramid, State, Task, put

RULE = "magic-power"


def trades(state: State) -> bool:
    return state.options.magic == "trade"


def target(state: State, player: int) -> int:
    """Whose pyramid a player's magic rearranges."""
    return 1 - player if state.options.magic == "unsettle" else player


def movable(state: State, player: int) -> Cards:
    """The creatures that may change places, burned ones too."""
    return tuple([placed.card for placed in state.pyramids[target(state, player)]])


def exchanges(view: State, player: int) -> list[Magic]:
    if trades(view):
        decks = [index for index, deck in enumerate(view.decks) if deck]
        found = [Magic(card, deck) for card in dict.fromkeys(view.hands[player]) for deck in decks]
    else:
        found = [Magic(*pair) for pair in combinations(sorted(movable(view, player)), 2)]
    return [*found, Magic()]


def exchanged(pyramid: Pyramid, one: str, other: str) -> Pyramid:
    """The pyramid with two cards in each other's places. Their order of play stays."""
    places = {placed.card: placed.at for placed in pyramid}
    places[one], places[other] = places[other], places[one]
    return tuple([placed._replace(at=places[placed.card]) for placed in pyramid])


def offer(state: State, task: Task, log: Log) -> State:
    _phase, player, card = task
    causes = regions.cards([card])
    if trades(state) and state.options.real and len(state.pyramids[player]) < ROUNDS:
        return log.note(state.done(), "may-trade-unseen", RULE, player, causes, card=card)
    if len(exchanges(state, player)) == 1:
        return log.note(state.done(), "nothing-to-exchange", RULE, player, causes, card=card)
    state = state._replace(waiting=True)
    also = ("powers", "choice-order") if state.todo[1].phase is task.phase else ("powers",)
    if trades(state):
        return log.note(state, "may-trade", RULE, player, causes, also, card=card)
    return log.note(state, "may-exchange", RULE, player, causes, also, card=card)


def exchange(state: State, player: int, move: Magic, log: Log) -> State:
    card = state.todo[0].card
    if not move.card:
        causes = regions.cards([card])
        return log.note(state.done(), "magic-declined", "powers", player, causes, card=card)
    if trades(state):
        return _trade(state, player, move, log)
    pair = move.card, str(move.other)
    for named in pair:
        if named not in movable(state, player):
            raise Refused(
                f"{state.options.magic}-elsewhere", RULE, {"player": player, "card": named}
            )
    if pair[0] == pair[1]:
        raise Refused("exchange-itself", RULE, {"player": player, "card": move.card})
    owner = target(state, player)
    pyramids = put(state.pyramids, owner, exchanged(state.pyramids[owner], *pair))
    state = state.done()._replace(pyramids=pyramids)
    return log.note(state, "exchange", RULE, player, regions.cards(pair), card=card, cards=pair)


def _trade(state: State, player: int, move: Magic, log: Log) -> State:
    given, deck = move.card, move.other
    if not isinstance(deck, int) or deck not in (0, 1):
        raise Refused("trade-needs-deck", RULE, {"player": player})
    if given not in state.hands[player]:
        raise Refused("trade-not-in-hand", RULE, {"player": player, "card": given})
    if not state.decks[deck]:
        raise Refused("deck-empty", RULE, {"player": player, "deck": deck})
    taken, *rest = state.decks[deck]

    def traded(pair: tuple[Cards, Cards]) -> tuple[Cards, Cards]:
        return put(pair, player, (*(card for card in pair[player] if card != given), taken))

    after = state.done()._replace(
        hands=traded(state.hands),
        seen=traded(state.seen),
        decks=put(state.decks, deck, (given, *rest)),
    )
    causes = (regions.card(taken), regions.deck(deck))
    card = state.todo[0].card
    return log.note(
        after, "trade", RULE, player, causes, card=card, given=given, taken=taken, deck=deck
    )
