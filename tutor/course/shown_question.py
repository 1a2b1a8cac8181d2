"""A question as it is put: what is shown, and how its answers are written and read."""

import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from tutor.course import goals
from tutor.course.authoring import amounts, free_questions
from tutor.course.tasks import Amount, Answer, MakeMoves, Number, Pick, PickAll, Task
from tutor.course.teaching import Kind, Question, Teaching
from tutor.engine.events import Onlooker, Refused, Viewer
from tutor.errors import BadInput
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _, listed, number, pgettext
from tutor.pictures.scene import Mark, Scene

JOIN = ";"
"""Between the regions or moves of one answer."""
NONE = "none"
"""The answer that picks no region."""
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
        task = self.task
        if isinstance(task, MakeMoves) and task.viewer is Onlooker.PUBLIC:
            return task.player
        return task.viewer

    @property
    def view(self) -> Hashable:
        view: Hashable = self.kit.game.view(self.timeline.state, self.viewer)
        return view

    def scene(self, marks: Iterable[Mark] = ()) -> Scene:
        """How the question is drawn. Nothing in it gives the answer away."""
        task = self.task
        targets = task.regions if isinstance(task, Pick | PickAll) else ()
        marks = (*map(Mark, task.about), *marks)
        return Scene(targets=frozenset(targets), marks=marks, spoilers=task.spoilers)

    def write(self, value: Answer) -> str:
        """A region, some regions, a number or some moves, as an answer."""
        if isinstance(value, int | str):
            return str(value)
        if isinstance(self.task, MakeMoves):
            return JOIN.join(map(self.kit.records.write_move, value))
        return JOIN.join(sorted(set(map(str, value)))) or NONE

    def read(self, answer: str) -> Answer:
        """The opposite of `write`. Raises `BadInput` for what is no answer to this question."""
        task, text = self.task, answer.strip()
        parts = [] if text == NONE else text.split(JOIN)
        if len(text) <= MAX_ANSWER:
            match task:
                case Number():
                    digits = unicodedata.normalize("NFKC", text).replace("−", "-")
                    if re.fullmatch(r"[+-]?[0-9]{1,6}", digits):
                        return int(digits)
                    raise BadInput(_("Answer with a whole number, such as 3."))
                case Amount():
                    return str(amounts.typed(text))
                case Pick() if text in task.regions or text in task.buttons:
                    return text
                case PickAll() if all(part in task.regions for part in parts):
                    return frozenset(parts)
                case MakeMoves() if text:
                    return self._moves(text)
        raise BadInput(_("That is not one of the answers to this question."))

    def label(self, answer: str) -> str:
        """An answer in words."""
        task, answer = self.task, self.write(self.read(answer))
        match task:
            case Number():
                return number(int(answer))
            case Amount():
                return amounts.label(amounts.read(answer))
            case Pick():
                return task.buttons.get(answer) or self._names[answer]
            case PickAll():
                picked = answer.split(JOIN)
                labels = [label for name, label in self._names.items() if name in picked]
                return listed(labels) if labels else pgettext("nothing was picked", "None")
            case MakeMoves():
                labels = [
                    self.kit.narrator.label(view, task.player, move)
                    for view, move in self._made(answer)
                ]
                return reduce(_in_sequence, labels) if labels else _("A move that is not allowed")

    def regions(self, answer: str) -> tuple[str, ...]:
        """Where an answer lies on the board: for moves, the clicks that make the first."""
        task, answer = self.task, self.write(self.read(answer))
        match task:
            case Pick() if answer in task.regions:
                return (answer,)
            case PickAll() if answer != NONE:
                return tuple(answer.split(JOIN))
            case MakeMoves():
                for view, move in self._made(answer):
                    return self.kit.gestures.clicks(view, task.player, move)
        return ()

    def tally(self, answers: Iterable[str]) -> tuple[Mark, ...]:
        """How many of these answers lie on each region."""
        votes: Counter[str] = Counter()
        for answer, count in Counter(answers).items():
            votes.update(dict.fromkeys(self.regions(answer), count))
        return tuple(Mark(region, str(count)) for region, count in sorted(votes.items()))

    def _moves(self, answer: str) -> tuple[Hashable, ...]:
        return tuple(map(self.kit.records.read_move, answer.split(JOIN)))

    def _made(self, answer: str) -> list[tuple[Hashable, Hashable]]:
        """Each move with the view before it, up to the first that is illegal."""
        assert isinstance(self.task, MakeMoves)
        made, line = [], self.timeline
        for move in self._moves(answer):
            view = self.kit.game.view(line.state, self.viewer)
            try:
                line = line.play(self.task.player, move)
            except Refused:
                break
            made.append((view, move))
        return made

    @cached_property
    def _names(self) -> dict[str, str]:
        """What each region on offer is called, without the details that a screen reader gets."""
        assert isinstance(self.task, Pick | PickAll)
        drawn = self.kit.artist.draw(self.view, self.scene()).regions
        labels = {region.name: region.label for region in drawn}
        whole = {name: labels.get(name, name) for name in self.task.regions}
        short = {name: re.split(r": | \(", label)[0] for name, label in whole.items()}
        uses = Counter(short.values())
        return {name: label if uses[label] == 1 else whole[name] for name, label in short.items()}


def _in_sequence(earlier: str, later: str) -> str:
    return _("{earlier}, then: {later}", earlier=earlier, later=later)
