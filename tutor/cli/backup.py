"""`olympus-tutor backup`."""

import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from tutor.store import backups
from tutor.store.database import Store

app = typer.Typer()


@app.command("backup")
def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or a folder to put one in.")] = Path(),
) -> None:
    """Back up all data into one file. The server may keep running."""
    if file.is_dir():
        file /= time.strftime("olympus-tutor-%Y-%m-%d-%H%M%S.zip")
    with closing(Store.open_existing()) as store:
        backups.back_up(store, file)
    print(f"Backed up to {file.absolute()}")
