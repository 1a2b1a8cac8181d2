"""What every type of answer has, and what it must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from typing import Generic, NamedTuple, Protocol, TypeVar

from tutor.engine.events import Onlooker, Viewer
from tutor.errors import BadInput
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _
from tutor.pictures.scene import Mark

Answer = int | str | Iterable[Hashable]
"""A number, a region or a button's key, some regions, or a sequence of moves."""
Given = TypeVar("Given", bound=Answer)

JOIN = ";"
"""Between the regions or moves of one answer."""
SPELT_OUT = 255
"""A packed answer is one byte, its place among the usual ones, or this byte, its text and a 0."""


class WorkedAnswer(NamedTuple):
    """An answer, and how someone gets there."""

    answer: Answer
    says: str
    """A sentence or two, with this position's own numbers and names."""
    marks: Sequence[Mark] = ()
    """The working, on the board. The course gives the marks their tone."""
    is_visible: bool = True
    """False if `says` tells of working that the answer does not show, as of a move turned down."""


WorkedAnswers = WorkedAnswer | Sequence[WorkedAnswer] | None


def each(answers: WorkedAnswers) -> tuple[WorkedAnswer, ...]:
    """The answers as a tuple, whether there are none, one or several."""
    return (answers,) if isinstance(answers, WorkedAnswer) else tuple(answers or ())


class WhereToLook(NamedTuple):
    """The second hint: where to look, short of the answer."""

    says: str
    regions: Collection[str] = ()


class OnPaper(NamedTuple):
    """How to answer with a pencil."""

    how: str
    choices: tuple[str, ...] = ()
    blank: bool = False
    """Whether a line to write on follows."""


class Picking(Enum):
    """How many regions or buttons an answer picks."""

    NOTHING = auto()
    """It is typed or played."""
    ONE = auto()
    """One click answers."""
    SEVERAL = auto()
    """A wrong answer may be partly right, and the board shows it better than words do."""


class Setting(Protocol):
    """The position in which a task is set."""

    @property
    def kit(self) -> AnyKit: ...
    @property
    def timeline(self) -> AnyTimeline: ...
    @property
    def region_names(self) -> Mapping[str, str]:
        """What each region on offer is called."""

    @property
    def lines(self) -> Mapping[str, AnyTimeline]:
        """Every legal way to answer with moves."""


@dataclass(frozen=True, kw_only=True)
class BaseTask(ABC, Generic[Given]):
    """A question's words and picture, and the handling of its answers.

    An answer is kept as short text in one standard spelling, which `write` gives.
    """

    prompt: str
    look: WhereToLook
    about: Collection[str] = ()
    """Regions that the prompt speaks of, which are ringed throughout."""
    viewer: Viewer = Onlooker.PUBLIC
    spoilers: bool = False

    @property
    @abstractmethod
    def picking(self) -> Picking:
        """How many regions or buttons an answer picks."""

    @abstractmethod
    def read(self, text: str, setting: Setting) -> Given:
        """The value of an answer. Raises `BadInput` for what is no answer to this question."""

    @abstractmethod
    def write(self, value: Answer, setting: Setting) -> str:
        """A value in its standard spelling."""

    @abstractmethod
    def label(self, answer: str, setting: Setting) -> str:
        """An answer in words. The words never show whether it is right."""

    @abstractmethod
    def on_paper(self) -> OnPaper:
        """How a worksheet asks for the answer."""

    @abstractmethod
    def usual(self, setting: Setting) -> list[str]:
        """What one byte of a hand-in code can stand for. Codes already sent rely on the order."""

    @property
    def seen_by(self) -> Viewer:
        """Whose view of the position is shown."""
        return self.viewer

    @property
    def targets(self) -> Collection[str]:
        """The regions of the board on which an answer can be picked."""
        return ()

    @property
    def choices(self) -> Sequence[str]:
        """Whatever can be picked, on the board or beside it."""
        return tuple(self.targets)

    def regions_of(self, answer: str, setting: Setting) -> tuple[str, ...]:
        """Where an answer lies on the board."""
        return ()

    def as_json(self, answer: str, setting: Setting) -> int | str:
        """An answer as the command line prints it."""
        return self.label(answer, setting)

    def slips(self, right: str, setting: Setting) -> Iterable[Answer]:
        """What dropping or doubling one item makes of a right answer, whatever the question."""
        return ()

    def count_answers(self, setting: Setting) -> int | None:
        """How many different answers there are, or None if they are too many to matter."""
        return None

    def pack(self, answer: str, setting: Setting) -> bytes:
        """An answer as a few bytes of a hand-in code."""
        usual = self.usual(setting)
        if answer in usual:
            return bytes([usual.index(answer)])
        return bytes([SPELT_OUT]) + answer.encode() + b"\0"

    def unpack(self, packed: Iterator[int], setting: Setting) -> str:
        """Takes one answer from the front of what `pack` has written."""
        first = next(packed)
        if first == SPELT_OUT:
            return bytes(takewhile(bool, packed)).decode()
        return self.usual(setting)[first]


@dataclass(frozen=True, kw_only=True)
class StatedTask(BaseTask[Given]):
    """A task whose answer is stated, and not played."""

    right: WorkedAnswer | Sequence[WorkedAnswer]
    """Every answer that is accepted."""
    then: AnyTimeline | None = None
    """The same game played on, to show afterwards what really happens."""
    why_not: Callable[[Given], str] | None = None
    """A sentence on a wrong answer that no misreading explains, short of the right one."""

    def comment(self, wrong: str, setting: Setting) -> str:
        """What to say of a wrong answer that no misreading explains."""
        own_words = self.why_not(self.read(wrong, setting)) if self.why_not else ""
        return own_words or self.look.says

    def key_label(self, right: str, setting: Setting) -> str:
        """A right answer in words, once it may be shown."""
        return self.label(right, setting)


def no_answer() -> BadInput:
    return BadInput(_("That is not one of the answers to this question."))
