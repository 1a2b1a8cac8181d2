"""One tab's visit to an app: who came, what they asked for, and the links that lead on."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

from tutor.games import NAMES
from tutor.language import choice
from tutor.site import addresses
from tutor.store import identity
from tutor.store.identity import LEARNER, Identity
from widgets.ui.part import Part

if TYPE_CHECKING:
    from tutor.store.database import Store


class SomeoneElsesTab(Exception):
    """The address names a learner who was deleted, or who is no longer the one signed in."""

    def __init__(self, names: dict[str, str]) -> None:
        self.names = names
        """Those who may be here instead, by id."""


@dataclass(eq=False)
class Visit:
    """An app is handed one, and builds every link from it. As made here, it is JupyterLab's."""

    query: dict[str, str] = field(default_factory=dict)
    who: Identity | None = None
    """Whom our server let in. Without our server there is no sign-in."""
    base_url: str | None = None
    """The path under which everything is served, ending in a slash. None in JupyterLab."""
    request_url: str = ""
    site_pages: list[str] | None = None
    """On the static site, which counts as served, every page that it has."""
    offers_languages: bool = False
    """Our server and the site choose a language for each visitor. Elsewhere the notebook does."""
    voila_url: str | None = None
    """Where `olympus-tutor lab` serves notebooks as apps."""
    learner: str | None = field(init=False)
    """The id of the person whose tab this is. Every link to an app passes it on."""
    store: "Store | None" = field(default=None, init=False)
    """Set once the app has asked who is here. Many never do, and so load no database."""
    on_learner: Callable[[], object] | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self.learner = self.query.get(LEARNER)

    @classmethod
    def from_environment(cls) -> "Visit":
        """Reads the request as Voila describes it to a kernel. Our server describes it alike.

        Call it when an app is built, never on import: a kernel is ready before its visitor.
        """
        site_pages = os.environ.get(addresses.VARIABLE)
        return cls(
            query=dict(parse_qsl(os.environ.get("QUERY_STRING", ""))),
            who=identity.from_environment(),
            base_url=os.environ.get("VOILA_BASE_URL"),
            request_url=os.environ.get("VOILA_REQUEST_URL", ""),
            site_pages=site_pages.split() if site_pages else None,
            offers_languages=choice.VARIABLE in os.environ,
            voila_url=os.environ.get("OLYMPUS_TUTOR_VOILA"),
        )

    @property
    def is_served(self) -> bool:
        return self.base_url is not None

    @property
    def may_teach(self) -> bool:
        """Whether to offer a link to a teacher's page. The server turns anyone else away."""
        return self.has("lessons") and (self.who is None or self.who.teaches)

    @property
    def can_print(self) -> bool:
        """Whether there are pages to print, which plain Voila and JupyterLab lack."""
        return self.who is not None or "print/pieces" in (self.site_pages or ())

    @property
    def on_static_site(self) -> bool:
        return self.site_pages is not None

    def has(self, page: str) -> bool:
        """Whether a link to this page would lead anywhere."""
        return self.site_pages is None or page in self.site_pages

    def stores(self) -> int:
        """A count that goes up whenever this visit's app stores anything."""
        return self.store.writes if self.store else 0

    def belong_to(self, learner: str) -> None:
        self.learner = learner
        if self.on_learner:
            self.on_learner()

    def home(self) -> str | None:
        """The home page. JupyterLab has none."""
        if self.base_url is None:
            return None
        return self.base_url + _query_text({LEARNER: self.learner})

    def address(self, page: str, /, **query: object) -> str:
        """A link to a notebook, as in `address("pyramid/replay", example="rulebook")`."""
        if self.is_served:
            return self.route(f"voila/render/{page}.ipynb", **{**query, LEARNER: self.learner})
        # JupyterLab hands a notebook no query, so `olympus-tutor lab` opens such a link with Voila.
        if _query_text(query):
            folder = self.voila_url or _sibling_folder()
            return f"{folder}{page}.ipynb{_query_text({**query, LEARNER: self.learner})}"
        return f"{_sibling_folder()}{page}.ipynb"

    def route(self, path: str, /, **query: object) -> str:
        """A link to one of the server's own pages, such as `join`."""
        if not self.has(addresses.page_of(path)):
            raise LookupError(f"The static site has no {path}. Ask `has` before linking to it.")
        path += _query_text(query)
        folder = self.base_url or _sibling_folder()
        return folder + (addresses.as_file(path) if self.on_static_site else path)

    def to_share(self, link: str) -> str:
        """A link for someone else: with this visitor's scheme and host, and naming no learner."""
        parts = urlsplit(urljoin(self.request_url, link))
        query = [pair for pair in parse_qsl(parts.query) if pair[0] != LEARNER]
        return parts._replace(query=urlencode(query)).geturl()


class _App(Protocol):
    visit: Visit


def visit_of(part: Part) -> Visit:
    """The visit of the app that is showing this part."""
    assert part.screen
    return cast(_App, part.screen.root).visit


def _sibling_folder() -> str:
    """The relative link to the notebooks' folder.

    JupyterLab's address ends in the open notebook's path, so a relative link finds a sibling.
    """
    return "../" if Path.cwd().name in NAMES else "./"


def _query_text(query: dict[str, object]) -> str:
    """A query with its question mark, leaving out each None."""
    text = urlencode({key: value for key, value in query.items() if value is not None})
    return f"?{text}" if text else ""
