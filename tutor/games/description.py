"""The one value that describes a game to the rest of the tutor."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.pictures.shapes import Picture

if TYPE_CHECKING:
    from tutor.coach.strategy import AnyStrategy
    from tutor.course.teaching import Teaching
    from tutor.games.decks import Decks
    from tutor.kit import AnyKit
    from tutor.lab.editing import AnyEditor

Pieces = tuple[str, list[tuple[str, Picture]]]
"""What to do with a printed sheet, and each piece on it with its name."""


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
    pieces: Callable[[], Pieces]
    decks: Callable[[], "Decks"] | None = None
    """Reading, writing and editing decks, if its players may make their own."""
