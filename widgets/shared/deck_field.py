"""The choice of a deck, inside someone else's form."""

from collections.abc import Callable
from contextlib import suppress

from tutor import games
from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.decks import STANDARD
from tutor.language import _
from widgets.shared import saved_decks as saved
from widgets.shared.visit import Visit
from widgets.ui.part import Part


class DeckField(Part):
    """Given a game's options. It shows nothing for a game that has no `deck` among them."""

    on_choose: Callable[[], object] | None = None

    def __init__(self, visit: Visit, options: Json) -> None:
        self.visit = visit
        self.choices: dict[str, str] = {}
        deck = options.get("deck")
        if deck is None:
            return
        _game, decks = games.with_decks()
        if deck != STANDARD:
            self.choices[""] = _("{deck} (as now)", deck=decks.title(deck))
        self.choices[STANDARD] = decks.title()
        with suppress(BadInput):  # Without the store, the other decks can still be played.
            self.choices |= {key: sheet.name for key, sheet in saved.sheets(visit).items()}

    @property
    def editor(self) -> str:
        return self.visit.address("decks")

    def choose(self) -> None:
        if self.on_choose:
            self.on_choose()

    def read(self, form: dict[str, str]) -> dict[str, object]:
        """The options to change."""
        key = self.choices and form.get("deck")
        if not key:
            return {}
        return {"deck": STANDARD if key == STANDARD else saved.deck_option(self.visit, key)}
