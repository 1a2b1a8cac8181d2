"""`olympus-tutor move`."""

from contextlib import closing
from typing import Annotated

import typer

from tutor.cli._help import N_
from tutor.errors import BadInput
from tutor.files import places
from tutor.language import _, number
from tutor.store import backups, transfer
from tutor.store.database import FILE_NAME, SETTING, Store

app = typer.Typer()


@app.command(
    "move",
    help=N_("Add all of this laptop's data to a PostgreSQL database. The laptop keeps its copy."),
)
def move(
    database: Annotated[
        str, typer.Argument(envvar=SETTING, help=N_("postgresql://user@host/name"))
    ],
    teacher: Annotated[
        str | None, typer.Option(help=N_("The hub user who will teach this laptop's classes."))
    ] = None,
    profile: Annotated[
        str | None,
        typer.Option(help=N_("Which of several profiles holds that teacher's own work.")),
    ] = None,
) -> None:
    if profile and not teacher:
        raise BadInput(_("--profile needs --teacher, to say who gets that work."))
    with (
        closing(Store.open_existing(places.home() / FILE_NAME)) as laptop,
        closing(Store.open(database)) as school,
        backups.snapshot(laptop) as path,
        closing(Store.open(path)) as duplicate,
    ):
        counts = transfer.move(duplicate, school, teacher, profile)
    moved = ", ".join(f"{table} {number(rows)}" for table, rows in counts.items() if rows)
    print(_("Moved, by table: {counts}", counts=moved))
