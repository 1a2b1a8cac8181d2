"""The one value that describes a game to the rest of the tutor."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from tutor.files import Json
from tutor.pictures.shapes import Picture

if TYPE_CHECKING:
    from tutor.coach.strategy import AnyStrategy
    from tutor.course.teaching import Teaching
    from tutor.games.decks import Decks
    from tutor.games.refereeing import Referee
    from tutor.kit import AnyKit
    from tutor.lab.editing import AnyEditor


class Printout(NamedTuple):
    """Something to print and cut out."""

    title: str
    advice: str
    pages: Sequence[Sequence[tuple[str, Picture]]]
    """Each piece with its name. Several pages are the two sides of one paper."""


Pieces = Mapping[str, Printout]
"""By a name for the address, with the main one first."""


@dataclass(frozen=True)
class GameDescription:
    """Each part is a function that imports it, so that a kernel loads only what its page uses."""

    name: str
    kit: Callable[[], "AnyKit"]
    """Its rules, words, picture and formats: all that Replay, Play and Rules need."""
    strategy: Callable[[], "AnyStrategy"]
    """A stronger coach, and its reasons."""
    editor: Callable[[], "AnyEditor"]
    """Editing and comparing positions."""
    teaching: Callable[[], "Teaching"]
    """The course and the classroom."""
    pieces: Callable[[Json], Pieces]
    """Given a game's options, such as its deck."""
    referee: Callable[[], "Referee"]
    """Following a game on a real table."""
    decks: Callable[[], "Decks"] | None = None
    """Reading, writing and editing decks, if its players may make their own."""
