"""Gives a box of widgets the pictures of the boards inside it, for a saved or exported notebook."""

from collections.abc import Iterator
from typing import Protocol, runtime_checkable
from xml.etree import ElementTree

from IPython import get_ipython
from ipywidgets import Box, HBox

from widgets.ui.part import Still

_GAP = 16


@runtime_checkable
class _Pictured(Protocol):
    def still(self) -> Still | None: ...


def show_boards_in_boxes() -> None:
    """Has IPython use `as_svg` for every box.

    Called for each widget, since a kernel may start after this module is imported.
    """
    if shell := get_ipython():
        shell.display_formatter.formatters["image/svg+xml"].for_type(Box, as_svg)


def as_svg(box: Box) -> str | None:
    """One picture of all the boards in a box.

    Side by side in an `HBox`, and otherwise one under another. None if there is no board.
    """
    pictures = list(_pictures_in(box))
    if not pictures:
        return None
    placed: list[str] = []
    width = height = 0.0
    for picture in pictures:
        across, down = _size(picture)
        x, y = (width + _GAP, 0.0) if isinstance(box, HBox) else (0.0, height + _GAP)
        if not placed:
            x = y = 0
        placed.append(f'<g transform="translate({x:g} {y:g})">{picture}</g>')
        width, height = max(width, x + across), max(height, y + down)
    size = f'width="{width:g}" height="{height:g}" viewBox="0 0 {width:g} {height:g}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(placed)}</svg>'


def _pictures_in(box: Box) -> Iterator[str]:
    for child in box.children:
        nested = as_svg(child) if isinstance(child, Box) else None
        if nested:
            yield nested
        elif isinstance(child, _Pictured):
            still = child.still()
            if still:
                yield still.svg


def _size(svg: str) -> tuple[float, float]:
    *_origin, width, height = ElementTree.fromstring(svg).attrib["viewBox"].split()
    return float(width), float(height)
