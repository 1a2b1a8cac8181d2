"""The list of someone's saved games, to go on with or look at again."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.kit import AnyKit
from widgets.shared import saved_games
from widgets.shared.autosave import Autosave
from widgets.ui.part import Part


class Entry(NamedTuple):
    name: str
    standing: str
    moves: int
    with_computer: bool


class MyGames(Part):
    def __init__(self, kit: AnyKit, autosave: Autosave, on_open: Callable[[str], object]) -> None:
        self.on_open, self.current = on_open, autosave.name
        self.entries: list[Entry] = []
        for found in autosave.listing():
            with suppress(BadInput):  # One from a later version stays in the store, unlisted.
                timeline, seats = saved_games.unpack(kit, found.body)
                standing = kit.standing(timeline.state)
                self.entries.append(Entry(found.name, standing, len(timeline.plies), any(seats)))

    def resume(self, name: str) -> None:
        self.on_open(name)
