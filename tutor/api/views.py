"""What one player may see, as plain values that hold nothing hidden."""

from types import SimpleNamespace

from tutor.kit import AnyKit


class View(SimpleNamespace):
    """It also has the game's own pieces, which docs/api.md lists."""

    player: str
    hand: list[object]
    moves: list[str]
    scores: dict[str, int]

    def __repr__(self) -> str:
        return (
            "View(\n"
            + "".join(f"  {name}={value!r},\n" for name, value in vars(self).items())
            + ")"
        )


def view_of(kit: AnyKit, state: object, seat: int) -> View:
    view = kit.game.view(state, seat)
    names = kit.narrator.names(view)
    return View(
        player=names[seat],
        scores=dict(zip(names, kit.game.scores(view), strict=True)),
        moves=[kit.records.write_move(move) for move in kit.game.moves(view, seat)],
        **kit.in_sight(view, seat),
    )
