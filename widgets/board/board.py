"""A game's picture on a canvas, with a real button over each region and a text twin."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from tutor.kit import AnyKit
from tutor.pictures.scene import Lens, Scene, compose
from tutor.pictures.shapes import Picture
from widgets.board.painter import Painter
from widgets.board.regions import buttons
from widgets.board.sprites import Motion
from widgets.ui.part import Part, Still

Shown = tuple[object, Scene]
"""A player's view, never a whole state, and its scene."""


class Size(NamedTuple):
    width: float
    height: float
    density: float


class Drawn(NamedTuple):
    """A picture that is on a canvas, and all that goes with it."""

    shown: Shown | None = None
    picture: Picture = Picture(0, 0, ())
    buttons: Markup = Markup()
    motion: Motion | None = None


class Board(Part):
    """Knows no rule: it shows a view, and reports which region was clicked.

    Its room is its parent's width and the CSS variable `--board-height`.
    """

    def __init__(
        self, kit: AnyKit, on_click: Callable[[str], object] | None = None, drag: bool = False
    ) -> None:
        """With `drag`, a finger on a target drags it and does not scroll the page."""
        self.kit = kit
        self.on_click = on_click
        self.drag = drag
        self.view: object = None
        self.scene, self.lens = Scene(), Lens()
        self.about = ""
        """The question that a click answers, if it answers one: see `Part`."""
        self.upcoming: Callable[[], Shown] | None = None
        """What will most likely be shown next. `show` forgets it, so set it afterwards."""
        self.drawn = Drawn()
        self.painter: Painter | None = None
        self.twin, self.backstage = Twin(self), Backstage(self)
        self.version = 0
        """Goes up when the picture does."""
        self.moment = 0
        """Goes up when the event does."""
        self._inspected: str | None = None
        self._size: Size | None = None
        self._stale = self._moving = False

    @property
    def picture(self) -> Picture:
        return self.drawn.picture

    @property
    def names(self) -> list[str]:
        return [region.name for region in self.picture.regions]

    def show(self, view: object, scene: Scene | None = None) -> None:
        """Shows a view of a game.

        The board fills in the scene's size. With `moving`, a new event is set in motion.
        """
        scene = scene or Scene()
        moving, scene = scene.moving, scene._replace(moving=False)
        self.upcoming = None
        if scene.event != self.scene.event or view != self.view:
            self._inspected, self._moving = None, moving
            self.lens = self.lens._replace(pan=(0, 0))
            self.moment += 1
        elif scene == self.scene:
            return
        self.view = view
        self.scene = scene
        self._stale = True

    def stop_inspecting(self) -> None:
        """Puts back whatever was clicked to be seen large, as for a new question."""
        if self._inspected is not None:
            self._inspected, self._stale = None, True

    def click(self, region: str) -> None:
        self._inspected, self._stale = region, True
        if self.on_click:
            self.on_click(region)

    def resize(self, value: str) -> None:
        if numbers := _three_numbers(value):
            width, height, density = numbers
            self._size = Size(
                _within(width, 280, 4000), _within(height, 240, 2400), _within(density, 1, 3)
            )
            self.painter = self.painter or Painter()
            self.painter.forget()
            self.backstage.forget()
            self._stale = True

    def pan(self, value: str) -> None:
        if numbers := _three_numbers(value):
            (x, y), (across, down, zoom) = self.lens.pan, numbers
            moved = _within(x + across, -9999, 9999), _within(y + down, -9999, 9999)
            self.lens = self.lens._replace(pan=moved)
            self.zoom(zoom)

    def zoom(self, by: float) -> None:
        zoom, (x, y) = _within(self.lens.zoom * by, 0.25, 8), self.lens.pan
        grown = zoom / self.lens.zoom
        self.lens, self._stale = Lens(self.lens.fitted, zoom, (x * grown, y * grown)), True

    def fit(self) -> None:
        """Show everything or, if the lens has been used, go back to following the game."""
        self.lens, self._stale = Lens(fitted=self.lens == Lens()), True

    @property
    def is_following(self) -> bool:
        return self.lens == Lens()

    def prepare(self) -> None:
        if not (self._stale and self.painter and self.view is not None):
            return
        inspected = self._inspected or self.scene.inspected
        scene = self.scene._replace(inspected=inspected, moving=self._moving)
        shown = self.view, self.sized(scene, self.lens)
        ready = self.backstage
        if ready.painter and ready.drawn.shown == shown:
            self.drawn, ready.drawn = ready.drawn, Drawn()
            self.painter, ready.painter = ready.painter, self.painter
        else:
            self.drawn = self.draw(self.painter, shown, self.moment)
        self._stale = self._moving = False
        self.version += 1

    def sized(self, scene: Scene, lens: Lens) -> Scene:
        assert self._size
        return scene._replace(width=self._size.width, height=self._size.height, lens=lens)

    def draw(self, painter: Painter, shown: Shown, moment: int) -> Drawn:
        assert self._size
        view, scene = shown
        picture = compose(self.kit.artist, view, scene)
        painter.paint(picture, self._size.density)
        motion = Motion(picture) if picture.sprites or picture.cues else None
        return Drawn(shown, picture, buttons(picture, scene, moment), motion)

    def memo(self) -> object:
        return self.version, self.about

    def still(self) -> Still | None:
        if self.view is None:
            return None
        scene = self.scene._replace(width=760, height=500)
        return Still(self.kit.svg(self.view, scene), "\n".join(self.twin.words))

    def leave(self) -> None:
        if self.painter:
            self.painter.close()
        self.painter, self.drawn = None, Drawn()
        self.version += 1


class Backstage(Part):
    """Paints the next picture on a second canvas while the user reads. A step swaps the two."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.painter: Painter | None = None
        self.drawn = Drawn()

    def rehearse(self) -> bool:
        board = self.board
        if not (board.upcoming and board.painter):
            return False
        view, scene = board.upcoming()
        shown = view, board.sized(scene, board.lens._replace(pan=(0, 0)))
        if shown == self.drawn.shown:
            return False
        self.painter = self.painter or Painter()
        self.drawn = board.draw(self.painter, shown, board.moment + 1)
        return True

    def forget(self) -> None:
        self.drawn = Drawn()
        if self.painter:
            self.painter.forget()

    def memo(self) -> object:
        return self.board.version, self.board.upcoming is None, self.drawn.motion, self.painter

    def leave(self) -> None:
        if self.painter:
            self.painter.close()
        self.painter, self.drawn = None, Drawn()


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


def _three_numbers(text: str) -> tuple[float, float, float] | None:
    try:
        first, second, third = map(float, text.split())
    except ValueError:
        return None
    return (first, second, third) if math.isfinite(first + second + third) else None


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
