"""A player's review as plain values, which shows itself as a chart."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tutor.api.results import Hint
from tutor.language import _, percent
from tutor.pictures import palette, text
from tutor.pictures.shapes import Box, Circle, Picture, Point, Poly, Rect, Shape, Text
from tutor.pictures.svg import to_svg

_WIDTH = 640
_PLOT = Box(52, 40, _WIDTH - 72, 170)
_LINE = 19


class TurningPoint(NamedTuple):
    moves: int
    """`match.at(moves)` is the game just before it."""
    played: Hint
    better: Hint


@dataclass(frozen=True, repr=False)
class Review:
    player: str
    chances: list[dict[str, Any]]
    """Each point of the chart: `moves`, `win`, `exact`, and the `cause` of the change."""
    turning_points: list[TurningPoint]
    """The player's own mistakes, worst first."""
    summary: str
    title: str

    def __repr__(self) -> str:
        return "\n".join([self.title, self.summary, *self._mistakes()])

    def _repr_svg_(self) -> str:
        return self.svg()

    def svg(self) -> str:
        said = [
            line
            for words in (self.summary, *self._mistakes())
            for line in text.wrap(words, _WIDTH - 32, 14)
        ]
        height = _PLOT.bottom + 24 + _LINE * len(said)
        line = [self._place(point["moves"], point["win"]) for point in self.chances]
        shapes: list[Shape] = [
            Rect(Box(0, 0, _WIDTH, height), palette.PAPER),
            Text(16, 20, self.title, 16, palette.INK, "left", True),
            Rect(_PLOT, palette.CREAM),
            Poly(((line[0][0], _PLOT.bottom), *line, (line[-1][0], _PLOT.bottom)), palette.CLAY),
        ]
        for chance in (0, 0.5, 1):
            left, y = self._place(0, chance)
            shapes.append(
                Poly(((left, y), (_PLOT.right, y)), None, palette.MUTED, 0.7, False, True)
            )
            shapes.append(Text(left - 6, y, percent(chance), 12, palette.MUTED, "right"))
        shapes.append(Poly(tuple(line), None, palette.TERRACOTTA, 3, False))
        for number, point in enumerate(self.turning_points, 1):
            x, y = self._place(point.moves + len(point.played.moves), point.played.win)
            shapes += (
                Circle(x, y, 10, palette.GOLD, palette.INK),
                Text(x, y, str(number), 13, bold=True),
            )
        for index, words in enumerate(said):
            shapes.append(
                Text(16, _PLOT.bottom + 26 + _LINE * index, words, 14, palette.INK, "left")
            )
        return to_svg(Picture(_WIDTH, height, tuple(shapes)), repr(self))

    def _place(self, moves: int, win: float) -> Point:
        last = max(self.chances[-1]["moves"], 1)
        return _PLOT.x + _PLOT.width * moves / last, _PLOT.bottom - _PLOT.height * win

    def _mistakes(self) -> list[str]:
        return [
            _(
                "{number}. At move {moves}, {better} ({more}) was better than {played} ({less}).",
                number=number,
                moves=point.moves,
                better=", ".join(point.better.moves),
                more=percent(point.better.win),
                played=", ".join(point.played.moves),
                less=percent(point.played.win),
            )
            for number, point in enumerate(self.turning_points, 1)
        ]
