"""Paints a picture as SVG. ElementTree does the escaping, so users' text stays text."""

import re
from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element, SubElement, tostring

from tutor.pictures.curves import fitted, segments
from tutor.pictures.palette import FONT
from tutor.pictures.shapes import (
    DASH,
    Box,
    Circle,
    Curve,
    Leaf,
    Picture,
    Point,
    Poly,
    Rect,
    Shape,
    Text,
    leaves,
)

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def to_svg(picture: Picture, title: str) -> str:
    """A standalone SVG image, which can also stand inside a page. `title` is its text twin."""
    whole = Box(0, 0, picture.width, picture.height)
    return cut_out(picture.shapes, whole, {"role": "img", "aria-label": title})


def cut_out(shapes: Iterable[Shape], box: Box, attributes: Mapping[str, str]) -> str:
    """An SVG element that shows what the shapes paint inside the box."""
    x, y, width, height = map(_number, box)
    root = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"{x} {y} {width} {height}",
            "width": width,
            "height": height,
            **attributes,
            "font-family": FONT,
            "stroke-linejoin": "round",
            "stroke-linecap": "round",
        },
    )
    return _painted(root, shapes)


def elements(shapes: Iterable[Shape]) -> str:
    """The shapes as a group, to stand inside an image that `to_svg` made."""
    return _painted(Element("g"), shapes)


def _painted(root: Element, shapes: Iterable[Shape]) -> str:
    for shape in leaves(shapes):
        _add(root, shape)
    return _NOT_XML.sub("", tostring(root, encoding="unicode"))


def _add(root: Element, shape: Leaf) -> None:
    match shape:
        case Text():
            style = {"fill": shape.fill, "text-anchor": _ANCHORS[shape.align], "dy": "0.35em"}
            style["font-size"] = _number(shape.size)
            if shape.bold:
                style["font-weight"] = "bold"
            SubElement(root, "text", style | _numbers(x=shape.x, y=shape.y)).text = shape.text
        case Rect():
            SubElement(root, "rect", _numbers(**shape.box._asdict(), rx=shape.radius) | _ink(shape))
        case Circle():
            place = _numbers(cx=shape.x, cy=shape.y, r=shape.radius)
            SubElement(root, "circle", place | _ink(shape))
        case Poly():
            points = _points(shape.points)
            SubElement(root, "polygon" if shape.closed else "polyline", _ink(shape), points=points)
        case Curve():
            path = " ".join(
                command + _points(fitted(point, shape.box) for point in controls)
                for command, controls in segments(shape.path)
            )
            SubElement(root, "path", _ink(shape), d=f"{path} Z" if shape.closed else path)


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _ink(shape: Rect | Circle | Poly | Curve) -> dict[str, str]:
    style = {"fill": shape.fill or "none"}
    if shape.stroke:
        style |= {"stroke": shape.stroke, "stroke-width": _number(shape.line)}
        if shape.dashed:
            style["stroke-dasharray"] = " ".join(map(str, DASH))
    return style


def _numbers(**values: float) -> dict[str, str]:
    return {name: _number(value) for name, value in values.items()}


def _number(value: float) -> str:
    return f"{round(value, 1):g}"
