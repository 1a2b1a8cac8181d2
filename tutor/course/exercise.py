"""An exercise: a question that can judge an answer, say why it is wrong, and give hints."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from tutor.course import goals
from tutor.course.tasks import Number, Pick, PickAll, Play, Task, Way, each
from tutor.course.teaching import Question, Teaching
from tutor.engine.errors import BadInput, Refused
from tutor.engine.events import Frame, Onlooker, Viewer
from tutor.engine.narration import listed
from tutor.kit import AnyKit, AnyTimeline
from tutor.pictures.scene import Mark, Scene, Tone

JOIN = ";"
"""Between the regions or moves of one answer."""
NONE = "none"
"""The answer that picks no region."""
MAX_ANSWER = 500


class Hint(NamedTuple):
    says: str
    marks: tuple[Mark, ...] = ()


class Verdict(NamedTuple):
    answer: str
    """In its one standard spelling, so that equal answers are equal text."""
    right: bool
    says: str
    marks: tuple[Mark, ...] = ()
    """For the question's position: the learner's way, and the right way if it is shown."""
    misreadings: tuple[str, ...] = ()
    """Those that give this wrong answer. `says` speaks for the first."""
    truth: str = ""
    """The right way in words, beside a misreading."""
    line: AnyTimeline | None = None
    """The game played on from the question's position, to show what comes of it."""


