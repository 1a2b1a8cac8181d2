"""The form that begins a game: who plays, with what, and what the tutor is to do."""

from collections.abc import Callable

from tutor.files import Json
from tutor.games.refereeing import Referee, Table
from tutor.kit import AnyKit
from widgets.shared.deck_field import DeckField
from widgets.shared.name_fields import NameFields
from widgets.shared.options_form import OptionsForm
from widgets.shared.visit import Visit
from widgets.ui.part import Part


class TableForm(Part):
    """It starts from the options of the last game, as the same people are likely to play again."""

    def __init__(
        self,
        visit: Visit,
        kit: AnyKit,
        referee: Referee,
        last: Json,
        on_begin: Callable[[Table], object],
    ) -> None:
        self.referee = referee
        self.last = last
        self.on_begin = on_begin
        own = {option.name for option in referee.settings}
        values = kit.records.options(kit.game.deal(0, {k: last[k] for k in last.keys() - own}))
        skipped = tuple(option.name for option in kit.options if option.name not in referee.rules)
        self.names, self.rules = NameFields(kit, values), OptionsForm(visit, kit, values, skipped)
        # The deck is asked for in the open, and not among the rules.
        self.deck, self.rules.deck = self.rules.deck, DeckField(visit, {})

    def begin(self, form: dict[str, str]) -> None:
        referee, chosen = self.referee, {**self.names.read(form), **self.deck.read(form)}
        options = self.rules.read(form, **chosen)
        for option in referee.settings:
            options[option.name] = (
                form[option.name]
                if form.get(option.name) in option.choices
                else next(iter(option.choices))
            )
        way = form["way"] if form.get("way") in referee.ways else next(iter(referee.ways))
        self.on_begin(Table(way, options, {}))
