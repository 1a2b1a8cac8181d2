"""On a phone a board can be taller than the screen, so it scrolls to whatever matters now."""

from widgets.board.board import Board
from widgets.ui.part import Part

_TAG_ROOM = 20


class BoardScroller(Part):
    def __init__(self, board: Board) -> None:
        self.board = board
        self.top = self.bottom = 0

    def prepare(self) -> None:
        self.board.prepare()
        scene = self.board.scene
        causes = scene.event.causes if scene.event else ()
        names = scene.targets or {mark.region for mark in scene.marks} or causes
        boxes = [region.box for region in self.board.picture.regions if region.name in names]
        self.top = round(max(min((box.y for box in boxes), default=0) - _TAG_ROOM, 0))
        self.bottom = round(max((box.bottom for box in boxes), default=0))
