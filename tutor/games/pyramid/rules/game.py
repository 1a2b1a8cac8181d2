"""The Game protocol for the pyramid game: the deal, and the order in which things happen."""

from collections.abc import Callable, Sequence
from itertools import islice
from random import Random
from typing import assert_never

from tutor.engine.events import Frame, Refused
from tutor.engine.options import about_option
from tutor.files import Json
from tutor.games.decks import STANDARD
from tutor.games.pyramid.formats.deck_file import find_deck
from tutor.games.pyramid.rules import captures, copies, environments, magic, powers, regions, tricks
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.count import count, result
from tutor.games.pyramid.rules.events import Log
from tutor.games.pyramid.rules.options import Options, read_options
from tutor.games.pyramid.rules.scoring import scores
from tutor.games.pyramid.rules.state import (
    DECK,
    ENVIRONMENTS,
    HAND,
    HIDDEN,
    MID_ROUND,
    NEW_ROUND,
    PLAYERS,
    ROUNDS,
    Burn,
    Capture,
    Cards,
    Copy,
    Magic,
    Move,
    Phase,
    Play,
    Restore,
    State,
    Task,
)
from tutor.games.pyramid.rules.views import sample, view

__all__ = [
    "after",
    "deal",
    "movers",
    "moves",
    "opening",
    "play",
    "result",
    "sample",
    "scores",
    "view",
]

COPY_TURN = ROUNDS + 1
CROWN_TURN = ROUNDS + 2

_NOBODY: frozenset[int] = frozenset()
_BOTH = frozenset(PLAYERS)
_ONLY = (frozenset({0}), frozenset({1}))


def read_rules(options: Json) -> tuple[Deck, Options]:
    """The deck and the rules that these options ask for."""
    with about_option("deck"):
        deck = find_deck(options.get("deck", STANDARD), None)
    return deck, read_options({key: value for key, value in options.items() if key != "deck"})


def deal(seed: int, options: Json) -> State:
    return deal_from(*read_rules({**options, "real": False}), Random(seed))


def deal_from(deck: Deck, options: Options, rng: Random) -> State:
    cards = iter(rng.sample(list(deck), len(deck)))
    sizes = (ENVIRONMENTS, HAND, HAND, DECK, DECK)
    groups = [tuple(islice(cards, size)) for size in sizes]
    hands, decks = (groups[1], groups[2]), (groups[3], groups[4])
    return State(deck, options, groups[0], (None,) * ENVIRONMENTS, hands, decks)


def on_real_table(deck: Deck, options: Options, laid: Cards) -> State:
    """A fresh game of which only the environments are known."""
    hand, nobody = (HIDDEN,) * HAND, (None,) * len(laid)
    return State(deck, options._replace(real=True), laid, nobody, (hand, hand), ((), ()))


def opening(state: State) -> Sequence[Frame[State]]:
    log = Log()
    if any(state.pyramids):
        midway = state.phase in MID_ROUND
        log.note(state, "resume", "setup", rounds=len(state.pyramids[0]), midway=midway)
    else:
        causes = tuple(map(regions.environment, state.environments))
        log.note(state, "setup", "setup", None, causes, ("cards",))
    if state.phase is Phase.OVER:
        return log
    log.turn = state.round
    return _finish(_settle(state, log), log)


def movers(state: State) -> frozenset[int]:
    if not state.waiting:
        return _NOBODY
    task = state.todo[0]
    if task.phase is not Phase.PLAY:
        return _ONLY[task.player]
    one, other = state.committed
    return _ONLY[1] if one else _ONLY[0] if other else _BOTH


def moves(view: State, player: int) -> Sequence[Move]:
    if player not in movers(view):
        return ()
    phase = view.phase
    match phase:
        case Phase.PLAY:
            return tricks.plays(view, player)
        case Phase.MAGIC:
            return magic.exchanges(view, player)
        case Phase.BURN:
            return powers.burns(view, player)
        case Phase.RESTORE:
            return powers.restores(view, player)
        case Phase.CAPTURE:
            return captures.captures(view, player)
        case Phase.COPY:
            return copies.copies(view, player)
        case Phase.CLAIM | Phase.CROWN | Phase.COUNT | Phase.OVER:
            return ()
        case _:
            assert_never(phase)


