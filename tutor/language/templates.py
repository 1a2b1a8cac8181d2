"""The names that every template may use for its words."""

from tutor.language.choice import current
from tutor.language.formats import date, listed, number, percent
from tutor.language.known import languages
from tutor.language.messages import _, ngettext, pgettext, translated

GLOBALS = {
    "_": _,
    "ngettext": ngettext,
    "pgettext": pgettext,
    "translated": translated,
    "listed": listed,
    "number": number,
    "percent": percent,
    "date": date,
    "language": current,
    "languages": languages,
}
