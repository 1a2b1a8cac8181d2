"""Conditions, enhancers and environments in the short form that a person types.

A clause is as in a deck file: its `kind` and that kind's keys. Its values are checked later.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.pyramid.formats import terms
from tutor.games.pyramid.formats.clause_forms import FORMS
from tutor.language import _, listed

_SAMPLE = {"of": "fire", "count": 2, "points": 10, "card": "Phoenix", "cards": "Phoenix and Kraken"}
_GAPS = {
    "of": r"(?P<of>\S+)",
    "count": r"(?P<count>\d+)",
    "card": "(?P<card>.+)",
    "cards": "(?P<cards>.+)",
}
_LONGEST = 1500
_NOTHING = ("", "-", "–", "—", "none", "n/a")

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
        (r" (?:creatures?|cards?)\b", ""),
        (r"^strength adjacent$", "adjacent strength"),
        (r"\b(\S+) adjacent$", r"adjacent \1"),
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
    return [form.typed.format(**_SAMPLE) for form in FORMS[key].values()]


def write(key: str, clauses: Iterable[Json]) -> str:
    typed = []
    for clause in clauses:
        values = {**clause, "cards": " and ".join(clause.get("cards", ()))}
        typed.append(FORMS[key][clause["kind"]].typed.format(**values))
    return "; ".join(typed)


def split(text: str) -> list[str]:
    """The items of a cell that lists several."""
    text = text[:_LONGEST].replace("\t", " ")
    # The commas of a `with` clause, up to its points, part names and not clauses.
    with_ = f"(?:{terms.spellings_of('with')}) "
    partners = rf"(?i)(?:^|(?<=[;,|\n])) *{with_}(?:(?!\b{with_})[^;|\n:\d])*:"
    text = re.sub(partners, lambda found: re.sub(r",( and\b)?", " and ", found[0]), text)
    items = (item.strip(" .") for item in re.split("[;,|\n]", text))
    return [item for item in items if terms.in_english(item).casefold() not in _NOTHING]


def read(key: str, typed: str, ids: Mapping[str, str]) -> dict[str, object]:
    """One clause. `ids` finds a card's id from its id or its name."""
    text, clause = plain(typed), dict[str, object]()
    if key == "enhancers":
        found = next(filter(None, (form.fullmatch(text) for form in _WHERE_POINTS_GO)), None)
        if found:
            text, clause["points"] = found["rest"] or "", int(found["points"].replace(" ", ""))
    text = re.sub(f"^(?:{terms.spellings_of('with')}) ", "with ", text)
    if not text.startswith("with "):
        text = terms.in_english(text)
        for pattern, spelling in _RESPELLINGS:
            text = pattern.sub(spelling, text)
    for kind, (form, *_rest) in FORMS[key].items():
        if match := re.fullmatch(form.removesuffix(": {points}").format(**_GAPS), text):
            if "{points}" in form and not clause:
                raise BadInput(
                    _('"{typed}" needs its points, as in "{typed}: 10".', typed=typed[:60])
                )
            if clause and "{points}" not in form:
                raise BadInput(_('"{typed}" takes no points.', typed=form))
            return {"kind": kind} | _values(match.groupdict(), typed, ids) | clause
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
    if "card" in found:
        partners = _partners(_at_each_and(found["card"]), typed, ids)
        if len(partners) > 1:
            return {"kind": "with_all", "cards": partners}
        values["card"] = partners[0]
    return values


def _at_each_and(names: str) -> list[str]:
    return re.split(f" (?:{terms.spellings_of('and')}) ", names)


def _partners(parts: Sequence[str], typed: str, ids: Mapping[str, str]) -> list[str]:
    """The ids of the cards whose names, cut at each "and", gave these parts. Long names win."""
    spellings: dict[str, list[str]] = {}
    for word in ids:
        spellings.setdefault(" and ".join(_at_each_and(plain(word))), []).append(word)
    readings: dict[int, list[str]] = {len(parts): []}
    """For each index, the cards that the parts from there on name."""
    for start in reversed(range(len(parts))):
        for end in sorted(readings, reverse=True):
            alike = spellings.get(" and ".join(parts[start:end]))
            if alike:
                # Two ids may differ only in their capitals, so one that stands as typed is taken.
                word = max(alike, key=lambda word: word in typed)
                readings[start] = [ids[word], *readings[end]]
                break
    if 0 not in readings:
        unknown = parts[min(readings) - 1]
        raise BadInput(_('No card of this deck is called "{name}".', name=unknown[:60]))
    return readings[0]
