"""Prometheus running with the fire, as on the inside of a black-figure cup."""

from functools import lru_cache

from tutor.games.prometheus.drawing import art
from tutor.pictures.curves import fitted
from tutor.pictures.palette import INK, ORANGE, TERRACOTTA
from tutor.pictures.shapes import Box, Circle, Curve, Group, Poly, Shape

_CLOAK = "M47 33 C38 29 30 38 17 37 C20 41 20 43 17 47 C22 47 24 49 23 54 C32 50 38 50 45 45"
_BODY = (
    # Head and beard, torso, front arm, back arm, front leg, back leg.
    "M52 31 L51 27 C46 25 47 16 54 16 C58 16 60 18 60 21 L62 24.5 L60 25 L61.5 31 L57 29 L57 33",
    "M45 33 C49 30 56 31 60 35 C58 42 53 46 52 52 L43 50 C45 44 44 39 45 33",
    "M57 33 C61 34 64 38 67 39 L73 33 L74 30 L77.5 31 L76.5 35 C74 39 71 42 67.5 43.5 "
    "C63 43 59 41 55 39",
    "M48 32 C42 33 38 37 34 42 C35 46 36 49 38 52 L37.5 55 L41 55.5 L41 51.5 L39 43.5 "
    "C42 42 45 40 48 38",
    "M48 50 C55 49 63 54 68 59 C68 65 66 72 66 78 L72 80.5 L72 82 L62 82 L62.5 78 "
    "C60 72 60 67 62 63 C56 63 49 61 46 58",
    "M43 51 L52 55 C50 62 46 68 42 72 C36 73 30 72 25 72 L22.5 77 L20.5 76 L21 68 L25 68.5 "
    "C30 66 34 65 38 66.5 C38 61 40 55 43 51",
)
_KILT = "M43 48.5 L53 50 L59 53.5 L53 62.5 L48 60.5 L38.5 61.5"
_LINES = (
    "M43.5 49 L52.5 50.5",
    "M46 53 L43 60",
    "M49 53.5 L48 59.5",
    "M52 54 L53 60",
    "M49 21 L58 19",
)


@lru_cache(maxsize=8)
def medallion(box: Box) -> Group:
    (x, y), radius, unit = box.centre, box.width / 2, box.width / 100
    shapes: list[Shape] = [
        Circle(x, y, radius, INK),
        Poly(art.star(box.centre, radius * 0.965, radius * 0.9, 40), ORANGE),
        Circle(x, y, radius * 0.89, art.NUMBER, INK, unit * 1.2),
    ]
    box = box.grown(-unit * 3)
    shapes.append(Curve(_CLOAK, box, TERRACOTTA, INK, unit * 0.7))
    shapes += [Curve(part, box, INK) for part in _BODY]
    shapes.append(Curve(_KILT, box, TERRACOTTA, INK, unit * 0.7))
    shapes += [Curve(line, box, None, art.NUMBER, unit * 0.7, False) for line in _LINES]
    for stroke in ("M76.5 41 L74.5 25", "M17 83 L83 83"):
        shapes.append(Curve(stroke, box, None, INK, unit * 2, False))
    eye, torch = fitted((57.3, 22.3), box), fitted((64, 5), box)
    fire = art.flame(Box(*torch, unit * 19, unit * 21))
    return Group((*shapes, Circle(*eye, unit * 0.8, art.NUMBER), fire))
