"""A part is a piece of a page: some state, a template beside its module, and methods to call."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from types import MappingProxyType
from typing import ClassVar, NamedTuple, Protocol

_NUMBERS = count(1)


class Upload(NamedTuple):
    name: str
    data: bytes


class Still(NamedTuple):
    """How a part looks where no kernel runs, as in a saved notebook."""

    svg: str
    text: str


class Host(Protocol):
    """The widget that shows a part."""

    root: "Part"

    def changing(self) -> AbstractContextManager[None]: ...

    def effect(self, effect: dict[str, object], data: bytes | None) -> None: ...


class Part:
    """`ExampleList` renders `example_list.html`, in which it is `me`.

    A template shows another part with `{{ me.child }}`, and binds an element to a method with
    `{{ on(me.method, arguments) }}`. The browser can call only what the page offers at that moment.
    A method takes what the user entered by naming a parameter `value` (text), `form` (a dict of
    text) or `upload`. It may return False to say that nothing changed.

    An answer belongs to what was on the screen when it was made. Give `on` that as `about`: the
    call is then dropped if the screen has moved on, or has only just appeared under a double click.
    """

    template: ClassVar[str | None] = None
    """A path inside `widgets/`, in place of the template that the class's name gives."""

    is_page: ClassVar[bool] = False
    """A whole page fills the window and keeps its place in the address, unless it is in a cell."""

    problem = ""
    """The message of a `BadInput` from the last call. If no template shows it, a notice does."""

    screen: Host | None = None
    """Set while the part is on a page."""

    unsent: Mapping[str, str | None] = MappingProxyType({})
    """What it asked to have in the address while it was not on a page."""

    _id = ""

    @property
    def id(self) -> str:
        """Unique on the page, so also a prefix for element ids."""
        self._id = self._id or f"part{next(_NUMBERS)}"
        return self._id

    def prepare(self) -> None:
        """Called before each rendering, parents first."""

    def memo(self) -> object:
        """A value that stands for all that the template shows.

        While this stays equal and is not None, the last rendering is used again.
        """
        return None

    def stores(self) -> int:
        """Asked of the root: a count that goes up whenever its app stores anything."""
        return 0

    def still(self) -> Still | None:
        """This part as a picture, if it has one.

        The first part of a widget to have one stands for it in a saved notebook.
        """
        return None

    def leave(self) -> None:
        """Called when the part leaves the page, to stop its threads and free its widgets."""

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Change state from another thread or a notebook cell, then show the result."""
        if self.screen is None:
            yield
            return
        with self.screen.changing():
            yield

    def announce(self, text: str) -> None:
        """Have a screen reader say this, once."""
        self._effect("announce", text=text)

    def notify(self, text: str) -> None:
        """Show a short notice over the page."""
        self._effect("notify", text=text)

    def remember(self, **query: object) -> None:
        """Keep these in the page's address, so that a reload finds them. None removes one."""
        self.unsent = {**self.unsent, **_as_text(query)}
        if self.screen is not None:
            self._effect("remember", query=self.unsent)
            self.unsent = {}

    def move_on(self, **query: object) -> None:
        """As `remember`, but the browser's Back returns to the place before: see `data-history`."""
        self._effect("remember", query=_as_text(query), isNew=True)

    def go_to(self, address: str, with_way_back: bool = False) -> None:
        """Opens another page.

        With a way back, the new page's query has this page's address as `back`.
        """
        self._effect("go", address=address, withWayBack=with_way_back)

    def download(self, name: str, content: str | bytes, as_png: bool = False) -> None:
        """Hand the user a file. With `as_png`, the browser first turns an SVG into a PNG."""
        data = content.encode() if isinstance(content, str) else content
        self._effect("png" if as_png else "download", data, name=name)

    def _effect(self, kind: str, data: bytes | None = None, **details: object) -> None:
        if self.screen is not None:
            self.screen.effect({"kind": kind, **details}, data)


def _as_text(query: dict[str, object]) -> dict[str, str | None]:
    return {key: None if value is None else str(value) for key, value in query.items()}
