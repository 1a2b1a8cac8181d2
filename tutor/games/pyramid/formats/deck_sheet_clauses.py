"""Conditions, enhancers and environments in the short form that a person types.

A clause is as in a deck file: its `kind` and that kind's keys. Its values are checked later.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _, listed

# Points come last, since a spreadsheet takes a cell that starts with + or - for a formula.
_FORMS = {
    "conditions": {
        "none_adjacent": "no adjacent {of}",
        "none": "no {of}",
        "at_least": "at least {count} {of}",
    },
    "enhancers": {
        "flat": "always: {points}",
        "at_least": "at least {count} {of}: {points}",
        "on_top": "on top: {points}",
        "each_adjacent": "each adjacent {of}: {points}",
        "each": "each {of}: {points}",
        "with": "with {card}: {points}",
        "adjacent_strength": "adjacent strength",
        "copy": "copy",
    },
    "environment": {
        "at_least": "at least {count} {of}",
        "most": "most {of}",
        "one_of_each_type": "one of each type",
    },
}
_SAMPLE = {"of": "fire", "count": 2, "points": 10, "card": "Phoenix"}
_GAPS = {"of": r"(?P<of>\S+)", "count": r"(?P<count>\d+)", "card": r"(?P<card>.+)"}
_LONGEST = 500

_POINTS = r"(?P<points>[+-]? ?\d+)(?: ?(?:points?|pts?))?"
_WHERE_POINTS_GO = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<rest>.*?) ?[:=] ?{_POINTS}",
        rf"(?!\d+(?:\+| or more)){_POINTS}(?:$|:? (?P<rest>.*))",
        rf"(?P<rest>.*?) {_POINTS}",
    )
]
_RESPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        ("_", " "),
        (r"^(?:(?:if|for|when|first to|the) )+", ""),
        (r" (?:creatures?|cards?)$", ""),
        (r"^(?:per|every) ", "each "),
        (r"^none ", "no "),
        (r"^(?:flat)?$", "always"),
        (r"^top$", "on top"),
        (r"^(?:>= ?|≥ ?)?(\d+)(?:\+| or more)? ", r"at least \1 "),
        (r"\b(plant|fire|strength)s$", r"\1"),
    )
]


def examples(key: str) -> list[str]:
    """One of each kind of "conditions", "enhancers" or "environment"."""
    return [form.format(**_SAMPLE) for form in _FORMS[key].values()]


def write(key: str, clauses: Iterable[Json]) -> str:
    return "; ".join(_FORMS[key][clause["kind"]].format(**clause) for clause in clauses)


def split(text: str) -> list[str]:
    """The items of a cell that lists several."""
    items = (item.strip(" .") for item in re.split("[;,|\n]", text[:_LONGEST].replace("\t", " ")))
    return [item for item in items if item.casefold() not in ("", "-", "–", "—", "none", "n/a")]


def read(key: str, typed: str, ids: Mapping[str, str]) -> dict[str, object]:
    """One clause. `ids` finds a card's id from its id or its name."""
    text, clause = plain(typed), dict[str, object]()
    if key == "enhancers":
        found = next(filter(None, (form.fullmatch(text) for form in _WHERE_POINTS_GO)), None)
        if found:
            text, clause["points"] = found["rest"] or "", int(found["points"].replace(" ", ""))
    if not text.startswith("with "):
        for pattern, spelling in _RESPELLINGS:
            text = pattern.sub(spelling, text)
    for kind, form in _FORMS[key].items():
        if match := re.fullmatch(form.removesuffix(": {points}").format(**_GAPS), text):
            if "{points}" in form and not clause:
                raise BadInput(
                    _('"{typed}" needs its points, as in "{typed}: 10".', typed=typed[:60])
                )
            if clause and "{points}" not in form:
                raise BadInput(_('"{typed}" takes no points.', typed=form))
            return {"kind": kind, **_values(match.groupdict(), typed, ids), **clause}
    forms = listed((f'"{example}"' for example in examples(key)), "or")
    raise BadInput(_('"{typed}" should be written like {forms}.', typed=typed[:60], forms=forms))


def plain(text: str) -> str:
    """Without differences of case, spacing, width or kind of dash."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(re.sub("[‐-―−]", "-", folded).split())


def _values(found: Mapping[str, str], typed: str, ids: Mapping[str, str]) -> dict[str, object]:
    values: dict[str, object] = dict(found)
    if "count" in found:
        values["count"] = int(found["count"])
    if name := found.get("card"):
        # Two ids may differ only in their capitals, so one that stands as typed comes first.
        alike = [word for word in ids if plain(word) == name]
        if not alike:
            raise BadInput(_('No card of this deck is called "{name}".', name=name[:60]))
        values["card"] = ids[max(alike, key=lambda word: word in typed)]
    return values
