"""Lists, numbers and dates, as Babel writes them in the language in use."""

import datetime
import re
from collections.abc import Iterable
from decimal import Decimal
from functools import cache
from typing import Literal

from babel import Locale, dates, lists, numbers

from tutor.language.choice import current
from tutor.language.known import described


def listed(items: Iterable[object], joint: Literal["and", "or"] = "and") -> str:
    """A list as people say it: "a, b and c"."""
    words = [str(item) for item in items]
    for change in described(current()).sound_changes:
        if change.joint == joint and len(words) > 1 and re.match(change.before, words[-1]):
            return f"{', '.join(words[:-1])} {change.word} {words[-1]}"
    return lists.format_list(words, "or" if joint == "or" else "standard", _locale(current()))


def number(value: float | Decimal, pattern: str | None = None) -> str:
    """Writes a number.

    The pattern is Unicode's: "0.0" gives one decimal place, and "+0;−0" a sign.
    """
    return numbers.format_decimal(value, pattern, _locale(current()))


def percent(share: float, pattern: str | None = None) -> str:
    """A share from 0 to 1, by default as a whole percentage."""
    return numbers.format_percent(share, pattern, _locale(current()))


def date(day: datetime.date, skeleton: str = "MMMEd") -> str:
    """Writes a date.

    The skeleton names the fields to show, and the language decides their order.
    """
    moment = day if isinstance(day, datetime.datetime) else datetime.datetime(*day.timetuple()[:3])
    return dates.format_skeleton(skeleton, moment, locale=_locale(current()))


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(described(language).locale)
