"""Turns one player's clicks into a move, or into the reason why it is not one."""

from collections.abc import Callable

from tutor.engine.events import Refused
from tutor.kit import AnyKit
from tutor.pictures.scene import Scene
from widgets.board.why import Why
from widgets.ui.part import Part


class Mover(Part):
    """Shows what to do next, a button for each move that needs no click, and any refusal."""

    def __init__(self, kit: AnyKit, on_move: Callable[[int, object], object]) -> None:
        self.kit, self.on_move = kit, on_move
        self.view: object = None
        self.player: int | None = None
        self.picked: tuple[str, ...] = ()
        self.refusal = ""
        self.why = Why()
        self._moves: list[tuple[tuple[str, ...], object]] = []

    def offer(self, view: object, player: int | None) -> None:
        """Take this player's move in their view, or with None, nobody's."""
        if player == self.player and view == self.view:
            return
        self.view = view
        self.player = player
        self.picked = ()
        self.refusal = ""
        self._moves = []
        if player is not None:
            moves = self.kit.game.moves(view, player)
            self._moves = [(self.kit.gestures.clicks(view, player, move), move) for move in moves]
            # Two things that change places may be clicked in either order.
            self._moves += [
                (clicks[::-1], move)
                for clicks, move in self._moves
                if len(clicks) == 2
                and self.kit.gestures.attempt(view, player, clicks[::-1]) == move
            ]

    def scene(self, scene: Scene) -> Scene:
        """The scene with the clicks so far, and those that may come next."""
        if self.player is None:
            return scene
        return scene._replace(targets=self._after(self.picked), picked=self.picked)

    def click(self, region: str) -> None:
        if self.player is None:
            return
        self.refusal = ""
        if region in self._after(self.picked):
            self.picked += (region,)
        elif region in self.picked:
            self.picked = self.picked[: self.picked.index(region)]
            return
        elif region in self._after(()):
            self.picked = (region,)
        else:
            self._refuse(self.player, (*self.picked, region))
            return
        for number, (clicks, _) in enumerate(self._moves):
            if clicks == self.picked:
                self.choose(number)
                return
        self.announce(self.prompt)

    def choose(self, number: int) -> None:
        assert self.player is not None
        self.picked = ()
        self.on_move(self.player, self._moves[number][1])

    @property
    def prompt(self) -> str:
        if self.player is None:
            return ""
        return self.kit.gestures.prompt(self.view, self.player, self.picked)

    @property
    def buttons(self) -> list[tuple[int, str]]:
        return [
            (number, self.kit.narrator.label(self.view, self.player, move))
            for number, (clicks, move) in enumerate(self._moves)
            if not clicks and self.player is not None
        ]

    def _after(self, picked: tuple[str, ...]) -> frozenset[str]:
        done = len(picked)
        return frozenset(
            c[done] for c, _move in self._moves if len(c) > done and c[:done] == picked
        )

    def _refuse(self, player: int, clicks: tuple[str, ...]) -> None:
        move = self.kit.gestures.attempt(self.view, player, clicks)
        if move is None or any(move == legal for _, legal in self._moves):
            return
        try:
            self.kit.game.play(self.view, player, move)
        except Refused as refused:
            self.refusal = self.kit.narrator.refusal(refused, self.view)
            self.why.rules = [self.kit.rules[refused.rule]]
            self.announce(self.refusal)
