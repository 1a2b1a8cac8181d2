"""Each player takes a new card, the trick's winner first."""

from tutor.engine.events import Refused
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.log import Log
from tutor.games.pyramid.rules.state import HIDDEN, Capture, State, Task, put


def captures(view: State, player: int) -> list[Capture]:
    barred = view.taken if ground(view, player) == "loser" else None
    return [Capture(index) for index, deck in enumerate(view.decks) if deck and index != barred]


def offer(state: State, task: Task, log: Log) -> State:
    if state.options.real:
        return _take_unseen(state, task, log)
    return state._replace(waiting=True) if any(state.decks) else state.done()._replace(taken=None)


def capture(state: State, player: int, move: Capture, log: Log) -> State:
    if move not in captures(state, player):
        facts = {"player": player, "deck": move.deck}
        if move.deck not in (0, 1):
            raise Refused("no-such-deck", "capture", facts)
        if not state.decks[move.deck]:
            raise Refused("deck-empty", "empty-deck", facts)
        raise Refused("same-deck", "capture", {**facts, "card": state.todo[0].card})
    why, played = ground(state, player), state.todo[0].card
    pile = state.decks[move.deck]
    state = state._replace(
        decks=put(state.decks, move.deck, pile[1:]),
        hands=put(state.hands, player, (*state.hands[player], pile[0])),
        seen=put(state.seen, player, (*state.seen[player], pile[0])),
        taken=move.deck if player == state.leader else None,
        todo=state.todo[1:],
        waiting=False,
    )
    rule = {"plant": "plant-capture", "last": "empty-deck"}.get(why, "capture")
    causes = (regions.card(pile[0]), regions.deck(move.deck))
    kind = f"capture-{why}"
    return log.note(state, kind, rule, player, causes, card=pile[0], deck=move.deck, played=played)


def _take_unseen(state: State, task: Task, log: Log) -> State:
    """On a real table, it only says from where the player may take."""
    _, player, played = task
    why = "winner" if player == state.leader else _losers_ground(state)
    hands = put(state.hands, player, (*state.hands[player], HIDDEN))
    rule = "plant-capture" if why == "plant" else "capture"
    return log.note(state.done()._replace(hands=hands), f"takes-{why}", rule, player, card=played)


def _losers_ground(state: State) -> str:
    return "plant" if state.deck[state.todo[0].card].type == "plant" else "loser"


def ground(state: State, player: int) -> str:
    """Which rule decides where this player may take from."""
    if player == state.leader:
        return "winner" if all(state.decks) else "last"
    if state.taken is None or not state.decks[1 - state.taken]:
        return "last"
    return _losers_ground(state)
