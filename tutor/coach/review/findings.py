"""What a review finds: the chart's points, the player's mistakes, and why the game ended so."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, NamedTuple

from tutor.coach.advice import Choice
from tutor.engine.game import M
from tutor.language import _, percent

_LIKELY = 2 / 3
"""A result that was this likely before a step is not put down to that step."""


class Cause(StrEnum):
    """What brought the line to a point."""

    START = "start"
    CHOICE = "choice"
    RIVAL = "rival"
    LUCK = "luck"


class Point(NamedTuple):
    moves: int
    """`timeline.cut(moves)` is the game at this point."""
    win: float
    exact: bool
    cause: Cause
    since: int = 0
    """How many moves came before the turn that is the cause."""


@dataclass(frozen=True)
class TurningPoint(Generic[M]):
    ply: int
    """`timeline.cut(ply)` is the game just before it."""
    point: int
    """Its index in the review's `points`, just after it."""
    player: int
    heading: str
    played: Choice[M]
    better: Choice[M]

    @property
    def loss(self) -> float:
        return self.better.win - self.played.win


class Swing(NamedTuple):
    """The step that did most to bring about the result."""

    point: int
    heading: str
    move: str


@dataclass(frozen=True)
class Review(Generic[M]):
    player: int
    name: str
    points: tuple[Point, ...]
    turning_points: tuple[TurningPoint[M], ...]
    """The player's own mistakes, worst first."""
    deciding: Swing | None
    result: float | None
    """What the game was worth to the player, if it is over and the review reached its end."""
    whole: bool
    """False if the review was stopped early."""

    @property
    def summary(self) -> str:
        """One sentence on why the game was won or lost."""
        if self.result is None:
            return _("The game is not over yet.") if self.whole else _("The review was stopped.")
        if self.result == 0.5:
            return _("The game was drawn.")
        if self.deciding is None:
            return (
                _("The game was won little by little, with no one deciding moment.")
                if self.result
                else _("The game was lost little by little, with no one deciding moment.")
            )
        before, after = self.points[self.deciding.point - 1 : self.deciding.point + 1]
        words = {
            "when": self.deciding.heading,
            "move": self.deciding.move,
            "before": percent(before.win),
            "after": percent(after.win),
        }
        if self.result and before.win >= _LIKELY:
            return _(
                "The game was already going well before its best moment ({when}), which took "
                "the chance from {before} to {after}.",
                **words,
            )
        if not self.result and 1 - before.win >= _LIKELY:
            return _(
                "The game was already going badly before its worst moment ({when}), which took "
                "the chance from {before} to {after}.",
                **words,
            )
        if after.cause is Cause.CHOICE:
            return _(
                "One choice lost the game: “{move}” ({when}) took the chance from "
                "{before} to {after}.",
                **words,
            )
        if after.cause is Cause.LUCK and self.result:
            return _(
                "A lucky draw won the game ({when}): it took the chance from {before} to {after}.",
                **words,
            )
        if after.cause is Cause.LUCK:
            return _(
                "An unlucky draw lost the game ({when}): it took the chance from "
                "{before} to {after}.",
                **words,
            )
        if self.result:
            return _(
                "The game was won on the rival’s move “{move}” ({when}), which took "
                "the chance from {before} to {after}.",
                **words,
            )
        return _(
            "The game was lost to the rival’s move “{move}” ({when}), which took "
            "the chance from {before} to {after}.",
            **words,
        )
