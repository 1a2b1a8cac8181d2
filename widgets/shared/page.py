"""A whole app: a header with links, and its own content below."""

from typing import NamedTuple

from widgets.shared import visit
from widgets.shared.class_call import ClassCall
from widgets.ui.part import Part

_GAME_PAGES = {
    "course": "Learn",
    "play": "Play",
    "replay": "Replay",
    "lab": "Lab",
    "rules": "Rules",
}


class Link(NamedTuple):
    label: str
    address: str
    current: bool


class Page(Part):
    """Its template extends `shared/frame.html`, and fills the blocks `main` and perhaps `tools`."""

    def __init__(self, title: str, game: str | None = None, name: str = "") -> None:
        """With a `game`, the header links to that game's apps, of which this one is `name`."""
        self.title = title
        self.class_call: ClassCall | None = ClassCall()
        self.home = visit.home()
        self.links = [
            Link(label, visit.address(f"{game}/{page}"), page == name)
            for page, label in (_GAME_PAGES.items() if game else ())
        ]
