"""The form that sets up a game: whom to play, and under which rules."""

from collections.abc import Callable
from typing import cast

from tutor.coach.players import Level
from tutor.kit import AnyKit, AnyTimeline
from widgets.apps.play.seating import given_names, seat_names
from widgets.shared.coach import rivals
from widgets.shared.game_page import fresh_seed
from widgets.shared.name_fields import NameFields
from widgets.shared.options_form import OptionsForm
from widgets.shared.saved_games import SavedGame, Seat, read_seat
from widgets.shared.visit import Visit
from widgets.ui.part import Part


class NewGame(Part):
    """One rival is a tap on the ladder. Friends, and more than one rival, go seat by seat."""

    def __init__(
        self,
        visit: Visit,
        kit: AnyKit,
        like: SavedGame,
        on_deal: Callable[[AnyTimeline, list[Seat]], object],
    ) -> None:
        self.kit, self.on_deal = kit, on_deal
        self.seats = like.seats
        self.rivals, self.beaten = rivals.RIVALS, rivals.beaten(visit, kit)
        self.by_seat = len(like.seats) != 2 or like.seats[0] is not None or like.seats[1] is None
        self.rival = like.seats[-1] or rivals.next_rival(self.beaten)
        options = kit.records.options(like.timeline.start)
        self.names = NameFields(
            kit, {**options, "names": given_names(like, options.get("names", ()))}
        )
        self.rules = OptionsForm(visit, kit, options, skip=("players",))

    def choose(self, level: Level) -> None:
        self.rival = level

    def set_by_seat(self, by_seat: bool) -> None:
        self.by_seat = by_seat
        if by_seat and len(self.seats) == 2 and self.seats[0] is None:
            self.seats = [None, None]

    def deal(self, form: dict[str, str]) -> None:
        if self.by_seat:
            fixed = self.names.read(form)
            seats = [read_seat(form.get(f"seat-{seat}")) for seat in range(len(self.names.usual))]
        else:
            fixed = {"players": 2} if self.names.players else {}
            seats = [None, self.rival]
        given = cast("list[str]", fixed.get("names", []))
        options = self.rules.read(form, **{**fixed, "names": seat_names(seats, given)})
        self.on_deal(self.kit.deal(fresh_seed(), options), seats)
