"""An exercise: a question that can judge an answer, say why it is wrong, and give hints."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from tutor.course import goals
from tutor.course.authoring import free_questions
from tutor.course.puzzles.puzzling import ANY_THEME, PUZZLE_KINDS
from tutor.course.shown_question import ShownQuestion
from tutor.course.tasks import MakeMoves, Picking, WorkedAnswer, each
from tutor.course.tasks.base import JOIN
from tutor.course.teaching import Misreading
from tutor.engine.events import Frame, Refused
from tutor.errors import BadInput
from tutor.kit import AnyTimeline
from tutor.language import _, pgettext
from tutor.pictures.scene import Mark, Tone


class Clue(NamedTuple):
    """What the Hint button gives."""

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
    """Those whose believer gives this answer, and never the right one. `says` is of the first."""
    truth: str = ""
    """The right way in words, beside a misreading."""
    line: AnyTimeline | None = None
    """The game played on from the question's position, to show what comes of it."""
    in_doubt: bool = False
    """Whether a slip, a guess or a second misreading gives this answer too. `says` then asks."""


@dataclass(frozen=True, eq=False)
class Exercise(ShownQuestion):
    rules: tuple[str, ...]
    """What it exercises, the main rule first."""
    say: str = ""
    """A lesson's own words, before the question."""
    wording: str = ""
    """A lesson's own question, in place of the task's."""
    _believed: dict[str, dict[str, WorkedAnswer]] = field(
        default_factory=dict, init=False, repr=False
    )

    @property
    def skill(self) -> str:
        """The skill that it counts toward or, if there is none, its main rule."""
        if self.is_free:
            return free_questions.SKILL
        if self.is_puzzle:
            return self.theme or ANY_THEME
        return next(filter(None, map(self.teaching.skill_of, self.rules)), self.rules[0])

    @property
    def is_puzzle(self) -> bool:
        return self.question.kind in PUZZLE_KINDS

    @property
    def theme(self) -> str:
        """The id of its theme, if it is a puzzle that has one."""
        return str(self.question.args.get("theme", ""))

    @property
    def prompt(self) -> str:
        return self.wording or self.task.prompt

    def svg(self, width: float = 640, height: float = 400, *, key: bool = False) -> str:
        """The question for print or, with `key`, its worked answer."""
        scene = self.scene(self.key.marks if key else ())
        return self.kit.svg(self.view, scene._replace(width=width, height=height))

    # The answers

    @cached_property
    def solutions(self) -> tuple[str, ...]:
        """Every right answer."""
        task = self.task
        if isinstance(task, MakeMoves):
            return tuple(text for text, line in self.lines.items() if goals.outcome(task, line)[0])
        return tuple(self.write(way.answer) for way in each(task.right))

    def believed(self, misreading: Misreading) -> dict[str, WorkedAnswer]:
        """The answers that its believer might give. There are none where it has no say."""
        if misreading.name not in self._believed:
            ways = () if self.is_free else each(misreading.answer(self.question))
            self._believed[misreading.name] = {
                answer: way for way in ways for answer in self._completed(self.write(way.answer))
            }
        return self._believed[misreading.name]

    def is_exposed(self, misreading: Misreading) -> bool:
        """Whether its believer cannot get this right."""
        answers = self.believed(misreading)
        return bool(answers) and answers.keys().isdisjoint(self.solutions)

    @cached_property
    def beliefs(self) -> dict[str, dict[str, WorkedAnswer]]:
        """For each misreading that has a say here, the answers that its believer might give."""
        found = {wrong.name: self.believed(wrong) for wrong in self.teaching.misreadings}
        return {name: ways for name, ways in found.items() if ways}

    @cached_property
    def exposes(self) -> tuple[str, ...]:
        """The names of the misreadings whose believer cannot get this right."""
        return tuple(wrong.name for wrong in self.teaching.misreadings if self.is_exposed(wrong))

    @cached_property
    def slips(self) -> frozenset[str]:
        """The wrong answers of someone who knows the rule, but drops or doubles one item."""
        if self.is_free:
            return frozenset()
        found = [slip for right in self.solutions for slip in self.task.slips(right, self)]
        found += self.teaching.slips(self.question)
        answers = (whole for slip in found for whole in self._completed(self.write(slip)))
        return frozenset(answers).difference(self.solutions)

    @cached_property
    def fingerprint(self) -> str:
        """Changes when a lesson puts another question under the same ref."""
        question = self.question
        asked = question.kind, dict(question.args), self.kit.records.write(question.timeline)
        return f"{crc32(json.dumps(asked, sort_keys=True, default=str).encode()):08x}"

    # Judging

    def judge(self, answer: str, suspects: Collection[str] = ()) -> Verdict:
        """Raises `BadInput` for what is no answer at all. An illegal move is a wrong answer.

        `suspects` are misreadings that the learner has just shown elsewhere, or has owned up to.
        """
        task, answer = self.task, self.standard(answer)
        if isinstance(task, MakeMoves):
            verdict = self._judge_moves(task, answer)
        else:
            for way in each(task.right):
                if self.write(way.answer) == answer:
                    marks = _worked(way, self.regions(answer), Tone.RIGHT)
                    return Verdict(answer, True, way.says, marks, line=task.then)
            # Of several picks some may be right, and it is not yet time to say which.
            tone = Tone.PLAIN if task.picking is Picking.SEVERAL else Tone.WRONG
            marks = tuple(Mark(region, _tag(Tone.WRONG), tone) for region in self.regions(answer))
            verdict = Verdict(answer, False, task.comment(answer, self), marks)
        return verdict if verdict.right else self._diagnose(verdict, suspects)

    @cached_property
    def key(self) -> Verdict:
        """The worked answer."""
        if not self.solutions:
            raise BadInput(_("The goal cannot be reached in this position."))
        verdict = self.judge(self.solutions[0])
        if not isinstance(self.task, MakeMoves):
            return verdict
        marks = (Mark(at, _tag(Tone.RIGHT), Tone.RIGHT) for at in self.regions(verdict.answer))
        return verdict._replace(says=self._with_answer(verdict), marks=tuple(marks))

    @property
    def worked(self) -> str:
        """The answer and its reason in words, for an answer key."""
        key = self.key
        return key.says if isinstance(self.task, MakeMoves) else self._with_answer(key)

    def hint(self, step: int) -> Clue:
        """1 is the rule or a puzzle's idea, 2 is where to look, and 3 is the worked answer."""
        if self.is_free:
            return Clue(self.worked)
        if step == 1 and self.theme:
            return Clue(str(self.teaching.themes[self.theme].idea))
        if step == 1 and self.is_puzzle:
            return Clue(_("The move that looks best at first may not be. Look one turn further."))
        if step == 1:
            return Clue(self.kit.rules[self.rules[0]].text)
        if step == 2:
            closer = self.task.closer_look() if isinstance(self.task, MakeMoves) else None
            look = closer or self.task.look
            return Clue(look.says, tuple(map(Mark, look.regions)))
        return Clue(self.key.says, self.key.marks)

    def _with_answer(self, verdict: Verdict) -> str:
        return _("{answer}. {reason}", answer=self.named(verdict), reason=verdict.says).strip()

    def named(self, verdict: Verdict) -> str:
        """A judged answer in words. A right one is as the teacher wrote it."""
        if verdict.right and not isinstance(self.task, MakeMoves):
            return self.task.key_label(verdict.answer, self)
        return self.label(verdict.answer)

    def _judge_moves(self, task: MakeMoves, answer: str) -> Verdict:
        line = self.timeline
        for move in task.read(answer, self):
            if goals.is_done(self.timeline, line, task.player, task.moves):
                raise BadInput(_("That is more moves than this question asks for."))
            try:
                line = line.play(task.player, move)
            except Refused as refused:
                view = self.kit.game.view(line.state, self.viewer)
                return Verdict(answer, False, self.kit.narrator.refusal(refused, view), line=line)
        if not goals.is_done(self.timeline, line, task.player, task.moves):
            raise BadInput(_("The turn is not finished yet."))
        right, line = goals.outcome(task, line)
        if task.shown:
            line = task.shown(line)
        says = (task.says(line) if task.says else "") or self.kit.narrator.tell(*self.gist(line))
        return Verdict(answer, right, says, line=line)

    def gist(self, line: AnyTimeline) -> Frame[object]:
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

    # Diagnosis

    def _diagnose(self, verdict: Verdict, suspects: Collection[str]) -> Verdict:
        """Names a misreading only if nothing else explains the answer, or if it is a suspect."""
        fitting = [
            misreading
            for misreading in self.teaching.misreadings
            if verdict.answer in self.believed(misreading) and self.is_exposed(misreading)
        ]
        if not fitting:
            return verdict
        # Where several fit, the one about this exercise's own rule is the likeliest.
        fitting.sort(key=lambda misreading: misreading.rule not in self.rules)
        suspected = [misreading for misreading in fitting if misreading.name in suspects]
        if len(suspected) == 1:
            return self._blame(verdict, suspected[0])
        likeliest = fitting[0]
        is_visible = self.believed(likeliest)[verdict.answer].is_visible
        if verdict.answer in self.slips:
            says = _(
                "Did you miscount, or leave something out? Or did you think this: “{belief}”",
                belief=likeliest.belief,
            )
        elif len(fitting) > 1 or not is_visible or self._fits_any_guess(likeliest):
            says = _("Did you think this: “{belief}”", belief=likeliest.belief)
        else:
            return self._blame(verdict, likeliest)
        return verdict._replace(
            says=self._after_outcome(verdict, says),
            marks=(*self.key.marks, *verdict.marks),
            misreadings=tuple(misreading.name for misreading in fitting),
            truth=self.key.says,
            in_doubt=True,
        )

    def _fits_any_guess(self, misreading: Misreading) -> bool:
        """Whether its believer gives every wrong answer on offer, as in a choice between two."""
        task = self.task
        offered: Collection[str] = self.lines
        if task.picking is Picking.ONE:
            offered = task.choices
        elif task.picking is Picking.SEVERAL and len(task.targets) == 1:
            offered = self.write(()), self.write(task.targets)
        return bool(offered) and set(offered) <= {*self.solutions, *self.believed(misreading)}

    def _after_outcome(self, verdict: Verdict, diagnosis: str) -> str:
        """A move is first told why it fails."""
        return f"{verdict.says} {diagnosis}" if isinstance(self.task, MakeMoves) else diagnosis

    def as_believed(self, misreading: str) -> Verdict:
        """The verdict on the answer of someone who holds a misreading that this exposes."""
        return self.judge(next(iter(self.beliefs[misreading])), [misreading])

    def _blame(self, verdict: Verdict, misreading: Misreading) -> Verdict:
        way = self.believed(misreading)[verdict.answer]
        given, right = self.regions(verdict.answer), self.regions(self.key.answer)
        strays = [region for region in given if region not in right]
        marks = (*self.key.marks, *_worked(way, strays, Tone.WRONG))
        if self.task.picking is Picking.SEVERAL:
            missed = {Mark(at, _tag(Tone.RIGHT), Tone.RIGHT) for at in right if at not in given}
            tag = pgettext("tag on a right choice that the learner left out", "missed")
            marks = tuple(mark._replace(text=tag) if mark in missed else mark for mark in marks)
        says = way.says
        if not way.is_visible:
            says = _("Your answer fits this wrong rule: “{belief}”", belief=misreading.belief)
        return verdict._replace(
            says=self._after_outcome(verdict, says),
            marks=marks,
            misreadings=(misreading.name,),
            truth=self.key.says,
        )

    def _completed(self, answer: str) -> list[str]:
        """The whole turns that begin with these moves, or else the answer as it is."""
        return [text for text in self.lines if text.startswith(answer + JOIN)] or [answer]


def _worked(worked: WorkedAnswer, regions: Iterable[str], tone: Tone) -> tuple[Mark, ...]:
    """An answer's own marks, and a tag on each of these regions that they leave bare."""
    marked = {mark.region for mark in worked.marks}
    tags = (Mark(region, _tag(tone)) for region in regions if region not in marked)
    return tuple(mark._replace(tone=tone) for mark in (*worked.marks, *tags))


def _tag(tone: Tone) -> str:
    if tone is Tone.RIGHT:
        return pgettext("tag on the right answer", "yes")
    return pgettext("tag on the learner’s answer", "you")
