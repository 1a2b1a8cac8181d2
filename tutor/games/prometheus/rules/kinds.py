"""The kinds of event. Words and pictures match on them exhaustively, so mypy finds a gap."""

from typing import Literal, cast

from tutor.engine.events import NO_FACTS, Event, Facts

Kind = Literal[
    "start",
    "position",
    "trap",
    "turn",
    "claim",
    "block",
    "marker",
    "lost-trap",
    "crash",
    "blocked",
    "draw",
    "no-draw",
    "skip",
    "last-tile",
    "winner",
    "tie-break",
    "no-score",
]
Refusal = Literal[
    "over",
    "not-your-turn",
    "not-in-set",
    "none-left",
    "not-in-hand",
    "not-a-tile",
    "second-letter",
    "not-your-letter",
    "no-letter",
    "must-turn",
    "cannot-turn",
]


def event_of(
    kind: Kind,
    rule: str,
    turn: int,
    player: int | None = None,
    causes: tuple[str, ...] = (),
    facts: Facts = NO_FACTS,
    points: int = 0,
    also: tuple[str, ...] = (),
    secret: Facts = NO_FACTS,
) -> Event:
    """An event whose kind is checked to be one of this game's."""
    return Event(kind, rule, turn, player, causes, facts, points, also, secret)


def kind_of(event: Event) -> Kind:
    return cast("Kind", event.kind)
