"""A game's rules in words, each with its id and its standing."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from tutor.language import translated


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
    def is_ruling(self) -> bool:
        return self.standing is Standing.RULING


def read_rules(path: Path) -> dict[str, Rule]:
    """The rules in a game's `rules.toml`, by id and in the file's order."""
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    return {
        name: Rule(
            name,
            it["section"],
            it["title"],
            it["text"],
            Standing(it["standing"]),
            it.get("ruling", ""),
        )
        for name, it in tables.items()
    }
