"""What lessons, practice and the check-up share: saving answers and hints, and resuming."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from tutor.course import mix_ups
from tutor.course.catalog import Course
from tutor.course.exercise import Exercise, Verdict
from tutor.course.teaching import Misreading, Teaching
from tutor.errors import BadInput
from tutor.files import Json
from tutor.store.people.course_places import Place
from widgets.apps.course.cards.ask import Ask, AskStage
from widgets.apps.course.cards.card_view import CardView
from widgets.apps.course.cards.milestone import Action
from widgets.apps.course.progress import Progress
from widgets.ui.part import Part


class Host(Protocol):
    teaching: Teaching
    progress: Progress
    card_view: CardView


class CourseHost(Host, Protocol):
    """A host with a whole course to lead on to."""

    course: Course

    @property
    def to_map(self) -> Action: ...

    def open(self, at: str, back: str = "") -> None: ...

    def offer_repair(self, otherwise: Callable[[], object]) -> None: ...

    def repair_of(self, misreading: Misreading, label: str) -> Action: ...


class Activity(Part):
    """It puts cards on its host's card_view. Its own template is the strip of progress above."""

    card_type = Ask

    def __init__(self, host: Host, name: str, context: str, title: str) -> None:
        self.name = name
        self.context = context
        self.title = title
        self.teaching = host.teaching
        self.progress = host.progress
        self.card_view = host.card_view
        self.details: Json = {}
        """Saved with every answer."""
        self.run: int = self.place.get("run", 0)

    def start(self) -> None:
        """Show the card at which the learner left off."""
        raise NotImplementedError

    def answered(self) -> None:
        """An answer has been saved, and its verdict is about to show."""

    def conclusion(self, exercise: Exercise, verdict: Verdict) -> Json:
        """What else to save with a held answer."""
        return {}

    def reveal(self) -> None:
        """The test is over, so its answers may now show in the meters and mix-ups."""
        if self.place.get("revealed") != self.run:
            self.progress.keep(self.name, revealed=self.run)

    @property
    def place(self) -> Place:
        return self.progress.place(self.name)

    @property
    def seed(self) -> int:
        """So that two learners get different exercises."""
        return Random(f"{self.progress.me.person.id}/{self.name}").randrange(10**6)

    def ask(
        self, exercise: Exercise, on_next: Callable[[], object], stage: AskStage = AskStage.PRACTICE
    ) -> Ask:
        """The exercise as it was left in this run. A held one moves on once it is answered."""
        earlier = self.progress.tries(self.context, self.run, exercise)
        tries, run = self.progress.next_try(self.context, self.run, exercise), self.run

        def save(verdict: Verdict, hints: int) -> str:
            nonlocal tries
            self.progress.refresh()
            hints = max(hints, self._hints(exercise))
            more = (
                {"held": self.name, **self.conclusion(exercise, verdict)}
                if stage is AskStage.HELD
                else self.details
            )
            answer = self.progress.record(self.context, run, tries, exercise, verdict, hints, more)
            if stage is AskStage.HELD:
                on_next()
            else:
                tries += 1
                self.answered()
            return answer

        def keep_hints(hints: int) -> None:
            self.progress.keep(
                self.name, hints={**self.place.get("hints", {}), exercise.ref: hints}
            )

        card = self.card_type(exercise, save, on_next, stage)
        card.hints, card.on_hint = self._hints(exercise), keep_hints
        card.suspects = lambda: mix_ups.suspects(self.progress.told, exercise.ref)
        if earlier:
            card.admitted = earlier[-1].misreading or ""
            try:
                card.settle(earlier[-1].answer)
            except BadInput:
                card.again()  # The lesson has changed since that answer.
        return card

    def look_back(self, exercise: Exercise, back: Callable[[], object]) -> Action:
        """A way to see a held answer with its verdict, now that the test is over."""

        def show() -> None:
            self.card_view.put(self.ask(exercise, back, AskStage.REVEALED))

        tries = self.progress.tries(self.context, self.run, exercise)
        return Action(exercise.prompt, show, bool(tries) and tries[0].right)

    def _hints(self, exercise: Exercise) -> int:
        return self.place.get("hints", {}).get(exercise.ref, 0)
