"""Simulates many games in the background, and charts how fair they were."""

from markupsafe import Markup

from tutor import games
from tutor.coach.balance.report import Balance
from tutor.coach.balance.simulation import simulate
from tutor.files import Json
from tutor.kit import AnyKit
from tutor.language import ngettext, number, phrase
from widgets.shared.coach.thinker import Thinker
from widgets.shared.game_page import GamePage
from widgets.shared.lab_link import lab_address
from widgets.shared.options_form import OptionsForm

_COUNTS = {
    200: phrase("{games}: a quick look"),
    1000: phrase("{games}: a good look"),
    5000: phrase("{games}: a close look"),
}


class BalanceReport(Thinker[Balance]):
    """`options` are those that the form starts with, such as a deck."""

    def __init__(self, kit: AnyKit, options: Json | None = None) -> None:
        self.kit, self.coach = kit, games.coach(kit)
        self.rules = OptionsForm(kit, kit.records.options(kit.game.deal(0, options or {})))
        self.counts = {str(count): label(games=number(count)) for count, label in _COUNTS.items()}
        self.charts = Markup()
        self.widest = ""

    def run(self, form: dict[str, str]) -> None:
        options = self.rules.read(form)
        count = int(form["games"]) if form.get("games") in self.counts else 200
        self.charts = Markup()
        self.think(lambda job: simulate(self.coach, options, count, 0, job.report, job.stopped))

    def thought(self, result: Balance) -> None:
        self.charts = Markup(result.html())
        self.widest = lab_address(self.kit, result.widest)
        self.announce(
            ngettext(
                "The report on {count} game is ready.",
                "The report on {count} games is ready.",
                result.games,
            )
        )


class BalancePage(GamePage):
    def __init__(self, game: str | AnyKit) -> None:
        super().__init__(game, "balance")
        self.report = BalanceReport(self.kit)
