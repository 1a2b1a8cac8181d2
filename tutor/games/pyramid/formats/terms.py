"""The other words that a sheet may use: the rulebook's, and those of each language of the tutor."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache

from tutor.games.pyramid.formats.deck_file import standard
from tutor.games.pyramid.rules.cards import MARKS
from tutor.games.pyramid.words.wording import creature_kind, mark_name, name_of
from tutor.language import _, languages, pgettext, speaking

Spellings = Iterator[tuple[str, str]]
"""Pairs of a term as the tutor stores it, and its spellings with / between them."""

_RULEBOOK = {"day": "daytime/diurnal", "night": "nocturnal/nighttime/night-time"}


def in_english(text: str) -> str:
    """Text with each type, time, trait or part of a clause spelt as the tutor stores it."""
    terms = _table(_clause_terms)
    found = _pattern().sub(lambda term: terms[term[0]], _folded(text))
    return text if found == _folded(text) else found


def spellings_of(term: str) -> str:
    """A pattern for a word of a clause, such as "and", in any language."""
    terms = _table(_clause_terms)
    return "|".join(re.escape(spelling) for spelling in terms if terms[spelling] == term)


def column(heading: str) -> str | None:
    return _table(_headings).get(_folded(heading))


def emblem(text: str) -> str:
    """The id of an emblem that is given by its creature's name. Other text is left as it is."""
    return _table(_emblems).get(_folded(text), text)


@cache
def _table(spell: Callable[[], Spellings]) -> dict[str, str]:
    table: dict[str, str] = {}
    for language in languages():
        with speaking(language):
            for term, spellings in spell():
                for spelling in spellings.split("/"):
                    table.setdefault(_folded(spelling), term)
    return table


@cache
def _pattern() -> re.Pattern[str]:
    longest_first = sorted(_table(_clause_terms), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")


def _folded(text: str) -> str:
    """Without capitals or accents."""
    letters = unicodedata.normalize("NFKD", text.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _clause_terms() -> Spellings:
    yield from _RULEBOOK.items()
    for mark in MARKS:
        yield mark, f"{mark_name(mark)}/{creature_kind(mark)}"
    yield "both", pgettext("traits", "both")
    yield "none", pgettext("traits", "none")
    yield from {
        "at least": pgettext("spellings in a sheet, with / between", "at least"),
        "no": pgettext("spellings in a sheet, with / between", "no"),
        "each": pgettext("spellings in a sheet, with / between", "each"),
        "other": pgettext("spellings in a sheet, with / between", "other"),
        "adjacent": pgettext("spellings in a sheet, with / between", "adjacent"),
        "creature": pgettext("spellings in a sheet, with / between", "creature"),
        "always": pgettext("spellings in a sheet, with / between", "always"),
        "on top": pgettext("spellings in a sheet, with / between", "on top"),
        "strength": pgettext("spellings in a sheet, with / between", "strength"),
        "with": pgettext("spellings in a sheet, with / between", "with"),
        "and": pgettext("spellings in a sheet, with / between", "and"),
        "copy": pgettext("spellings in a sheet, with / between", "copy"),
        "most": pgettext("spellings in a sheet, with / between", "most"),
        "one of each type": pgettext("spellings in a sheet, with / between", "one of each type"),
    }.items()


def _headings() -> Spellings:
    """The labels of the deck editor's form."""
    yield from {
        "name": _("Name"),
        "type": _("Type"),
        "strength": _("Strength"),
        "time": pgettext("day, twilight or night", "Time"),
        "traits": _("Traits"),
        "conditions": _("Conditions"),
        "enhancers": _("Enhancers"),
        "emblem": _("Emblem"),
        "environment": _("Environment"),
        "environment rule": _("Goes to whoever has"),
        "environment points": _("Environment points"),
    }.items()


def _emblems() -> Spellings:
    yield "vase", _("Vase")
    for card in standard().values():
        yield card.id, f"{card.id}/{name_of(card)}"
