"""`olympus-tutor roster`: the names that a class list would import."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tutor import files
from tutor.classroom.roster import read_roster
from tutor.cli._encoding import Encoding, how_to_name_it
from tutor.cli._help import N_
from tutor.errors import BadInput
from tutor.files.text import WrongEncoding

app = typer.Typer()


@app.command("roster", help=N_("Show the names that a class list would import."))
def roster(
    file: Annotated[
        Path, typer.Argument(help=N_("A class list: CSV, a workbook, or a name on each line."))
    ],
    as_json: Annotated[bool, typer.Option("--json", help=N_("Print the names as JSON."))] = False,
    encoding: Encoding = None,
) -> None:
    data = files.read_bytes(file)
    try:
        found = read_roster(data, encoding)
    except WrongEncoding as fault:
        raise BadInput(f"{fault} {how_to_name_it()}", place=str(file)) from None
    except BadInput as fault:
        raise fault.within(str(file)) from None
    print(json.dumps(found.names) if as_json else "\n".join(found.names))
    for note in found.notes:
        print(note, file=sys.stderr)
    if found.ambiguous:
        print(how_to_name_it(), file=sys.stderr)
