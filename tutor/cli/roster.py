"""`olympus-tutor roster`: the names that a class list would import."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tutor import files
from tutor.classroom.roster import read_roster
from tutor.errors import BadInput

app = typer.Typer()


@app.command("roster")
def roster(
    file: Annotated[Path, typer.Argument(help="A class list: CSV, xlsx, or a name on each line.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the names as JSON.")] = False,
) -> None:
    """Show the names that a class list would import."""
    data = files.read_bytes(file)
    try:
        names, notes = read_roster(data)
    except BadInput as fault:
        raise fault.within(str(file)) from None
    print(json.dumps(names) if as_json else "\n".join(names))
    for note in notes:
        print(note, file=sys.stderr)
