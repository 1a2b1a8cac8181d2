"""Going through a lesson's steps, with the place and every answer saved."""

from collections.abc import Callable
from functools import partial

from tutor.course import coaching
from tutor.course.exercise import Exercise
from tutor.course.lesson import Guided, Lesson, Step
from tutor.language import _, ngettext
from tutor.store.people.attempts import Attempt
from widgets.apps.course.activities.activity import Activity, Host
from widgets.apps.course.cards.ask import AskStage
from widgets.apps.course.cards.card_view import Card
from widgets.apps.course.cards.guide import Guide, Help, Written, replayed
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
        tries = (
            self.progress.tries(self.context, self.run, exercise)
            for exercise in self.lesson.exercises
        )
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
        return min([self._answer_stars(), *(self._game_stars(*game) for game in self._games)])

    def _answer_stars(self) -> int:
        right, exercises = self._right(), self.lesson.exercises
        if right == len(exercises):
            return 3
        if 2 * right >= len(exercises):
            return 2
        solved = sum(self.outcome(exercise) in ("right", "solved") for exercise in exercises)
        return 1 if 2 * solved >= len(exercises) else 0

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
        lines = (
            [_("{right} of {asked} right first time.", right=right, asked=asked)] if asked else []
        )
        return lines + [self._why_these_stars(*game) for game in self._games]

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
            return self._guide(step, on_next)
        return card_for(kit, self.lesson, step, on_next)

    def _guide(self, step: Guided, on_next: Callable[[], object]) -> Guide:
        key = str(self.index)

        def keep(made: Written) -> None:
            self.progress.keep(self.name, games={**self.place.get("games", {}), key: made})

        def keep_help(given: Help) -> None:
            counts = {f"{key} {name}": count for name, count in given._asdict().items()}
            self.progress.keep(self.name, hints={**self.place.get("hints", {}), **counts})

        guide = Guide(self.teaching.kit, step, on_next, self._made(self.index), keep)
        guide.help, guide.on_help = self._help(self.index), keep_help
        guide.on_end = self.answered
        return guide

    def _made(self, index: int) -> Written:
        return self.place.get("games", {}).get(str(index), ())

    def _help(self, index: int) -> Help:
        """It is kept with the hints."""
        return Help(
            *(self.place.get("hints", {}).get(f"{index} {name}", 0) for name in Help._fields)
        )

    def _game_stars(self, index: int, step: Guided) -> int:
        earned = coaching.result_stars(
            replayed(self.teaching.kit, step, self._made(index)), step.seat
        )
        return coaching.coached_stars(*self._help(index)) if earned and step.coaching else earned

    def _why_these_stars(self, index: int, step: Guided) -> str:
        if self._game_stars(index, step) == 3:
            return _("You spotted everything by yourself.") if step.coaching else _("You won!")
        if step.coaching:
            return _("For three stars, play again with no help from the coach.")
        return _("For three stars, win the game.")

    @property
    def _games(self) -> list[tuple[int, Guided]]:
        return [(index, step) for index, step in enumerate(self.steps) if isinstance(step, Guided)]
