"""Where a person is in one game's course: the stored document, and how two of them merge."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from tutor import files
from tutor.store.database import Store
from tutor.store.people import documents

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


class Course(NamedTuple):
    places: dict[str, Place]
    """By activity."""
    lesson: str
    """The activity of the lesson last worked on."""
    at: str = ""
    """The activity whose place was saved last, which is where a teacher finds this person."""


def load(store: Store, person_id: str, game: str) -> tuple[Course, int]:
    """Reads a person's places, with the revision that `save` asks for."""
    document = documents.load(store, person_id, KIND, game)
    body = document.body if document else {}
    files.check_format(body, FORMAT)
    course = Course(body.get("places", {}), body.get("lesson", ""), body.get("at", ""))
    return course, document.revision if document else 0


def save(store: Store, person_id: str, game: str, course: Course, revision: int) -> int:
    body = {"format": FORMAT, "lesson": course.lesson, "places": course.places, "at": course.at}
    return documents.save(store, person_id, KIND, game, body, revision)


def finished_lessons(store: Store, person_id: str, game: str) -> set[str]:
    """Their ids, for a teacher to see."""
    course, _revision = load(store, person_id, game)
    starred = (name for name, place in course.places.items() if place.get("stars"))
    return {name.removeprefix(LESSON) for name in starred if name.startswith(LESSON)}


def take_in(store: Store, person_id: str, game: str, other: Course) -> bool:
    """Merge the places of another device or person. Says whether anything was new."""
    with store.writing():
        own, revision = load(store, person_id, game)
        merged = {
            name: _further(own.places.get(name, {}), place) for name, place in other.places.items()
        }
        after = Course(own.places | merged, own.lesson or other.lesson, own.at)
        if after != own:
            save(store, person_id, game, after, revision)
    return after != own


def take_in_moved(store: Store, person_id: str, game: str) -> None:
    """Merges the places that were kept under a longer name when two people were made one."""
    for entry in documents.listing(store, person_id, KIND):
        if entry.name.startswith(f"{game} "):
            take_in(store, person_id, game, load(store, person_id, entry.name)[0])
            documents.delete(store, person_id, KIND, entry.name)


def _further(mine: Place, theirs: Place) -> Place:
    """The one that is further on, with the better stars and every hint of its run."""
    behind, ahead = sorted(
        (theirs, mine), key=lambda place: (place.get("run", 0), place.get("step", 0))
    )
    merged = ahead.copy()
    if behind.get("run", 0) == ahead.get("run", 0):
        merged = behind | ahead
        if hints := behind.get("hints"):
            merged["hints"] = hints | ahead.get("hints", {})
    for key in ("stars", "revealed"):
        if key in behind:
            merged[key] = max(behind[key], ahead.get(key, 0))
    return merged
