"""A board for a notebook cell: one game, with its stepper."""

from typing import ClassVar

from tutor import games
from tutor.api.match import Match
from tutor.api.starting import Source, load
from tutor.errors import BadInput
from tutor.kit import AnyTimeline
from widgets.board.stepper import Stepper
from widgets.ui.part import Part


class GameBoard(Part):
    game: ClassVar[str]

    def __init__(self, source: Match | Source | None = None, players: int | None = None) -> None:
        """Opens at the end of a match, chain, record or file. With none, of an example."""
        kit = games.kit(self.game)
        timeline = kit.example().timeline if source is None else self._read(source, players)
        self.stepper = Stepper(kit, timeline)
        self.stepper.go(self.stepper.last)

    def show(self, source: Match | Source, players: int | None = None) -> None:
        """Show another game on the same board."""
        timeline = self._read(source, players)
        with self.changing():
            self.stepper.load(timeline, -1)

    def _read(self, source: Match | Source, players: int | None) -> AnyTimeline:
        match = source if isinstance(source, Match) else load(source, players)
        if match.game != self.game:
            raise BadInput(f"{type(self).__name__} cannot show a game of {match.game}.")
        return match._timeline
