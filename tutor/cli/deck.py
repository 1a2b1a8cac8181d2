"""`deck show` and `deck export`: reading and converting decks."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tutor import games
from tutor.cli._encoding import Encoding, how_to_name_it
from tutor.cli._force import Force
from tutor.cli._help import N_
from tutor.errors import BadInput
from tutor.files import Json, read_bytes
from tutor.files.saving import write_new
from tutor.files.sheets.workbooks import is_workbook
from tutor.files.text import ambiguity_note, decode_noting_ambiguity
from tutor.games.decks import STANDARD
from tutor.language import _, listed

app = typer.Typer()
commands = typer.Typer(help=N_("Read or convert a deck of cards."))
app.add_typer(commands, name="deck")

Source = Annotated[
    str, typer.Argument(metavar="DECK", help=N_('A TOML or CSV file, a workbook, or "standard".'))
]


@commands.command("show", help=N_("List a deck's cards, or all that is wrong with it."))
def show(
    source: Source,
    as_json: Annotated[bool, typer.Option("--json", help=N_("Print JSON, for scripts."))] = False,
    encoding: Encoding = None,
) -> None:
    _game, decks = games.with_decks()
    deck = open_deck(source, encoding)
    print(json.dumps(deck, indent=2) if as_json else decks.describe(deck))


@commands.command("export", help=N_("Write a deck as TOML, CSV or xlsx."))
def export(
    source: Source,
    file: Annotated[
        Path, typer.Argument(help=N_("Its ending says which kind: .toml, .csv or .xlsx."))
    ],
    encoding: Encoding = None,
    force: Force = False,
) -> None:
    _game, decks = games.with_decks()
    kind = file.suffix.lower().removeprefix(".")
    if kind not in decks.kinds:
        endings = listed((f".{kind}" for kind in decks.kinds), "or")
        raise BadInput(_("The name should end in {endings}.", endings=endings), place=str(file))
    write_new(file, decks.write(open_deck(source, encoding), kind), force=force)
    print(_("Wrote {file}.", file=file))


def open_deck(source: str | Path, encoding: str | None) -> Json:
    """With a note on standard error if its letters may be wrong."""
    _game, decks = games.with_decks()
    deck = decks.open(source, encoding)
    if source != STANDARD and not encoding:
        data = read_bytes(Path(source))
        if not is_workbook(data) and decode_noting_ambiguity(data).ambiguous:
            print(f"{source}:", ambiguity_note(), how_to_name_it(), file=sys.stderr)
    return deck
