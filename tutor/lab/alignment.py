"""Finds the moments at which two lines can fairly be compared."""

from collections.abc import Hashable
from typing import NamedTuple

from tutor.coach.continuing import turn_to_come
from tutor.engine.narration import turn_name
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _

_END = "end"


class Alike(NamedTuple):
    """One moment in both lines."""

    frames: tuple[int, int]
    says: str


def moments(kit: AnyKit, one: AnyTimeline, other: AnyTimeline) -> list[Alike]:
    """Each moment that both reach, in order: the same choice of the same turn, or their ends."""
    first, second = _stages(one), _stages(other)
    found = []
    for stage, line in first.items():
        if stage not in second:
            continue
        if stage == _END:
            says = _("Both games are compared at their end.")
        else:
            player = min(kit.game.movers(line.state))
            frame = kit.game.play(line.state, player, kit.game.moves(line.state, player)[0])[0]
            says = _(
                "Both games are compared at the same point: {when}.",
                when=turn_name(kit.narrator, frame),
            )
        found.append(Alike((len(line.frames) - 1, len(second[stage].frames) - 1), says))
    return found


def _stages(timeline: AnyTimeline) -> dict[Hashable, AnyTimeline]:
    """A line as it stood at each stage: a turn, and the kind of choice that it waits for."""
    stages: dict[Hashable, AnyTimeline] = {}
    for made in range(len(timeline.plies) + 1):
        line = timeline.cut(made)
        movers = line.game.movers(line.state)
        if movers:
            kind = type(line.game.moves(line.state, min(movers))[0]).__name__
            stages.setdefault((turn_to_come(line), kind, movers), line)
        else:
            stages[_END] = line
    return stages
