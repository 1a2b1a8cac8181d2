"""The ways to answer: pick one thing, pick several, give a number or an amount, or make moves."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from tutor.engine.events import Onlooker, Viewer
from tutor.kit import AnyTimeline
from tutor.pictures.scene import Mark

Answer = int | str | Iterable[Hashable]
"""A number, a region or a button's key, some regions, or a sequence of moves."""

Given = TypeVar("Given", bound=Answer)


class WorkedAnswer(NamedTuple):
    """An answer, and how someone gets there."""

    answer: Answer
    says: str
    """A sentence or two, with this position's own numbers and names."""
    marks: Sequence[Mark] = ()
    """The working, on the board. The course gives the marks their tone."""


WorkedAnswers = WorkedAnswer | Sequence[WorkedAnswer] | None


def each(answers: WorkedAnswers) -> tuple[WorkedAnswer, ...]:
    return (answers,) if isinstance(answers, WorkedAnswer) else tuple(answers or ())


class WhereToLook(NamedTuple):
    """The second hint: where to look, short of the answer."""

    says: str
    regions: Collection[str] = ()


@dataclass(frozen=True, kw_only=True)
class BaseTask:
    """What all tasks have."""

    prompt: str
    look: WhereToLook
    about: Collection[str] = ()
    """Regions that the prompt speaks of, which are ringed throughout."""
    viewer: Viewer = Onlooker.PUBLIC
    spoilers: bool = False


@dataclass(frozen=True, kw_only=True)
class StatedTask(BaseTask, Generic[Given]):
    """A task whose answer is stated, and not played."""

    right: WorkedAnswer | Sequence[WorkedAnswer]
    """Every answer that is accepted."""
    then: AnyTimeline | None = None
    """The same game played on, to show afterwards what really happens."""
    why_not: Callable[[Given], str] | None = None
    """A sentence on a wrong answer that no misreading explains, short of the right one."""


@dataclass(frozen=True, kw_only=True)
class Pick(StatedTask[str]):
    """Click one region or, where the board cannot say it, press one button."""

    regions: Collection[str] = ()
    buttons: Mapping[str, str] = field(default_factory=dict)
    """Each button's key, with its label."""


@dataclass(frozen=True, kw_only=True)
class PickAll(StatedTask[frozenset[str]]):
    """Click all the regions that fit, which may be none."""

    regions: Collection[str]


@dataclass(frozen=True, kw_only=True)
class Number(StatedTask[int]):
    """Give a whole number."""

    parts: Sequence[int] = ()
    """If it is a sum, the items that a learner adds up, and so may forget."""


@dataclass(frozen=True, kw_only=True)
class Amount(StatedTask[str]):
    """Give any number: whole, a fraction, a decimal or a percentage."""


@dataclass(frozen=True, kw_only=True)
class MakeMoves(BaseTask):
    """Make moves that reach a goal. The course finds the solutions, and accepts them all."""

    player: int
    """The learner's seat. They see its hand."""
    goal: Callable[[AnyTimeline], bool]
    """Judges the game after the learner's moves, `then` and any reply."""
    moves: int | None = None
    """How many moves to make. They stop sooner, or with None, when the player's turn is over."""
    then: Callable[[AnyTimeline], AnyTimeline] | None = None
    """Plays on after the learner's moves."""
    replies: bool = False
    """Whether the goal must hold whatever the next player does in their turn."""
    says: Callable[[AnyTimeline], str] | None = None
    """A sentence on the outcome, good or bad. Where it gives none, the events speak."""


Task = Pick | PickAll | Number | Amount | MakeMoves
