"""What a game gives the course: kinds of question, misreadings, and generators of practice."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tutor.course.coaching import Coaching
from tutor.course.puzzles.puzzling import Puzzling, Theme
from tutor.course.tasks import Answer, Task, WorkedAnswers
from tutor.engine.events import NO_FACTS, Facts
from tutor.files import Json
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import Words

LEVELS = (1, 2, 3)

Kind = Callable[..., Task]
"""`kind(timeline, *, step: int)` sets a task about the timeline's last position.

Its keyword parameters are the keys that a lesson may give it, checked against their annotations.
It raises `BadInput` if the position does not fit the question.
"""


class Question(NamedTuple):
    """A kind of question about a true position."""

    kind: str
    timeline: AnyTimeline
    args: Facts = NO_FACTS
    rule: str = ""
    """The rule that it is about. A referee's call gives it; a skill's may leave out its own."""


class Misreading(NamedTuple):
    """A wrong rule that can be run."""

    name: str
    rule: str
    """The rule that it gets wrong. That rule's skill must generate questions that expose it."""
    belief: Words
    """The wrong rule as a sentence: "Markers are skipped in counting." """
    truth: Words
    """The right rule as a sentence: "A marker is a step like any other tile." """
    answer: Callable[[Question], WorkedAnswers]
    """What its believer would answer, told to them ("You counted…"). None where it has no say.

    It may give the right answer. Moves may be illegal, or just the first few of a turn.
    """
    steers_practice: bool = True
    """False for one that is added to a released skill, whose refs must keep their exercises."""


class Skill(NamedTuple):
    """Something to master. It is named by the id of its main rule."""

    title: Words

    draw: Callable[[Random, int], Question | None]
    """A quick random question at a level from 1 to 3.

    The course draws many, drops None and any `BadInput`, and prefers those that expose a
    misreading and vary the answer.
    """
    covers: Sequence[str] = ()
    """Further rules that count toward this skill."""


@dataclass(frozen=True, eq=False)
class Teaching:
    kit: AnyKit
    position: Callable[[str | Json], AnyTimeline]
    """Reads a lesson's `position`, which is text or a table. Raises `BadInput`."""
    kinds: Mapping[str, Kind]
    """By the name that `ask` gives in a lesson. Those in `goals.KINDS` come free."""
    misreadings: Sequence[Misreading]
    skills: Mapping[str, Skill]
    """By rule id, in the order of the course."""
    referee: Callable[[AnyTimeline], Iterable[Question]]
    """The calls that a referee makes in a whole game, in order."""
    details: Callable[[Question], Json] = lambda question: {}
    """Further keys for `practice --json`."""
    candidates: Callable[[AnyTimeline], Iterable[Question]] = lambda timeline: ()
    """Questions to try on a position for a teacher, each with its rule. Many will not fit."""

    slips: Callable[[Question], Iterable[Answer]] = lambda question: ()
    """The answers that the true working gives when any one item in it is dropped or doubled."""
    pairs: Sequence[Callable[[Random], tuple[Question, Question] | None]] = ()
    """For the check-up, up to three ways to draw two questions on one position. Many draws fail."""
    puzzling: Puzzling | None = None
    coaching: Coaching | None = None

    @property
    def themes(self) -> Mapping[str, Theme]:
        """The themes of its puzzles. Attempts count toward them as they do toward skills."""
        return self.puzzling.themes if self.puzzling else {}

    @property
    def titles(self) -> dict[str, str]:
        """What each skill is called, and then each theme."""
        skills = {name: str(skill.title) for name, skill in self.skills.items()}
        return skills | {name: str(theme.title) for name, theme in self.themes.items()}

    def skill_of(self, rule: str) -> str | None:
        if rule in self.skills:
            return rule
        return next((name for name, skill in self.skills.items() if rule in skill.covers), None)

    def misreading(self, name: str) -> Misreading | None:
        return next((found for found in self.misreadings if found.name == name), None)
