"""A lesson: a series of screens, each of which shows, asks, or lets the learner play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tutor.course.coaching import Coaching
from tutor.course.exercise import Exercise
from tutor.course.teaching import Misreading
from tutor.engine.events import Onlooker, Viewer
from tutor.errors import BadInput
from tutor.files import Json
from tutor.kit import AnyTimeline
from tutor.pictures.scene import Mark


@dataclass(frozen=True)
class Show:
    """Words beside a still picture, or beside some events to step through."""

    say: str
    timeline: AnyTimeline | None = None
    """None shows the picture of the lesson's main rule."""
    stops: tuple[int, ...] = ()
    """The frames to step through. With none, the last position stands still."""
    marks: tuple[Mark, ...] = ()
    viewer: Viewer = Onlooker.PUBLIC
    spoilers: bool = True


@dataclass(frozen=True)
class Contrast:
    """A worked example on which a misreading fails."""

    exercise: Exercise
    misreading: Misreading


@dataclass(frozen=True)
class Guided:
    """A game to the end against the computer."""

    say: str
    timeline: AnyTimeline
    seat: int = 0
    tips: Mapping[str, str] = field(default_factory=dict)
    coaching: Coaching | None = None
    """With it, the game stops at an oversight and offers the move back."""


Step = Show | Contrast | Exercise | Guided


@dataclass(frozen=True, eq=False)
class Lesson:
    id: str
    title: str
    rules: tuple[str, ...]
    build: Callable[[], Sequence[Step]]
    """Called on first use, so that a list of lessons reads no position."""
    exam: bool = False
    source: Json = field(default_factory=dict)
    """What its file holds, if it has one."""
    waiting: Sequence[BadInput] = ()
    """Why some of its questions wait, unmarked. These give the answer away: show only teachers."""

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """Raises `BadInput` if a step is faulty."""
        return tuple(self.build())

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        return tuple(step for step in self.steps if isinstance(step, Exercise))
