"""Decks as data: checked with all their faults at once, read, and written."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from tutor import files
from tutor.errors import BadInput, placed
from tutor.files import Json
from tutor.games.decks import STANDARD
from tutor.games.pyramid.formats.clause_forms import (
    CONDITIONS,
    ENHANCERS,
    ENVIRONMENTS,
    FORMS,
    Form,
    write_clause,
)
from tutor.games.pyramid.rules import cards
from tutor.games.pyramid.rules.cards import Card, Deck
from tutor.language import _, listed, ngettext

T = TypeVar("T")

FORMAT = 2
"""It adds emblems and some kinds of clause. A deck without them is still written in format 1."""
UNNAMED = "Custom deck"
MAX_CLAUSES = 4
MAX_NAME = 60
MAX_PARTNERS = 5
VASE = "vase"
"""The emblem of a card that has no other."""

_RANGES = {"strength": (0, 999), "points": (-999, 999), "count": (1, 6)}
_WORDS = {"type": cards.TYPES, "time": cards.TIMES, "of": cards.MARKS, "traits": cards.TRAITS}
_NEEDED = ("id", "name", "type", "strength", "time")
_LISTS = ("traits", "conditions", "enhancers")


class KeyFault(NamedTuple):
    """One thing that is wrong with a deck."""

    card: int | None
    """The card's index, or None for the deck as a whole."""
    key: str
    """The card's key, such as "strength" or "enhancers"."""
    cause: str
    part: str = ""
    """The key inside a condition, an enhancer or the environment, such as "points"."""

    def __str__(self) -> str:
        card = "" if self.card is None else _("Card {number}", number=self.card + 1)
        place = ", ".join(filter(None, [card, *(f'"{k}"' for k in (self.key, self.part) if k)]))
        return f"{place}: {self.cause}" if place else self.cause


class BadDeck(BadInput):
    def __init__(self, faults: Sequence[KeyFault]) -> None:
        super().__init__(fault_list(faults))
        self.faults = faults


def fault_list(faults: Sequence[object]) -> str:
    """A line for each, under their number if there are several."""
    lines = [str(fault) for fault in faults[:100]]
    count = ngettext("The deck has {count} fault.", "The deck has {count} faults.", len(faults))
    return "\n".join([count, *lines] if len(faults) > 1 else lines)


@cache
def standard() -> Deck:
    """The practice deck."""
    return open_deck(Path(__file__).with_name("standard-deck.toml"))


def emblems() -> list[str]:
    return [*standard(), VASE]


def open_deck(path: Path) -> Deck:
    """A deck file, in TOML or JSON."""
    data = files.read_bytes(path)
    with placed(str(path)):
        return parse_deck(files.decode(data))


def parse_deck(text: str) -> Deck:
    parse = files.parse_json if text.lstrip().startswith("{") else files.parse_toml
    return read_deck(parse(unicodedata.normalize("NFC", text)))  # As a sheet's cells are.


def find_deck(value: object, folder: Path | None) -> Deck:
    """A record's `deck`: "standard", a file in the folder, or the deck itself."""
    if value == STANDARD:
        return standard()
    if isinstance(value, Mapping):
        return read_deck(value)
    if not isinstance(value, str):
        raise BadInput(_('This should be "standard", the name of a deck file, or a whole deck.'))
    if folder is None:
        raise BadInput(
            _(
                "The deck file {name} did not come with the record. "
                "Put the deck itself in the record.",
                name=_quoted(value),
            )
        )
    name = Path(value.replace("\\", "/"))
    if name.anchor or ".." in name.parts:
        raise BadInput(_("A deck file must lie beside the record, or in a folder there."))
    return open_deck(folder / name)


def name_deck(deck: Deck) -> str | dict[str, object]:
    """The deck as a record carries it."""
    return STANDARD if deck == standard() and deck.name == standard().name else write_deck(deck)


def read_deck(data: Json) -> Deck:
    """Raises `BadDeck`, which holds every fault."""
    files.check_format(data, FORMAT)
    if found := faults(data):
        raise BadDeck(found)
    return Deck(" ".join(data.get("name", UNNAMED).split()), map(read_card, data["card"]))


