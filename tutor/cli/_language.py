"""`--language`, for the commands that explain."""

from typing import Annotated

import typer

from tutor.api.speaking import set_language
from tutor.cli._help import N_

Language = Annotated[
    str,
    typer.Option(
        metavar="en|es|pt",
        callback=set_language,
        is_eager=True,
        help=N_("The language of what is printed."),
    ),
]
