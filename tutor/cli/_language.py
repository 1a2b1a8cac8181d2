"""`--language`, for the commands that explain."""

from typing import Annotated

import typer

from tutor.api.speaking import set_language
from tutor.cli._help import N_


def _speak(code: str | None) -> None:
    if code is not None:
        set_language(code)


Language = Annotated[
    str | None,
    typer.Option(
        metavar="en|es|pt",
        callback=_speak,
        is_eager=True,
        help=N_("The language of what is printed."),
    ),
]
