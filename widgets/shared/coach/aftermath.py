"""The ways to look back at a game: its review, a what-if, and the best pyramid."""

from collections.abc import Callable, Hashable
from functools import cached_property

from tutor.coach.review import Open
from tutor.kit import AnyKit, AnyTimeline
from tutor.lab.editing import Rebuilt
from widgets.shared.coach.aside import Asides, BestBuilds, best_builds
from widgets.shared.coach.game_review import GameReview
from widgets.shared.coach.what_if import OnKeep, WhatIf
from widgets.ui.part import Part


class Aftermath(Part):
    """Shows a button for each. `person` is whoever played against computers, and is "you"."""

    caveat = ""
    """What the review cannot know."""

    def __init__(
        self,
        kit: AnyKit,
        timeline: AnyTimeline,
        asides: Asides,
        on_retry: Callable[[AnyTimeline], object],
        on_keep: OnKeep,
        person: int | None = None,
        was_open: Open[Hashable] = lambda played, other: True,
    ) -> None:
        self.kit, self.timeline = kit, kit.records.playable(timeline, 0)
        self.asides, self.person = asides, person
        self.on_retry, self.on_keep = on_retry, on_keep
        self.was_open = was_open
        self._review: GameReview | None = None

    @cached_property
    def builds(self) -> dict[str, Rebuilt]:
        end = self.timeline.state
        everyone = range(len(self.kit.game.scores(end)))
        players = everyone if self.person is None else [self.person]
        return best_builds(self.kit, end, players) if self.kit.game.result(end) else {}

    def review(self) -> None:
        if self._review is None:
            self._review = GameReview(
                self.kit, self.timeline, self.asides, self.on_retry, self.what_if, self.was_open
            )
            self._review.caveat = self.caveat
            self._review.turn_to(self.person or 0)
        self.asides.open(self._review)

    def what_if(self, ply: int | None = None) -> None:
        """Opens at the choice that led to this move or, with none, at the person's last."""
        self.asides.open(
            WhatIf(self.kit, self.timeline, ply, self.asides, self.on_keep, self.person)
        )

    def show_builds(self) -> None:
        self.asides.open(BestBuilds(self.kit, self.builds))
