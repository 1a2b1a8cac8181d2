"""Shapes as ipycanvas's drawing commands. This is the one module that uses its private names.

A picture goes as one message, built whole before it is sent. That is many times faster than a
method call for each shape, shares no buffer between threads, and cannot be left half done.
"""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS

from tutor.pictures.palette import FONT
from tutor.pictures.shapes import DASH, Box, Circle, Leaf, Poly, Rect, Shape, Text, leaves

Command = tuple[int, tuple[Any, ...]]


def paint(canvas: Canvas, density: float, areas: Iterable[Box], shapes: Iterable[Shape]) -> None:
    """Wipe the areas, which are in device pixels, and paint the shapes inside them."""
    commands = [_call("switchCanvas", f"IPY_MODEL_{canvas.model_id}"), _call("save")]
    commands.append(_call("beginPath"))
    for area in areas:
        commands += [_call("rect", *area), _call("clearRect", *area)]
    commands += [_call("clip"), _call("scale", density, density)]
    commands += [_set("line_join", "round"), _set("line_cap", "round")]
    for shape in shapes:
        commands += _commands(shape)
    commands.append(_call("restore"))
    # The manager skips "switchCanvas" for the canvas that it thinks is current.
    canvas._canvas_manager._current_canvas = None
    canvas._canvas_manager._send_custom(commands)


@lru_cache(maxsize=512)
def _commands(shape: Shape) -> tuple[Command, ...]:
    commands: list[Command] = []
    settings: dict[int, object] = {}
    for command in (command for leaf in leaves([shape]) for command in _leaf(leaf)):
        if command[0] == COMMANDS["set"]:
            name, value = command[1]
            if settings.get(name) == value:
                continue
            settings[name] = value
        commands.append(command)
    return tuple(commands)


def _leaf(shape: Leaf) -> Iterator[Command]:
    if isinstance(shape, Text):
        yield _set("font", f"{'bold ' * shape.bold}{shape.size:.1f}px {FONT}")
        yield _set("text_align", shape.align)
        yield _set("fill_style", shape.fill)
        yield _call("fillText", shape.text, *_numbers(shape.x, shape.y + shape.size * 0.35))
        return
    yield _call("beginPath")
    yield from _path(shape)
    if shape.fill:
        yield _set("fill_style", shape.fill)
        yield _call("fill")
    if shape.stroke:
        yield _set("stroke_style", shape.stroke)
        yield _set("line_width", _numbers(shape.line)[0])
        if shape.dashed:
            yield from (_call("setLineDash", DASH), _call("stroke"), _call("setLineDash", ()))
        else:
            yield _call("stroke")


def _path(shape: Rect | Circle | Poly) -> Iterator[Command]:
    # A negative radius would throw in the browser, and stop all later drawing.
    match shape:
        case Rect(box, radius=radius) if radius > 0 and box.width > 0 and box.height > 0:
            radius = min(radius, box.width / 2, box.height / 2)
            left, top, right, bottom = box.x, box.y, box.right, box.bottom
            yield _call("moveTo", *_numbers(left + radius, top))
            yield _call("arcTo", *_numbers(right, top, right, bottom, radius))
            yield _call("arcTo", *_numbers(right, bottom, left, bottom, radius))
            yield _call("arcTo", *_numbers(left, bottom, left, top, radius))
            yield _call("arcTo", *_numbers(left, top, right, top, radius))
            yield _call("closePath")
        case Rect(box):
            yield _call("rect", *_numbers(*box))
        case Circle(x, y, radius):
            yield _call("arc", *_numbers(x, y, max(radius, 0)), 0, 6.284)
        case Poly(points, closed=closed):
            yield from (_call("lineTo", *_numbers(*point)) for point in points)
            if closed:
                yield _call("closePath")


def _numbers(*values: float) -> list[float]:
    """Short, and valid as JSON, which has no infinity."""
    return [round(value, 1) if math.isfinite(value) else 0 for value in values]


def _call(name: str, *arguments: object) -> Command:
    return COMMANDS[name], arguments


def _set(name: str, value: object) -> Command:
    return _call("set", Canvas.ATTRS[name], value)
