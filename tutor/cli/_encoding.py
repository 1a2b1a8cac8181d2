"""`--encoding`, for the commands that read a user's sheet."""

from typing import Annotated

import typer

from tutor.cli._help import N_
from tutor.language import _

Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help=N_("An old CSV file's encoding, such as cp1250.")),
]


def how_to_name_it() -> str:
    return _("Name an encoding with --encoding, as in --encoding cp1250.")
