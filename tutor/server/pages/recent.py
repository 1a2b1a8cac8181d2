"""Where a visitor was last at work, for the home page. It is read from the store."""

from typing import NamedTuple
from urllib.parse import urlencode

from tutor import games
from tutor.language import Phrase, phrase
from tutor.store.database import Store
from tutor.store.identity import Identity, Kind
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


def recent(store: Store, who: Identity) -> list[Place]:
    """The latest first. On the teacher's computer they are those of the profile last used."""
    person_id = persons.profiles(store)[0].id if who.kind is Kind.TEACHER else who.key
    if who.kind is Kind.HUB:
        person_id = persons.hub_user(store, who.key).id
    places = [
        Place(it.saved, it.name, phrase("Your lessons"), f"{it.name}/course.ipynb?at=next")
        for it in documents.listing(store, person_id, "course")
        if it.name in games.NAMES
    ]
    for game in games.NAMES:
        for kind, app, label in _SAVED:
            for it in documents.listing(store, person_id, f"{kind}/{game}")[:1]:
                query = urlencode({"saved": it.name})
                places.append(Place(it.saved, game, label, f"{game}/{app}.ipynb?{query}"))
    return sorted(places, key=lambda place: -place.at)[:_MOST]
