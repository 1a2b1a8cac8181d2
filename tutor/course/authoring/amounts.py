"""Numbers as people write them: `9/40`, `0.225`, `0,225` and `22.5%` are one amount.

Whatever is plainly one number is read. Whatever could be two different ones is never guessed at.
"""

import re
import unicodedata
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from math import floor
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.language import _, number

LONGEST = 30
"""Characters, as typed."""
MOST_PLACES = 6
SLASHES = str.maketrans(dict.fromkeys("÷⁄∕／", "/"))
"""Turns each sign of division into a plain slash."""

_SIGNS = SLASHES | str.maketrans({"−": "-", "–": "-", "’": "'"})
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_RAISED_OR_LOWERED = re.compile("[²³¹⁰-₟]")
_PERCENT_IN_WORDS = re.compile(r"per ?cent|por ?ci?ento")
_SURROUNDED = re.compile(
    r"(?:[^\W\d]{0,12} ?= ?)?"  # x =
    r"(?P<sign>[+-]?) ?[$€£]? ?"
    r"(?P<digits>[.,]?\d(?:[\d.,'/ ]*\d)?)[.,]?"
    r" ?(?P<percent>%?)"
    r" ?(?P<unit>[$€£°]|[^\W\d_]{2,}(?: [^\W\d_]{2,})?)?\.?"
)
_CHANGES_THE_NUMBER = re.compile(
    r"\b(?:hundred|thousand|mil+(?:[ií]?[oó]n|h[ãaoõ]|es[ií]|és|\b)|[bt]r?ill?[ioóh]|dozen|grand\b"
    r"|hal[fv]|third|quarter|\w+ths?\b(?<!month)(?<!months)(?<!path)(?<!paths)|squared|cubed|pi\b"
    r"|cien|cem\b|cent[eéoi][nms]|d[oú][cz](?:en|ia)|medi[oa]|mei[oa]|ter[cç]i?o|[cq]uart[oa]|quint"
    r"|sext|s[eé]p?tim|o[ci]tav|no(?:ve)?no|d[eé]cim|avos?\b|cuadrado|quadrado|cubo\b"
    r"|or\b|ou\b|more|less|m[aá]i?s\b|menos|minus|negativ)"
)
_TWO_READINGS = re.compile(r"[1-9]\d{0,2}(?P<mark>[.,])\d{3}")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<mark>[.,' ])\d{3}(?:(?P=mark)\d{3})*")
_WITH_DECIMALS = re.compile(r"(?P<whole>.*)(?P<mark>[.,])(?P<decimals>\d+)")
_MIXED = re.compile(r"(?P<whole>\d+) (?P<top>\d+)")


class Form(Enum):
    DECIMAL = auto()
    """Whole numbers too."""
    FRACTION = auto()
    MIXED = auto()


class Spelling(NamedTuple):
    """A number, and how it was written."""

    figure: Fraction
    """Without regard to any % sign."""
    is_percent: bool
    form: Form
    shown: str
    """As it was written, unless the reader's language would make that another number."""

    @property
    def value(self) -> Fraction:
        return self.figure / 100 if self.is_percent else self.figure

    def rounded(self, places: int) -> "Spelling":
        figure = rounded(self.figure, places)
        shown = as_decimal(figure, places) + ("%" if self.is_percent else "")
        return Spelling(figure, self.is_percent, Form.DECIMAL, shown)


class Readings(NamedTuple):
    """The two numbers that `1,140` may be, each spelt so that it cannot be the other."""

    thousands: str
    decimal: str


def spelling(text: str) -> Spelling:
    """Reads what someone has typed. Raises `BadInput` if it is no number, or may be two."""
    if len(text) > LONGEST:
        raise _no_amount()
    if readings(text, thousands_mark()):
        raise _doubt()
    found = key_spelling(text)
    if len(str(found.value)) > LONGEST:  # It is stored in this form, and must be read again.
        raise _no_amount()
    return found


def key_spelling(text: str) -> Spelling:
    """Reads a stored key, the same in any language: a lone point or comma is the decimal mark."""
    parts = _parts(text)
    if parts is None:
        raise _no_amount()
    figure, form = _figure(parts["digits"])
    if parts["sign"] == "-":
        figure = -figure
    shown = text.strip()
    if readings(text, thousands_mark()):
        shown = shown.replace(thousands_mark(), _decimal_mark(), 1)
    return Spelling(figure, bool(parts["percent"]), form, shown)


def typed(text: str) -> Fraction:
    """The value of what someone has typed."""
    return spelling(text).value


def read(text: str) -> Fraction:
    """The value of a stored key or answer."""
    return key_spelling(text).value


def readings(text: str, marks: str) -> Readings | None:
    """Both readings, if one of these marks may be there for thousands or for decimals."""
    parts = _parts(text)
    found = _TWO_READINGS.fullmatch(parts["digits"]) if parts else None
    if not parts or not found or found["mark"] not in marks:
        return None
    whole, decimals = parts["digits"].split(found["mark"])
    short = decimals.rstrip("0")
    if len(short) == 3 and _decimal_mark() == ",":  # 1,125 would be in doubt again.
        short += "0"
    as_decimals = f"{whole}{_decimal_mark()}{short}" if short else whole
    sign, percent = parts["sign"], parts["percent"]
    return Readings(f"{sign}{whole}{decimals}{percent}", f"{sign}{as_decimals}{percent}")


def thousands_mark() -> str:
    """In the language in use."""
    return number(1000000)[1]


def beside_percent_sign(answer: Spelling) -> Fraction:
    """The value of what was typed in a field that has % beside it."""
    if answer.is_percent or answer.form is Form.FRACTION:
        return answer.value
    if 0 < abs(answer.figure) < 1:
        small, large = f"{as_decimal(answer.figure)}%", f"{as_decimal(answer.figure * 100)}%"
        raise BadInput(
            _(
                "Do you mean {small} or {large}? Write it with the percent sign.",
                small=small,
                large=large,
            )
        )
    return answer.figure / 100


def rounded(value: Fraction, places: int) -> Fraction:
    """Rounds as at school: halves go away from zero."""
    size = Fraction(floor(abs(value) * 10**places + Fraction(1, 2)), 10**places)
    return size if value >= 0 else -size


def as_decimal(value: Fraction, places: int | None = None) -> str:
    """Writes a number in decimals or, where they would not be exact and short, as a fraction."""
    if 10**MOST_PLACES % value.denominator:
        return str(value)
    decimals = "#" * MOST_PLACES if places is None else "0" * places
    return number(Decimal(value.numerator) / value.denominator, f"0.{decimals}".rstrip("."))


def _parts(text: str) -> re.Match[str] | None:
    """Splits the digits from any name, sign and unit around them."""
    if _RAISED_OR_LOWERED.search(text):  # Normalising would turn 2² into 22.
        return None
    spaced = _VULGAR_FRACTION.sub(lambda found: f" {found[0]}", text)
    plain = unicodedata.normalize("NFKC", spaced).translate(_SIGNS).casefold()
    parts = _SURROUNDED.fullmatch(_PERCENT_IN_WORDS.sub("%", " ".join(plain.split())))
    if parts is None or _CHANGES_THE_NUMBER.search(parts["unit"] or ""):
        return None
    return parts


def _figure(digits: str) -> tuple[Fraction, Form]:
    if "/" not in digits:
        return _decimal(digits), Form.DECIMAL
    top, _slash, bottom = (part.strip() for part in digits.partition("/"))
    denominator = _in_fraction(bottom)
    if denominator == 0:
        raise _no_amount()
    mixed = _MIXED.fullmatch(top)
    if mixed is None:
        return Fraction(_in_fraction(top), denominator), Form.FRACTION
    # 1 140/3 is hardly a mixed number, but it may be meant as 1140/3.
    if _GROUPED.fullmatch(top) and not 100 <= int(mixed["top"]) < denominator:
        raise _doubt()
    return int(mixed["whole"]) + Fraction(int(mixed["top"]), denominator), Form.MIXED


def _in_fraction(digits: str) -> int:
    """Reads the top or bottom of a fraction, where a mark can hardly be the decimal one."""
    if readings(digits, _decimal_mark()) and not digits.endswith("000"):
        raise _doubt()
    return _whole(digits)


def _decimal(digits: str) -> Fraction:
    split = _WITH_DECIMALS.fullmatch(digits)
    if split is None or digits.count(split["mark"]) > 1:
        return Fraction(_whole(digits))
    decimals = split["decimals"]
    return _whole(split["whole"] or "0") + Fraction(int(decimals), 10 ** len(decimals))


def _whole(digits: str) -> int:
    if digits.isdecimal():
        return int(digits)
    grouped = _GROUPED.fullmatch(digits)
    if grouped is None:
        raise _no_amount()
    return int(digits.replace(grouped["mark"], ""))


def _decimal_mark() -> str:
    return number(0.5)[1]


def _doubt() -> BadInput:
    return BadInput(_("Write thousands as 1250, and decimals as {decimal}.", decimal=number(1.25)))


def _no_amount() -> BadInput:
    return BadInput(_("Write a number, such as 3, 3/4, {decimal} or 75%.", decimal=number(0.75)))
