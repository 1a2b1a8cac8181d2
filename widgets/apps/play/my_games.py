"""The list of someone's saved games, to go on with, look at again or delete."""

import datetime
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from tutor.language import _, date
from widgets.apps.play.keeping import Keeper
from widgets.apps.play.seating import opponents, outcome
from widgets.ui.part import Part

_AT_A_TIME = 20


class Entry(NamedTuple):
    name: str
    day: str
    opponents: str
    result: str
    scores: str
    moves: int


class MyGames(Part):
    def __init__(
        self, keeper: Keeper, on_open: Callable[[str], object], on_delete: Callable[[str], object]
    ) -> None:
        self.keeper = keeper
        self.on_open = on_open
        self.on_delete = on_delete
        self.entries: list[Entry] = []
        self.doomed: Entry | None = None
        """The game that the page is asking about deleting."""
        self._unread = keeper.games()
        self._shown = 0
        self.more()

    @property
    def shown(self) -> list[Entry]:
        return self.entries[: self._shown]

    def more(self) -> None:
        """Reads one more game than it shows, to know whether there are any left."""
        self._shown += _AT_A_TIME
        kit = self.keeper.kit
        for document, game in islice(self._unread, self._shown + 1 - len(self.entries)):
            day = datetime.date.fromtimestamp(document.saved)
            scores = kit.game.scores(game.timeline.state)
            people_first = sorted(range(len(scores)), key=lambda seat: game.seats[seat] is not None)
            entry = Entry(
                document.name,
                date(day, "yMMMd"),
                opponents(kit, game),
                outcome(kit, game) or _("Not finished"),
                "–".join(str(scores[seat]) for seat in people_first),
                len(game.timeline.plies),
            )
            self.entries.append(entry)

    def resume(self, name: str) -> None:
        self.on_open(name)

    def ask_to_delete(self, name: str = "") -> None:
        self.doomed = next((entry for entry in self.entries if entry.name == name), None)

    def delete(self, name: str) -> None:
        self.on_delete(name)
        self.entries = [entry for entry in self.entries if entry.name != name]
        self._shown -= 1
        self.doomed = None
