"""One card of a sheet as the deck editor's form, and back again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor.games.decks import ClauseList, DeckSheet, Field
from tutor.games.pyramid.drawing.card import GLAZES, emblem
from tutor.games.pyramid.drawing.pen import Pen
from tutor.games.pyramid.editor.clause_builder import ClauseBuilder
from tutor.games.pyramid.formats import deck_file, deck_sheet, terms
from tutor.games.pyramid.rules import cards
from tutor.games.pyramid.words.wording import mark_name, name_of
from tutor.language import _, pgettext
from tutor.pictures.shapes import Box, Picture

_CLAUSES = {"conditions": "conditions", "enhancers": "enhancers", "environment rule": "environment"}


def fields(sheet: DeckSheet, index: int) -> Mapping[str, Sequence[Field | ClauseList]]:
    cells = dict.fromkeys(deck_sheet.COLUMNS, "") | sheet.rows[index]

    def typed(column: str, label: str) -> Field:
        return Field(column, label, cells[column].replace("\n", " "), 4)

    def points(column: str, label: str) -> Field:
        return Field(column, label, cells[column], is_number=True)

    def chosen(column: str, label: str, marks: Sequence[str]) -> Field:
        value = terms.in_english(cells[column]).lower()
        return Field(column, label, value, choices={mark: mark_name(mark) for mark in marks})

    def built(column: str, label: str) -> ClauseList:
        return _builder(sheet, index, column).show(label, cells[column])

    traits = "; ".join(sorted(set(deck_sheet.read_traits(cells["traits"].lower())))) or "none"
    trait_choices = {
        "none": pgettext("traits", "none"),
        **{trait: mark_name(trait) for trait in cards.TRAITS},
        "; ".join(cards.TRAITS): pgettext("traits", "both"),
    }
    emblems = {card.id: name_of(card) for card in deck_file.standard().values()}
    emblems[deck_file.VASE] = _("Vase")
    return {
        _("Creature side"): [
            typed("name", _("Name")),
            points("strength", _("Strength")),
            chosen("type", _("Type"), cards.TYPES),
            chosen("time", pgettext("day, twilight or night", "Time"), cards.TIMES),
            Field("traits", _("Traits"), traits, choices=trait_choices),
            Field("emblem", _("Emblem"), _emblem(sheet, index), 6, emblems, picture=_drawn),
            built("conditions", _("Conditions")),
            built("enhancers", _("Enhancers")),
            typed("id", _("Id"))._replace(is_hidden=True),
        ],
        _("Environment side"): [
            typed("environment", _("Environment")),
            points("environment points", _("Points")),
            built("environment rule", _("Goes to whoever has")),
        ],
    }


def edited(sheet: DeckSheet, index: int, form: Mapping[str, str]) -> DeckSheet:
    """A renamed card gets the id of its new name, and keeps its emblem."""
    old = sheet.rows[index]
    row = old | {column: form[column] for column in deck_sheet.COLUMNS if column in form}
    for column in _CLAUSES:
        row[column] = _builder(sheet, index, column).read(form)
    rows = [*sheet.rows[:index], row, *sheet.rows[index + 1 :]]
    ids = deck_sheet.card_ids(sheet)
    if row.get("name") != old.get("name"):
        new_id = deck_sheet.slug(row.get("name", ""))
        row["id"] = new_id if new_id and new_id not in ids else ids[index]
        builder = _builder(sheet, index, "enhancers")
        rows = [
            each | {"enhancers": builder.renamed(each["enhancers"], ids[index], row["id"])}
            if "enhancers" in each
            else each
            for each in rows
        ]
    if rows[index].get("emblem") == _emblem_of_id(
        deck_sheet.card_ids(sheet._replace(rows=rows))[index]
    ):
        del rows[index]["emblem"]
    return sheet._replace(rows=rows)


def _builder(sheet: DeckSheet, index: int, column: str) -> ClauseBuilder:
    ids, model = deck_sheet.card_ids(sheet), next(iter(deck_file.standard().values()))
    named = [
        replace(model, id=card_id, name=row.get("name", "").strip() or card_id)
        for card_id, row in zip(ids, sheet.rows, strict=True)
        if card_id
    ]
    deck = cards.Deck(sheet.name, named)
    return ClauseBuilder(column, _CLAUSES[column], deck, deck_sheet.ids_by_name(sheet), ids[index])


def _emblem(sheet: DeckSheet, index: int) -> str:
    chosen = terms.emblem(sheet.rows[index].get("emblem", "").strip())
    return chosen or _emblem_of_id(deck_sheet.card_ids(sheet)[index])


def _emblem_of_id(card_id: str) -> str:
    return card_id if card_id in deck_file.standard() else deck_file.VASE


def _drawn(emblem_id: str) -> Picture:
    pen, box = Pen(1), Box(0, 0, 44, 44)
    ink, ground = GLAZES["day"]
    bearer = replace(next(iter(deck_file.standard().values())), name="?", emblem=emblem_id)
    pen.rect(box, ground, radius=6)
    emblem(pen, bearer, box.grown(-3), ink, ground)
    return Picture(box.width, box.height, (pen.group(),))
