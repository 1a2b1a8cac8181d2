"""The rules that can be changed."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from tutor.engine.names import read_names
from tutor.engine.options import about_option
from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.pyramid.rules.cards import TYPES
from tutor.language import _, listed

Hierarchy = frozenset[tuple[str, str]]
"""Each pair of types, with the winner first."""

_CHOICES = {
    "magic": ("none", "swap", "unsettle", "trade"),
    "burn": ("one", "all"),
    "restore": ("one", "all"),
    "most_tie": ("nobody", "last_trick"),
}


class Options(NamedTuple):
    hierarchy: Hierarchy = frozenset(combinations(TYPES, 2))
    burn: str = "one"
    restore: str = "one"
    most_tie: str = "nobody"
    names: tuple[str, ...] = ()
    real: bool = False
    """On a real table, the hands and the decks are not known: any unseen card may be played."""
    magic: str = "none"
    """Our house rule for the power of magic, if one is chosen."""


def read_options(data: Json) -> Options:
    hierarchy = Options().hierarchy
    names = Options().names
    chosen = {}
    for name, value in data.items():
        with about_option(name):
            if name == "hierarchy":
                hierarchy = read_hierarchy(value)
            elif name == "names":
                names = read_names(value, [_("Player {number}", number=n) for n in (1, 2)])
            elif name != "real":
                chosen[name] = _read_choice(name, value)
    return Options(hierarchy, names=names, real=data.get("real") is True, **chosen)


def _read_choice(name: str, value: object) -> str:
    if name not in _CHOICES:
        raise BadInput(
            _(
                "There is no such option. The options are {options}.",
                options=listed(("hierarchy", *_CHOICES)),
            )
        )
    if not isinstance(value, str) or value not in _CHOICES[name]:
        raise BadInput(_("This should be {choices}.", choices=listed(_CHOICES[name], "or")))
    return value


def write_options(options: Options) -> dict[str, object]:
    """What is no rule, such as the names, is left out unless it is set."""
    chosen = {name: value for name, value in options._asdict().items() if value}
    return {**chosen, "hierarchy": write_hierarchy(options.hierarchy)}


def scale(hierarchy: Hierarchy) -> list[str] | None:
    """The types from the strongest, unless some of them form a cycle."""
    order = sorted(TYPES, key=lambda type_: -len(beaten_by(hierarchy, type_)))
    return order if frozenset(combinations(order, 2)) == hierarchy else None


def beaten_by(hierarchy: Hierarchy, winner: str) -> list[str]:
    return [loser for loser in TYPES if (winner, loser) in hierarchy]


def read_hierarchy(value: object) -> Hierarchy:
    """From a scale, several short ones, a table of what each type beats, or typed text."""
    chains: Sequence[Sequence[object]]
    if isinstance(value, str):
        parts = re.split(r"[,;\n]", value.lower()) if ">" in value else [value.lower()]
        chains = [re.findall(r"[^\s>,;]+", part) for part in parts]
    elif isinstance(value, Mapping) and all(isinstance(v, list) for v in value.values()):
        chains = [[winner, loser] for winner, losers in value.items() for loser in losers]
    elif isinstance(value, list):
        chains = value if all(isinstance(item, list) for item in value) else [value]
    else:
        raise BadInput(_("This should list the four types, from the strongest."))
    for chain in chains:
        if strangers := [word for word in chain if word not in TYPES]:
            raise BadInput(
                _(
                    '"{word}" is not a type. Use {types}.',
                    word=str(strangers[0])[:40],
                    types=listed(TYPES),
                )
            )
        if len(set(chain)) < len(chain):
            raise BadInput(_("A type cannot beat itself. Write a cycle as pairs, with commas."))
    pairs = frozenset(pair for chain in chains for pair in combinations(map(str, chain), 2))
    for one, other in combinations(TYPES, 2):
        if ((one, other) in pairs) == ((other, one) in pairs):
            raise BadInput(
                _(
                    "Say either that {one} beats {other}, or that {other} beats {one}.",
                    one=one,
                    other=other,
                )
            )
    return pairs


def write_hierarchy(hierarchy: Hierarchy) -> list[str] | dict[str, list[str]]:
    return scale(hierarchy) or {type_: beaten_by(hierarchy, type_) for type_ in TYPES}
