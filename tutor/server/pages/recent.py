"""Where a visitor was last at work, for the home page. It is read from the store."""

from typing import NamedTuple
from urllib.parse import urlencode

from tutor import games
from tutor.language import Phrase, phrase
from tutor.store.database import Store
from tutor.store.identity import LEARNER, Identity, Kind
from tutor.store.people import documents, persons

_MOST = 3
_SAVED = (
    ("play", "play", phrase("Your last game")),
    ("study", "lab", phrase("Your last study")),
)
"""A kind of document, and the app that opens it."""


class Place(NamedTuple):
    at: float
    game: str
    label: Phrase
    path: str


def learner_of(store: Store, who: Identity, named: str) -> str:
    """The id of the person at this tab. On a shared computer, the address may name a profile."""
    match who.kind:
        case Kind.HUB:
            return persons.hub_user(store, who.key).id
        case Kind.PUPIL:
            return who.key
        case Kind.TEACHER | Kind.PROFILE:
            profiles = [profile.id for profile in persons.profiles(store)]
            return named if named in profiles else profiles[0]


def recent(store: Store, person_id: str) -> list[Place]:
    """The last few places where this person was at work, the latest first."""
    places: list[Place] = []

    def add(saved_at: float, game: str, label: Phrase, app: str, **query: str) -> None:
        path = f"{game}/{app}.ipynb?{urlencode(query | {LEARNER: person_id})}"
        places.append(Place(saved_at, game, label, path))

    for course in documents.listing(store, person_id, "course"):
        if course.name in games.NAMES:
            add(course.saved, course.name, phrase("Your lessons"), "course", at="next")
    for game in games.NAMES:
        for kind, app, label in _SAVED:
            for latest in documents.listing(store, person_id, f"{kind}/{game}")[:1]:
                add(latest.saved, game, label, app, saved=latest.name)
    return sorted(places, key=lambda place: -place.at)[:_MOST]
