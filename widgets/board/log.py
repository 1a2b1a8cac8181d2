"""Every event of a game in words. A click jumps to one."""

from typing import NamedTuple, Protocol

from tutor.engine.events import Viewer
from tutor.kit import AnyKit, AnyTimeline
from widgets.ui.part import Part

_PAGE = 16


class Logged(Protocol):
    """What a log needs of its stepper."""

    kit: AnyKit
    timeline: AnyTimeline
    log_viewer: Viewer
    index: int

    def go(self, index: int) -> None: ...


class Line(NamedTuple):
    number: int
    heading: str
    text: str


class Log(Part):
    """Kept in short runs of lines, so that a step renders one or two however long the game is."""

    def __init__(self, stepper: Logged) -> None:
        self.stepper = stepper
        self.runs: list[LogRun] = []

    def prepare(self) -> None:
        firsts = range(0, len(self.stepper.timeline.frames), _PAGE)
        del self.runs[len(firsts) :]
        self.runs += [LogRun(self.stepper, first) for first in firsts[len(self.runs) :]]

    def memo(self) -> object:
        return [run.id for run in self.runs]


class LogRun(Part):
    def __init__(self, stepper: Logged, first: int) -> None:
        self.stepper, self.first = stepper, first
        self.lines: list[Line] = []
        self._told: object = None
        self._version = 0

    def prepare(self) -> None:
        stepper = self.stepper
        frames = stepper.timeline.frames[self.first : self.first + _PAGE]
        if (frames, stepper.log_viewer) != self._told:
            self._told = frames, stepper.log_viewer
            self._version += 1
            self.lines = [self._line(self.first + offset) for offset in range(len(frames))]

    def memo(self) -> object:
        return self._version, max(-1, min(self.stepper.index - self.first, _PAGE))

    def _line(self, index: int) -> Line:
        timeline, narrator = self.stepper.timeline, self.stepper.kit.narrator
        event, view = timeline.seen(index, self.stepper.log_viewer)
        opens = index == 0 or timeline.frames[index - 1].event.turn != event.turn
        return Line(
            index, narrator.heading(event, view) if opens else "", narrator.tell(event, view)
        )
