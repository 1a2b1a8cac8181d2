"""The plain values that the API returns. Each shows itself at a prompt."""

from typing import NamedTuple

from tutor.language import _, percent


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
        values = {
            "chance": percent(self.win).rjust(4),
            "moves": ", ".join(self.moves),
            "why": self.why,
        }
        if self.exact:
            return _("{chance} exact  {moves}: {why}", **values)
        return _("{chance} estimated  {moves}: {why}", **values)


class Hints(tuple[Hint, ...]):
    """Best first."""

    def __repr__(self) -> str:
        return "\n".join(map(repr, self))


class Text(str):
    """Shown as it reads, without quotes or escapes."""

    def __repr__(self) -> str:
        return str(self)
