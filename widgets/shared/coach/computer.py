"""A computer player, which thinks while the board stays alive."""

from collections.abc import Hashable

from tutor.coach.advice import AnyCoach
from tutor.coach.budget import Budget
from tutor.coach.players import Level, choose
from widgets.shared.coach.adviser import OnTurn
from widgets.shared.coach.thinker import Thinker


class Computer(Thinker[tuple[Hashable, ...]]):
    """It moves only while it is on the page, and shows nothing when it is not its turn."""

    def __init__(self, coach: AnyCoach, on_turn: OnTurn) -> None:
        self.coach, self.on_turn = coach, on_turn
        self.name, self.level = "", Level.HARD
        self._asked: tuple[object, int, Level, int] | None = None

    def offer(
        self, view: object, player: int | None, level: Level = Level.HARD, seed: int = 0
    ) -> None:
        """Take this player's turn, given their own view. With None, stop thinking."""
        asked = None if player is None else (view, player, level, seed)
        if asked != self._asked:
            self._asked = asked
            self.cancel()

    def prepare(self) -> None:
        if self._asked and not self.job:
            coach, (view, player, level, seed) = self.coach, self._asked
            self.name, self.level = coach.names(view)[player], level
            self.think(
                lambda job: choose(coach, view, player, level, Budget(seed=seed, stop=job.stopped))
            )

    def thought(self, result: tuple[Hashable, ...]) -> None:
        assert self._asked
        player, self._asked = self._asked[1], None
        self.on_turn(player, result)