@dataclass(frozen=True, eq=False)
class Exercise:
    """Answers are short text, so that they can be stored, counted and judged again."""

    ref: str
    """`game/lesson/id` if written, `game/skill/level/seed` if generated."""
    teaching: Teaching
    question: Question
    rules: tuple[str, ...]
    """What it exercises, the main rule first."""
    say: str = ""
    """A lesson's own words, before the question."""
    wording: str = ""
    """A lesson's own question, in place of the task's."""
    spoilers: bool | None = None

    @property
    def kit(self) -> AnyKit:
        return self.teaching.kit

    @property
    def timeline(self) -> AnyTimeline:
        return self.question.timeline

    @property
    def skill(self) -> str:
        """The skill that it counts toward or, if there is none, its main rule."""
        return next(filter(None, map(self.teaching.skill_of, self.rules)), self.rules[0])

    @cached_property
    def task(self) -> Task:
        kind = {**goals.KINDS, **self.teaching.kinds}[self.question.kind]
        task = kind(self.timeline, **self.question.args)
        return task if self.spoilers is None else replace(task, spoilers=self.spoilers)

    @property
    def prompt(self) -> str:
        return self.wording or self.task.prompt

    @property
    def viewer(self) -> Viewer:
        task = self.task
        if isinstance(task, Play) and task.viewer is Onlooker.PUBLIC:
            return task.player
        return task.viewer

    @property
    def view(self) -> Any:
        return self.kit.game.view(self.timeline.state, self.viewer)

    def scene(self, marks: Iterable[Mark] = ()) -> Scene:
        """How the question is drawn. Nothing in it gives the answer away."""
        task = self.task
        targets = task.regions if isinstance(task, Pick | PickAll) else ()
        marks = (*map(Mark, task.about), *marks)
        return Scene(targets=frozenset(targets), marks=marks, spoilers=task.spoilers)

    def svg(self, width: float = 640, height: float = 400, *, key: bool = False) -> str:
        """The question for print or, with `key`, its worked answer."""
        scene = self.scene(self.key.marks if key else ())
        return self.kit.svg(self.view, scene._replace(width=width, height=height))

    # The answers

    @cached_property
    def lines(self) -> dict[str, AnyTimeline]:
        """Every legal way to answer with moves."""
        task, made = self.task, len(self.timeline.plies)
        if not isinstance(task, Play):
            return {}
        found = goals.turns(self.timeline, task.player, task.moves)
        return {self.write(ply.move for ply in line.plies[made:]): line for line in found}

    @cached_property
    def solutions(self) -> tuple[str, ...]:
        """Every right answer."""
        task = self.task
        if isinstance(task, Play):
            return tuple(text for text, line in self.lines.items() if goals.outcome(task, line)[0])
        return tuple(self.write(way.answer) for way in each(task.right))

    @cached_property
    def beliefs(self) -> dict[str, dict[str, Way]]:
        """For each misreading that has a say here, the answers that its believer might give."""
        found = {
            misreading.name: {
                answer: way
                for way in each(misreading.answer(self.question))
                for answer in self._completed(self.write(way.answer))
            }
            for misreading in self.teaching.misreadings
        }
        return {name: ways for name, ways in found.items() if ways}

    @cached_property
    def exposes(self) -> tuple[str, ...]:
        """The misreadings whose believer cannot get this right."""
        right = set(self.solutions)
        return tuple(name for name, ways in self.beliefs.items() if right.isdisjoint(ways))

    def write(self, value: Any) -> str:
        """A region, some regions, a number or some moves, as an answer."""
        match self.task:
            case Play():
                return JOIN.join(map(self.kit.records.write_move, value))
            case PickAll():
                return JOIN.join(sorted(set(value))) or NONE
            case _:
                return str(value)

    def read(self, answer: str) -> Any:
        """The opposite of `write`. Raises `BadInput` for what is no answer to this question."""
        task, text = self.task, answer.strip()
        parts = [] if text == NONE else text.split(JOIN)
        if len(text) <= MAX_ANSWER:
            match task:
                case Number():
                    digits = unicodedata.normalize("NFKC", text).replace("−", "-")
                    if re.fullmatch(r"[+-]?[0-9]{1,6}", digits):
                        return int(digits)
                    raise BadInput("Answer with a whole number, such as 3.")
                case Pick() if text in task.regions or text in task.buttons:
                    return text
                case PickAll() if all(part in task.regions for part in parts):
                    return frozenset(parts)
                case Play() if text:
                    return tuple(map(self.kit.records.read_move, text.split(JOIN)))
        raise BadInput("That is not one of the answers to this question.")

    def label(self, answer: str) -> str:
        """An answer in words."""
        task, value = self.task, self.read(answer)
        match task:
            case Number():
                return str(value)
            case Pick():
                return task.buttons.get(value) or self._names[value]
            case PickAll():
                return (
                    listed(label for name, label in self._names.items() if name in value) or "None"
                )
            case Play():
                labels = (self.kit.narrator.label(v, task.player, m) for v, m in self._made(value))
                return ", then ".join(labels) or "A move that is not allowed"

    def regions(self, answer: str) -> tuple[str, ...]:
        """Where an answer lies on the board: for moves, the clicks that make the first."""
        task, value = self.task, self.read(answer)
        match task:
            case Pick() if value in task.regions:
                return (value,)
            case PickAll():
                return tuple(sorted(value))
            case Play():
                for view, move in self._made(value):
                    return self.kit.gestures.clicks(view, task.player, move)
        return ()

    def tally(self, answers: Iterable[str]) -> tuple[Mark, ...]:
        """How many of these answers lie on each region."""
        votes: Counter[str] = Counter()
        for answer, count in Counter(answers).items():
            votes.update(dict.fromkeys(self.regions(answer), count))
        return tuple(Mark(region, str(count)) for region, count in sorted(votes.items()))

    # Judging

    def judge(self, answer: str) -> Verdict:
        """Raises `BadInput` for what is no answer at all. An illegal move is a wrong answer."""
        value = self.read(answer)
        task, answer = self.task, self.write(value)
        if isinstance(task, Play):
            verdict = self._judge_moves(task, answer, value)
        else:
            for way in each(task.right):
                if self.write(way.answer) == answer:
                    marks = self._marks(answer, way, Tone.RIGHT)
                    return Verdict(answer, True, way.says, marks, line=task.then)
            marks = tuple(Mark(region, "you", Tone.WRONG) for region in self.regions(answer))
            verdict = Verdict(answer, False, task.why_not(value) if task.why_not else "", marks)
        return verdict if verdict.right else self._diagnose(verdict)

    @cached_property
    def key(self) -> Verdict:
        """The worked answer."""
        if not self.solutions:
            raise BadInput("The goal cannot be reached in this position.")
        verdict = self.judge(self.solutions[0])
        if not isinstance(self.task, Play):
            return verdict
        clicks = enumerate(self.regions(verdict.answer), 1)
        return verdict._replace(
            says=f"{self.label(verdict.answer)}. {verdict.says}".strip(),
            marks=tuple(Mark(region, str(order), Tone.RIGHT) for order, region in clicks),
        )

    @property
    def worked(self) -> str:
        """The answer and its reason in words, for an answer key."""
        key = self.key
        return key.says if isinstance(self.task, Play) else f"{self.label(key.answer)}. {key.says}"

    def hint(self, step: int) -> Hint:
        """1 is the rule, 2 is where to look, and 3 is the worked answer."""
        if step == 1:
            return Hint(self.kit.rules[self.rules[0]].text)
        if step == 2:
            return Hint(self.task.look.says, tuple(map(Mark, self.task.look.regions)))
        return Hint(self.key.says, self.key.marks)

    def _judge_moves(self, task: Play, answer: str, moves: Sequence[Any]) -> Verdict:
        line = self.timeline
        for move in moves:
            if goals.is_done(self.timeline, line, task.player, task.moves):
                raise BadInput("That is more moves than this question asks for.")
            try:
                line = line.play(task.player, move)
            except Refused as refused:
                view = self.kit.game.view(line.state, self.viewer)
                return Verdict(answer, False, self.kit.narrator.refusal(refused, view), line=line)
        if not goals.is_done(self.timeline, line, task.player, task.moves):
            raise BadInput("The turn is not finished yet.")
        right, line = goals.outcome(task, line)
        says = (task.says(line) if task.says else "") or self.kit.narrator.tell(*self.gist(line))
        return Verdict(answer, right, says, line=line)

    def gist(self, line: AnyTimeline) -> Frame[Any]:
        """Of the events after the question's position, the one that matters most here."""
        new = range(len(self.timeline.frames), len(line.frames))
        return max(
            (line.seen(index, self.viewer) for index in reversed(new)),
            key=lambda frame: (
                self.kit.game.result(frame.state) is not None,
                frame.event.rule in self.rules,
                bool(frame.event.points),
                any(rule in self.rules for rule in frame.event.also),
                len(frame.event.causes),
            ),
        )

    def _diagnose(self, verdict: Verdict) -> Verdict:
        names = [name for name, ways in self.beliefs.items() if verdict.answer in ways]
        if not names:
            return verdict
        # Where several fit, the one about this exercise's own rule is the likeliest.
        own = {found.name for found in self.teaching.misreadings if found.rule in self.rules}
        names.sort(key=lambda name: name not in own)
        return self._blame(verdict, names)

    def as_believed(self, misreading: str) -> Verdict:
        """The verdict on the answer of someone who holds a misreading that this exposes."""
        return self._blame(self.judge(next(iter(self.beliefs[misreading]))), [misreading])

    def _blame(self, verdict: Verdict, names: Sequence[str]) -> Verdict:
        way = self.beliefs[names[0]][verdict.answer]
        marks = (*self.key.marks, *self._marks(verdict.answer, way, Tone.WRONG))
        return verdict._replace(
            says=way.says, marks=marks, misreadings=tuple(names), truth=self.key.says
        )

    def _marks(self, answer: str, way: Way, tone: Tone) -> tuple[Mark, ...]:
        worked = {mark.region for mark in way.marks}
        tag = "yes" if tone is Tone.RIGHT else "you"
        ends = (Mark(region, tag) for region in self.regions(answer) if region not in worked)
        return tuple(mark._replace(tone=tone) for mark in (*way.marks, *ends))

    def _completed(self, answer: str) -> list[str]:
        """The whole turns that begin with these moves, or else the answer as it is."""
        return [text for text in self.lines if text.startswith(answer + JOIN)] or [answer]

    def _made(self, moves: Sequence[Any]) -> list[tuple[Any, Any]]:
        """Each move with the view before it, up to the first that is illegal."""
        assert isinstance(self.task, Play)
        made, line = [], self.timeline
        for move in moves:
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
