"""`olympus-tutor restore`."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli._help import N_
from tutor.language import _
from tutor.store import backups

app = typer.Typer()


@app.command("restore", help=N_("Put back all data from a backup. What it replaces is kept aside."))
def restore(file: Annotated[Path, typer.Argument(help=N_("A file that `backup` wrote."))]) -> None:
    aside = backups.restore(file)
    print(_("Restored {file}.", file=file))
    print(_("The data that it replaced is in {folder}", folder=aside))
