"""What the coach knows of Prometheus."""

import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

from tutor.coach.strategy import Chances, Strategy
from tutor.engine.events import Event
from tutor.engine.game import Result
from tutor.engine.narration import Sentences
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.games.prometheus.coach.playout import Laid, play_on
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import STRAIGHT, UNKNOWN, Move, State, is_letter

say = Sentences(Path(__file__).with_name("coach.toml"))

_PATIENCE = 300_000
_TIGHT = 3


class Prometheus(Strategy[State, Move]):
    open_endings = True
    trust = 0.55
    length_unit = say("length-unit")
    pieces_title = say("pieces-title")

    def playout(self, state: State, player: int, turn: Sequence[Move], rng: Random) -> Chances:
        state = self.after(state, player, turn)
        result = rules.result(state) or Result(play_on(state, rng))
        return [result.worth(seat) for seat in range(state.options.players)]

    def habit(self, view: State, player: int, rng: Random) -> Sequence[Move]:
        laid: Laid = []
        play_on(rules.sample(view, rng), rng, laid)
        return [Move(*move) for move in laid[: 1 + is_letter(laid[0][0])]]

    def known(self, view: State, player: int) -> State | None:
        hidden = [hand.count(UNKNOWN) for hand in view.hands if UNKNOWN in hand]
        # Markers taken from the pile stay unseen, and then a hidden hand cannot be worked out.
        if view.pile or hidden not in ([], [len(view.unseen())]):
            return None
        return rules.sample(view, Random(0))

    def patience(self, state: State) -> int:
        return _PATIENCE

    def promising(self, state: State, player: int) -> Iterable[State]:
        traps = state.traps()
        useful = state.step in traps or state.step + 1 in traps
        moves = sorted(rules.moves(state, player), key=lambda move: is_letter(move.face) != useful)
        return (rules.play(state, player, move)[-1].state for move in moves)

    def key(self, state: State) -> Hashable:
        one, other = zip(state.scores, state.scored_at, strict=True)
        ahead = sorted([tile.trap for tile in state.path[-9:] if tile.trap > len(state.path)])
        standing = one[0] - other[0], one > other, any(state.scores)
        place = state.filled, state.cell, state.heading, *ahead
        return standing, place, state.hands, state.letters, state.player, state.lettered

    def reasons(self, view: State, player: int, turn: Sequence[Move], rng: Random) -> list[str]:
        frames = list(self.frames(rules.sample(view, rng), player, turn))
        events, after = {event.kind: event for event, _ in frames}, frames[-1].state
        points = sum(event.points for event, _ in frames)
        told = [say("scores", count=points)] if points else [*_pointless(view, events)]
        if after.ending:
            return [*told, say(f"crash-{after.ending}" if after.crashed else "last-tile")]
        return [*told, *_outlook(after, events["trap"])]

    def written(self, view: State, player: int, turn: Sequence[Move]) -> str:
        return self.after(rules.sample(view, Random(0)), player, turn).chain(view.step)

    def holding(self, view: State, player: int, hand: str) -> State:
        digits = re.sub(r"[\s,;\-\[\]]", "", unicodedata.normalize("NFKC", hand))
        if not re.fullmatch("[0-9]+", digits):
            raise BadInput(say("hand-digits"), rule="hand")
        if len(digits) != (size := len(view.hands[player])):
            cause = say("hand-size", name=NAMES[player], count=size, typed=len(digits))
            raise BadInput(cause, rule="hand")
        held = tuple(sorted(map(int, digits)))
        hands = [
            held if seat == player else (UNKNOWN,) * len(h) for seat, h in enumerate(view.hands)
        ]
        for number in held:
            if held.count(number) > (left := view.unlaid[number]):
                raise BadInput(say("hand-too-many", number=number, count=left), rule="tile-set")
        return view._replace(hands=tuple(hands))

    def pieces(self, timeline: Timeline[State, Move], player: int) -> Iterable[str]:
        dealt = Counter(timeline.start.hands[player])
        return [say("piece", number=number) for number, count in dealt.items() if count > 1]

    def length(self, timeline: Timeline[State, Move]) -> int:
        return len(timeline.state.path)


def _pointless(view: State, events: dict[str, Event]) -> Iterator[str]:
    """What a turn that scores nothing does with its letter."""
    turn = events.get("turn")
    if "block" in events:
        yield say("covers", step=turn.facts["step"]) if turn else say("spends")
    elif turn and "claim" not in events and view.letters[view.player] and not view.lettered:
        yield say("passes-up", count=len(turn.facts["feeders"]))


def _outlook(after: State, trap: Event) -> Iterator[str]:
    name, waiting = NAMES[after.player], len(after.feeders(after.step))
    if after.player != trap.player:
        key = "leaves-trap" if after.letters[after.player] else "leaves-unclaimable"
        yield say(key if waiting else "leaves-none", name=name, count=waiting)
    step = trap.facts["trap"]
    worth = len(after.feeders(step))
    yield say(
        "sets-with" if worth > 1 else "sets", number=trap.facts["number"], step=step, count=worth
    )
    if (free := after.room(STRAIGHT)[0] + 1) <= _TIGHT:
        yield say("tight", count=free)


STRATEGY = Prometheus(rules)
