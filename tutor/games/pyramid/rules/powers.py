"""Fire burns plants, and water restores them."""

from tutor.engine.events import Refused
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.events import Kind, Log
from tutor.games.pyramid.rules.state import Burn, Cards, Phase, Restore, State, Task, put


def of_type(state: State, player: int, type_: str) -> Cards:
    """A player's face-up creatures of one type."""
    pyramid, deck = state.pyramids[player], state.deck
    return tuple(
        [placed.card for placed in pyramid if not placed.burned and deck[placed.card].type == type_]
    )


def may_burn(state: State, player: int) -> bool:
    """With more fire than the other player has water, and a plant to burn."""
    fire, water = of_type(state, player, "fire"), of_type(state, 1 - player, "water")
    return len(fire) > len(water) and bool(of_type(state, 1 - player, "plant"))


def burnable(state: State, player: int) -> Cards:
    """The plants that a player who has just played fire may choose from."""
    return of_type(state, 1 - player, "plant") if may_burn(state, player) else ()


def restorable(state: State, player: int) -> Cards:
    """A player's plants that burned in an earlier round."""
    pyramid = state.pyramids[player]
    return tuple([placed.card for placed in pyramid if 0 < placed.burned < len(pyramid)])


def burns(view: State, player: int) -> list[Burn]:
    return [
        Burn(cards) for cards in _choices(of_type(view, 1 - player, "plant"), view.options.burn)
    ]


def restores(view: State, player: int) -> list[Restore]:
    return [Restore(cards) for cards in _choices(restorable(view, player), view.options.restore)]


def offer_burn(state: State, task: Task, log: Log) -> State:
    player, rival = task.player, 1 - task.player
    fire, water = of_type(state, player, "fire"), of_type(state, rival, "water")
    plants = of_type(state, rival, "plant")
    if not plants:
        causes = regions.cards([task.card])
        return log.note(state.done(), "nothing-to-burn", "burn", player, causes, card=task.card)
    strong = may_burn(state, player)
    return log.note(
        state._replace(waiting=True) if strong else state.done(),
        "may-burn" if strong else "fire-too-weak",
        "burn",
        player,
        regions.cards(fire + water),
        _also(state) if strong else (),
        card=task.card,
        fire=fire,
        water=water,
        plants=plants,
    )


def offer_restore(state: State, task: Task, log: Log) -> State:
    player = task.player
    plants = restorable(state, player)
    if plants:
        kind: Kind = "may-restore"
        also = _also(state)
        state = state._replace(waiting=True)
    else:
        plants = tuple([placed.card for placed in state.pyramids[player] if placed.burned])
        kind = "burned-just-now" if plants else "nothing-to-restore"
        also = ()
        state = state.done()
    causes = regions.cards((task.card, *plants))
    return log.note(state, kind, "restore", player, causes, also, card=task.card, plants=plants)


def burn(state: State, player: int, move: Burn, log: Log) -> State:
    _check(state, player, move, of_type(state, 1 - player, "plant"), state.options.burn)
    return _turn_over(state, player, move, 1 - player, log.turn, log)


def restore(state: State, player: int, move: Restore, log: Log) -> State:
    _check(state, player, move, restorable(state, player), state.options.restore)
    return _turn_over(state, player, move, player, 0, log)


def _choices(cards: Cards, option: str) -> list[Cards]:
    return [cards, ()] if option == "all" else [*((card,) for card in cards), ()]


def _also(state: State) -> tuple[str, ...]:
    """The rules behind an offer. The order matters only if the other player has a choice too."""
    phase, other, _ = state.todo[1]
    can = may_burn(state, other) if phase is Phase.BURN else restorable(state, other)
    both = phase is state.phase and can
    return ("powers", "choice-order") if both else ("powers",)


def _check(state: State, player: int, move: Burn | Restore, allowed: Cards, option: str) -> None:
    if move.cards in _choices(allowed, option):
        return
    facts = {"player": player, "plants": allowed}
    card = next((card for card in move.cards if card not in allowed), None)
    if card is None:
        raise Refused(f"{move.power}-{option}", move.power, facts)
    burning, found = state.phase is Phase.BURN, state.find(card)
    if found is None or (found[0] == player) == burning:
        why = "elsewhere"
    elif burning:
        why = "again" if found[1].burned else "no-plant"
    else:
        why = "too-soon" if found[1].burned else "face-up"
    raise Refused(f"{move.power}-{why}", move.power, {**facts, "card": card})


def _turn_over(
    state: State, player: int, move: Burn | Restore, owner: int, burned: int, log: Log
) -> State:
    card = state.todo[0].card
    causes = regions.cards((*move.cards, card))
    if not move.cards:
        declined: Kind = "burn-declined" if isinstance(move, Burn) else "restore-declined"
        return log.note(state.done(), declined, "powers", player, causes, card=card)
    pyramid = tuple(
        [
            placed._replace(burned=burned) if placed.card in move.cards else placed
            for placed in state.pyramids[owner]
        ]
    )
    state = state._replace(
        pyramids=put(state.pyramids, owner, pyramid), todo=state.todo[1:], waiting=False
    )
    also = ("burned",) if burned else ()
    return log.note(
        state, move.power, move.power, player, causes, also, card=card, plants=move.cards
    )
