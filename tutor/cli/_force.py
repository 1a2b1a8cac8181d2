"""`--force`, for the commands that write a file."""

from typing import Annotated

import typer

from tutor.cli._help import N_

Force = Annotated[bool, typer.Option("--force", help=N_("Replace the file if it exists."))]
