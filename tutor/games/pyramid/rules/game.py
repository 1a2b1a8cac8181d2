"""The Game protocol for the pyramid game: the deal, and the order in which things happen."""

from collections.abc import Callable, Sequence
from random import Random

from tutor.engine.events import Frame, Refused
from tutor.errors import placed
from tutor.files import Json
from tutor.games.decks import STANDARD
from tutor.games.pyramid.formats.deck_file import find_deck
from tutor.games.pyramid.rules import captures, copies, environments, powers, regions, tricks
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.count import count, result
from tutor.games.pyramid.rules.log import Log
from tutor.games.pyramid.rules.options import Options, read_options
from tutor.games.pyramid.rules.scoring import scores
from tutor.games.pyramid.rules.state import (
    DECK,
    ENVIRONMENTS,
    HAND,
    HIDDEN,
    NEW_ROUND,
    PLAYERS,
    ROUNDS,
    Burn,
    Capture,
    Cards,
    Copy,
    Move,
    Phase,
    Play,
    Restore,
    State,
    Task,
)
from tutor.games.pyramid.rules.views import sample, view
from tutor.language import _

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
    with placed(_('Option "{name}"', name="deck")):
        deck = find_deck(options.get("deck", STANDARD), None)
    return deck, read_options({key: value for key, value in options.items() if key != "deck"})


def deal(seed: int, options: Json) -> State:
    return deal_from(*read_rules({**options, "real": False}), Random(seed))


def deal_from(deck: Deck, options: Options, rng: Random) -> State:
    cards = iter(rng.sample(list(deck), len(deck)))
    sizes = (ENVIRONMENTS, HAND, HAND, DECK, DECK)
    laid, one, other, left, right = (tuple(next(cards) for _card in range(size)) for size in sizes)
    return State(deck, options, laid, (None,) * ENVIRONMENTS, (one, other), (left, right))


def on_real_table(deck: Deck, options: Options, laid: Cards) -> State:
    """A fresh game of which only the environments are known."""
    hand, nobody = (HIDDEN,) * HAND, (None,) * len(laid)
    return State(deck, options._replace(real=True), laid, nobody, (hand, hand), ((), ()))


def opening(state: State) -> Sequence[Frame[State]]:
    log = Log()
    if any(state.pyramids):
        log.note(state, "resume", "setup", rounds=len(state.pyramids[0]))
    else:
        causes = tuple(map(regions.environment, state.environments))
        log.note(state, "setup", "setup", None, causes, ("cards",))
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
    return _MOVES[view.todo[0].phase](view, player) if player in movers(view) else ()


def play(state: State, player: int, move: Move) -> Sequence[Frame[State]]:
    log = Log()
    return _finish(_apply(state, player, move, log), log)


def after(state: State, player: int, move: Move) -> State:
    """The state that `play` ends in, without spelling out the final count. For searches."""
    state = _apply(state, player, move, Log())
    return state.done() if state.phase is Phase.COUNT else state


def _apply(state: State, player: int, move: Move, log: Log) -> State:
    phase, rule, apply = _KINDS[type(move)]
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
    while not state.waiting and (task := state.todo[0]).phase is not Phase.COUNT:
        log.turn = {Phase.COPY: COPY_TURN, Phase.CROWN: CROWN_TURN}.get(task.phase, log.turn)
        state = _STEPS[task.phase](state, task, log)
    return state


def _finish(state: State, log: Log) -> Log:
    if state.phase is Phase.COUNT:
        state = count(state, log)
    log[-1] = Frame(log[-1].event, state)
    return log


def _end_round(state: State, task: Task, log: Log) -> State:
    state = environments.claim(state, log)
    if len(state.pyramids[0]) < ROUNDS:
        return state._replace(todo=NEW_ROUND, waiting=True)
    state = state._replace(todo=(*copies.tasks(state), Task(Phase.CROWN), Task(Phase.COUNT)))
    return log.note(state, "built", "end", also=("empty-deck",))


_MOVES: dict[Phase, Callable[[State, int], Sequence[Move]]] = {
    Phase.PLAY: tricks.plays,
    Phase.BURN: powers.burns,
    Phase.RESTORE: powers.restores,
    Phase.CAPTURE: captures.captures,
    Phase.COPY: copies.copies,
}
_KINDS: dict[type, tuple[Phase, str, Callable[..., State]]] = {
    Play: (Phase.PLAY, "play", tricks.commit),
    Burn: (Phase.BURN, "burn", powers.burn),
    Restore: (Phase.RESTORE, "restore", powers.restore),
    Capture: (Phase.CAPTURE, "capture", captures.capture),
    Copy: (Phase.COPY, "enhancer-copy", copies.copy),
}
_STEPS: dict[Phase, Callable[[State, Task, Log], State]] = {
    Phase.BURN: powers.offer_burn,
    Phase.RESTORE: powers.offer_restore,
    Phase.CAPTURE: captures.offer,
    Phase.CLAIM: _end_round,
    Phase.COPY: copies.offer,
    Phase.CROWN: lambda state, task, log: environments.crown(state, log).done(),
}
