"""A plan and its file. docs/teaching.md describes the format."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

import tomli_w
from pydantic import Field

from tutor import files
from tutor.classroom import assignments, sent_work, topics
from tutor.classroom.topics import Topic
from tutor.course import repair
from tutor.course.lesson_file import Table, Title, Words
from tutor.errors import BadInput, placed
from tutor.files import Json
from tutor.language import Phrase, _, listed, phrase

FORMAT = 1
MAX_STEPS = 30
MAX_MINUTES = 120


class Do(StrEnum):
    JOIN = "join"
    SLIDES = "slides"
    QUESTION = "question"
    WORK = "work"
    REPAIR = "repair"
    GAMES = "games"
    HOMEWORK = "homework"


class Shape(NamedTuple):
    """What one kind of step is called, and what it can be about."""

    title: Phrase
    kinds: tuple[str, ...] = ()
    """The kinds of topic that it takes."""
    most: int = 1
    """How many topics it takes."""


SHAPES = {
    Do.JOIN: Shape(phrase("Get everyone in"), most=0),
    Do.SLIDES: Shape(phrase("Slides"), ("lesson",)),
    Do.QUESTION: Shape(phrase("A question"), ("skill", "lesson")),
    Do.WORK: Shape(phrase("Own work"), ("skill", "lesson"), sent_work.MOST_TOPICS),
    Do.REPAIR: Shape(phrase("Clear up a mix-up"), ("repair",)),
    Do.GAMES: Shape(phrase("Games in pairs"), most=0),
    Do.HOMEWORK: Shape(phrase("Homework"), ("skill", "lesson")),
}


class Step(NamedTuple):
    do: Do
    minutes: int
    say: str = ""
    topics: tuple[Topic, ...] = ()
    """A repair's is the one to present if the class shows no mix-up."""
    exercises: int = 8
    """In homework that is practice."""

    @property
    def title(self) -> str:
        return str(SHAPES[self.do].title)

    @property
    def about(self) -> str:
        """Lists its topics' titles. A repair has none, as the class's answers choose it."""
        try:
            return "" if self.do is Do.REPAIR else " · ".join(topic.title for topic in self.topics)
        except BadInput:
            return "?"


class Plan(NamedTuple):
    game: str
    title: str
    summary: str
    steps: tuple[Step, ...]

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)


class _Step(Table):
    do: Literal["join", "slides", "question", "work", "repair", "games", "homework"]
    minutes: int = Field(ge=1, le=MAX_MINUTES)
    say: Words = ""
    topics: list[Annotated[str, Field(max_length=200)]] = Field(default_factory=list)
    exercises: int = Field(default=8, ge=1, le=assignments.MOST_EXERCISES)


class _File(Table):
    format: Literal[1]
    game: str
    title: Title
    summary: Words = ""
    step: list[_Step] = Field(min_length=1, max_length=MAX_STEPS)


def is_plan(data: Json) -> bool:
    """Whether a parsed file is meant as a plan. A lesson has steps too, but none with `do`."""
    steps = data.get("step")
    return isinstance(steps, list) and any(
        isinstance(step, dict) and "do" in step for step in steps
    )


def read(data: Json, shown: Callable[[str], str] = str) -> Plan:
    """Reads a parsed file. Its words pass through `shown`, which translates a built-in plan's."""
    files.check_format(data, FORMAT)
    file = files.validate(_File, data)
    with placed('"game"'):
        topics.teaching_of(file.game)
    steps = []
    for number, step in enumerate(file.step, 1):
        about = tuple(Topic.read(f"{file.game}/{text}") for text in step.topics)
        with placed(_("Step {step}", step=number)):
            _check_shape(SHAPES[Do(step.do)], about)
        steps.append(Step(Do(step.do), step.minutes, shown(step.say), about, step.exercises))
    return Plan(file.game, shown(file.title), shown(file.summary), tuple(steps))


def check_topics(plan: Plan) -> None:
    """Refuses a plan with a topic that is gone or unfinished, before a class meets that."""
    for number, step in enumerate(plan.steps, 1):
        with placed(_("Step {step}", step=number)):
            for topic in step.topics:
                if topic.kind == "repair":
                    repair.repair(topic.teaching, topic.name)
                elif topic.title and topic.kind == "lesson":  # `title` raises if it is gone.
                    _check_lesson(step.do, topic)


def data_of(plan: Plan) -> Json:
    steps = []
    for step in plan.steps:
        written: dict[str, object] = {"do": step.do.value, "minutes": step.minutes, "say": step.say}
        if step.topics:
            written["topics"] = [str(topic).partition("/")[2] for topic in step.topics]
        if step.do is Do.HOMEWORK:
            written["exercises"] = step.exercises
        steps.append(written)
    head = {"format": FORMAT, "game": plan.game, "title": plan.title, "summary": plan.summary}
    return head | {"step": steps}


def file_of(plan: Plan) -> str:
    return tomli_w.dumps(data_of(plan))


def _check_shape(shape: Shape, about: tuple[Topic, ...]) -> None:
    if len(about) > shape.most:
        cause = _("This has too many items. The most is {max_length}.", max_length=shape.most)
    elif shape.most and not about:
        cause = _("This key is missing.")
    elif any(topic.kind not in shape.kinds for topic in about):
        cause = _("Use one of {names}.", names=listed((f"{kind}/…" for kind in shape.kinds), "or"))
    else:
        return
    raise BadInput(cause, place='"topics"')


def _check_lesson(do: Do, topic: Topic) -> None:
    if not topic.lesson.exercises and do is Do.QUESTION:
        raise BadInput(_("This lesson has no questions. Pick another."))
