"""Prometheus running with the fire, as on a black-figure cup."""

from functools import lru_cache

from tutor.games.prometheus.drawing import art
from tutor.pictures.curves import fitted
from tutor.pictures.palette import INK, TERRACOTTA
from tutor.pictures.shapes import Box, Circle, Curve, Group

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
_TORCH = "M76.5 41 L74.5 25"


@lru_cache(maxsize=64)
def runner(cell: Box, westward: bool = False) -> Group:
    """He fills the cell and no more, so that covering the cell hides him."""
    unit = cell.width / 84
    box = Box(cell.x - 10 * unit, cell.y - unit, 100 * unit, 100 * unit)
    if westward:
        box = box._replace(x=cell.right + 10 * unit, width=-box.width)
    x, y = fitted((74, 15), box)
    return Group(
        (
            Curve(_CLOAK, box, TERRACOTTA, INK, unit),
            *(Curve(part, box, INK, INK, unit * 1.6) for part in _BODY),
            Curve(_KILT, box, art.NUMBER, INK, unit),
            Curve(_TORCH, box, None, INK, unit * 3, False),
            Circle(*fitted((57.3, 22.3), box), unit * 1.1, art.NUMBER),
            art.flame(Box(x, y, 0, 0).grown(13 * unit)),
        )
    )
