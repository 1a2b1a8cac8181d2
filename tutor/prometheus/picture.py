"""The board. This module is the game's `Artist`."""

from tutor.pictures import palette
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Box, Picture, Rect, Region, Shape, Text
from tutor.prometheus.state import State, step_region


def draw(view: State, scene: Scene, /) -> Picture:
    x0, y0 = view.cell
    regions = [
        Region(
            step_region(t.step),
            Box(
                scene.width / 2 + (t.cell[0] - x0) * 32,
                scene.height / 2 + (t.cell[1] - y0) * 32,
                30,
                30,
            ),
            t.face + t.side,
        )
        for t in view.path[-7:]
    ]
    regions += [
        Region(n, Box(10 + 60 * i, 10, 50, 40), n.split(":")[-1])
        for i, n in enumerate(sorted(scene.targets))
    ]
    shapes: list[Shape] = [Rect(Box(0, 0, scene.width, scene.height), palette.CREAM)]
    for region in regions:
        shapes += [Rect(region.box, palette.ORANGE), Text(*region.box.centre, region.label)]
    return Picture(scene.width, scene.height, tuple(shapes), tuple(regions))
