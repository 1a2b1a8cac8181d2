"""Checking what people pass at a prompt, so that a slip gets a line or two and no traceback."""

import os
import reprlib
from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Integral, Real
from pathlib import Path
from typing import cast

from tutor import games
from tutor.errors import BadInput, placed
from tutor.files import Json
from tutor.games.decks import STANDARD
from tutor.language import _, listed, number

_DEEPEST = 8
_LONGEST = 20_000
"""Items in any one argument: more than the largest table has cells."""


def plain(value: object, depth: int = 0) -> object:
    """The value as a record would hold it. NumPy's numbers and arrays become Python's."""
    if depth > _DEEPEST:
        raise BadInput(_("This is nested too deeply."))
    tolist = getattr(value, "tolist", None)
    if callable(tolist) and not isinstance(value, type):
        value = tolist()
    match value:
        case bool() | str() | bytes():
            return value
        case Integral():
            return int(value)
        case float() if value.is_integer():
            return int(value)
        case Mapping():
            return {str(plain(key)): plain(item, depth + 1) for key, item in value.items()}
        case Iterable():
            items = list(islice(value, _LONGEST + 1))
            if len(items) > _LONGEST:
                raise BadInput(_("This has more than {most} items.", most=number(_LONGEST)))
            return [plain(item, depth + 1) for item in items]
    return value


def wrong(name: str, wanted: str, value: object) -> BadInput:
    given = _("It is {value}.", value=" ".join(reprlib.repr(value).split()))
    return BadInput(f"{wanted} {given}", place=name)


def whole(name: str, value: object) -> int:
    with placed(name):
        found = plain(value)
    if isinstance(found, bool) or not isinstance(found, int):
        raise wrong(name, _("This should be a whole number."), value)
    return found


def between(name: str, value: object, least: float, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not least <= float(value) <= most:
        wanted = _(
            "This should be a number from {least} to {most}.",
            least=number(least),
            most=number(most),
        )
        raise wrong(name, wanted, value)
    return float(value)


def seed(value: object) -> int:
    """Whatever `random.seed` takes keeps its meaning, so None asks for a new deal each time."""
    if (
        value is None
        or isinstance(value, str | bytes | bool)
        or (type(value) is float and not value.is_integer())
    ):
        return cast(int, value)
    return whole("seed", value)


def several(name: str, value: object) -> list[object]:
    with placed(name):
        found = plain(value)
    if not isinstance(found, list):
        raise wrong(name, _("This should be a list."), value)
    return found


def path(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or "\0" in os.fsdecode(value):
        raise wrong(name, _("This should be the name of a file."), value)
    # Path.expanduser raises for a name that only looks like a user's home, such as "~draft.json".
    return Path(os.path.expanduser(os.fsdecode(value)))  # noqa: PTH111


def game(value: object) -> str:
    if not isinstance(value, str):
        names = listed((f'"{name}"' for name in games.NAMES), "or")
        raise wrong("game", _("This should be {choices}.", choices=names), value)
    return games.described(value).name


def options(game: str, given: Mapping[str, object]) -> Json:
    """Options as a record has them, from arguments that may name a deck's file."""
    found: dict[str, object] = {}
    for name, value in given.items():
        decks = games.described(game).decks
        if name == "deck" and decks and isinstance(value, str | os.PathLike):
            found[name] = value if value == STANDARD else decks().open(path(name, value))
            continue
        with placed(name):
            found[name] = plain(value)
    return found
