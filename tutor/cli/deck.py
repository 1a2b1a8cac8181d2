"""`deck show` and `deck export`: reading and converting decks."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tutor import games
from tutor.errors import BadInput
from tutor.language import _, listed

app = typer.Typer()
commands = typer.Typer(help="Read or convert a deck for the pyramid game.")
app.add_typer(commands, name="deck")

Source = Annotated[
    str, typer.Argument(metavar="DECK", help='A TOML, CSV or xlsx file, or "standard".')
]


@commands.command("show")
def show(
    source: Source,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
) -> None:
    """List a deck's cards, or all that is wrong with it."""
    _game, decks = games.with_decks()
    deck = decks.open(source)
    print(json.dumps(deck, indent=2) if as_json else decks.describe(deck))


@commands.command("export")
def export(
    source: Source,
    file: Annotated[Path, typer.Argument(help="Its ending says which kind: .toml, .csv or .xlsx.")],
) -> None:
    """Write a deck as TOML, CSV or xlsx."""
    _game, decks = games.with_decks()
    kind = file.suffix.lower().removeprefix(".")
    if kind not in decks.kinds:
        endings = listed((f".{kind}" for kind in decks.kinds), "or")
        raise BadInput(_("The name should end in {endings}.", endings=endings), place=str(file))
    content = decks.write(decks.open(source), kind)
    try:
        file.write_bytes(content)
    except OSError as error:
        raise BadInput(
            _("The file cannot be written ({reason}).", reason=error.strerror), place=str(file)
        ) from None
    print(_("Wrote {file}.", file=file))
