"""The choice of a rule to vary and of its values, inside the balance report's form."""

from tutor.coach.balance.sweep import check_count
from tutor.engine.options import Option
from tutor.errors import placed
from tutor.files import Json
from tutor.kit import AnyKit
from tutor.language import _
from widgets.ui.part import Part


class SweepField(Part):
    def __init__(self, kit: AnyKit) -> None:
        self.kit = kit
        self.option: Option | None = None

    def vary(self, value: str) -> None:
        self.option = self.kit.option(value)

    @property
    def suggested(self) -> list[str]:
        return (
            [self.option.show(value) for value in self.option.worth_trying] if self.option else []
        )

    def read(self, form: dict[str, str], others: Json) -> tuple[str, list[object]] | None:
        """The option's name and its values. One with choices takes them all."""
        option = self.option
        if option is None:
            return None
        typed = option.choices or dict.fromkeys(map(str.strip, form.get("values", "").splitlines()))
        texts = [text for text in typed if text]
        with placed(_("Values to compare")):
            check_count(len(texts))
        values = []
        for text in texts:
            with placed(_("“{value}”", value=text[:40])):
                values.append(option.parse(text))
                self.kit.game.deal(0, {**others, option.name: values[-1]})
        return option.name, values
