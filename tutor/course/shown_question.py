"""A question as it is put: what is shown, and how its answers are written and read."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from tutor.course import goals
from tutor.course.authoring import free_questions
from tutor.course.tasks import Answer, MakeMoves, Task
from tutor.course.tasks.base import no_answer
from tutor.course.teaching import Kind, Question, Teaching
from tutor.engine.events import Viewer
from tutor.kit import AnyKit, AnyTimeline
from tutor.pictures.scene import Mark, Scene

MAX_ANSWER = 500


def kinds_of(teaching: Teaching) -> dict[str, Kind]:
    return {**goals.KINDS, **free_questions.KINDS, **teaching.kinds}


@dataclass(frozen=True, eq=False)
class ShownQuestion:
    """Answers are short text, so that they can be stored, counted and judged again."""

    ref: str
    """`game/lesson/id` if written, `game/skill/level/seed` if generated."""
    teaching: Teaching
    question: Question
    spoilers: bool | None = field(default=None, kw_only=True)
    """A lesson's own choice, in place of the task's."""
    has_board: bool = field(default=True, kw_only=True)
    """A free question may be about no position. Its timeline is then not shown."""
    close_up: tuple[str, ...] = field(default=(), kw_only=True)
    """The only choices to offer, and all that need be drawn, if a lesson keeps it that simple."""

    @property
    def is_free(self) -> bool:
        """Whether its answer is a teacher's own, and not the engine's."""
        return self.question.kind in free_questions.KINDS

    @property
    def kit(self) -> AnyKit:
        return self.teaching.kit

    @property
    def timeline(self) -> AnyTimeline:
        return self.question.timeline

    @cached_property
    def task(self) -> Task:
        kind = kinds_of(self.teaching)[self.question.kind]
        task = kind(self.timeline, **self.question.args)
        return task if self.spoilers is None else replace(task, spoilers=self.spoilers)

    @property
    def viewer(self) -> Viewer:
        return self.task.seen_by

    @property
    def view(self) -> Hashable:
        view: Hashable = self.kit.game.view(self.timeline.state, self.viewer)
        return view

    def scene(self, marks: Iterable[Mark] = ()) -> Scene:
        """How the question is drawn. Nothing in it gives the answer away."""
        task = self.task
        marks = (*map(Mark, task.about), *marks)
        targets = frozenset(self.close_up or task.targets)
        scene = Scene(targets=targets, marks=marks, spoilers=task.spoilers)
        return scene._replace(subject=self.close_up, close_up=bool(self.close_up))

    @cached_property
    def lines(self) -> dict[str, AnyTimeline]:
        """Every legal way to answer with moves."""
        task, made = self.task, len(self.timeline.plies)
        if not isinstance(task, MakeMoves):
            return {}
        found = goals.turns(self.timeline, task.player, task.moves)
        return {self.write(ply.move for ply in line.plies[made:]): line for line in found}

    def write(self, value: Answer) -> str:
        """A region, some regions, a number or some moves, as an answer."""
        return self.task.write(value, self)

    def read(self, answer: str) -> Answer:
        """The opposite of `write`. Raises `BadInput` for what is no answer to this question."""
        text = answer.strip()
        if len(text) > MAX_ANSWER:
            raise no_answer()
        return self.task.read(text, self)

    def standard(self, answer: str) -> str:
        """An answer in its one standard spelling, so that equal answers are equal text."""
        return self.write(self.read(answer))

    def label(self, answer: str) -> str:
        """An answer in words."""
        return self.task.label(self.standard(answer), self)

    def regions(self, answer: str) -> tuple[str, ...]:
        """Where an answer lies on the board."""
        return self.task.regions_of(self.standard(answer), self)

    def tally(self, answers: Iterable[str]) -> tuple[Mark, ...]:
        """How many of these answers lie on each region."""
        votes: Counter[str] = Counter()
        for answer, count in Counter(answers).items():
            votes.update(dict.fromkeys(self.regions(answer), count))
        return tuple(Mark(region, str(count)) for region, count in sorted(votes.items()))

    @cached_property
    def region_names(self) -> dict[str, str]:
        """What each region on offer is called, without the details that a screen reader gets."""
        drawn = self.kit.artist.draw(self.view, self.scene()).regions
        labels = {region.name: region.label for region in drawn}
        whole = {name: labels.get(name, name) for name in self.task.targets}
        short = {name: re.split(r": | \(", label)[0] for name, label in whole.items()}
        uses = Counter(short.values())
        return {name: label if uses[label] == 1 else whole[name] for name, label in short.items()}
