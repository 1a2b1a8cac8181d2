from xml.etree import ElementTree

import pytest

from tutor.pictures import palette, text
from tutor.pictures.changes import around, bounds, changed
from tutor.pictures.shapes import Box, Circle, Curve, Picture, Rect, Text
from tutor.pictures.svg import to_svg
from widgets.ui.rendering import ROOT

RED, BLUE = Rect(Box(0, 0, 10, 10), "red"), Circle(50, 50, 5, "blue")


def test_users_text_stays_text_in_svg():
    nasty = '</text><script>&"'
    root = ElementTree.fromstring(to_svg(Picture(9, 9, (Text(1, 1, nasty + "\x01"),)), nasty))
    assert [child.text for child in root] == [nasty]
    assert root.get("aria-label") == nasty


def test_only_what_changed_is_repainted():
    moved = BLUE._replace(x=80)
    assert changed([RED, BLUE], [RED, BLUE]) == []
    assert changed([RED, BLUE], [RED, moved]) == [moved, BLUE]


def test_a_change_of_order_is_a_change():
    assert set(changed([RED, BLUE], [BLUE, RED])) == {RED}


def test_a_group_covers_its_shapes():
    assert around([bounds(RED), bounds(BLUE)]) == Box(-1.5, -1.5, 58, 58)


def test_a_curve_is_fitted_to_its_box():
    mirrored = Curve("M0 0 Q50 100 100 0", Box(210, 10, -200, 200), line=0, closed=False)
    assert 'd="M210,10 Q110,210 10,10"' in to_svg(Picture(9, 9, (mirrored,)), "")
    assert bounds(mirrored) == Box(9, 9, 202, 202)


def test_wrapped_lines_fit():
    lines = text.wrap("Unicorn allows no fire Wwwwwwwwwwwwwwwwwwwwww", 90, 14)
    assert all(text.width(line, 14) <= 90 for line in lines)
    assert lines[-1].endswith("…")


@pytest.mark.parametrize(
    "name", [n for n, v in vars(palette).items() if n.isupper() and v[0] == "#"]
)
def test_the_style_sheet_has_the_palettes_colours(name):
    variable = f"--{name.lower().replace('_', '-')}: {getattr(palette, name)};"
    assert variable in (ROOT / "ui" / "style.css").read_text(encoding="utf-8")
