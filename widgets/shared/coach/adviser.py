"""The coach's ranked moves for the position on the board."""

import time
from collections.abc import Callable, Hashable

from tutor.coach.advice import AnyCoach, Choice
from tutor.coach.budget import Budget
from tutor.language import _, percent
from widgets.shared.coach.job import Job
from widgets.shared.coach.thinker import Thinker

OnTurn = Callable[[int, tuple[Hashable, ...]], object]
"""Is given a player and the moves of a whole turn, to play one by one."""

_AT_FIRST = 3
_LONGER = 5.0


class Adviser(Thinker[list[Choice[Hashable]]]):
    """Waits to be asked. With `follow` it then advises on each new position, until it is closed."""

    is_pinned = False
    """Whether it has a tab of its own, and so needs no button to close it."""
    on_show: Callable[[object, int, Choice[Hashable]], object] | None = None
    """Plays the line that the coach expects, given the view, the player and the turn."""

    def __init__(self, coach: AnyCoach, on_turn: OnTurn, follow: bool = False) -> None:
        self.coach = coach
        self.on_turn = on_turn
        self.follow = follow
        self.view: object = None
        self.player: int | None = None
        self.asked = self.all_shown = False
        self.choices: list[Choice[Hashable]] = []

    def offer(self, view: object, player: int | None) -> None:
        """The position, as the coach may see it. With no player, there is nothing to ask."""
        if (player, view) != (self.player, self.view):
            self.view = view
            self.player = player
            self.choices = []
            self.problem = ""
            self.asked = self.asked and self.follow
            self.cancel()

    def prepare(self) -> None:
        if self.asked and not (self.job or self.choices or self.problem):
            self.ask()

    def ask(self, seconds: float = 1.0) -> None:
        coach = self.coach
        view = self.view
        player = self.player
        self.asked = True
        if player is None:
            return
        due = time.monotonic() + seconds

        def advise(job: Job[list[Choice[Hashable]]]) -> list[Choice[Hashable]]:
            # A wait for a processor comes out of the time, so a queue of pupils moves quickly.
            left = max(due - time.monotonic(), 0)
            return coach.advise(view, player, Budget(left, stop=job.stopped))

        self.think(advise)

    def ask_longer(self) -> None:
        self.ask(_LONGER)

    def thought(self, result: list[Choice[Hashable]]) -> None:
        self.choices = result
        best = result[0]
        self.announce(
            _(
                "The coach suggests: {move}. {chance} to win. {reason}",
                move=best.label,
                chance=percent(best.win),
                reason=best.why,
            )
        )

    def choose(self, moves: tuple[Hashable, ...]) -> None:
        assert self.player is not None
        self.on_turn(self.player, moves)

    def show_me(self, index: int) -> None:
        assert self.on_show
        assert self.player is not None
        self.on_show(self.view, self.player, self.choices[index])

    def close(self) -> None:
        self.asked, self.choices = False, []
        self.cancel()

    def toggle_all(self) -> None:
        self.all_shown = not self.all_shown

    @property
    def shown(self) -> list[Choice[Hashable]]:
        return self.choices if self.all_shown else self.choices[:_AT_FIRST]

    @property
    def has_more(self) -> bool:
        return len(self.choices) > _AT_FIRST
