"""What anyone may print, here or on the static site: a game's rules, and its pieces."""

from collections.abc import Callable, Mapping
from itertools import groupby

from tutor import games
from tutor.lab import links
from tutor.language import _
from tutor.pictures.scene import Scene
from tutor.pictures.svg import to_svg

Values = Mapping[str, object]


def _rules(query: Mapping[str, str]) -> Values:
    kit = games.kit(query.get("game", ""))
    rules = kit.rules.values()
    return {
        "title": _("{game}: the rules", game=kit.title),
        "kit": kit,
        "sections": [(name, list(run)) for name, run in groupby(rules, lambda r: r.section)],
        "is_long": sum(len(rule.text) for rule in rules) > 4000,
        "picture": kit.cover(Scene(940, 400)),
    }


def _pieces(query: Mapping[str, str]) -> Values:
    kit = games.kit(query.get("game", ""))
    game, deck = games.described(kit.name), query.get("deck", "")
    sheets = game.pieces({"deck": links.unpack(deck)} if deck and game.decks else {})
    sheet = sheets.get(query.get("sheet", "")) or next(iter(sheets.values()))
    return {
        "title": _("{game}: pieces", game=kit.title),
        "kit": kit,
        "has_decks": bool(game.decks),
        "sheets": sheets,
        "sheet": sheet,
        "pages": [[to_svg(picture, name) for name, picture in page] for page in sheet.pages],
    }


PAPERS: dict[str, Callable[[Mapping[str, str]], Values]] = {"rules": _rules, "pieces": _pieces}
"""By the name of its template, what gives a paper its values from the address's query."""
