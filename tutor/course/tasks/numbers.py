"""Answers that are typed: a whole number, or any amount."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from tutor.course.authoring import amounts
from tutor.course.tasks.base import Answer, OnPaper, Picking, Setting, StatedTask
from tutor.errors import BadInput
from tutor.language import _, ngettext, number

_LARGEST = 999_999


@dataclass(frozen=True, kw_only=True)
class Number(StatedTask[int]):
    """Give a whole number."""

    @property
    def picking(self) -> Picking:
        return Picking.NOTHING

    def read(self, text: str, setting: Setting) -> int:
        try:
            typed = amounts.spelling(text)
        except BadInput:
            raise _not_whole() from None
        if typed.is_percent or typed.figure.denominator != 1 or abs(typed.figure) > _LARGEST:
            raise _not_whole()
        return int(typed.figure)

    def write(self, value: Answer, setting: Setting) -> str:
        return str(value)

    def label(self, answer: str, setting: Setting) -> str:
        return number(int(answer))

    def as_json(self, answer: str, setting: Setting) -> int:
        return int(answer)

    def slips(self, right: str, setting: Setting) -> Iterable[Answer]:
        """One too few or one too many, if there is anything to count."""
        count = int(right)
        return (count - 1, count + 1) if count else ()

    def on_paper(self) -> OnPaper:
        return OnPaper(_("Your answer:"), blank=True)

    def usual(self, setting: Setting) -> list[str]:
        return [str(value) for value in range(-50, 200)]


def _not_whole() -> BadInput:
    return BadInput(_("Answer with a whole number, such as 3."))


@dataclass(frozen=True, kw_only=True)
class Amount(StatedTask[str]):
    """Give any number: whole, a fraction, a decimal or a percentage."""

    key: amounts.Spelling
    """The teacher's answer, after any rounding. Other answers are shown in its form."""
    places: int | None = None
    """How many decimal places to round to, if the teacher asks for that."""

    @property
    def picking(self) -> Picking:
        return Picking.NOTHING

    @property
    def unit(self) -> str:
        """What stands beside the field."""
        return "%" if self.key.is_percent else ""

    @property
    def rounding(self) -> str:
        """The request to round, if there is one."""
        if self.places is None:
            return ""
        if self.places == 0:
            return _("Round to a whole number.")
        return ngettext(
            "Round to {count} decimal place.", "Round to {count} decimal places.", self.places
        )

    def read(self, text: str, setting: Setting) -> str:
        typed = amounts.spelling(text)
        value = amounts.beside_percent_sign(typed) if self.key.is_percent else typed.value
        if self.places is not None:
            figure = self._figure(value)
            if figure != amounts.rounded(figure, self.places):
                raise BadInput(self.rounding)
        return str(value)

    def write(self, value: Answer, setting: Setting) -> str:
        """A fraction in its lowest terms. Beside a % sign, a bare 1 would be read again as 1%."""
        amount = Fraction(str(value))
        return f"{amount * 100}%" if self.unit and amount.denominator == 1 else str(amount)

    def label(self, answer: str, setting: Setting) -> str:
        figure = self._figure(amounts.read(answer))
        if self.key.form is not amounts.Form.DECIMAL:
            return f"{figure}{self.unit}"
        return amounts.as_decimal(figure, self.places) + self.unit

    def key_label(self, right: str, setting: Setting) -> str:
        return self.key.shown

    def on_paper(self) -> OnPaper:
        how = _("Your answer, in %:") if self.unit else _("Your answer:")
        return OnPaper(f"{self.rounding} {how}".strip(), blank=True)

    def usual(self, setting: Setting) -> list[str]:
        return []

    def _figure(self, value: Fraction) -> Fraction:
        """The number that stands before the unit."""
        return value * 100 if self.unit else value
