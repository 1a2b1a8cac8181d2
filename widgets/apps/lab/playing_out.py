"""The coach finishes some lines of a study, while the page waits."""

from collections.abc import Callable, Sequence

from tutor.coach.advice import AnyCoach
from tutor.coach.continuing import play_on
from tutor.kit import AnyTimeline
from tutor.lab.what_if import AnyContinued
from widgets.shared.coach.thinker import Thinker


class PlayingOut(Thinker[list[AnyContinued]]):
    def __init__(
        self,
        coach: AnyCoach,
        lines: Sequence[AnyTimeline],
        on_done: Callable[[list[AnyContinued]], object],
        old: AnyTimeline | None = None,
        first: int = 0,
    ) -> None:
        """With an `old` game, its moves from index `first` are kept, as far as it goes."""
        to_the_end = old is None or not old.game.movers(old.state)
        self.on_done = on_done
        self.think(
            lambda job: [
                play_on(coach, line, old, first, to_the_end, job.stopped) for line in lines
            ]
        )

    def thought(self, result: list[AnyContinued]) -> None:
        self.on_done(result)
