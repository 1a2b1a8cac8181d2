"""The form that sets up a game: who sits where, and under which rules."""

from collections.abc import Callable, Sequence

from tutor.coach.players import Level
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import phrase
from widgets.shared.game_page import fresh_seed
from widgets.shared.name_fields import NameFields
from widgets.shared.options_form import OptionsForm
from widgets.shared.saved_games import Seat, read_seat
from widgets.shared.visit import Visit
from widgets.ui.part import Part

SEATS = {
    "": phrase("A person"),
    Level.EASY.value: phrase("Computer: easy"),
    Level.MEDIUM.value: phrase("Computer: medium"),
    Level.HARD.value: phrase("Computer: hard"),
}


class NewGame(Part):
    def __init__(
        self,
        visit: Visit,
        kit: AnyKit,
        like: AnyTimeline,
        seats: Sequence[Seat],
        on_deal: Callable[[AnyTimeline, list[Seat]], object],
    ) -> None:
        self.kit, self.seats, self.on_deal = kit, seats, on_deal
        self.choices = SEATS
        self.names = NameFields(kit, kit.records.options(like.start))
        self.rules = OptionsForm(visit, kit, kit.records.options(like.start), skip=("players",))

    def deal(self, form: dict[str, str]) -> None:
        options = self.rules.read(form, **self.names.read(form))
        seats = [read_seat(form.get(f"seat-{seat}")) for seat in range(len(self.names.usual))]
        self.on_deal(self.kit.deal(fresh_seed(), options), seats)
