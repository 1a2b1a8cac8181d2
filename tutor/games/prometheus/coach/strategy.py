"""What the coach knows of Prometheus."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from types import MappingProxyType

from tutor.coach.budget import Allowance, Meter
from tutor.coach.strategy import Appraisal, Chances, Difference, Strategy
from tutor.engine.events import Event
from tutor.engine.game import Result
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.games.prometheus.coach import solver
from tutor.games.prometheus.coach.contrast import contrast
from tutor.games.prometheus.coach.playout import Laid, play_on
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import (
    LEFT,
    RIGHT,
    STRAIGHT,
    UNKNOWN,
    Ending,
    Move,
    State,
    is_letter,
)
from tutor.language import _, ngettext, phrase

_PATIENCE = 10_000
"""Positions that are searched whatever the clock says, once the pile is empty."""
_EARLY_PATIENCE = 500
_POSITIONS_A_PLAYOUT = 10
_SHARES = 0.5, 0.15
"""Of the budget, for proofs: once the pile is empty, and before."""
_TIGHT = 3
_ENDINGS = {
    Ending.PATH: phrase("Prometheus runs into his own path."),
    Ending.EDGE: phrase("Prometheus runs into the table's edge."),
    Ending.OBSTACLE: phrase("Prometheus runs into an obstacle."),
    Ending.TILES: phrase("It lays the last number."),
}


class PrometheusStrategy(Strategy[State, Move]):
    open_endings = True
    odds_power = 0.9
    odds_factor = 0.65
    careless_rates = MappingProxyType({"medium": 0.16, "careful": 0.04})
    close_look = 3000
    deals = 12
    horizon = 7
    length_title = phrase("Game length, in tiles")
    pieces_title = phrase("Wins by first hand")

    def playout(self, state: State, player: int, turn: Sequence[Move], rng: Random) -> Chances:
        result = rules.result(state) or Result(play_on(state, rng, first=turn))
        return [result.worth(seat) for seat in range(state.options.players)]

    def habit(self, view: State, player: int, rng: Random) -> Sequence[Move]:
        laid: Laid = []
        play_on(rules.sample(view, rng), rng, laid)
        return [Move(*move) for move in laid[: 1 + is_letter(laid[0][0])]]

    def solve(
        self, view: State, player: int, turns: Sequence[tuple[Move, ...]], meter: Meter
    ) -> dict[tuple[Move, ...], Appraisal]:
        """A turn that ends the game is played. Between two players, forced results are sought."""
        hidden = [hand.count(UNKNOWN) for hand in view.hands if UNKNOWN in hand]
        if not view.pile and hidden == [len(view.unseen())]:
            view = rules.sample(view, Random(0))
        appraisals, going_on = {}, {}
        for turn in turns:
            after = self.after(view, player, turn)
            result = rules.result(after)
            if result:
                appraisals[turn] = Appraisal(result.worth(player), exact=True)
            else:
                going_on[turn] = after
        if going_on and view.options.players == 2 and not view.options.last_step:
            patience = _EARLY_PATIENCE if view.pile else _PATIENCE
            allowance = Allowance(meter, patience, _POSITIONS_A_PLAYOUT, _SHARES[bool(view.pile)])
            for index, win in solver.prove(list(going_on.values()), player, allowance).items():
                appraisals[list(going_on)[index]] = Appraisal(win, exact=True)
        return appraisals

    def contrast(self, view: State, player: int, one: State, other: State) -> list[Difference]:
        return list(contrast(view, player, one, other))

    def reasons(self, view: State, player: int, turn: Sequence[Move], rng: Random) -> list[str]:
        frames = list(self.frames(rules.sample(view, rng), player, turn))
        events, after = {event.kind: event for event, _state in frames}, frames[-1].state
        points = sum(event.points for event, _state in frames)
        told = (
            [_("It scores {count} now.", count=points)] if points else [*_pointless(view, events)]
        )
        if after.ending:
            return [*told, str(_ENDINGS[after.ending])]
        return [*told, *_outlook(after, events["trap"], turned="turn" in events)]

    def followed_by(self, begun: str, move: Move, label: str) -> str:
        if move.side == LEFT:
            return _("{letter}, then lay the {face}, turn left", letter=begun, face=move.face)
        if move.side == RIGHT:
            return _("{letter}, then lay the {face}, turn right", letter=begun, face=move.face)
        return _("{letter}, then lay the {face}", letter=begun, face=move.face)

    def written(self, view: State, player: int, turn: Sequence[Move]) -> str:
        return self.after(rules.sample(view, Random(0)), player, turn).chain(view.step)

    def holding(self, view: State, player: int, hand: str) -> State:
        digits = re.sub(r"[\s,;\-\[\]]", "", unicodedata.normalize("NFKC", hand))
        if not re.fullmatch("[0-9]+", digits):
            raise BadInput(_("A hand is written as its numbers, like 22345."), rule="hand")
        size = len(view.hands[player])
        if len(digits) != size:
            cause = ngettext(
                "{name} holds one number here, not {typed}.",
                "{name} holds {count} numbers here, not {typed}.",
                size,
                name=view.options.name(player),
                typed=len(digits),
            )
            raise BadInput(cause, rule="hand")
        held = tuple(sorted(map(int, digits)))
        hands = [
            held if seat == player else (UNKNOWN,) * len(h) for seat, h in enumerate(view.hands)
        ]
        for number in held:
            left = view.unlaid[number]
            if held.count(number) > left:
                cause = (
                    ngettext(
                        "Only one {number} is left to hold.",
                        "Only {count} of the number {number} are left to hold.",
                        left,
                        number=number,
                    )
                    if left
                    else _("No {number} is left to hold.", number=number)
                )
                raise BadInput(cause, rule="tile-set")
        return view._replace(hands=tuple(hands))

    def pieces(self, timeline: Timeline[State, Move], player: int) -> Iterable[str]:
        dealt = Counter(timeline.start.hands[player])
        return [
            _("Two or more {number}s", number=number)
            for number, count in dealt.items()
            if count > 1
        ]

    def length(self, timeline: Timeline[State, Move]) -> int:
        return len(timeline.state.path)


def _pointless(view: State, events: dict[str, Event]) -> Iterator[str]:
    """What a turn that scores nothing does with its letter."""
    turn = events.get("turn")
    if "block" in events and turn:
        yield _(
            "The letter shifts the path, so the number covers the trap on step {step}.",
            step=turn.facts["step"],
        )
    elif "block" in events:
        yield _("It spends a letter and scores nothing.")
    elif turn and "claim" not in events and view.letters[view.player] and not view.lettered:
        yield _("It passes up a trap worth {count}.", count=len(turn.facts["feeders"]))


def _outlook(after: State, trap: Event, turned: bool) -> Iterator[str]:
    name, waiting = after.options.name(after.player), len(after.feeders(after.step))
    if after.player != trap.player:
        if not waiting:
            yield _("It leaves {name} no trap to claim.", name=name)
        elif after.letters[after.player]:
            yield _("It leaves {name} a trap worth {count}.", name=name, count=waiting)
        else:
            yield _("{name} has no letter left to claim with.", name=name)
    number, step = trap.facts["number"], trap.facts["trap"]
    worth = len(after.feeders(step))
    if worth > 1:
        yield _(
            "The {number} makes the trap on step {step} worth {count}.",
            number=number,
            step=step,
            count=worth,
        )
    else:
        yield _("The {number} sets a trap on step {step}.", number=number, step=step)
    free = after.room(STRAIGHT)[0] + 1
    if free <= _TIGHT:
        yield ngettext("Only one free cell lies ahead.", "Only {count} free cells lie ahead.", free)
    elif turned:
        yield _("That way, {count} free cells lie ahead.", count=free)


STRATEGY = PrometheusStrategy(rules)
