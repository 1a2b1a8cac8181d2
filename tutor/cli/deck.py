"""`deck show` and `deck export`: reading and converting the pyramid game's decks."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tutor.errors import BadInput
from tutor.games.pyramid.formats import deck_file, deck_sheet_files
from tutor.games.pyramid.formats.deck_sheet import write_cells
from tutor.language import listed

app = typer.Typer()
decks = typer.Typer(help="Read or convert a deck for the pyramid game.")
app.add_typer(decks, name="deck")

Source = Annotated[
    str, typer.Argument(metavar="DECK", help='A TOML, CSV or xlsx file, or "standard".')
]


@decks.command("show")
def show(
    source: Source,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
) -> None:
    """List a deck's cards, or all that is wrong with it."""
    deck = deck_sheet_files.open_deck(source)
    if as_json:
        print(json.dumps(deck_file.write_deck(deck), indent=2))
        return
    print(deck.name)
    for card in deck.values():
        cells, environment = write_cells(card), card.environment
        print(f"\n{card.name}: {card.type} {card.strength}", card.time, *card.traits, sep=", ")
        for column in ("conditions", "enhancers"):
            if cells[column]:
                print(f"  {column:13}{cells[column]}")
        rule = cells["environment rule"]
        print(f"  environment  {environment.name}, {environment.points} for {rule}")


@decks.command("export")
def export(
    source: Source,
    file: Annotated[Path, typer.Argument(help="Its ending says which kind: .toml, .csv or .xlsx.")],
) -> None:
    """Write a deck as TOML, CSV or xlsx."""
    kind = file.suffix.lower().removeprefix(".")
    if kind not in deck_sheet_files.KINDS:
        endings = listed((f".{kind}" for kind in deck_sheet_files.KINDS), "or")
        raise BadInput(f"The name should end in {endings}.", place=str(file))
    content = deck_sheet_files.write(deck_sheet_files.open_deck(source), kind)
    try:
        file.write_bytes(content)
    except OSError as error:
        raise BadInput(f"The file cannot be written ({error.strerror}).", place=str(file)) from None
    print(f"Wrote {file}.")
