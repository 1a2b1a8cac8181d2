"""Each player takes a new card, the trick's winner first."""

from typing import Literal

from tutor.engine.events import Refused
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.events import Kind, Log
from tutor.games.pyramid.rules.state import HIDDEN, Capture, State, Task, put

Ground = Literal["winner", "loser", "plant", "last"]
"""Why a player may take from where they may. "last" is when only one deck has a card."""

_CAPTURES: dict[Ground, tuple[Kind, str]] = {
    "winner": ("capture-winner", "capture"),
    "loser": ("capture-loser", "capture"),
    "plant": ("capture-plant", "plant-capture"),
    "last": ("capture-last", "empty-deck"),
}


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
    kind, rule = _CAPTURES[why]
    causes = (regions.card(pile[0]), regions.deck(move.deck))
    return log.note(state, kind, rule, player, causes, card=pile[0], deck=move.deck, played=played)


def _take_unseen(state: State, task: Task, log: Log) -> State:
    """Say from where the player may take. On a real table, the card itself is not known."""
    player = task.player
    hands = put(state.hands, player, (*state.hands[player], HIDDEN))
    after = state.done()._replace(hands=hands)
    if player == state.leader:
        return log.note(after, "takes-winner", "capture", player, card=task.card)
    if _losers_ground(state) == "plant":
        return log.note(after, "takes-plant", "plant-capture", player, card=task.card)
    return log.note(after, "takes-loser", "capture", player, card=task.card)


def _losers_ground(state: State) -> Ground:
    return "plant" if state.deck[state.todo[0].card].type == "plant" else "loser"


def ground(state: State, player: int) -> Ground:
    """Which rule decides where this player may take from."""
    if player == state.leader:
        return "winner" if all(state.decks) else "last"
    if state.taken is None or not state.decks[1 - state.taken]:
        return "last"
    return _losers_ground(state)
