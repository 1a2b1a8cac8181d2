"""What Replay, Play and the lab have in common."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from tutor import games
from tutor.errors import BadInput
from tutor.kit import AnyKit, AnyTimeline, Kit
from widgets.shared.page import Page
from widgets.shared.visit import Visit


class GamePage(Page):
    def __init__(self, visit: Visit, game: str | AnyKit, name: str) -> None:
        self.kit = game if isinstance(game, Kit) else games.kit(game)
        super().__init__(visit, self.kit.title, self.kit.name, name)
        self.dialog = ""
        """The name of the dialog that is open."""
        self._opening_fault = ""

    @contextmanager
    def opening(self) -> Iterator[None]:
        """Wraps the opening of what the address asks. If that fails, the page says why."""
        try:
            yield
        except BadInput as fault:
            self._opening_fault = str(fault)

    def prepare(self) -> None:
        if self._opening_fault:
            self.notify(self._opening_fault)
            self._opening_fault = ""

    def open_dialog(self, name: str = "") -> None:
        self.dialog = name

    def download_record(self, timeline: AnyTimeline) -> None:
        record = json.dumps(self.kit.records.write(timeline), ensure_ascii=False)
        self.download(f"{self.kit.name}-game.json", record + "\n")


def number_in(query: dict[str, str], name: str) -> int | None:
    text = query.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 9 else None


def fresh_seed() -> int:
    return secrets.randbits(48)
