"""The plain values that the API returns. Each shows itself at a prompt."""

from typing import NamedTuple


class Told(NamedTuple):
    """One event, explained."""

    kind: str
    rule: str
    text: str


class Hint(NamedTuple):
    """A whole turn, and what the coach makes of it."""

    moves: tuple[str, ...]
    win: float
    exact: bool
    why: str

    def __repr__(self) -> str:
        chance = f"{self.win:4.0%} {'exact' if self.exact else 'estimated'}"
        return f"{chance}  {', '.join(self.moves)}: {self.why}"


class Hints(tuple[Hint, ...]):
    """Best first."""

    def __repr__(self) -> str:
        return "\n".join(map(repr, self))


class Text(str):
    """Shown as it reads, without quotes or escapes."""

    def __repr__(self) -> str:
        return str(self)
