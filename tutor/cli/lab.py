"""`olympus-tutor lab`."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli._help import N_
from tutor.files.places import home
from tutor.language import _

app = typer.Typer()


@app.command(
    "lab",
    help=N_("Open your own copies of the notebooks in JupyterLab. A copy is never overwritten."),
)
def lab(
    folder: Annotated[
        Path | None,
        typer.Argument(help=N_("Where your copies go. By default, in the data folder.")),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help=N_("JupyterLab's port."))
    ] = None,
    browser: Annotated[bool, typer.Option(help=N_("Open JupyterLab in a browser."))] = True,
) -> None:
    from tutor.server import copies

    folder = folder or home() / "notebooks"
    copies.copy_notebooks(folder)
    print(_("Your notebooks are in {folder}", folder=folder), flush=True)
    copies.open_jupyterlab(folder, port, browser)
