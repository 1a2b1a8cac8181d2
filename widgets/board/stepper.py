"""Steps through a timeline, one explained event at a time."""

from collections.abc import Callable
from contextlib import suppress

from tutor.engine.events import Event, Frame, Onlooker, Viewer
from tutor.kit import AnyKit, AnyTimeline
from tutor.pictures.motion import duration
from tutor.pictures.scene import Mark, Scene
from widgets.board.board import Board, Shown
from widgets.board.log import Log
from widgets.board.mover import Mover
from widgets.board.scores import Scores
from widgets.board.why import Why
from widgets.ui.part import Part

READING = 24
"""Milliseconds for each letter of a sentence, when a game plays itself."""
_LONGEST_RECAP = 6
"""A move with more events than this is never told all at once."""


class Stepper(Part):
    """The board, with the sentence, the score and the log beside it and the controls below.

    A page with another layout can place `board`, `caption`, `scores`, `log`, `mover` and
    `controls` itself.
    """

    def __init__(
        self,
        kit: AnyKit,
        timeline: AnyTimeline,
        viewer: Viewer = Onlooker.OPEN_HANDS,
        on_move: Callable[[int, object], object] | None = None,
        on_step: Callable[[], object] | None = None,
    ) -> None:
        self.kit = kit
        self.timeline = timeline
        self.on_step = on_step
        self.viewer = self.log_viewer = viewer
        self.index = self.since = 0
        """The caption tells the events from `since` to `index`."""
        self.player: int | None = None
        self.marks: tuple[Mark, ...] = ()
        self.playing = self.drawer_open = False
        self.on_click: Callable[[str], object] | None = None
        self.panel: Part | None = None
        """Shown under the score."""
        self.mover = Mover(kit, on_move or (lambda player, move: None))
        self.board = Board(kit, self._click)
        self.caption = Caption(self)
        self.scores = Scores(self.board)
        self.controls = Controls(self)
        self.log = Log(self)
        self._show()

    @property
    def last(self) -> int:
        return len(self.timeline.frames) - 1

    @property
    def view(self) -> object:
        return self.board.view

    @property
    def is_settled(self) -> bool:
        """Whether all the current move's events have been shown, so that the next can be made."""
        plies_at = self.timeline.plies_at
        return self.index == self.last or plies_at(self.index + 1) > plies_at(self.index)

    def load(self, timeline: AnyTimeline, index: int = 0) -> None:
        """Show another game. A negative index counts from its end."""
        self.timeline = timeline
        self.go(index if index >= 0 else len(timeline.frames) + index)

    def extend(self, timeline: AnyTimeline, plies: int = 1) -> None:
        """Show a game whose last few moves have just been made, and play out what they did."""
        self.timeline = timeline
        first = timeline.firsts[len(timeline.plies) - plies]
        self.playing = first < self.last
        self._arrive(first, first, moving=True)

    def tell(self, made: int, plies: int) -> None:
        """Tell at once what a few moves did, from the one that follows the first `made`."""
        self.playing = False
        first, last = self.timeline.firsts[made], len(self.timeline.cut(made + plies).frames) - 1
        last = last if last - first < _LONGEST_RECAP else first
        self._arrive(first, last, moving=first == last)

    def seat(self, viewer: Viewer, player: int | None = None) -> None:
        """Show what this viewer may see and, with a `player`, take that player's move."""
        self.viewer, self.player = viewer, player
        self._show()

    def go(self, index: int) -> None:
        self.playing = False
        index = max(0, min(index, self.last))
        self._arrive(index, index, moving=index == self.index + 1)

    def step(self, by: int) -> None:
        self.go(self.index + by)

    def turn(self, by: int) -> None:
        self.go((self.timeline.next_turn if by > 0 else self.timeline.previous_turn)(self.index))

    def slide(self, value: str) -> None:
        with suppress(ValueError):
            self.go(int(value))

    def toggle(self) -> None:
        playing = not self.playing
        if playing:
            self.go(0 if self.index == self.last else self.index + 1)
        self.playing = playing and self.index < self.last

    def tick(self) -> None:
        """Step on, and go on playing."""
        index = min(self.index + 1, self.last)
        self.playing = index < self.last
        self._arrive(index, index, moving=True)

    def toggle_drawer(self) -> None:
        self.drawer_open = not self.drawer_open

    def _arrive(self, since: int, index: int, moving: bool) -> None:
        self.since = since
        self.index = index
        self.marks = ()
        if self.on_step:
            self.on_step()
        self._show(moving)
        # A page with a layout of its own shows the board, but not the stepper itself.
        self.board.announce(" ".join(self.caption.sentences))

    def _click(self, region: str) -> None:
        if self.on_click:
            self.on_click(region)
        self.mover.click(region)
        self._show()

    def _upcoming(self) -> Shown:
        event, view = self.timeline.seen(self.index + 1, self.viewer)
        return view, Scene(event=event, moving=True)

    def _show(self, moving: bool = False) -> None:
        seen = [
            self.timeline.seen(index, self.viewer) for index in range(self.since, self.index + 1)
        ]
        view = seen[-1].state
        event = max((frame.event for frame in reversed(seen)), key=_weight)
        self.caption.tell(seen)
        self.mover.offer(view, self.player)
        self.board.show(view, self.mover.scene(Scene(event=event, marks=self.marks, moving=moving)))
        self.board.upcoming = self._upcoming if self.index < self.last else None


def _weight(event: Event) -> tuple[bool, int]:
    """Which of several events the board should light."""
    return bool(event.points), len(event.causes)


class _Piece(Part):
    def __init__(self, stepper: Stepper) -> None:
        self.stepper = stepper


class Caption(_Piece):
    """The current sentence."""

    def __init__(self, stepper: Stepper) -> None:
        super().__init__(stepper)
        self.sentences: list[str] = []
        self.why = Why()

    def tell(self, seen: list[Frame[object]]) -> None:
        kit = self.stepper.kit
        self.sentences = [kit.narrator.tell(event, view) for event, view in seen]
        rules = {rule.id: rule for event, _ in seen for rule in kit.rules_of(event)}
        self.why.rules = list(rules.values())

    @property
    def heading(self) -> str:
        stepper = self.stepper
        first = stepper.timeline.previous_turn(stepper.since)
        frames = stepper.timeline.frames
        first += frames[first].event.turn != frames[stepper.since].event.turn
        return stepper.kit.narrator.heading(*stepper.timeline.seen(first, stepper.viewer))


class Controls(_Piece):
    @property
    def pause(self) -> int:
        """Milliseconds to see the event happen, and for a child to read its sentence."""
        reading = 600 + READING * sum(map(len, self.stepper.caption.sentences))
        return max(reading, round(1000 * duration(self.stepper.board.picture)) + 400)
