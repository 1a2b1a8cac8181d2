"""Going through a lesson's steps, with the place and every answer saved."""

from functools import partial

from tutor.course.exercise import Exercise
from tutor.course.lesson import Guided, Lesson, Step
from tutor.language import _, ngettext
from tutor.store.people.attempts import Attempt
from widgets.apps.course.activities.activity import Activity, Host
from widgets.apps.course.cards.ask import AskStage
from widgets.apps.course.cards.card_view import Card
from widgets.apps.course.cards.guide import Guide, Written
from widgets.apps.course.cards.milestone import Action, Milestone
from widgets.apps.course.cards.steps import card_for


class LessonRun(Activity):
    is_marked = False
    """Whether first answers are marked, so that no help comes before them."""

    def __init__(self, host: Host, lesson: Lesson, name: str, context: str) -> None:
        super().__init__(host, name, context, lesson.title)
        self.lesson, self.steps = lesson, lesson.steps
        self.index: int = min(self.place.get("step", 0), len(self.steps))

    def ending(self) -> Card:
        raise NotImplementedError

    def exits(self) -> list[Action]:
        """Where a learner can go from here."""
        raise NotImplementedError

    def start(self) -> None:
        if not self.is_over:
            self.card_view.put(self._card(self.steps[self.index]))
        elif skipped := self._skipped():
            choices = [Action(_("Answer it"), partial(self.go, skipped[0])), *self.exits()]
            line = _("Step {step} has no answer yet.", step=skipped[0] + 1)
            self.card_view.put(Milestone(_("Nearly done"), [line], choices))
        else:
            if self.lesson.exam:
                self.reveal()
            self.card_view.put(self.ending())

    def go(self, index: int) -> None:
        self.keep(index)
        self.start()

    def go_on(self, index: int) -> None:
        """The learner has finished the step before this one."""
        self.go(index)

    def keep(self, index: int) -> None:
        self.progress.keep(self.name, step=index)
        self.index = index

    @property
    def is_over(self) -> bool:
        return self.index == len(self.steps)

    def outcome(self, step: Step) -> str:
        """How an exercise has gone: "right" at once, "solved" later, "wrong", or not yet."""
        if not isinstance(step, Exercise):
            return ""
        tries = self.progress.tries(self.context, self.run, step)
        if not tries:
            return ""
        if tries[0].right and not tries[0].hints:
            return "right"
        return "solved" if any(attempt.right for attempt in tries) else "wrong"

    @property
    def first_tries(self) -> list[Attempt]:
        """The first answer to each exercise that has one."""
        tries = (self.progress.tries(self.context, self.run, it) for it in self.lesson.exercises)
        return [made[0] for made in tries if made]

    def step_label(self, index: int) -> str:
        match self.outcome(self.steps[index]):
            case "right":
                return _("Step {step}, right first time", step=index + 1)
            case "solved":
                return _("Step {step}, solved", step=index + 1)
            case "wrong":
                return _("Step {step}, not solved yet", step=index + 1)
        return _("Step {step}", step=index + 1)

    @property
    def stars(self) -> int:
        if self._skipped():
            return 0
        right, asked = self._right(), len(self.lesson.exercises)
        solved = sum(self.outcome(it) in ("right", "solved") for it in self.lesson.exercises)
        return 3 if right == asked else 2 if 2 * right >= asked else int(2 * solved >= asked)

    @property
    def report(self) -> list[str]:
        right, asked = self._right(), len(self.lesson.exercises)
        if self.lesson.exam:
            return [
                ngettext(
                    "You made {right} of {count} call right. Pick one to see why.",
                    "You made {right} of {count} calls right. Pick one to see why.",
                    asked,
                    right=right,
                )
            ]
        return (
            [_("{right} of {asked} right first time.", right=right, asked=asked)] if asked else []
        )

    @property
    def answers(self) -> list[Action]:
        held = self.lesson.exercises if self.lesson.exam else ()
        return [self.look_back(exercise, self.start) for exercise in held]

    def _skipped(self) -> list[int]:
        asks = ((i, step) for i, step in enumerate(self.steps) if isinstance(step, Exercise))
        return [index for index, step in asks if not self.outcome(step)]

    def _right(self) -> int:
        return sum(self.outcome(exercise) == "right" for exercise in self.lesson.exercises)

    def _stage(self, exercise: Exercise) -> AskStage:
        if self.lesson.exam:
            return AskStage.HELD
        if self.is_marked:
            return AskStage.MARKED
        return AskStage.GUIDED if exercise is self.lesson.exercises[0] else AskStage.PRACTICE

    def _card(self, step: Step) -> Card:
        kit, on_next = self.teaching.kit, partial(self.go_on, self.index + 1)
        if isinstance(step, Exercise):
            return self.ask(step, on_next, self._stage(step))
        if isinstance(step, Guided):
            key = str(self.index)

            def keep(made: Written) -> None:
                self.progress.keep(self.name, games={**self.place.get("games", {}), key: made})

            guide = Guide(kit, step, on_next, self.place.get("games", {}).get(key, ()), keep)
            guide.on_end = self.answered
            return guide
        return card_for(kit, self.lesson, step, on_next)