def play(state: State, player: int, move: Move) -> Sequence[Frame[State]]:
    log = Log()
    return _finish(_apply(state, player, move, log), log)


def after(state: State, player: int, move: Move) -> State:
    """The state that `play` ends in, without spelling out the final count. For searches."""
    state = _apply(state, player, move, Log())
    return state.done() if state.phase is Phase.COUNT else state


def _apply(state: State, player: int, move: Move, log: Log) -> State:
    phase, rule, apply = _kind_of(move)
    if player not in movers(state) or phase is not state.phase:
        raise _out_of_turn(state, player, phase, rule)
    log.turn = COPY_TURN if phase is Phase.COPY else state.round
    return _settle(apply(state, player, move, log), log)


def _out_of_turn(state: State, player: int, wanted: Phase, rule: str) -> Refused:
    if not state.waiting:
        return Refused("over", "end")
    facts = {"player": player, "mover": min(movers(state)), "card": state.todo[0].card}
    if wanted is not state.phase:
        return Refused(f"now-{state.phase.value}", rule, facts)
    order = "choice-order" if wanted not in (Phase.PLAY, Phase.CAPTURE) else rule
    return Refused(f"wait-{wanted.value}", order, facts)


def _settle(state: State, log: Log) -> State:
    """Do whatever needs no choice, up to the next choice or the final count."""
    while not state.waiting and state.todo[0].phase is not Phase.COUNT:
        task = state.todo[0]
        log.turn = {Phase.COPY: COPY_TURN, Phase.CROWN: CROWN_TURN}.get(task.phase, log.turn)
        state = _step(state, task, log)
    return state


def _finish(state: State, log: Log) -> Log:
    if state.phase is Phase.COUNT:
        state = count(state, log)
    log[-1] = Frame(log[-1].event, state)
    return log


def _end_round(state: State, log: Log) -> State:
    state = environments.claim(state, log)
    if len(state.pyramids[0]) < ROUNDS:
        return state._replace(todo=NEW_ROUND, waiting=True)
    state = state._replace(todo=(*copies.tasks(state), Task(Phase.CROWN), Task(Phase.COUNT)))
    return log.note(state, "built", "end", also=("empty-deck",))


def _kind_of(move: Move) -> tuple[Phase, str, Callable[..., State]]:
    """The phase in which a move is made, its rule, and the function that applies it."""
    match move:
        case Play():
            return Phase.PLAY, "play", tricks.commit
        case Capture():
            return Phase.CAPTURE, "capture", captures.capture
        case Magic():
            return Phase.MAGIC, magic.RULE, magic.exchange
        case Burn():
            return Phase.BURN, "burn", powers.burn
        case Restore():
            return Phase.RESTORE, "restore", powers.restore
        case Copy():
            return Phase.COPY, "enhancer-copy", copies.copy
        case _:
            assert_never(move)


def _step(state: State, task: Task, log: Log) -> State:
    """Do the first task, or put it to its player as a choice."""
    match task.phase:
        case Phase.CAPTURE:
            return captures.offer(state, task, log)
        case Phase.CLAIM:
            return _end_round(state, log)
        case Phase.MAGIC:
            return magic.offer(state, task, log)
        case Phase.BURN:
            return powers.offer_burn(state, task, log)
        case Phase.RESTORE:
            return powers.offer_restore(state, task, log)
        case Phase.COPY:
            return copies.offer(state, task, log)
        case Phase.CROWN:
            return environments.crown(state, log).done()
        case Phase.PLAY | Phase.COUNT | Phase.OVER:
            raise ValueError(task)
        case _:
            assert_never(task.phase)
