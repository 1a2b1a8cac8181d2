"""A few events of a game, told one at a time."""

from collections.abc import Sequence

from tutor.engine.events import Viewer
from tutor.kit import AnyKit, AnyTimeline
from tutor.pictures.scene import Scene
from widgets.board.board import Board, Shown
from widgets.board.why import Why
from widgets.ui.part import Part


class EventStepper(Part):
    def __init__(
        self, kit: AnyKit, timeline: AnyTimeline, stops: Sequence[int], viewer: Viewer
    ) -> None:
        self.kit = kit
        self.timeline = timeline
        self.stops = stops
        self.viewer = viewer
        self.told = 0
        """How many events have been told. At 0 the board shows the position before them."""
        self.sentence = ""
        self.why = Why()
        self._forward = False

    @property
    def is_over(self) -> bool:
        return self.told == len(self.stops)

    def step(self, by: int) -> None:
        self.told += by
        self._forward = by > 0
        self.sentence, self.why.rules = "", ()
        if self.told:
            event, view = self.timeline.seen(self.stops[self.told - 1], self.viewer)
            self.sentence = self.kit.narrator.tell(event, view)
            self.why.rules = self.kit.rules_of(event)

    def draw(self, board: Board, scene: Scene) -> None:
        board.show(*self._shown(self.told, scene._replace(moving=self._forward)))
        if not self.is_over:
            board.upcoming = lambda: self._shown(self.told + 1, scene._replace(moving=True))

    def _shown(self, told: int, scene: Scene) -> Shown:
        index = self.stops[told - 1] if told else self.stops[0] - 1
        event, view = self.timeline.seen(index, self.viewer)
        return view, scene._replace(event=event if told else None)
