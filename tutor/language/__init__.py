"""Messages, and the language in use.

Whatever a person reads is a gettext message: the English text, written where it is used, with its
values named in braces. The same functions work in templates.

    _("Step {step}: {name} lays a letter.", step=5, name=name)
    ngettext("{count} tile is left.", "{count} tiles are left.", len(pile))
    pgettext("button", "Play")       where one English text has two meanings
    TITLE = phrase("The numbers")    for tables made at import; `str(TITLE)` translates it
    translated(rule.title)           for text from our own data files, which `extraction` reads

A message is a literal and a whole sentence. Its values are names, numbers and lists; `listed`,
`number`, `percent` and `date` write those as the language does. A message holds no HTML: a
template passes markup as a value. One process may speak several languages, so nothing is
translated at import, and a function that keeps words is wrapped in `cached`.
"""

from tutor.language.choice import PSEUDO, cached, current, speaking, use
from tutor.language.formats import date, listed, number, percent
from tutor.language.known import first_known, languages
from tutor.language.messages import (
    Phrase,
    SecondPerson,
    Words,
    You,
    _,
    ngettext,
    pgettext,
    phrase,
    translated,
)

__all__ = [
    "PSEUDO",
    "Phrase",
    "SecondPerson",
    "Words",
    "You",
    "_",
    "cached",
    "current",
    "date",
    "first_known",
    "languages",
    "listed",
    "ngettext",
    "number",
    "percent",
    "pgettext",
    "phrase",
    "speaking",
    "translated",
    "use",
]
