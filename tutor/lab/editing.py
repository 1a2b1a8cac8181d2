"""What a game gives the lab so that its positions can be edited and its scores itemised."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol, TypeVar

from tutor.engine.game import S
from tutor.errors import BadInput
from tutor.pictures.scene import Scene

D = TypeVar("D")


class Item(NamedTuple):
    """Some of a player's points, and what they are for."""

    player: int
    cause: str
    points: int


class Rebuilt(NamedTuple):
    """A finished game with one player's pieces put together in the best way."""

    state: Any
    gain: int
    says: str


class Look(Enum):
    BUTTONS = "buttons"
    MENU = "menu"
    TEXT = "text"


class Control(NamedTuple):
    """A change that takes more than a click on the board."""

    name: str
    label: str
    look: Look
    value: str = ""
    choices: Mapping[str, str] = MappingProxyType({})
    """Each value with its label."""


class Editor(Protocol[S, D]):
    """`D` is a draft, which may be impossible, together with whatever is selected in it."""

    def begin(self, state: S, /) -> D: ...

    def preview(self, draft: D, /) -> S:
        """Something to draw and score, even if it could not be played."""

    def scene(self, draft: D, /) -> Scene: ...

    def prompt(self, draft: D, /) -> str: ...

    def click(self, draft: D, region: str, /) -> D: ...

    def controls(self, draft: D, /) -> Sequence[Control]: ...

    def change(self, draft: D, name: str, value: str, /) -> D:
        """Use a control. Text that cannot be read raises `BadInput`."""

    def check(self, draft: D, /) -> S | list[BadInput]:
        """A state to start from, or every reason why there is none."""

    def rebuilt(self, end: S, player: int, /) -> Rebuilt | None:
        """The best that a player could have made of the same pieces, in a game of building."""

    def itemise(self, state: S, /) -> Iterable[Item]:
        """Items that add up to the score as it stands."""


AnyEditor = Editor[Any, Any]
