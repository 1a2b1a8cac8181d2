"""`olympus-tutor restore`."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.store import backups

app = typer.Typer()


@app.command("restore")
def restore(file: Annotated[Path, typer.Argument(help="A file that `backup` wrote.")]) -> None:
    """Put back all data from a backup. What it replaces is kept aside."""
    aside = backups.restore(file)
    print(f"Restored {file}. Reload any page that is open.")
    print(f"The data that it replaced is in {aside}")
