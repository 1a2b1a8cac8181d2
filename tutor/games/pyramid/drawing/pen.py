"""Draws in the layout's units, which a projector's picture magnifies."""

import re
import tomllib
from functools import cache, lru_cache
from math import dist
from pathlib import Path
from typing import Literal, NamedTuple

from tutor.games.pyramid.rules.cards import MARKS
from tutor.pictures import palette, text
from tutor.pictures.curves import fitted
from tutor.pictures.shapes import Box, Circle, Curve, Group, Point, Poly, Rect, Shape, Text

SMALL = 12
"""No text is smaller."""

TYPE_COLOURS = {"magic": "#673278", "water": "#0f6076", "fire": "#a82f16", "plant": "#3d6320"}
_SIGN = re.compile(rf"\[({'|'.join(MARKS)})\]")
_SIGN_SIZE = 14


@cache
def figures() -> dict[str, list[str]]:
    """The drawings of figures.toml, by name."""
    return tomllib.loads(Path(__file__).with_name("figures.toml").read_text(encoding="utf-8"))


def square(x: float, y: float, size: float) -> Box:
    """The square around a centre."""
    return Box(x - size / 2, y - size / 2, size, size)


def mirrored(box: Box) -> Box:
    """A box in which a drawing faces the other way."""
    return Box(box.right, box.y, -box.width, box.height)


def magnified(box: Box, zoom: float) -> Box:
    return Box(box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom)


