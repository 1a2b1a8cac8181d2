"""A game's rules in words, each with its id and its standing."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class Standing(StrEnum):
    """Where a rule comes from."""

    PRINTED = "printed"
    DEDUCED = "deduced"
    PUBLISHER = "publisher"
    RULING = "ruling"


@dataclass(frozen=True)
class Rule:
    id: str
    section: str
    title: str
    text: str
    standing: Standing
    ruling: str = ""
    """Which part of the rule is our own choice, if any is."""

    @property
    def is_ruling(self) -> bool:
        return self.standing is Standing.RULING


def read_rules(path: Path) -> dict[str, Rule]:
    """The rules in a game's `rules.toml`, by id and in the file's order."""
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    return {
        name: Rule(id=name, **{**table, "standing": Standing(table["standing"])})
        for name, table in tables.items()
    }
