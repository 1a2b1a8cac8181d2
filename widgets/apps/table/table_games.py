"""The list of games that were followed at the table, to go on with or delete."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.games.refereeing import Referee, Sitting
from tutor.kit import AnyKit
from tutor.language import _, date, listed
from widgets.apps.table import saved_tables
from widgets.shared.autosave import Autosave
from widgets.ui.part import Part

_AT_A_TIME = 20


class Listed(NamedTuple):
    name: str
    standing: str
    day: str


class TableGames(Part):
    def __init__(
        self,
        kit: AnyKit,
        referee: Referee,
        autosave: Autosave,
        on_open: Callable[[str], object],
        on_delete: Callable[[str], object],
    ) -> None:
        self.kit, self.referee = kit, referee
        self.autosave = autosave
        self.on_open, self.on_delete = on_open, on_delete
        self.games: list[Listed] = []
        self.doomed = ""
        """The name of the game that the page is asking about deleting."""
        self.unread = autosave.listing()
        self.older()

    def older(self) -> None:
        """Lists some more. Each has to be played through, which takes a moment."""
        for saved in self.unread[:_AT_A_TIME]:
            with suppress(BadInput):  # One from a later version stays in the store, unlisted.
                sitting = self.referee.sit(saved_tables.unpack(self.referee, saved.body))
                day = date(datetime.date.fromtimestamp(saved.saved), "yMMMd")
                self.games.append(Listed(saved.name, self._standing(sitting), day))
        del self.unread[:_AT_A_TIME]

    def resume(self, name: str) -> None:
        self.on_open(name)

    def ask_to_delete(self, name: str = "") -> None:
        self.doomed = name

    def delete(self, name: str) -> None:
        self.on_delete(name)
        self.games = [game for game in self.games if game.name != name]

    def _standing(self, sitting: Sitting) -> str:
        if sitting.timeline:
            return self.kit.standing(sitting.timeline.state)
        return _("{names}: not counted yet", names=listed(self.kit.narrator.names(sitting.view)))
