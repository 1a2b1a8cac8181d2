"""The rules that can be changed."""

import re
from collections.abc import Mapping
from itertools import combinations
from typing import Any, NamedTuple

from tutor.engine.options import Option
from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.pyramid.rules.cards import TYPES
from tutor.language import listed

Hierarchy = frozenset[tuple[str, str]]
"""Each pair of types, with the winner first."""

_CHOICES = {
    "burn": {"one": "One plant", "all": "All the plants"},
    "restore": {"one": "One plant", "all": "All the plants"},
    "most_tie": {"nobody": "Nobody", "last_trick": "The last trick's winner"},
}


class Options(NamedTuple):
    hierarchy: Hierarchy = frozenset(combinations(TYPES, 2))
    burn: str = "one"
    restore: str = "one"
    most_tie: str = "nobody"


def read_options(data: Json) -> Options:
    values: dict[str, Any] = {}
    for name, value in data.items():
        try:
            values[name] = _read(name, value)
        except BadInput as fault:
            raise fault.within(f'Option "{name[:40]}"') from None
    return Options(**values)


def write_options(options: Options) -> dict[str, Any]:
    return {**options._asdict(), "hierarchy": _write_hierarchy(options.hierarchy)}


def scale(hierarchy: Hierarchy) -> list[str] | None:
    """The types from the strongest, unless some of them form a cycle."""
    order = sorted(TYPES, key=lambda type_: -len(beaten_by(hierarchy, type_)))
    return order if frozenset(combinations(order, 2)) == hierarchy else None


def beaten_by(hierarchy: Hierarchy, winner: str) -> list[str]:
    return [loser for loser in TYPES if (winner, loser) in hierarchy]


def _read(name: str, value: object) -> object:
    if name == "hierarchy":
        return _read_hierarchy(value)
    if name not in _CHOICES:
        raise BadInput(f"There is no such option. The options are {listed(Options._fields)}.")
    if not isinstance(value, str) or value not in _CHOICES[name]:
        raise BadInput(f"This should be {listed(_CHOICES[name], 'or')}.")
    return value


def _read_hierarchy(value: object) -> Hierarchy:
    """From a scale, several short ones, a table of what each type beats, or typed text."""
    chains: list[Any]
    if isinstance(value, str):
        parts = re.split(r"[,;\n]", value.lower()) if ">" in value else [value.lower()]
        chains = [re.findall(r"[^\s>,;]+", part) for part in parts]
    elif isinstance(value, Mapping) and all(isinstance(v, list) for v in value.values()):
        chains = [[winner, loser] for winner, losers in value.items() for loser in losers]
    elif isinstance(value, list):
        chains = value if all(isinstance(item, list) for item in value) else [value]
    else:
        raise BadInput("This should list the four types, from the strongest.")
    for chain in chains:
        if strangers := [word for word in chain if word not in TYPES]:
            raise BadInput(f'"{str(strangers[0])[:40]}" is not a type. Use {listed(TYPES)}.')
        if len(set(chain)) < len(chain):
            raise BadInput("A type cannot beat itself. Write a cycle as pairs, with commas.")
    pairs = frozenset(pair for chain in chains for pair in combinations(chain, 2))
    for one, other in combinations(TYPES, 2):
        if ((one, other) in pairs) == ((other, one) in pairs):
            raise BadInput(f"Say either that {one} beats {other}, or that {other} beats {one}.")
    return pairs


def _write_hierarchy(hierarchy: Hierarchy) -> list[str] | dict[str, list[str]]:
    return scale(hierarchy) or {type_: beaten_by(hierarchy, type_) for type_ in TYPES}


def _show_hierarchy(value: object) -> str:
    hierarchy = _read_hierarchy(value)
    if order := scale(hierarchy):
        return " > ".join(order)
    return ", ".join(f"{w} > {loser}" for w in TYPES for loser in beaten_by(hierarchy, w))


OPTIONS = (
    Option(
        "hierarchy",
        "hierarchy",
        "Which type beats which",
        lambda text: _write_hierarchy(_read_hierarchy(text)),
        _show_hierarchy,
        hint="A scale such as magic > fire > water > plant, or all six pairs, with commas.",
    ),
    Option("burn", "burn", "Fire burns", choices=_CHOICES["burn"]),
    Option("restore", "restore", "Water restores", choices=_CHOICES["restore"]),
    Option("most_tie", "most-tie", "A tied crown goes to", choices=_CHOICES["most_tie"]),
)
