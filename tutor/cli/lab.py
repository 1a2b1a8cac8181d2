"""`olympus-tutor lab`."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.files.places import home

app = typer.Typer()


@app.command("lab")
def lab(
    folder: Annotated[
        Path | None, typer.Argument(help="Where your copies go. By default, in the data folder.")
    ] = None,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="JupyterLab's port.")] = None,
    browser: Annotated[bool, typer.Option(help="Open JupyterLab in a browser.")] = True,
) -> None:
    """Open your own copies of the notebooks in JupyterLab. A copy is never overwritten."""
    from tutor.server import copies

    folder = folder or home() / "notebooks"
    copies.copy_notebooks(folder)
    print(f"Your notebooks are in {folder}", flush=True)
    copies.open_jupyterlab(folder, port, browser)
