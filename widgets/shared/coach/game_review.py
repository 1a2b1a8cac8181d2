"""One player's review beside the board: a chart, why the game ended so, and its moments."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from tutor import games
from tutor.coach.review import Cause, Open, Point, Review, TurningPoint, review
from tutor.engine.events import Event
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _, listed, percent
from tutor.pictures.scene import Mark, Scene, Tone
from widgets.board.board import Board
from widgets.shared.coach.aside import Asides, ExpectedLine
from widgets.shared.coach.thinker import Thinker

_MOST_MOMENTS = 5


class Moment(NamedTuple):
    point: int
    """Its index among the review's points."""
    mistake: TurningPoint[Hashable] | None
    """None if it was a rival's move or a draw."""


class GameReview(Thinker[Review[Hashable]]):
    """Starts when it is first shown. `on_retry` is given the game just before a mistake."""

    caveat = ""

    def __init__(
        self,
        kit: AnyKit,
        timeline: AnyTimeline,
        asides: Asides,
        on_retry: Callable[[AnyTimeline], object],
        on_what_if: Callable[[int], object],
        was_open: Open[Hashable] = lambda played, other: True,
    ) -> None:
        self.kit, self.timeline = kit, timeline
        self.coach = games.coach(kit)
        self.asides, self.was_open = asides, was_open
        self.on_retry, self.on_what_if = on_retry, on_what_if
        self.names = self.coach.names(timeline.state)
        self.board = Board(kit)
        self._done: dict[int, Review[Hashable]] = {}
        self.turn_to(0)

    def turn_to(self, player: int) -> None:
        self.cancel()
        self.player = player
        self.found: Review[Hashable] | None = None
        self.moments: list[Moment] = []
        self.board.show(self.kit.game.view(self.timeline.state, player))
        if player in self._done:
            self.thought(self._done[player])

    def choose_player(self, value: str) -> None:
        if value.isdecimal() and int(value) < len(self.names):
            self.turn_to(int(value))

    def prepare(self) -> None:
        if not (self.found or self.job or self.problem):
            player = self.player
            self.think(
                lambda job: review(
                    self.coach,
                    self.timeline,
                    player,
                    job.report,
                    job.stopped,
                    was_open=self.was_open,
                )
            )

    def thought(self, result: Review[Hashable]) -> None:
        self.found = result
        if result.whole:
            self._done[result.player] = result
        mistakes = {mistake.point: mistake for mistake in result.turning_points}
        points = dict.fromkeys([result.deciding.point, *mistakes] if result.deciding else mistakes)
        self.moments = [Moment(point, mistakes.get(point)) for point in points][:_MOST_MOMENTS]
        if self.moments:
            self.pick(0)
        self.announce(_("The review is ready."))

    @property
    def moment(self) -> Moment:
        return self.moments[self.picked]

    def pick(self, index: int) -> None:
        """Shows a mistake as its player saw it, and any other moment just as it happened."""
        assert self.found
        self.picked = index
        if self.moment.mistake:
            self._show_mistake(self.moment.mistake)
        else:
            point = self.found.points[self.moment.point]
            self.board.show(self._view(point.moves), Scene(event=self._telling_event(point)))

    def _show_mistake(self, mistake: TurningPoint[Hashable]) -> None:
        """Tags the regions that are clicked for the move played, and for the better one."""
        view, clicks = self._view(mistake.ply), self.kit.gestures.clicks
        played = clicks(view, self.player, mistake.played.moves[0])
        better = clicks(view, self.player, mistake.better.moves[0])
        only_played = [region for region in played if region not in better]
        only_better = [region for region in better if region not in played]
        marks = [Mark(region, _("played"), Tone.WRONG) for region in only_played[:1]]
        marks += [Mark(region, _("better"), Tone.RIGHT) for region in only_better]
        # A board draws a piece's places only once it is picked, so a piece that both moves use is.
        is_same_piece = len(better) > 1 and better[0] in played
        picked = (better[0],) if is_same_piece else ()
        self.board.show(view, Scene(marks=tuple(marks), picked=picked))

    def show_me(self) -> None:
        mistake = self.moment.mistake
        assert mistake
        view = self._view(mistake.ply)
        self.asides.open(
            ExpectedLine(self.kit, self.coach, view, self.player, mistake.better, self.player)
        )

    def what_if(self) -> None:
        """Asks it of the mistake, or else of the player's last choice before this moment."""
        assert self.found
        if self.moment.mistake:
            self.on_what_if(self.moment.mistake.ply)
            return
        earlier = self.found.points[: self.moment.point]
        choices = [point.since for point in earlier if point.cause is Cause.CHOICE]
        self.on_what_if(max(choices, default=0))

    def retry(self, ply: int) -> None:
        self.on_retry(self.timeline.cut(ply))

    @property
    def in_words(self) -> str:
        assert self.found
        return listed(percent(point.win) for point in self.found.points)

    def place(self, index: int) -> tuple[float, float]:
        """Where a point lies on a chart of 100 by 100."""
        assert self.found
        point = self.found.points[index]
        across = point.moves / max(len(self.timeline.plies), 1)
        down = 1 - point.win
        return round(100 * across, 1), round(100 * down, 1)

    def _view(self, moves: int) -> object:
        return self.kit.game.view(self.timeline.cut(moves).state, self.player)

    def _telling_event(self, point: Point) -> Event | None:
        """The last event on the way to a point, if it is the cause's own."""
        line = self.timeline.cut(point.moves)
        event = line.seen(-1, self.player).event
        return event if event.turn == line.turn_of(point.since) else None
