"""The rules that can be changed, as a form offers them."""

import re

from tutor.engine.options import Option
from tutor.games.pyramid.rules.cards import TYPES
from tutor.games.pyramid.rules.options import beaten_by, read_hierarchy, scale, write_hierarchy
from tutor.games.pyramid.words.wording import mark_name
from tutor.language import phrase

_PLANTS = {"one": phrase("One plant"), "all": phrase("All the plants")}


def _parse_hierarchy(text: str) -> object:
    """The types may be named in the language in use, or as in a record."""
    for type_ in TYPES:
        text = re.sub(rf"(?i)(?<!\w){re.escape(mark_name(type_))}(?!\w)", type_, text)
    return write_hierarchy(read_hierarchy(text))


def _show_hierarchy(value: object) -> str:
    hierarchy = read_hierarchy(value)
    order = scale(hierarchy)
    chains = (
        [order]
        if order
        else [[winner, loser] for winner in TYPES for loser in beaten_by(hierarchy, winner)]
    )
    return ", ".join(" > ".join(map(mark_name, chain)) for chain in chains)


OPTIONS = (
    Option(
        "hierarchy",
        "hierarchy",
        phrase("Which type beats which"),
        _parse_hierarchy,
        _show_hierarchy,
        hint=phrase("A scale such as magic > fire > water > plant, or all six pairs, with commas."),
        worth_trying=[list(TYPES), ["magic", "fire", "water", "plant"], list(reversed(TYPES))],
    ),
    Option(
        "magic",
        "magic-power",
        phrase("The power of magic"),
        choices={
            "none": phrase("No power"),
            "swap": phrase("Swap two of your creatures"),
            "unsettle": phrase("Swap two of your rival’s"),
            "trade": phrase("Trade a card with a deck"),
        },
        hint=phrase("These house rules are our own."),
    ),
    Option("burn", "burn", phrase("Fire burns"), choices=_PLANTS),
    Option("restore", "restore", phrase("Water restores"), choices=_PLANTS),
    Option(
        "most_tie",
        "most-tie",
        phrase("A tied crown goes to"),
        choices={"nobody": phrase("Nobody"), "last_trick": phrase("The last trick's winner")},
    ),
)
