"""The first half of a round: both play a creature, and one of them wins the trick."""

from collections.abc import Sequence

from tutor.engine.events import Event, Frame, Refused
from tutor.games.pyramid.rules import places, regions
from tutor.games.pyramid.rules.cards import Card
from tutor.games.pyramid.rules.events import Log, Trick
from tutor.games.pyramid.rules.options import Hierarchy, Options
from tutor.games.pyramid.rules.state import (
    ROUNDS,
    Cards,
    Phase,
    Placed,
    Play,
    State,
    Task,
    put,
    spots,
)
from tutor.games.pyramid.rules.views import unseen

_POWERS = {"magic": Phase.MAGIC, "fire": Phase.BURN, "water": Phase.RESTORE}
_CLAIM = Task(Phase.CLAIM)


def plays(view: State, player: int) -> list[Play]:
    free = places.open_places(spots(view.pyramids[player]))
    return [Play(card, at) for card in _playable(view, player) for at in free]


def _playable(state: State, player: int) -> Sequence[str]:
    return unseen(state) if state.options.real else state.hands[player]


def trick(one: Card, other: Card, hierarchy: Hierarchy, leader: int) -> tuple[int, Trick]:
    """Who wins with Player 1's and Player 2's card, and by what."""
    if one.type != other.type:
        return int((other.type, one.type) in hierarchy), "trick-type"
    if one.strength != other.strength:
        return int(other.strength > one.strength), "trick-strength"
    return leader, "trick-tie"


def commit(state: State, player: int, move: Play, log: Log) -> State:
    if move.card not in _playable(state, player):
        raise Refused("not-in-hand", "play", {"player": player, "card": move.card})
    _check_place(spots(state.pyramids[player]), move.at)
    state = state._replace(committed=put(state.committed, player, move))
    if state.options.real:
        held = (move.card, *state.hands[player][1:])
        state = state._replace(hands=put(state.hands, player, held))
    causes, secret = (regions.place(player, move.at),), {"card": move.card}
    event = Event(
        "commit", "play", log.turn, player, causes, {"at": move.at}, 0, ("place",), secret
    )
    log.append(Frame(event, state))
    one, other = state.committed
    return _reveal(state, one, other, log) if one and other else state


def _check_place(taken: frozenset[places.Spot], at: places.Spot) -> None:
    if at in places.open_places(taken):
        return
    if not taken:
        kind = "place-first" if at[0] == 0 else "place-first-high"
    elif at in taken:
        kind = "place-taken"
    elif at[0] != 0:
        kind = "place-unsupported"
    else:
        kind = "place-base-full" if sum(r == 0 for r, _ in taken) == places.BASE else "place-gap"
    raise Refused(kind, "place", {"at": at})


def _reveal(state: State, one: Play, other: Play, log: Log) -> State:
    deck = state.deck
    played = (one.card, other.card)
    before = state.pyramids
    causes = regions.cards(played)
    state = state._replace(
        pyramids=((*before[0], Placed(*one)), (*before[1], Placed(*other))),
        hands=_without(state.hands, played),
        seen=_without(state.seen, played),
        committed=(None, None),
        todo=(_CLAIM,),
        waiting=False,
    )
    log.note(state, "reveal", "play", None, causes, cards=played)

    winner, by = trick(deck[one.card], deck[other.card], state.options.hierarchy, state.leader)
    state = state._replace(tricks=(*state.tricks, winner), leader=winner)
    state = state._replace(todo=rest_of_round(state))
    rule = "trick-tie" if by == "trick-tie" else "trick"
    also = ["hierarchy"] if by == "trick-type" else []
    if state.options.magic == "none" and any(deck[card].type == "magic" for card in played):
        also.append("magic-power")
    return log.note(state, by, rule, winner, causes, tuple(also), cards=played)


def rest_of_round(state: State) -> tuple[Task, ...]:
    """All that follows the trick between the last card of each pyramid."""
    one, other = (state.deck[pyramid[-1].card] for pyramid in state.pyramids)
    last = len(state.pyramids[0]) >= ROUNDS
    return (*choices_after((one, other), state.leader, state.options, last), _CLAIM)


def choices_after(
    played: tuple[Card, Card], winner: int, options: Options, last: bool
) -> list[Task]:
    """The powers and the captures that follow a trick. In each, its winner goes first."""
    order = (winner, 1 - winner)
    tasks = [
        Task(phase, player, played[player].id)
        for type_, phase in _POWERS.items()
        for player in order
        if played[player].type == type_ and (type_ != "magic" or options.magic != "none")
    ]
    if not last:
        tasks += [Task(Phase.CAPTURE, player, played[player].id) for player in order]
    return tasks


def _without(pair: tuple[Cards, Cards], cards: Cards) -> tuple[Cards, Cards]:
    first, second = [tuple([card for card in held if card not in cards]) for held in pair]
    return first, second
