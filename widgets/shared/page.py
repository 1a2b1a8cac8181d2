"""A whole app: a header with links, and its own content below."""

from typing import NamedTuple

from tutor.language import Words, phrase
from tutor.store.identity import LEARNER
from widgets.shared.class_call import ClassCall
from widgets.shared.visit import Visit
from widgets.ui.part import Part

_GAME_PAGES = {
    "course": phrase("Learn"),
    "puzzles": phrase("Puzzles"),
    "play": phrase("Play"),
    "table": phrase("At the table"),
    "replay": phrase("Replay"),
    "lab": phrase("Lab"),
    "rules": phrase("Rules"),
}


class Link(NamedTuple):
    label: Words
    address: str
    current: bool


class Page(Part):
    """Its template extends `shared/frame.html`, and fills the blocks `main` and perhaps `tools`."""

    is_page = True

    def __init__(self, visit: Visit, title: Words, game: str | None = None, name: str = "") -> None:
        """With a `game`, the header links to that game's apps, of which this one is `name`."""
        self.visit, self.title = visit, title
        self._game, self._name = game, name
        self.class_call: ClassCall | None = ClassCall(visit)
        visit.on_learner = self._keep_learner

    @property
    def home(self) -> str | None:
        return self.visit.home()

    @property
    def links(self) -> list[Link]:
        if self._game is None:
            return []
        return [
            Link(label, self.visit.address(f"{self._game}/{page}"), page == self._name)
            for page, label in _GAME_PAGES.items()
            if self.visit.has(f"{self._game}/{page}")
        ]

    def stores(self) -> int:
        return self.visit.stores()

    def _keep_learner(self) -> None:
        """Puts the learner in the address, so that the tab is still theirs after a reload."""
        self.remember(**{LEARNER: self.visit.learner})
