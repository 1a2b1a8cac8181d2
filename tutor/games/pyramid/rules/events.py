"""The kinds of event, and the log that gathers a move's events.

Words and pictures match on the kinds exhaustively, so mypy finds one that they forget.
"""

from typing import Literal, cast

from tutor.engine.events import Event, Frame
from tutor.games.pyramid.rules.state import State

Opening = Literal["setup", "resume"]
Playing = Literal["commit", "reveal"]
Trick = Literal["trick-type", "trick-strength", "trick-tie"]
Exchanging = Literal[
    "nothing-to-exchange",
    "may-exchange",
    "may-trade",
    "may-trade-unseen",
    "exchange",
    "trade",
    "magic-declined",
]
Power = Literal[
    "nothing-to-burn",
    "fire-too-weak",
    "may-burn",
    "burn",
    "burn-declined",
    "nothing-to-restore",
    "burned-just-now",
    "may-restore",
    "restore",
    "restore-declined",
]
Capturing = Literal["capture-winner", "capture-loser", "capture-plant", "capture-last"]
TakingUnseen = Literal["takes-winner", "takes-loser", "takes-plant"]
Claiming = Literal["claim", "claim-both", "most", "most-tied", "most-last-trick"]
Copying = Literal["must-copy", "copy-blocked", "nothing-to-copy", "copy"]
Counting = Literal[
    "score-base",
    "score-burned",
    "condition-met",
    "condition-broken",
    "enhancer",
    "enhancer-idle",
    "enhancer-cancelled",
    "score-place",
    "score-kept",
]
Ending = Literal["built", "win", "draw"]

Kind = (
    Opening
    | Playing
    | Trick
    | Exchanging
    | Power
    | Capturing
    | TakingUnseen
    | Claiming
    | Copying
    | Counting
    | Ending
)


def kind_of(event: Event) -> Kind:
    """The kind of one of this game's events, as `Log.note` checked it."""
    return cast("Kind", event.kind)


class Log(list[Frame[State]]):
    """The events of one move, as they happen."""

    turn = 0
    """The turn of the events that are noted next."""

    def note(
        self,
        state: State,
        kind: Kind,
        rule: str,
        player: int | None = None,
        causes: tuple[str, ...] = (),
        also: tuple[str, ...] = (),
        points: int = 0,
        **facts: object,
    ) -> State:
        """Add an event, with the position just after it, and hand that position on."""
        self.append(Frame(Event(kind, rule, self.turn, player, causes, facts, points, also), state))
        return state
