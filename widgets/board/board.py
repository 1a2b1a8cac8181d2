"""A game's picture on a canvas, with a real button over each region and a text twin."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from tutor.kit import AnyKit
from tutor.language import _, cached
from tutor.pictures.scene import Scene, compose
from tutor.pictures.shapes import Picture
from widgets.board.painter import Painter
from widgets.ui.part import Part
from widgets.ui.rendering import macro

_MOST_TAB_STOPS = 12


class Size(NamedTuple):
    width: float
    height: float
    density: float


class Board(Part):
    """Knows no rule: it shows a view, and reports which region was clicked.

    Its room is its parent's width and the CSS variable `--board-height`.
    """

    def __init__(
        self, kit: AnyKit, on_click: Callable[[str], object] | None = None, drag: bool = False
    ) -> None:
        """With `drag`, a finger on a target drags it and does not scroll the page."""
        self.kit, self.on_click, self.drag = kit, on_click, drag
        self.view: object = None
        self.scene = Scene()
        self.picture = Picture(0, 0, ())
        self.painter: Painter | None = None
        self.twin = Twin(self)
        self.version = 0
        """Goes up when the picture does."""
        self.moment = 0
        """Goes up when the event does, which starts its animation."""
        self._inspected: str | None = None
        self._size: Size | None = None
        self._stale = True

    def show(self, view: object, scene: Scene | None = None) -> None:
        """Show a player's view, never a whole state. The board fills in the scene's size."""
        scene = scene or Scene()
        if scene.event != self.scene.event or view != self.view:
            self._inspected = None
            self.moment += 1
        elif scene == self.scene:
            return
        self.view, self.scene, self._stale = view, scene, True

    def click(self, region: str) -> None:
        self._inspected, self._stale = region, True
        if self.on_click:
            self.on_click(region)

    def resize(self, value: str) -> None:
        try:
            width, height, density = map(float, value.split())
        except ValueError:
            return
        if math.isfinite(width + height + density):
            self._size = Size(
                _within(width, 280, 4000), _within(height, 240, 2400), _within(density, 1, 3)
            )
            self.painter = self.painter or Painter()
            self.painter.forget()
            self._stale = True

    def prepare(self) -> None:
        if self._stale and self._size and self.painter and self.view is not None:
            width, height, density = self._size
            inspected = self._inspected or self.scene.inspected
            scene = self.scene._replace(width=width, height=height, inspected=inspected)
            self.picture = compose(self.kit.artist, self.view, scene)
            self.painter.paint(self.picture, density)
            self._stale = False
            self.version += 1

    def memo(self) -> object:
        return self.version, self.moment

    def leave(self) -> None:
        if self.painter:
            self.painter.close()
        self.painter, self.picture = None, Picture(0, 0, ())
        self.version += 1

    @property
    def names(self) -> list[str]:
        return [region.name for region in self.picture.regions]

    @property
    def buttons(self) -> Markup:
        scene, names = self.scene, self.names
        causes = scene.event.causes if scene.event else ()
        roles = dict.fromkeys(scene.targets, "target") | dict.fromkeys(scene.picked, "picked")
        # Tab visits the targets if they are few. The arrow keys reach every region.
        targets = [name for name in names if name in scene.targets]
        stops = targets if 0 < len(targets) <= _MOST_TAB_STOPS else (targets or names)[:1]
        tags: dict[str, tuple[str, ...]] = dict.fromkeys(names, ())
        for mark in scene.marks:
            tags[mark.region] = (*tags.get(mark.region, ()), mark.text or _("marked"))
        buttons = (
            _button(it, roles.get(name), name in stops, tags[name], self.moment * (name in causes))
            for name, it in zip(names, self.picture.regions, strict=True)
        )
        return Markup("".join(buttons))


class Twin(Part):
    """The position in words, for screen readers."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def memo(self) -> object:
        return self.board.view, self.board.scene.spoilers

    @property
    def words(self) -> Sequence[str]:
        board = self.board
        if board.view is None:
            return ()
        return board.kit.narrator.describe(board.view, board.scene.spoilers)


@cached(512)
def _button(*details: object) -> str:
    """Few of a board's many buttons change at a step, so each is rendered only once."""
    return macro("board/region.html", "button")(*details)


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
