"""`olympus-tutor sign-in`."""

from contextlib import closing

import typer

from tutor.cli._help import N_
from tutor.language import _
from tutor.store.database import Store
from tutor.store.people import persons, sign_ins

app = typer.Typer()


@app.command("sign-in", help=N_("Print a code that signs the teacher in, on any device."))
def sign_in(
    only: bool = typer.Option(False, "--only", help=N_("First sign the teacher out everywhere.")),
) -> None:
    with closing(Store.open()) as store:
        teacher = persons.teacher(store)
        if only:
            sign_ins.end_all(store, teacher.id)
        print(_("Teacher's code: {code}", code=sign_ins.new_ticket(store, teacher.id)))
    print(_("Type it on the join page within an hour. It works once."))
