"""One seat at a paired game. It has no undo, coach, lab or download until the game is over."""

from collections.abc import Callable, Sequence
from functools import cached_property

from tutor.classroom import pairing
from tutor.classroom.pairing import ReplayedMatch
from tutor.kit import AnyTimeline
from tutor.store.classroom import members, paired_games, tournaments
from tutor.store.classroom.paired_games import PairedMatch
from widgets.board.stepper import Stepper
from widgets.shared.coach.aftermath import Aftermath
from widgets.shared.coach.aside import Asides
from widgets.shared.lab_link import open_lab
from widgets.shared.person import Me
from widgets.ui.part import Part


class PairedGame(Part):
    def __init__(
        self, me: Me, class_id: str, match: PairedMatch, reload: Callable[[], None]
    ) -> None:
        self.me, self.reload = me, reload
        self.table = table = ReplayedMatch(match)
        self.seat = match.seats[me.person.id]
        self.names = table.names(members.of_class(me.store, class_id))
        self.roles = table.kit.narrator.names(table.timeline.state)
        self.asides = Asides()
        self._take_result()
        self.stepper = Stepper(table.kit, table.timeline, self.seat, self._move, self._offer)
        self.stepper.panel = PairedTurn(self)
        self.stepper.go(self.stepper.last)

    @property
    def movers(self) -> list[int]:
        table = self.table
        return sorted(table.kit.game.movers(table.timeline.state)) if table.match.on else []

    @property
    def behind(self) -> int:
        """How many events the pupil has yet to step through."""
        return self.stepper.last - self.stepper.index

    @cached_property
    def _aftermath(self) -> Aftermath:
        """The ways to look back at the game, once it has been played to its end."""
        return Aftermath(
            self.table.kit,
            self.table.timeline,
            self.asides,
            self._open_lab,
            lambda other: self._open_lab(other.timeline),
            self.seat,
        )

    def update(self, match: PairedMatch) -> None:
        stepper = self.stepper
        was_up_to_date = not self.behind
        had_turn = stepper.player is not None
        picked = stepper.mover.picked
        new = self.table.update(match)
        self._take_result()
        if new and was_up_to_date:
            stepper.extend(self.table.timeline, new)
        stepper.timeline = self.table.timeline
        self._offer()
        if had_turn and stepper.player is not None:
            # Where both move at once, the other's move must not undo a half-made choice.
            stepper.mover.picked = picked
        stepper.seat(self.seat, stepper.player)

    def back(self) -> None:
        paired_games.leave(self.me.store, self.table.match.id, self.me.person.id)
        self.reload()

    def review(self) -> None:
        self._aftermath.review()

    def what_if(self) -> None:
        self._aftermath.what_if()

    def lab(self) -> None:
        self._open_lab(self.table.timeline)

    def _open_lab(self, timeline: AnyTimeline) -> None:
        open_lab(self, self.table.kit, timeline)

    def _take_result(self) -> None:
        """Notes the seats that won. In a tournament, the teacher's word stands over the board."""
        table = self.table
        seated = None if table.match.on else tournaments.table_of(self.me.store, table.match.id)
        result = table.kit.game.result(table.timeline.state)
        self.winners: Sequence[int] | None = None
        if seated and seated.winners is not None:
            self.winners = seated.winners
        elif result:
            self.winners = range(len(self.names)) if result.winner is None else [result.winner]

    def _move(self, player: int, move: object) -> None:
        pairing.play(self.me.store, self.table, self.me.person.id, move)
        self.reload()

    def _offer(self) -> None:
        self.stepper.player = self.seat if self.seat in self.movers and not self.behind else None


class PairedTurn(Part):
    """Whose turn it is, and who sits where."""

    def __init__(self, game: PairedGame) -> None:
        self.game = game
