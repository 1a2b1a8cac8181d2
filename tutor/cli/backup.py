"""`olympus-tutor backup`."""

import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from tutor.cli._force import Force
from tutor.cli._help import N_
from tutor.language import _
from tutor.store import backups
from tutor.store.database import Store

app = typer.Typer()


@app.command("backup", help=N_("Back up all data into one file. The server may keep running."))
def backup(
    file: Annotated[
        Path, typer.Argument(help=N_("A new file, or a folder to put one in."))
    ] = Path(),
    force: Force = False,
) -> None:
    if file.is_dir():
        file /= time.strftime("olympus-tutor-%Y-%m-%d-%H%M%S.zip")
    with closing(Store.open_existing()) as store:
        backups.back_up(store, file, force=force)
    print(_("Backed up to {file}", file=file.absolute()))
