"""A whole app: a header with links, and its own content below."""

from typing import NamedTuple

from tutor.language import Words, phrase
from widgets.shared import visit
from widgets.shared.class_call import ClassCall
from widgets.ui.part import Part

_GAME_PAGES = {
    "course": phrase("Learn"),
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

    def __init__(self, title: Words, game: str | None = None, name: str = "") -> None:
        """With a `game`, the header links to that game's apps, of which this one is `name`."""
        self.title = title
        self.class_call: ClassCall | None = ClassCall()
        self.home = visit.home() if visit.served() else None
        """JupyterLab has no home page."""
        self.offers_languages = visit.offers_languages()
        self.links = [
            Link(label, visit.address(f"{game}/{page}"), page == name)
            for page, label in (_GAME_PAGES.items() if game else ())
        ]
