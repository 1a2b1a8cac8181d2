"""One person's work on one game's course, kept in the store as it happens."""

from collections.abc import Sequence
from string import digits
from typing import Unpack

from tutor.classroom.withheld import Withheld, withheld
from tutor.course import mix_ups
from tutor.course.exercise import Exercise, Verdict
from tutor.course.lesson import Lesson
from tutor.course.mastery import mastery
from tutor.course.teaching import Misreading, Teaching
from tutor.files import Json
from tutor.store.errors import Outdated
from tutor.store.people import answers, attempts, course_places
from tutor.store.people.attempts import Attempt
from tutor.store.people.course_places import LESSON, Course, Place
from widgets.shared.person import Me


class Progress:
    def __init__(self, me: Me, game: str) -> None:
        self.me, self.game = me, game
        self.attempts: list[Attempt] = []
        self._epoch = ""
        self._traced: tuple[int, dict[str, float]] = (0, {})
        self._tries: dict[str, list[Attempt]] = {}
        course_places.take_in_moved(me.store, me.person.id, game)
        self.refresh()

    def refresh(self) -> None:
        """Catch up with other tabs and devices."""
        self._load_attempts()
        self._load_places()

    @property
    def activities(self) -> list[str]:
        """Those in which a place is kept."""
        return list(self._places)

    def place(self, activity: str) -> Place:
        return self._places.get(activity, {})

    def keep(self, activity: str, *, is_lesson: bool = False, **changes: Unpack[Place]) -> None:
        """Change some keys of a place, and leave whatever another tab has saved meanwhile."""
        try:
            self._save(activity, is_lesson, changes)
        except Outdated:
            self._load_places()
            self._save(activity, is_lesson, changes)

    @property
    def told(self) -> list[Attempt]:
        """The attempts whose verdicts are no secret, as those of an exam under way are."""
        return [
            attempt
            for attempt in attempts.as_given(self.attempts)
            if "held" not in attempt.details
            or attempt.details["run"] <= self.place(attempt.details["held"]).get("revealed", -1)
        ]

    @property
    def mastery(self) -> dict[str, float]:
        told = self.told
        if len(told) != self._traced[0]:
            self._traced = len(told), mastery(told)
        return self._traced[1]

    def withheld(self) -> Withheld:
        """What would give away this person's marked work, as it stands now."""
        me = self.me
        return Withheld() if me.local else withheld(me.store, me.person.id, self.game)

    def stars(self, lesson: Lesson) -> int:
        return self.place(LESSON + lesson.id).get("stars", 0)

    def next_of(self, lessons: Sequence[Lesson]) -> Lesson | None:
        """The first that is not done, from the one last worked on."""
        names = [LESSON + lesson.id for lesson in lessons]
        start = names.index(self.last_lesson) if self.last_lesson in names else 0
        return next(
            (lesson for lesson in (*lessons[start:], *lessons[:start]) if not self.stars(lesson)),
            None,
        )

    def repairs(self, teaching: Teaching) -> list[Misreading]:
        """The misreadings whose repair has come due."""
        return list(filter(None, map(teaching.misreading, mix_ups.held(self.told))))

    def tries(self, context: str, run: int, exercise: Exercise) -> list[Attempt]:
        """Without those at whatever question the lesson had here before it was changed."""
        made = self._tries.get(answers.key_of(context, run, exercise), [])
        return [
            attempt
            for attempt in made
            if attempt.details.get("asked") in (None, exercise.fingerprint)
        ]

    def next_try(self, context: str, run: int, exercise: Exercise) -> int:
        return len(self._tries.get(answers.key_of(context, run, exercise), []))

    def record(
        self,
        context: str,
        run: int,
        tries: int,
        exercise: Exercise,
        verdict: Verdict,
        hints: int,
        more: Json,
    ) -> str:
        """Save the attempt that follows this many tries, and return the answer that counts.

        A second tab, or a retry after a lost reply, makes the same key and so saves nothing.
        """
        attempt = answers.attempt_at(context, run, tries, exercise, verdict, hints, more)
        saved = attempts.record(self.me.store, self.me.person.id, attempt)
        self._load_attempts()
        return str(saved.answer)

    def _load_attempts(self) -> None:
        me = self.me
        epoch = attempts.epoch_of(me.store, me.person.id)
        if epoch != self._epoch:  # Some may be gone, as after a restore.
            self._epoch = epoch
            self.attempts, self._tries = [], {}
            self._traced = 0, {}
        after = self.attempts[-1].number if self.attempts else 0
        new = attempts.of_person(me.store, me.person.id, after=after, game=self.game)
        if new:
            self.attempts += new
        for attempt in new:
            self._tries.setdefault(attempt.key.rstrip(digits), []).append(attempt)

    def _load_places(self) -> None:
        course, self._revision = course_places.load(self.me.store, self.me.person.id, self.game)
        self._places, self.last_lesson = course.places, course.lesson

    def _save(self, activity: str, is_lesson: bool, changes: Place) -> None:
        places = {**self._places, activity: self.place(activity) | changes}
        me, course = self.me, Course(places, activity if is_lesson else self.last_lesson, activity)
        self._revision = course_places.save(
            me.store, me.person.id, self.game, course, self._revision
        )
        self._places, self.last_lesson = course.places, course.lesson