def read_card(data: Json) -> Card:
    """One card, which must be without faults."""
    return Card(
        **_tidy({key: data[key] for key in _NEEDED}),
        environment=read_clause(ENVIRONMENTS, data["environment"]),
        traits=tuple(dict.fromkeys(map(_word, data.get("traits", ())))),
        conditions=tuple(read_clause(CONDITIONS, item) for item in data.get("conditions", ())),
        enhancers=tuple(read_clause(ENHANCERS, item) for item in data.get("enhancers", ())),
        emblem=data.get("emblem", ""),
    )


def read_clause(forms: Mapping[str, Form[T]], data: Json) -> T:
    """One clause, which must be without faults."""
    values = _tidy(data)
    form = forms[values["kind"]]
    return form.build(*(values[key] for key in form.keys))


def write_deck(deck: Deck) -> dict[str, object]:
    items = [write_card(card) for card in deck.values()]
    return {"format": format_for(items), "name": deck.name, "card": items}


def format_for(items: Sequence[Json]) -> int:
    """The oldest format that holds these cards, so that an older tutor opens whatever it can."""
    needs = [
        FORMS[key][clause["kind"]].since
        for item in items
        for key in ("conditions", "enhancers")
        for clause in item.get(key, ())
    ]
    needs += [2 for item in items if "emblem" in item]
    return max(needs, default=1)


def changed(deck: Deck, changes: Mapping[str, Json]) -> Deck:
    """A deck in which some cards, named by their ids, have other values for some keys."""
    items = [{**write_card(card), **changes.get(card.id, {})} for card in deck.values()]
    return read_deck({"name": f"{deck.name}, changed"[:MAX_NAME], "card": items})


def write_card(card: Card) -> Json:
    lists: dict[str, Sequence[object]] = {
        "traits": list(card.traits),
        "conditions": list(map(write_clause, card.conditions)),
        "enhancers": list(map(write_clause, card.enhancers)),
    }
    return {
        **{key: getattr(card, key) for key in _NEEDED},
        **{key: items for key, items in lists.items() if items},
        **({"emblem": card.emblem} if card.emblem else {}),
        "environment": write_clause(card.environment),
    }


def faults(data: Json) -> list[KeyFault]:
    """Everything that is wrong with a deck, in the order of its cards."""
    found = [KeyFault(None, key, cause) for key, cause in _strays(data, ("format", "name", "card"))]
    formats = range(1, FORMAT + 1)
    if _whole(data.get("format", FORMAT)) not in formats:
        cause = _("This should be {choices}.", choices=listed(formats, "or"))
        found.append(KeyFault(None, "format", cause))
    if cause := _wrong("name", data.get("name", UNNAMED)):
        found.append(KeyFault(None, "name", cause))
    items = data.get("card")
    if not isinstance(items, list):
        return [
            *found,
            KeyFault(None, "card", _("This should list the {size} cards.", size=cards.DECK_SIZE)),
        ]
    if len(items) != cards.DECK_SIZE:
        cause = _(
            "A deck needs {size} cards, and this one has {found}.",
            size=cards.DECK_SIZE,
            found=len(items),
        )
        found.append(KeyFault(None, "", cause))
    items = items[: 5 * cards.DECK_SIZE]
    ids = [str(item.get("id", "")).strip() if isinstance(item, Mapping) else "" for item in items]
    uses = Counter(ids)
    for index, item in enumerate(items):
        found += card_faults(item, ids, index)
        if ids[index] and uses[ids[index]] > 1 and ids.index(ids[index]) < index:
            cause = _("An earlier card already has the id {id}.", id=_quoted(ids[index]))
            found.append(KeyFault(index, "id", cause))
    return found


def card_faults(card: object, ids: Sequence[str], index: int = 0) -> Iterator[KeyFault]:
    """What is wrong with one card of a deck that has these ids."""
    if not isinstance(card, Mapping):
        yield KeyFault(index, "", _("A card should be a group of keys and values."))
        return
    for key, cause in _strays(card, (*_NEEDED, *_LISTS, "emblem", "environment")):
        yield KeyFault(index, key, cause)
    if "emblem" in card and card["emblem"] not in emblems():
        yield KeyFault(index, "emblem", _one_of(emblems(), card["emblem"]))
    for key in _NEEDED:
        if cause := _wrong(key, card.get(key)):
            yield KeyFault(index, key, cause)
    for key in _LISTS:
        items = card.get(key, [])
        if not isinstance(items, list) or len(items) > MAX_CLAUSES:
            yield KeyFault(
                index, key, _("This should be a list of at most {most}.", most=MAX_CLAUSES)
            )
        elif key == "traits":
            for trait in items:
                if cause := _wrong(key, trait):
                    yield KeyFault(index, key, cause)
        else:
            for item in items:
                yield from (KeyFault(index, key, *f) for f in clause_faults(key, item, ids))
    for fault in clause_faults("environment", card.get("environment"), ids):
        yield KeyFault(index, "environment", *fault)


