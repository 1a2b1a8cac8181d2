"""The card for one move of a puzzle. After a right one, the rival answers and it goes on."""

from functools import cached_property

from tutor.course.exercise import Exercise, Verdict
from tutor.course.puzzles import asking, bank
from tutor.course.puzzles.puzzling import LEAD
from tutor.course.tasks import MakeMoves
from tutor.course.teaching import Question
from tutor.language import _
from widgets.apps.course.cards.ask import Ask


class PuzzleAsk(Ask):
    is_first = True

    @cached_property
    def _following(self) -> dict[str, Exercise | None]:
        """By answer."""
        return {}

    @property
    def following(self) -> Exercise | None:
        """The solver's next choice, if the answer was right and the puzzle is not over."""
        verdict = self.verdict
        if verdict is None or not verdict.right:
            return None
        if verdict.answer not in self._following:
            self._following[verdict.answer] = following(self.exercise, verdict.answer)
        return self._following[verdict.answer]

    @property
    def shown(self) -> Verdict | None:
        """While the puzzle goes on, the verdict stops at the rival's answer."""
        verdict, onward = super().shown, self.following
        if verdict is None or onward is None:
            return verdict
        assert isinstance(self.task, MakeMoves)
        puzzling, line = bank.puzzling_of(self.exercise.teaching), onward.timeline
        answered = self.exercise.lines[verdict.answer]
        reply = asking.reply_in_words(puzzling, answered, line, 1 - self.task.player)
        more = _("There is more to do.")
        return verdict._replace(says=f"{reply} {more}".strip(), line=line)

    @property
    def next_hint(self) -> int:
        """The theme's two hints are about the first move, so a later one skips them."""
        if self.is_first:
            return super().next_hint
        assert isinstance(self.task, MakeMoves)
        return max(super().next_hint, 2 if self.task.closer_look() else 3)


def following(exercise: Exercise, answer: str) -> Exercise | None:
    """The next move of a puzzle as an exercise, after a right answer and the best defence."""
    task, question = exercise.task, exercise.question
    assert isinstance(task, MakeMoves)
    turns = LEAD if question.kind == "lead" else question.args.get("turns", 1)
    puzzling = bank.puzzling_of(exercise.teaching)
    onward = asking.onward(puzzling, exercise.timeline, exercise.lines[answer], task.player, turns)
    if onward is None:
        return None
    timeline, turns_left = onward
    args = {"turns": turns_left, "theme": exercise.theme, "seat": task.player}
    return Exercise(
        f"{exercise.ref}+{len(timeline.plies)}",
        exercise.teaching,
        Question("win", timeline, args, question.rule),
        exercise.rules,
    )
