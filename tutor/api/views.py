"""What one player may see, as plain values that hold nothing hidden."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from tutor.kit import AnyKit
from tutor.language.choice import ENGLISH, speaking

Imagine = Callable[[object], Any]
"""From a seed to a `Match` that fits a view."""


class View(SimpleNamespace):
    """It also has the game's own pieces, which docs/api.md lists."""

    __slots__ = ("_imagine",)

    player: str
    hand: list[object]
    moves: list[str]
    scores: dict[str, int]

    def __init__(self, imagine: Imagine, /, **values: object) -> None:
        super().__init__(**values)
        self._imagine = imagine

    def imagine(self, seed: int = 0) -> Any:
        """A `Match` that fits this view, with all that is hidden dealt afresh."""
        return self._imagine(seed)

    def __reduce__(self) -> tuple[Any, ...]:
        return View, (self._imagine,), vars(self)

    def __repr__(self) -> str:
        return (
            "View(\n"
            + "".join(f"  {name}={value!r},\n" for name, value in vars(self).items())
            + ")"
        )


def keys_for(kit: AnyKit, state: object) -> list[str]:
    """Each player's given name, or else the English one. Keys are the same in every language."""
    with speaking(ENGLISH):
        return list(map(str, kit.narrator.names(state)))


def plain_view(kit: AnyKit, view: object, seat: int, imagine: Imagine) -> View:
    names = keys_for(kit, view)
    return View(
        imagine,
        player=names[seat],
        scores=dict(zip(names, kit.game.scores(view), strict=True)),
        moves=[kit.records.write_move(move) for move in kit.game.moves(view, seat)],
        **kit.in_sight(view, seat, names),
    )
