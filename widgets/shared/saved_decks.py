"""A person's decks in the store. They are kept as typed, so one may still have faults."""

from contextlib import suppress

from tutor import files, games
from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.decks import DeckSheet
from tutor.language import _
from tutor.store.people import documents
from widgets.shared import person
from widgets.shared.visit import Visit

KIND = "deck"
_FORMAT = 1


def pack(sheet: DeckSheet) -> Json:
    return {"format": _FORMAT, "name": sheet.name, "rows": sheet.rows}


def unpack(body: Json) -> DeckSheet:
    files.check_format(body, _FORMAT)
    return DeckSheet(body["name"], body["rows"])


def sheets(visit: Visit) -> dict[str, DeckSheet]:
    """By key, the last changed first."""
    me, found = person.at(visit), {}
    for entry in documents.listing(me.store, me.person.id, KIND):
        if document := documents.load(me.store, me.person.id, KIND, entry.name):
            with suppress(BadInput):
                found[entry.name] = unpack(document.body)
    return found


def deck_option(visit: Visit, key: str) -> Json:
    """A saved deck as a game's `deck` option. Raises `BadInput` if it is gone or has faults."""
    sheet = sheets(visit).get(key)
    if sheet is None:
        raise BadInput(_("That deck is not here. It was deleted, or is someone else's."))
    reading = games.with_decks()[1].check(sheet)
    if reading.faults:
        raise BadInput(
            _('"{deck}" still has faults. Mend them in the deck editor first.', deck=sheet.name)
        )
    return reading.data
