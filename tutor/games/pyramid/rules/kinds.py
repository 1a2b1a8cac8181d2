"""The kinds of event. Words and pictures match on them exhaustively, so mypy finds a gap."""

from typing import Literal, cast

from tutor.engine.events import Event

Opening = Literal["setup", "resume"]
Playing = Literal["commit", "reveal"]
Trick = Literal["trick-type", "trick-strength", "trick-tie"]
Power = Literal[
    "no-magic",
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
