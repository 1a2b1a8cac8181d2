"""Keeps Play's games. Each that has a move is saved, and stays until its player deletes it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from tutor.errors import BadInput
from tutor.kit import AnyKit
from tutor.store.people import documents
from widgets.shared import saved_games
from widgets.shared.autosave import Autosave
from widgets.shared.page import Page
from widgets.shared.saved_games import SavedGame

_LATEST = "latest"


class Keeper:
    """A deal without a move waits in one slot of its own, so that it takes no game's place."""

    def __init__(self, page: Page, kit: AnyKit) -> None:
        self.kit = kit
        self.autosave = Autosave(page, saved_games.kind(kit))

    def save(self, game: SavedGame) -> None:
        if game.timeline.plies:
            is_new = not self.autosave.revision
            self.autosave.save(saved_games.pack(self.kit, game))
            if is_new:
                self._set_waiting(None)
            return
        if self.autosave.revision:  # Its player has undone every move.
            with suppress(BadInput):
                self.autosave.withdraw()
        self._set_waiting(game)

    def load(self, name: str) -> SavedGame:
        return self.autosave.load(name, partial(saved_games.unpack, self.kit))

    def games(self) -> Iterator[tuple[documents.Document, SavedGame]]:
        """The last played first. One from a later version stays in the store, unlisted."""
        for document in self.autosave.saved():
            try:
                game = saved_games.unpack(self.kit, document.body)
            except BadInput:
                continue
            if game.timeline.plies:
                yield document, game

    def last_left(self) -> tuple[str | None, SavedGame] | None:
        """The deal that is waiting, or else the last game that was played, with its name."""
        me = self.autosave.me
        waiting = documents.load(me.store, me.person.id, saved_games.deal_kind(self.kit), _LATEST)
        for document, game in self.games():
            if waiting is None or document.saved > waiting.saved:
                return document.name, game
            break
        return (None, saved_games.unpack(self.kit, waiting.body)) if waiting else None

    def _set_waiting(self, game: SavedGame | None) -> None:
        with suppress(BadInput):  # Nothing has been played, so nothing is lost without the store.
            me = self.autosave.me
            slot = me.store, me.person.id, saved_games.deal_kind(self.kit), _LATEST
            with me.store.writing():
                documents.delete(*slot)
                if game:
                    documents.save(*slot, saved_games.pack(self.kit, game), 0)
