"""Measuring and wrapping text without a browser, from Arial's letter widths."""

from functools import lru_cache

from tutor.files.text import without_accents

_THOUSANDTHS = {
    230: "ijl'’‘|",
    280: " !,./:;I[]\\ft·",
    335: '()-r“”"*',
    500: "Jcksvxyz",
    560: "0123456789#$?_Labdeghnopqu–",
    610: "+<=>×−FTZ",
    670: "&ABEKPSVXY",
    725: "CDHNRUw",
    780: "GOQ",
    835: "Mm",
}
_WIDTHS = {char: size / 1000 for size, chars in _THOUSANDTHS.items() for char in chars}
_BOLD = 1.1


@lru_cache(maxsize=4096)
def width(text: str, size: float, bold: bool = False) -> float:
    """How wide a line is. An unknown character counts as a full square."""
    letters = without_accents(text, "NFD")
    return sum(_WIDTHS.get(letter, 1) for letter in letters) * size * (_BOLD if bold else 1)


def shorten(text: str, room: float, size: float, bold: bool = False) -> str:
    """The text, cut with an ellipsis if it does not fit."""
    if width(text, size, bold) <= room:
        return text
    text = text[: max(int(room / size * 5), 0)]
    while text and width(text + "…", size, bold) > room:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=1024)
def wrap(text: str, room: float, size: float, bold: bool = False) -> tuple[str, ...]:
    """The text as lines that fit."""
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", size, bold) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(shorten(word, room, size, bold))
    return tuple(lines)


def left_edge(x: float, width: float, align: str) -> float:
    """Where words of this width begin, when they are aligned at `x`."""
    return x - width * {"left": 0, "center": 0.5, "right": 1}[align]