def clause_faults(key: str, item: object, ids: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each cause, with the key of the clause that it is about."""
    kinds = FORMS[key]
    if not isinstance(item, Mapping):
        yield (
            _("This is missing.") if item is None else _('This should be a group with a "kind".'),
            "",
        )
        return
    if _word(item.get("kind")) not in kinds:
        yield _one_of(list(kinds), item.get("kind")), "kind"
        return
    needed = kinds[_word(item["kind"])].keys
    yield from ((cause, part) for part, cause in _strays(item, ("kind", *needed)))
    for part in needed:
        value = item.get(part)
        if part == "cards":
            cause = _wrong_partners(value, ids)
        elif part == "card":
            cause = _wrong_partner(value, ids)
        else:
            cause = _wrong(part, value)
        if cause:
            yield cause, part


def _wrong_partner(value: object, ids: Sequence[str]) -> str:
    cause = _wrong("card", value)
    if not cause and str(value).strip() not in ids:
        return _("No card of this deck has the id {id}.", id=_quoted(value))
    return cause


def _wrong_partners(value: object, ids: Sequence[str]) -> str:
    if isinstance(value, list) and 2 <= len(value) <= MAX_PARTNERS:
        causes = [_wrong_partner(card, ids) for card in value]
        if any(causes):
            return next(filter(None, causes))
        if len({card.strip() for card in value}) == len(value):
            return ""
    return _("This should name from 2 to {most} different creatures.", most=MAX_PARTNERS)


def _strays(data: Json, keys: Sequence[str]) -> list[tuple[str, str]]:
    strays = [str(key)[:40] for key in data if key not in keys][:10]
    return [
        (key, _("There is no such key here. The keys are {keys}.", keys=listed(keys)))
        for key in strays
    ]


def _wrong(key: str, value: object) -> str:
    """Why a plain value will not do, if it will not."""
    if value is None or (isinstance(value, str) and not value.strip()):
        return _("This is missing.")
    if key in _WORDS:
        return "" if _word(value) in _WORDS[key] else _one_of(_WORDS[key], value)
    if key in _RANGES:
        low, high = _RANGES[key]
        if _whole(value) not in range(low, high + 1):
            return _(
                "This should be a whole number from {low} to {high}, not {given}.",
                low=low,
                high=high,
                given=_quoted(value),
            )
    elif key == "name":
        if not (isinstance(value, str) and len(value) <= MAX_NAME):
            return _("This should be text of at most {most} characters.", most=MAX_NAME)
    elif not (isinstance(value, str) and re.fullmatch(r"[\w-]{1,60}", value.strip())):
        return _(
            "An id is one word of letters, digits and hyphens, not {given}.", given=_quoted(value)
        )
    return ""


def _one_of(words: Sequence[str], value: object) -> str:
    if value is None:
        return _("This should be {choices}.", choices=listed(words, "or"))
    return _(
        "This should be {choices}, not {given}.", choices=listed(words, "or"), given=_quoted(value)
    )


def _tidy(data: Json) -> Json:
    def tidy(key: str, value: object) -> object:
        if key in _RANGES:
            return _whole(value)
        if isinstance(value, list):
            return [card.strip() for card in value]
        return _word(value) if key in (*_WORDS, "kind") else " ".join(str(value).split())

    return {key: tidy(key, value) for key, value in data.items()}


def _whole(value: object) -> int | None:
    """A whole number, also when it was saved as 16.0 or "16"."""
    digits = re.fullmatch(r"([+-]?[0-9]{1,9})(\.0+)?", str(value).strip())
    return int(digits[1]) if digits else None


def _word(value: object) -> str:
    return re.sub(r"[ -]", "_", value.strip().lower()) if isinstance(value, str) else ""


def _quoted(value: object) -> str:
    return f'"{str(value)[:40]}"'
