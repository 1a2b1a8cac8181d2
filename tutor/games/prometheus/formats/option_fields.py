"""The options as a person reads and types them in a form."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence

from tutor.engine.options import Option
from tutor.errors import BadInput
from tutor.games.prometheus.rules.options import RULES
from tutor.language import _, pgettext, phrase


def typed_count(text: str) -> int:
    return _one_group(text, 1, "5")[0]


def typed_cells(text: str) -> list[list[int]]:
    return _groups(text, 2, "(14, 10) (12, 8)")


def _groups(text: str, size: int, example: str) -> list[list[int]]:
    """The whole numbers in a typed text. The words between them are those of the example."""
    plain = unicodedata.normalize("NFKC", text).lower()
    found = re.findall(r"-?[0-9]{1,9}", plain)
    known = {"by", "of", "and", "x", *_words(example)}
    signs = re.sub(r"-?[0-9]|[^\W\d_]|[\s,;:×*()\[\]]", "", plain)
    if len(found) % size or not known.issuperset(_words(plain)) or set(signs) - set(example):
        raise _unreadable(example)
    return [list(map(int, found[at : at + size])) for at in range(0, len(found), size)]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", text).lower())


def _one_group(text: str, size: int, example: str) -> list[int]:
    groups = _groups(text, size, example)
    if len(groups) != 1:
        raise _unreadable(example)
    return groups[0]


def _unreadable(example: str) -> BadInput:
    return BadInput(_("Type it like this: {example}", example=example))


def _typed_tiles(text: str) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for count, face in _groups(text, 2, _show_tiles({"2": 12, "3": 12})):
        counts[str(face)] += count
    return dict(counts)


def _show_tiles(tiles: Mapping[str, int]) -> str:
    return ", ".join(
        pgettext("so many tiles of one number", "{copies} of {face}", copies=copies, face=face)
        for face, copies in tiles.items()
    )


def _typed_table(text: str) -> list[int]:
    return _one_group(text, 2, _show_table((21, 21)))


def _show_table(table: Sequence[int]) -> str:
    return pgettext("a table's size", "{across} by {down}", across=table[0], down=table[1])


def _show_cells(cells: Sequence[Sequence[int]]) -> str:
    return " ".join(f"({column}, {row})" for column, row in cells)


OPTIONS = (
    Option(
        "players", RULES["players"], phrase("Players"), typed_count, choices={n: n for n in "23456"}
    ),
    Option(
        "letters",
        RULES["letters"],
        phrase("Letters for each player"),
        typed_count,
        hint=phrase("0 to 99"),
        worth_trying=(1, 2, 3, 5, 8),
    ),
    Option(
        "hand_size",
        RULES["hand_size"],
        phrase("Numbers in a hand"),
        typed_count,
        hint=phrase("1 to 20"),
        worth_trying=(1, 2, 3, 5, 8),
    ),
    Option(
        "tiles",
        RULES["tiles"],
        phrase("The tile set"),
        _typed_tiles,
        _show_tiles,
        hint=phrase("How many of each number from 1 to 9, like 12 of 2, 12 of 3"),
        worth_trying=[dict.fromkeys(faces, 48 // len(faces)) for faces in ("23", "2345", "4567")],
    ),
    Option(
        "table",
        RULES["table"],
        phrase("The table"),
        _typed_table,
        _show_table,
        hint=phrase("Cells across by cells down, up to 101 by 101"),
        worth_trying=[(side, side) for side in (7, 11, 15, 21, 41)],
    ),
    Option(
        "obstacles",
        RULES["obstacles"],
        phrase("Obstacles"),
        typed_cells,
        _show_cells,
        hint=phrase("Column and row, from (0, 0) at the top left, like (14, 10) (12, 8)"),
        worth_trying=[[(16, 10)], [(16, 10), (14, 7), (14, 13)]],
    ),
    Option(
        "blocked_markers",
        RULES["blocked_markers"],
        phrase("Markers that a crash leaves no room for"),
        choices={"lost": phrase("Are lost"), "count": phrase("Still count")},
    ),
)
