"""Numbers as people write them: `9/40`, `0.225`, `0,225` and `22.5%` are one amount."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from tutor.errors import BadInput
from tutor.language import _, number

LONGEST = 30
"""Characters, as typed."""
_PLACES = 6
_SIGNS = str.maketrans({"−": "-", "–": "-", "⁄": "/", ",": "."})
_AMOUNT = re.compile(
    r"(?P<sign>[+-]?) ?"
    r"(?:(?:(?P<whole>\d+) )?(?P<top>\d+) ?/ ?(?P<bottom>\d+)|(?P<decimal>\d*\.?\d+))"
    r" ?(?P<percent>%?)"
)


def read(text: str) -> Fraction:
    """Exactly, and the same in any language: a point or a comma is always the decimal mark."""
    spelt = re.sub("[¼-¾⅐-⅞]", lambda it: " " + unicodedata.normalize("NFKC", it[0]), text)
    found = _AMOUNT.fullmatch(" ".join(spelt.translate(_SIGNS).split()))
    if not found or not int(found["bottom"] or 1):
        raise _no_amount()
    if found["decimal"]:
        value = Fraction(found["decimal"])
    else:
        value = int(found["whole"] or 0) + Fraction(int(found["top"]), int(found["bottom"]))
    return value * (-1 if found["sign"] == "-" else 1) / (100 if found["percent"] else 1)


def typed(text: str) -> Fraction:
    """As `read`, but it does not guess at what may be thousands in the language in use."""
    if len(text) > LONGEST:
        raise _no_amount()
    if re.fullmatch(rf"[+−-]?[1-9]\d?\d?{re.escape(number(1000)[1])}\d{{3}}", text.strip()):
        raise BadInput(
            _("Write thousands as 1250, and decimals as {decimal}.", decimal=number(1.25))
        )
    value = read(text)
    if len(str(value)) > LONGEST:  # It is stored in this form, and must be read again.
        raise _no_amount()
    return value


def label(value: Fraction) -> str:
    """A fraction in its lowest terms, and beside it the decimal, if that is exact and short."""
    if value.denominator == 1 or 10**_PLACES % value.denominator:
        return str(value)
    decimal = Decimal(value.numerator) / value.denominator
    return f"{value} ({number(decimal, '0.' + '#' * _PLACES)})"


def _no_amount() -> BadInput:
    return BadInput(_("Write a number, such as 3, 3/4, {decimal} or 75%.", decimal=number(0.75)))
