"""A pupil's mark for one piece of work. Every page and export reads it from here."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import NamedTuple

from tutor.course.authoring import amounts
from tutor.errors import BadInput
from tutor.language import _, number, pgettext
from tutor.store.classroom.typed_marks import TypedMark


class Mark(NamedTuple):
    size: int
    """The most points that the work can earn."""
    earned: int | None = None
    """The exercises that were right first time, once all are answered."""
    so_far: int | None = None
    """The same of work that is begun and unfinished. That is no mark."""
    typed: TypedMark | None = None
    """The teacher's word, which stands over the tutor's own."""

    @property
    def is_absent(self) -> bool:
        return self.typed is not None and self.typed.absent

    @property
    def is_unfinished(self) -> bool:
        return self.so_far is not None and self.typed is None

    @property
    def points(self) -> float | None:
        if self.typed is None:
            return self.earned
        return None if self.typed.absent else self.typed.points

    def out_of(self, full: int) -> float | None:
        """Scales it, to two places, with halves going up as at school."""
        if self.points is None:
            return None
        exact = Decimal(f"{self.points * full / self.size:.8f}")
        scaled = float(exact.quantize(Decimal("0.01"), ROUND_HALF_UP))
        return int(scaled) if scaled.is_integer() else scaled

    def text(self, full: int) -> str:
        """Writes it for a page, in the language in use. With no mark, that is nothing."""
        scaled = self.out_of(full)
        if scaled is None:
            return absent() if self.is_absent else ""
        return number(scaled, "0.##")

    @property
    def in_full(self) -> str:
        """Writes it as in "5 of 8"."""
        if self.points is None:
            return self.text(self.size)
        return _("{number} of {total}", number=self.text(self.size), total=self.size)


def absent() -> str:
    return pgettext("in place of a mark", "absent")


def read_typed(text: str, size: int, full: int) -> TypedMark | None:
    """Reads a mark that is typed on a scale up to `full`: 7, 7.5, 7/10, 70% or "abs"."""
    word = text.strip().rstrip(".").casefold()
    if not text.strip():
        return None
    if word and any(whole.startswith(word) for whole in ("absent", absent().casefold())):
        return TypedMark(absent=True)
    try:
        share = _share(text, size, full)
    except BadInput:
        share = None
    if share is None or not 0 <= share <= 1:
        raise BadInput(
            _("Type a mark from 0 to {most}, or “{absent}”.", most=full, absent=absent())
        )
    return TypedMark(float(share * size))


def _share(text: str, size: int, full: int) -> Fraction | None:
    """Reads the share of a full mark. None for such as 3/4 out of 10, which may be 0.75 or 7.5."""
    top, slash, bottom = text.translate(amounts.SLASHES).partition("/")
    if slash:
        out_of = amounts.typed(bottom)
        return amounts.typed(top) / out_of if out_of in (full, size) and "%" not in text else None
    spelling = amounts.spelling(text)
    return spelling.value if spelling.is_percent else spelling.value / full
