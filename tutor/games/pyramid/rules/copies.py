"""After the last round, each copier takes on another creature of its pyramid."""

from tutor.engine.events import Refused
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.events import Kind, Log
from tutor.games.pyramid.rules.scoring import Check, before_copying, tally
from tutor.games.pyramid.rules.state import Cards, Copy, Phase, State, Task, put

_DETAILS: tuple[str, ...] = ("copy-details", "end")


def tasks(state: State) -> list[Task]:
    """The copiers that are face up and have not copied, the last trick's winner's first."""
    return [
        Task(Phase.COPY, player, placed.card)
        for player in (state.leader, 1 - state.leader)
        for placed in state.pyramids[player]
        if state.deck[placed.card].copier and not placed.burned and not placed.copied
    ]


def models(state: State, player: int) -> Cards:
    """What a copier of this player may copy."""
    pyramid = state.pyramids[player]
    return tuple(
        [
            placed.card
            for placed in pyramid
            if not placed.burned and not state.deck[placed.card].copier
        ]
    )


def broken(state: State, player: int, copier: str) -> list[Check]:
    """The copier's conditions that fail, judged before any copying."""
    pyramid = state.pyramids[player]
    at = next(placed.at for placed in pyramid if placed.card == copier)
    return [
        check for check in tally(before_copying(state.deck, pyramid), at).checks if not check.holds
    ]


def copies(view: State, player: int) -> list[Copy]:
    return [Copy(view.todo[0].card, card) for card in models(view, player)]


def offer(state: State, task: Task, log: Log) -> State:
    _, player, card = task
    causes, also = regions.cards([card]), _DETAILS
    kind: Kind
    if failed := broken(state, player, card):
        causes += regions.cards(breaker.id for breaker in failed[0].cards)
        kind, state = "copy-blocked", state.done()
    elif not models(state, player):
        kind, state = "nothing-to-copy", state.done()
    else:
        kind, state = "must-copy", state._replace(waiting=True)
        if any(task.phase is Phase.COPY and task.player != player for task in state.todo):
            also += ("choice-order",)
    return log.note(state, kind, "enhancer-copy", player, causes, also, card=card)


def copy(state: State, player: int, move: Copy, log: Log) -> State:
    copier = state.todo[0].card
    if move not in copies(state, player):
        found = state.find(move.card)
        if move.copier != copier:
            why = "order"
        elif found is None or found[0] != player:
            why = "elsewhere"
        else:
            why = "burned" if found[1].burned else "copier"
        facts = {"player": player, "card": move.card, "copier": copier}
        raise Refused(f"copy-{why}", "copy-details", facts)
    pyramid = tuple(
        [
            placed._replace(copied=move.card) if placed.card == copier else placed
            for placed in state.pyramids[player]
        ]
    )
    state = state.done()._replace(pyramids=put(state.pyramids, player, pyramid))
    causes = regions.cards(move)
    return log.note(
        state, "copy", "enhancer-copy", player, causes, _DETAILS, card=copier, model=move.card
    )
