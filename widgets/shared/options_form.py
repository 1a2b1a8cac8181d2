"""The fields for a game's options, inside someone else's form."""

from tutor.errors import BadInput
from tutor.files import Json
from tutor.kit import AnyKit
from widgets.shared.deck_field import DeckField
from widgets.shared.visit import Visit
from widgets.ui.part import Part


class OptionsForm(Part):
    def __init__(self, visit: Visit, kit: AnyKit, values: Json, skip: tuple[str, ...] = ()) -> None:
        self.kit = kit
        self.values = values
        self.deck = DeckField(visit, values)
        self.options = [option for option in kit.options if option.name not in skip]

    def read(self, form: dict[str, str], **fixed: object) -> dict[str, object]:
        """Reads every option from the form, or else keeps it as it was."""
        values = {**self.values, **self.deck.read(form), **fixed}
        for option in self.options:
            try:
                values[option.name] = option.parse(form[option.name])
            except KeyError:
                continue
            except BadInput as fault:
                raise BadInput(fault.cause, place=str(option.label)) from None
        try:
            self.kit.game.deal(0, values)
        except BadInput as fault:
            raise self.kit.for_a_form(fault) from None
        return values
