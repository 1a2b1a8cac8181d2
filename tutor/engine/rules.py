"""A game's rules in words, each with its id and its standing."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from tutor.files.text import without_accents
from tutor.language import translated

LONGEST_SEARCH = 80
_SHOWN = 6


class Standing(StrEnum):
    """Where a rule comes from."""

    PRINTED = "printed"
    DEDUCED = "deduced"
    PUBLISHER = "publisher"
    RULING = "ruling"


@dataclass(frozen=True)
class Rule:
    """It is kept in English, and its words come out in the language in use."""

    id: str
    section: str
    """In English, since addresses name it. Show it `translated`."""
    _title: str
    _text: str
    standing: Standing
    _ruling: str = ""
    _also: str = ""

    @property
    def title(self) -> str:
        return translated(self._title)

    @property
    def text(self) -> str:
        return translated(self._text)

    @property
    def ruling(self) -> str:
        """Which part of the rule is our own choice, if any is."""
        return translated(self._ruling)

    @property
    def also(self) -> str:
        """What else a player might call it, for a search."""
        return translated(self._also)

    @property
    def is_ruling(self) -> bool:
        return self.standing is Standing.RULING


def read_rules(path: Path) -> dict[str, Rule]:
    """The rules in a game's `rules.toml`, by id and in the file's order."""
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    return {
        name: Rule(
            name,
            table["section"],
            table["title"],
            table["text"],
            Standing(table["standing"]),
            table.get("ruling", ""),
            table.get("also", ""),
        )
        for name, table in tables.items()
    }


def search(rules: Iterable[Rule], asked: str) -> list[Rule]:
    """The rules that a player's words point to, the likeliest first.

    A word counts for more in a rule's title or its other names than in its text, and for more if
    few rules have it, so that "the" and "is" decide nothing.
    """
    words = _words(asked[:LONGEST_SEARCH])
    found = {rule: [_weight(rule, word) for word in words] for rule in rules}
    spread = [sum(map(bool, weights)) for weights in zip(*found.values(), strict=True)]
    scores = {
        rule: sum(weight / among for weight, among in zip(weights, spread, strict=True) if weight)
        for rule, weights in found.items()
    }
    least = max(scores.values()) / 4
    return sorted(
        (rule for rule in scores if scores[rule] > least), key=lambda rule: -scores[rule]
    )[:_SHOWN]


def _weight(rule: Rule, word: str) -> int:
    def has(text: str) -> bool:
        # "burn" finds "burned", and "ties" finds "tie".
        pairs = (sorted((word, other), key=len) for other in _words(text))
        return any(
            a == b or (len(a) > 2 and b.startswith(a) and len(b) - len(a) < 4) for a, b in pairs
        )

    return 2 * has(rule.also) + 2 * has(rule.title) + has(rule.text)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", without_accents(text.casefold()))
