"""The one thing that a teacher could best do next, while the class works."""

from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.classroom.figures import HeldMisreading

_FEWEST_FOR_A_REPAIR = 2
_MOST_OF_THE_CLASS = 2 / 3


class Act(StrEnum):
    REPAIR = auto()
    VISIT = auto()
    MOVE_ON = auto()
    SEND = auto()
    WAIT = auto()


class Suggestion(NamedTuple):
    act: Act
    pupils: int = 0
    """How many it is about."""
    held: HeldMisreading | None = None


def suggest(
    held: Sequence[HeldMisreading],
    repaired: Collection[str],
    *,
    stuck: int,
    finished: int,
    here: int,
    is_busy: bool,
) -> Suggestion:
    """Chooses a repair that several pupils need, or else the next most pressing thing."""
    for each in held:
        if each.pupils >= _FEWEST_FOR_A_REPAIR and each.misreading.name not in repaired:
            return Suggestion(Act.REPAIR, each.pupils, each)
    if stuck:
        return Suggestion(Act.VISIT, stuck)
    if finished and finished >= here * _MOST_OF_THE_CLASS:
        return Suggestion(Act.MOVE_ON, finished)
    return Suggestion(Act.WAIT if is_busy else Act.SEND)
