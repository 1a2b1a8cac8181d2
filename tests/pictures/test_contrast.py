"""The canvas is out of axe's sight, so its text is measured here, against what lies under it."""

import pytest

from tutor import games
from tutor.engine.events import Onlooker
from tutor.pictures import palette
from tutor.pictures.curves import bezier, fitted, segments
from tutor.pictures.scene import Mark, Scene, Tone, compose
from tutor.pictures.shapes import Circle, Curve, Poly, Rect, Text, leaves
from tutor.pictures.text import width

# Machado, Oliveira and Fernandes's 2009 model at full severity, on linear red, green and blue.
VISION = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def channels(colour):
    digits = colour[1:] if len(colour) > 5 else "".join(digit * 2 for digit in colour[1:])
    return [int((digits + "ff")[at : at + 2], 16) / 255 for at in (0, 2, 4, 6)]


def over(below, colour):
    *above, alpha = channels(colour)
    return tuple(a * alpha + b * (1 - alpha) for a, b in zip(above, below, strict=True))


def luminance(rgb, vision):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb]
    seen = [min(max(sum(w * c for w, c in zip(row, linear, strict=True)), 0), 1) for row in vision]
    return 0.2126 * seen[0] + 0.7152 * seen[1] + 0.0722 * seen[2]


def contrast(one, other, vision):
    dark, light = sorted(luminance(rgb, vision) for rgb in (one, other))
    return (light + 0.05) / (dark + 0.05)


def covers(shape, x, y):
    match shape:
        case Rect(box):
            return box.x <= x <= box.right and box.y <= y <= box.bottom
        case Circle():
            return (x - shape.x) ** 2 + (y - shape.y) ** 2 <= shape.radius**2
        case Curve(path, box):
            points = []
            for _, controls in segments(path):
                points += bezier(*points[-1:], *(fitted(point, box) for point in controls))
            return covers(Poly(points), x, y)
        case Poly(points):
            edges = zip(points, (*points[1:], points[0]), strict=True)
            crossed = ((a, b) for a, b in edges if (a[1] > y) != (b[1] > y))
            return (
                sum(x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in crossed) % 2
            )


def texts(picture):
    """Each text, with the colour that is under its middle."""
    filled = []
    for shape in leaves(picture.shapes):
        if isinstance(shape, Text):
            half = width(shape.text, shape.size, shape.bold) / 2
            x = shape.x + {"left": half, "center": 0, "right": -half}[shape.align]
            ground = over((0, 0, 0), palette.PAPER)
            for under in filled:
                ground = over(ground, under.fill) if covers(under, x, shape.y) else ground
            yield shape, ground
        elif shape.fill:
            filled.append(shape)


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.thorough
def test_all_text_is_large_and_clear_enough_in_every_kind_of_vision(game):
    kit, pairs = games.kit(game), {}
    for example in kit.examples():
        frames = list(kit.example(example.name).timeline.all_seen(Onlooker.OPEN_HANDS))
        for (event, view), tone in zip(frames[:: -len(frames) // 9], [*Tone] * 9, strict=False):
            marks = tuple(Mark(region, "tag", tone) for region in event.causes[:1])
            for text, ground in texts(
                compose(kit.artist, view, Scene(958, 614, event, marks=marks))
            ):
                assert text.size >= 12
                pairs[
                    over(ground, text.fill),
                    ground,
                    text.size >= 24 or (text.bold and text.size >= 18.66),
                ] = text
    assert len(pairs) > 10
    faint = [
        (name, text.text, text.fill, round(contrast(ink, ground, vision), 2))
        for (ink, ground, large), text in pairs.items()
        for name, vision in VISION.items()
        if contrast(ink, ground, vision) < (3 if large else 4.5)
    ]
    assert faint == []


def test_the_measure_gives_the_standards_figures():
    assert contrast((0, 0, 0), (1, 1, 1), VISION["typical"]) == pytest.approx(21)
    assert contrast(over((0, 0, 0), "#767676"), (1, 1, 1), VISION["typical"]) == pytest.approx(
        4.54, abs=0.01
    )
