"""What is printed on a card: conditions, enhancers and environments.

A clause is built from a few parts: which creatures it looks for, where it looks, and what it does
with their count. Each use is an exhaustive `match`, so add a type to its union below, and mypy
lists every function that must learn of it.
"""

from dataclasses import dataclass
from enum import Enum
from typing import assert_never


class Where(Enum):
    """Where a clause looks, from the card that bears it."""

    PYRAMID = "pyramid"
    """In the whole pyramid, the card itself included."""
    OTHERS = "other"
    ADJACENT = "adjacent"


@dataclass(frozen=True, slots=True)
class Among:
    """The creatures that have a type, a time or a trait, in some part of the pyramid."""

    mark: str
    where: Where = Where.PYRAMID


@dataclass(frozen=True, slots=True)
class AtLeast:
    count: int
    among: Among


@dataclass(frozen=True, slots=True)
class NoneOf:
    among: Among


Condition = AtLeast | NoneOf


@dataclass(frozen=True, slots=True)
class Flat:
    points: int


@dataclass(frozen=True, slots=True)
class IfAtLeast:
    points: int
    count: int
    among: Among


@dataclass(frozen=True, slots=True)
class OnTop:
    points: int


@dataclass(frozen=True, slots=True)
class Each:
    points: int
    among: Among


@dataclass(frozen=True, slots=True)
class AdjacentStrength:
    """Adds the base strength of each creature that touches the card."""


@dataclass(frozen=True, slots=True)
class With:
    """Adds its points once, if all these creatures are in the pyramid."""

    points: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Copies:
    """Adds nothing itself. After round 6, the card copies another."""


Enhancer = Flat | IfAtLeast | OnTop | Each | AdjacentStrength | With | Copies


@dataclass(frozen=True, slots=True)
class _Prize:
    name: str
    points: int

    @property
    def crowned(self) -> bool:
        """Whether it waits for the end of the game."""
        return False


@dataclass(frozen=True, slots=True)
class FirstTo(_Prize):
    count: int
    mark: str


@dataclass(frozen=True, slots=True)
class FirstToAllTypes(_Prize):
    pass


@dataclass(frozen=True, slots=True)
class Most(_Prize):
    mark: str

    @property
    def crowned(self) -> bool:
        return True


Environment = FirstTo | FirstToAllTypes | Most
Clause = Condition | Enhancer | Environment


def rule_of(clause: Clause) -> str:
    """The heading in `words/rules.toml` that explains a clause.

    A variant goes under the rule that it varies.
    """
    match clause:
        case AtLeast():
            return "condition-at-least"
        case NoneOf():
            return "condition-none-adjacent" if looks_near(clause) else "condition-none"
        case Flat():
            return "enhancer-flat"
        case IfAtLeast():
            return "enhancer-at-least"
        case OnTop():
            return "enhancer-on-top"
        case Each():
            return "enhancer-each-adjacent" if looks_near(clause) else "enhancer-each"
        case AdjacentStrength():
            return "enhancer-adjacent-strength"
        case With():
            return "enhancer-with"
        case Copies():
            return "enhancer-copy"
        case FirstTo():
            return "environment-at-least"
        case FirstToAllTypes():
            return "environment-one-of-each-type"
        case Most():
            return "environment-most"
        case _:
            assert_never(clause)


def where_of(clause: Condition | Enhancer) -> Where | None:
    """Where a clause looks for creatures, or None if it looks for none."""
    match clause:
        case AtLeast() | NoneOf() | IfAtLeast() | Each():
            return clause.among.where
        case AdjacentStrength():
            return Where.ADJACENT
        case With():
            return Where.PYRAMID
        case Flat() | OnTop() | Copies():
            return None
        case _:
            assert_never(clause)


def looks_near(clause: Condition | Enhancer) -> bool:
    """Whether a clause looks only at the creatures that touch its card."""
    return where_of(clause) is Where.ADJACENT


def mark_of(clause: Clause) -> str:
    """The type, time or trait that a clause asks for, or "" if it asks for none."""
    match clause:
        case AtLeast() | NoneOf() | IfAtLeast() | Each():
            return clause.among.mark
        case FirstTo() | Most():
            return clause.mark
        case Flat() | OnTop() | AdjacentStrength() | With() | Copies() | FirstToAllTypes():
            return ""
        case _:
            assert_never(clause)
