"""One person's work on one game's course, kept in the store as it happens."""

from collections.abc import Sequence
from string import digits
from typing import TypedDict, Unpack

from tutor import files
from tutor.course import mix_ups
from tutor.course.exercise import Exercise, Verdict
from tutor.course.lesson import Lesson
from tutor.course.mastery import mastery
from tutor.course.teaching import Misreading, Teaching
from tutor.files import Json
from tutor.store.database import Store
from tutor.store.errors import Outdated
from tutor.store.people import answers, attempts, documents
from tutor.store.people.attempts import Attempt
from widgets.shared.person import Me

KIND, FORMAT = "course", 1

LESSON = "lesson:"
"""With a lesson's id, this names its activity."""


class Place(TypedDict, total=False):
    """Where someone is in one activity."""

    run: int
    """Counts its fresh starts."""
    step: int
    stars: int
    ref: str
    """The generated exercise that is waiting for an answer."""
    hints: dict[str, int]
    """How many were taken, by exercise."""
    games: dict[str, Sequence[tuple[int, str]]]
    """Each guided game's players and moves, by its step."""
    revealed: int
    """The last run whose held answers have had their verdicts."""
    back: str
    """Where a repair leads afterwards."""


def finished_lessons(store: Store, person_id: str, game: str) -> set[str]:
    """Their ids, for a teacher to see."""
    document = documents.load(store, person_id, KIND, game)
    places: dict[str, Place] = document.body.get("places", {}) if document else {}
    starred = (name for name, place in places.items() if place.get("stars"))
    return {name.removeprefix(LESSON) for name in starred if name.startswith(LESSON)}


class Progress:
    def __init__(self, me: Me, game: str) -> None:
        self.me, self.game = me, game
        self.attempts: list[Attempt] = []
        self._traced: tuple[int, dict[str, float]] = (0, {})
        self._tries: dict[str, list[Attempt]] = {}
        self.refresh()
        self._take_in_moved()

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
            it
            for it in attempts.as_given(self.attempts)
            if "held" not in it.details
            or it.details["run"] <= self.place(it.details["held"]).get("revealed", -1)
        ]

    @property
    def mastery(self) -> dict[str, float]:
        if len(told := self.told) != self._traced[0]:
            self._traced = len(told), mastery(told)
        return self._traced[1]

    def stars(self, lesson: Lesson) -> int:
        return self.place(LESSON + lesson.id).get("stars", 0)

    def next_of(self, lessons: Sequence[Lesson]) -> Lesson | None:
        """The first that is not done, from the one last worked on."""
        names = [LESSON + lesson.id for lesson in lessons]
        start = names.index(self.last_lesson) if self.last_lesson in names else 0
        return next((it for it in (*lessons[start:], *lessons[:start]) if not self.stars(it)), None)

    def repairs(self, teaching: Teaching) -> list[Misreading]:
        """The misreadings whose repair has come due."""
        return list(filter(None, map(teaching.misreading, mix_ups.held(self.told))))

    def tries(self, context: str, run: int, exercise: Exercise) -> list[Attempt]:
        """Without those at whatever question the lesson had here before it was changed."""
        made = self._tries.get(answers.key_of(context, run, exercise), [])
        return [it for it in made if it.details.get("asked") in (None, exercise.fingerprint)]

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

    def take_in(self, other: Json) -> bool:
        """Merge the places of another device or person. Says whether anything was new."""
        with self.me.store.writing():
            self._load_places()
            merged = {name: _further(self.place(name), it) for name, it in other["places"].items()}
            after = self._places | merged, self.last_lesson or other.get("lesson", "")
            if is_new := after != (self._places, self.last_lesson):
                self._write(*after)
        return is_new

    def _load_attempts(self) -> None:
        after = self.attempts[-1].number if self.attempts else 0
        me = self.me
        if new := attempts.of_person(me.store, me.person.id, after=after, game=self.game):
            self.attempts += new
        for attempt in new:
            self._tries.setdefault(attempt.key.rstrip(digits), []).append(attempt)

    def _load_places(self) -> None:
        document = documents.load(self.me.store, self.me.person.id, KIND, self.game)
        body = document.body if document else {}
        files.check_format(body, FORMAT)
        self._revision = document.revision if document else 0
        self._places: dict[str, Place] = body.get("places", {})
        self.last_lesson: str = body.get("lesson", "")

    def _take_in_moved(self) -> None:
        """When two people were made one, the other's places were kept under a longer name."""
        store, person_id = self.me.store, self.me.person.id
        for entry in documents.listing(store, person_id, KIND):
            if not entry.name.startswith(f"{self.game} "):
                continue
            if moved := documents.load(store, person_id, KIND, entry.name):
                files.check_format(moved.body, FORMAT)
                self.take_in(moved.body)
                documents.delete(store, person_id, KIND, entry.name)

    def _save(self, activity: str, is_lesson: bool, changes: Place) -> None:
        places = {**self._places, activity: self.place(activity) | changes}
        self._write(places, activity if is_lesson else self.last_lesson)

    def _write(self, places: dict[str, Place], lesson: str) -> None:
        body = {"format": FORMAT, "lesson": lesson, "places": places}
        me = self.me
        self._revision = documents.save(
            me.store, me.person.id, KIND, self.game, body, self._revision
        )
        self._places, self.last_lesson = places, lesson


def _further(mine: Place, theirs: Place) -> Place:
    """The one that is further on, with the better stars and every hint of its run."""
    behind, ahead = sorted((theirs, mine), key=lambda it: (it.get("run", 0), it.get("step", 0)))
    merged = ahead.copy()
    if behind.get("run", 0) == ahead.get("run", 0):
        merged = behind | ahead
        if hints := behind.get("hints"):
            merged["hints"] = hints | ahead.get("hints", {})
    for key in ("stars", "revealed"):
        if key in behind:
            merged[key] = max(behind[key], ahead.get(key, 0))
    return merged