def towards(start: Point, end: Point, by: float) -> Point:
    share = by / max(dist(start, end), by, 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def fitting(room: float, *choices: str, size: float = SMALL) -> str:
    """The first of these that fits in bold, or else the last."""
    return next(
        (choice for choice in choices if text.width(choice, size, True) <= room), choices[-1]
    )


@lru_cache(maxsize=512)
def rebus_width(words: str) -> float:
    parts = _SIGN.split(words)
    return _SIGN_SIZE * len(parts[1::2]) + sum(map(_spaced_width, parts[::2]))


def _spaced_width(part: str) -> float:
    spaces = [part[:1], part[-1:]].count(" ")
    return text.width(part.strip(), SMALL) + 2 * spaces


class Shown(NamedTuple):
    """What the panel shows, and where in it each region is shown again."""

    group: Group
    boxes: tuple[tuple[str, Box], ...] = ()


class Pen:
    def __init__(self, zoom: float) -> None:
        self.zoom = zoom
        self.shapes: list[Shape] = []

    def group(self) -> Group:
        return Group(tuple(self.shapes))

    def rect(
        self,
        box: Box,
        fill: str | None = None,
        stroke: str | None = None,
        line: float = 1,
        radius: float = 0,
        dashed: bool = False,
    ) -> None:
        zoom = self.zoom
        self.shapes.append(
            Rect(magnified(box, zoom), fill, stroke, line * zoom, radius * zoom, dashed)
        )

    def circle(
        self, at: Point, radius: float, fill: str | None, stroke: str | None = None, line: float = 1
    ) -> None:
        zoom = self.zoom
        self.shapes.append(
            Circle(at[0] * zoom, at[1] * zoom, radius * zoom, fill, stroke, line * zoom)
        )

    def line(self, points: list[Point], colour: str, line: float = 1, dashed: bool = False) -> None:
        scaled = tuple((x * self.zoom, y * self.zoom) for x, y in points)
        self.shapes.append(Poly(scaled, None, colour, line * self.zoom, False, dashed))

    def arrow(self, start: Point, end: Point, colour: str, dashed: bool = False) -> None:
        neck = towards(end, start, 11)
        across, down = (end[1] - neck[1]) * 0.65, (neck[0] - end[0]) * 0.65
        head = end, (neck[0] + across, neck[1] + down), (neck[0] - across, neck[1] - down)
        self.line([start, neck], palette.PAPER, 6)
        scaled = tuple((x * self.zoom, y * self.zoom) for x, y in head)
        self.shapes.append(Poly(scaled, colour, palette.PAPER, 1.5 * self.zoom))
        self.line([start, neck], colour, 2 if dashed else 3.5, dashed)

    def text(
        self,
        at: Point,
        words: str,
        size: float = SMALL,
        fill: str = palette.INK,
        align: Literal["left", "center", "right"] = "center",
        bold: bool = False,
        room: float = 1e4,
    ) -> None:
        words, zoom = text.shorten(words, room, size, bold), self.zoom
        self.shapes.append(Text(at[0] * zoom, at[1] * zoom, words, size * zoom, fill, align, bold))

    def paragraph(self, box: Box, words: str, size: float = 13, fill: str = palette.INK) -> float:
        """Centred lines, as many as fit the box. Gives the height of the next free line."""
        step = size + 3
        lines = text.wrap(words, box.width, size)[: max(int(box.height // step), 0)]
        for index, line in enumerate(lines):
            self.text((box.centre[0], box.y + step * (index + 0.5)), line, size, fill)
        return box.y + step * len(lines)

    def tag(self, at: Point, words: str, fill: str) -> None:
        """A short word or number on a coloured pill."""
        width = text.width(words, SMALL, True) + 7
        self.rect(Box(at[0] - width / 2, at[1] - 8, width, 16), fill, palette.PAPER, 1, 8)
        self.text(at, words, SMALL, palette.PAPER, bold=True)

    def note(self, at: Point, words: str, colour: str) -> None:
        """A tag the other way round: coloured words on paper."""
        width = text.width(words, 14, True) + 10
        self.rect(Box(at[0] - width / 2, at[1] - 10, width, 20), palette.PAPER, colour, 2.5, 5)
        self.text(at, words, 14, colour, bold=True)

    def figure(self, name: str, box: Box, ink: str, ground: str) -> None:
        """A drawing of figures.toml. Its cuts show the ground, like lines scratched in a vase."""
        box = magnified(box, self.zoom)
        unit = min(abs(box.width), box.height) / 100
        for stroke in figures()[name]:
            tool, path = stroke.split(" ", 1)
            colour = ground if tool.startswith("-") else ink
            width = tool.strip("-*")
            for side in (box, mirrored(box)) if tool.endswith("*") else (box,):
                if width == "dot":
                    x, y, radius = map(float, path.split())
                    self.shapes.append(Circle(*fitted((x, y), side), radius * unit, colour))
                elif width == "fill":
                    self.shapes.append(Curve(path, side, colour))
                else:
                    self.shapes.append(Curve(path, side, None, colour, float(width) * unit, False))

    def sign(self, mark: str, at: Point, size: float, ground: str = palette.PAPER) -> None:
        """The sign of a type, a time or a trait."""
        self.figure(f"sign-{mark}", square(*at, size), TYPE_COLOURS.get(mark, palette.INK), ground)

    def medal(self, mark: str, at: Point, size: float) -> None:
        """A sign on a disc, to stand on any ground."""
        self.circle(at, size / 2, palette.PAPER, palette.INK, 0.8)
        self.sign(mark, at, size * 0.78)

    def rebus(self, at: Point, words: str, room: float, ground: str = palette.PAPER) -> None:
        """A line in which [fire] stands for the sign of fire."""
        x, y = at
        for index, part in enumerate(_SIGN.split(words)):
            left = at[0] + room - x
            if index % 2 and left > _SIGN_SIZE - 4:
                self.sign(part, (x + _SIGN_SIZE / 2, y), _SIGN_SIZE, ground)
                x += _SIGN_SIZE
            elif part.strip() and not index % 2 and left > 5:
                indent = 2 * part.startswith(" ")
                self.text((x + indent, y), part.strip(), align="left", room=left)
                x += _spaced_width(part)

    def centred(self, at: Point, words: str, size: float, ground: str = palette.PAPER) -> None:
        """A rebus around a point, at any size."""
        grown = size / SMALL
        pen = Pen(self.zoom * grown)
        pen.rebus((at[0] / grown - rebus_width(words) / 2, at[1] / grown), words, 1e4, ground)
        self.shapes += pen.shapes

    def meander(self, box: Box, colour: str) -> None:
        """The Greek key, as one line."""
        count = max(int(box.width // (box.height * 1.25)), 1)
        line = box.height * self.zoom / 9
        self.shapes.append(
            Curve(_keys(count), magnified(box, self.zoom), None, colour, line, False)
        )


@cache
def _keys(count: int) -> str:
    key = ((0, 100), (0, 0), (75, 0), (75, 66), (50, 66), (50, 33), (25, 33), (25, 100))
    points = (f"{(100 * index + x) / count:.2f} {y}" for index in range(count) for x, y in key)
    return f"M{' L'.join(points)} L100 100"
