"""A game's winning chances as a chart, and its turning points."""

from collections.abc import Callable, Hashable
from itertools import accumulate
from typing import NamedTuple

from tutor.coach.advice import AnyCoach
from tutor.coach.review import Open, Review, review
from tutor.kit import AnyTimeline
from tutor.language import _, listed, percent
from widgets.shared.coach.thinker import Thinker


class Band(NamedTuple):
    """One player's share of the chart, on a square of 100 by 100."""

    name: str
    points: str
    middle: float
    """Halfway up its left end, where the name goes."""


class GameReview(Thinker[Review[Hashable]]):
    """Starts when it is first shown. `on_retry` is given the game just before a turning point."""

    def __init__(
        self,
        coach: AnyCoach,
        timeline: AnyTimeline,
        on_retry: Callable[[AnyTimeline], object],
        was_open: Open[Hashable] = lambda played, other: True,
    ) -> None:
        self.coach, self.timeline, self.on_retry = coach, timeline, on_retry
        self.was_open = was_open
        self.found: Review[Hashable] | None = None

    def prepare(self) -> None:
        if not (self.found or self.job or self.problem):
            self.think(
                lambda job: review(
                    self.coach, self.timeline, job.report, job.stopped, was_open=self.was_open
                )
            )

    def thought(self, result: Review[Hashable]) -> None:
        self.found = result
        self.announce(_("The review is ready."))

    def retry(self, ply: int) -> None:
        self.on_retry(self.timeline.cut(ply))

    def chances_of(self, player: int) -> str:
        assert self.found
        return listed(percent(chances[player]) for chances in self.found.chances)

    def across(self, moment: int) -> float:
        assert self.found
        return round(100 * moment / max(len(self.found.chances) - 1, 1), 1)

    @property
    def bands(self) -> list[Band]:
        assert self.found
        edges = [
            [100 * edge / sum(chances) for edge in accumulate(chances, initial=0)]
            for chances in self.found.chances
        ]
        bands = []
        for player, name in enumerate(self.found.names):
            top, bottom = (
                [f"{self.across(moment)},{at[side]:.1f}" for moment, at in enumerate(edges)]
                for side in (player, player + 1)
            )
            middle = (edges[0][player] + edges[0][player + 1]) / 2
            bands.append(Band(name, " ".join(top + bottom[::-1]), round(middle, 1)))
        return bands
