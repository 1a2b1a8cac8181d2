"""Shapes as ipycanvas's drawing commands. This is the one module that uses its private names.

A picture goes as one message, built whole before it is sent. That is many times faster than a
method call for each shape, shares no buffer between threads, and cannot be left half done. The
commands are kept as JSON text, so that sending a shape again costs only a join.
"""

import json
from collections.abc import Iterable
from functools import cache, lru_cache

from ipycanvas import Canvas
from ipycanvas.canvas import _CANVAS_MANAGER, COMMANDS, _CanvasManager

from tutor.pictures.curves import segments
from tutor.pictures.palette import FONT
from tutor.pictures.shapes import DASH, Box, Circle, Curve, Leaf, Poly, Rect, Text

_SEGMENTS = {"M": "moveTo", "L": "lineTo", "Q": "quadraticCurveTo", "C": "bezierCurveTo"}


def _call(name: str, arguments: str = "") -> str:
    return f"[{COMMANDS[name]},[{arguments}]],"


def _form(name: str, numbers: int) -> str:
    return _call(name, ",".join(["%.1f"] * numbers))


@lru_cache(maxsize=512)
def _set(name: str, value: object) -> str:
    return _call("set", f"{Canvas.ATTRS[name]},{json.dumps(value)}")


_BEGIN, _CLOSE, _FILL, _STROKE = map(_call, ("beginPath", "closePath", "fill", "stroke"))
_DASHED = _call("setLineDash", json.dumps(DASH)) + _STROKE + _call("setLineDash", "[]")
_RECT = _form("rect", 4)
_CLEAR = _form("clearRect", 4)
_LINE = _form("lineTo", 2)
_ROUNDED = _form("moveTo", 2) + 4 * _form("arcTo", 5) + _CLOSE
_ARC = _call("arc", "%.1f,%.1f,%.1f,0,6.284")
_FIT = _call("save") + _call("transform", "%.4f,0,0,%.4f,%.1f,%.1f")


def new_canvas() -> Canvas:
    """Makes a canvas.

    It has a manager of its own: a shared one copies its last canvas to the page at each turn.
    """
    return Canvas(width=1, height=1, _canvas_manager=_CanvasManager())


def free(canvas: Canvas) -> None:
    for widget in (canvas, canvas.layout, canvas._canvas_manager):
        widget.close()


def reopen_manager() -> None:
    """Connects ipycanvas's usual manager to this kernel.

    ipycanvas makes its usual manager on import, perhaps before there is a kernel to carry it.
    """
    _CANVAS_MANAGER.close()
    _CANVAS_MANAGER.open()


def paint(
    canvas: Canvas, density: float, areas: Iterable[Box], drawings: Iterable[str], afresh: bool
) -> None:
    """Wipe the areas, which are in device pixels, and paint the drawings inside them."""
    manager, commands = canvas._canvas_manager, []
    # Naming the canvas again would have the browser copy it to the page twice.
    if afresh:
        commands.append(_call("switchCanvas", f'"IPY_MODEL_{canvas.model_id}"'))
    commands += [_call("save"), _BEGIN]
    commands += [_RECT % area + _CLEAR % area for area in areas]
    commands += [_call("clip"), _call("scale", f"{density},{density}")]
    commands += [_set("line_join", "round"), _set("line_cap", "round"), *drawings]
    data = f"[{''.join(commands)}{_call('restore')[:-1]}]".encode()
    manager.send({"shape": [len(data)], "dtype": "uint8"}, buffers=[data])


def drawing(shape: Leaf) -> str:
    """The commands that paint one shape. With a number that JSON lacks, there are none."""
    place = _place(shape)
    if "nan" in place or "inf" in place:
        return ""
    if isinstance(shape, Text):
        weight = "bold " if shape.bold else ""
        font = _set("font", f"{weight}{shape.size:.1f}px {FONT}")
        style = font + _set("text_align", shape.align) + _set("fill_style", shape.fill)
        return style + _call("fillText", f"{json.dumps(shape.text)},{place}")
    commands = _BEGIN + place
    if shape.fill:
        commands += _set("fill_style", shape.fill) + _FILL
    if shape.stroke and 0 < shape.line < 1e4:
        commands += _set("stroke_style", shape.stroke) + _set("line_width", round(shape.line, 1))
        commands += _DASHED if shape.dashed else _STROKE
    return commands


def _place(shape: Leaf) -> str:
    # A negative radius would throw in the browser, and stop all later drawing.
    match shape:
        case Text():
            return f"{shape.x:.1f},{shape.y + shape.size * 0.35:.1f}"
        case Rect((x, y, width, height), radius=radius):
            r = min(radius, width / 2, height / 2)
            if r <= 0:
                return _RECT % shape.box
            right, low = x + width, y + height
            return _ROUNDED % (
                *(x + r, y),
                *(right, y, right, low, r),
                *(right, low, x, low, r),
                *(x, low, x, y, r),
                *(x, y, right, y, r),
            )
        case Circle():
            return _ARC % (shape.x, shape.y, max(shape.radius, 0))
        case Poly():
            return "".join([_LINE % point for point in shape.points]) + (
                _CLOSE if shape.closed else ""
            )
        case Curve(path, (x, y, width, height)):
            return (
                _FIT % (width / 100, height / 100, x, y)
                + _traced(path)
                + (_CLOSE if shape.closed else "")
            )


@cache
def _traced(path: str) -> str:
    """The commands that trace a curve's path.

    The fit ends with the path, so that a line's width is not stretched.
    """
    return "".join(
        _call(_SEGMENTS[command], ",".join(f"{x:g},{y:g}" for x, y in points))
        for command, points in segments(path)
    ) + _call("restore")
