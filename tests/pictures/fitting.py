"""Whether a picture fits a screen, judged on its geometry alone."""

from typing import NamedTuple

from tutor.pictures.scene import compose
from tutor.pictures.shapes import Box, Group, Text, leaves
from tutor.pictures.text import width


class Screen(NamedTuple):
    window: tuple[int, int]
    room: tuple[int, int]
    """The least that any app leaves its board in that window. A browser test holds them to it."""
    touch: bool = True


SCREENS = [
    Screen((360, 640), (348, 320)),
    Screen((390, 720), (378, 390)),
    Screen((844, 390), (490, 330)),
    Screen((820, 1180), (800, 760)),
    Screen((1024, 768), (650, 620)),
    Screen((1366, 768), (930, 620), touch=False),
]
SMALLEST_TEXT, SMALLEST_CHOICE = 12, 40


def misfits(artist, view, scene, screen):
    """What is wrong with the picture: each choice and named piece must be seen and uncovered."""
    scene = scene._replace(width=screen.room[0], height=screen.room[1])
    bare, picture = artist.draw(view, scene), compose(artist, view, scene)
    room = Box(0, 0, *screen.room).grown(1)
    found = ["it is larger than its room"] * (not _holds(room, Box(0, 0, *picture[:2])))
    for text in (
        shape for shape in leaves(picture.shapes) if isinstance(shape, Text) and shape.text
    ):
        across = width(text.text, text.size, text.bold)
        left = text.x - across * {"left": 0, "center": 0.5, "right": 1}[text.align]
        found += [f'"{text.text}" is too small'] * (text.size < SMALLEST_TEXT - 0.01)
        found += [f'"{text.text}" is cut off'] * (not _holds(room, Box(left, text.y, across, 0)))
    tags = [
        shape.shapes[0].box
        for shape in picture.shapes[len(bare.shapes) :]
        if isinstance(shape, Group)
    ]
    tags += [picture.lens] if picture.lens else []
    choices = {*scene.targets, *scene.picked}
    causes = scene.event.causes if scene.event else ()
    for name in {*choices, *scene.subject, *causes, *(mark.region for mark in scene.marks)}:
        boxes = [
            region.box
            for region in picture.regions
            if region.name == name and _holds(room, region.box)
        ]
        others = [
            region.box
            for region in picture.regions
            if region.name != name and region.name in choices
        ]
        clear = [box for box in boxes if not any(_covers(other, box) for other in [*others, *tags])]
        if name in choices and picture.lens and any(_covers(picture.lens, box) for box in boxes):
            found.append(f"{name} lies under the window's buttons")
        elif not clear:
            found.append(f"{name} is covered" if boxes else f"{name} is out of sight")
        elif (
            name in choices
            and screen.touch
            and max(min(box[2:]) for box in clear) < SMALLEST_CHOICE - 0.01
        ):
            found.append(f"{name} is smaller than {SMALLEST_CHOICE} px")
    return [f"{screen.window}: {fault}" for fault in found]


def _holds(outer, inner):
    return all(
        (
            outer.x <= inner.x,
            outer.y <= inner.y,
            inner.right <= outer.right,
            inner.bottom <= outer.bottom,
        )
    )


def _covers(cover, box):
    across = min(cover.right, box.right) - max(cover.x, box.x)
    down = min(cover.bottom, box.bottom) - max(cover.y, box.y)
    return max(across, 0) * max(down, 0) > box.width * box.height / 4
