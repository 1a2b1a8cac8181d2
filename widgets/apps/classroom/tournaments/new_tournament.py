"""The form that sets a tournament up."""

from collections.abc import Callable

from tutor import games
from tutor.classroom import pairing
from tutor.classroom.tournaments import rounds
from tutor.store.classroom.tournaments import Tournament
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass
from widgets.shared.options_form import OptionsForm


class NewTournament(Panel):
    def __init__(self, taught: TaughtClass, on_made: Callable[[str], object]) -> None:
        super().__init__(taught)
        self.on_made = on_made
        self.refresh()

    def refresh(self) -> None:
        self.kit = kit = games.kit(self.taught.game)
        self.sizes = list(pairing.table_sizes(kit))
        self.rules = OptionsForm(
            self.taught.visit, kit, kit.records.options(kit.deal(0).start), skip=("players",)
        )

    def create(self, form: dict[str, str]) -> None:
        tournament = Tournament(
            self.taught.class_id,
            form.get("name", ""),
            self.kit.name,
            self.rules.read(form),
            size=next((size for size in self.sizes if str(size) == form.get("size")), 2),
            same_deal=bool(form.get("same_deal")),
            on_devices=form.get("where") != "real",
        )
        rounds.create(self.taught.store, tournament)
        self.on_made(tournament.id)
