"""Simulates many games in the background, and charts how fair they were."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from tutor import games
from tutor.coach.balance.report import Balance
from tutor.coach.balance.setting import setting
from tutor.coach.balance.simulation import simulate
from tutor.coach.balance.sweep import Sweep, sweep
from tutor.files import Json
from tutor.kit import AnyKit
from tutor.language import _, ngettext, number, phrase
from widgets.apps.decks.sweep_field import SweepField
from widgets.shared.coach.job import Job
from widgets.shared.coach.thinker import Thinker
from widgets.shared.game_page import GamePage
from widgets.shared.lab_link import lab_address
from widgets.shared.options_form import OptionsForm
from widgets.shared.visit import Visit

_COUNTS = {
    200: phrase("{games}: a quick look"),
    1000: phrase("{games}: a good look"),
    5000: phrase("{games}: a close look"),
}


class BalanceReport(Thinker[Balance | Sweep]):
    """`options` are those that the form starts with, such as a deck."""

    def __init__(self, visit: Visit, kit: AnyKit, options: Json | None = None) -> None:
        self.visit = visit
        self.kit, self.coach = kit, games.coach(kit)
        self.rules = OptionsForm(visit, kit, kit.records.options(kit.game.deal(0, options or {})))
        self.rules.deck.on_choose = self.clear
        self.varied = SweepField(kit)
        self.counts = {str(count): label(games=number(count)) for count, label in _COUNTS.items()}
        self.charts = Markup()
        self.widest = ""

    def clear(self) -> None:
        self.cancel()
        self.charts, self.widest = Markup(), ""

    def run(self, form: dict[str, str]) -> None:
        options = self.rules.read(form)
        varied = self.varied.read(form, options)
        count = int(form["games"]) if form.get("games") in self.counts else 200

        def work(job: Job[Balance | Sweep]) -> Balance | Sweep:
            def play(chosen: Json, progress: Callable[[float], None]) -> Balance:
                report = simulate(self.coach, chosen, count, 0, progress, job.stopped)
                return replace(report, setting=setting(self.kit, self.coach, chosen))

            if varied is None:
                return play(options, job.report)
            return sweep(self.kit, self.coach, *varied, options, play, job.report, job.stopped)

        self.clear()
        self.think(work)

    def thought(self, result: Balance | Sweep) -> None:
        self.charts = Markup(result.html())
        if isinstance(result, Sweep):
            self.announce(_("The comparison is ready."))
            return
        self.widest = lab_address(self.visit, self.kit, result.widest)
        self.announce(
            ngettext(
                "The report on {count} game is ready.",
                "The report on {count} games is ready.",
                result.games,
            )
        )


class BalancePage(GamePage):
    def __init__(self, visit: Visit, game: str | AnyKit) -> None:
        super().__init__(visit, game, "balance")
        self.report = BalanceReport(visit, self.kit)
