"""`olympus-tutor sign-in`."""

from contextlib import closing

import typer

from tutor.store.database import Store
from tutor.store.people import persons, sign_ins

app = typer.Typer()


@app.command("sign-in")
def sign_in(
    only: bool = typer.Option(False, "--only", help="First sign the teacher out everywhere."),
) -> None:
    """Print a code that signs the teacher in, on any device."""
    with closing(Store.open()) as store:
        teacher = persons.teacher(store)
        if only:
            sign_ins.end_all(store, teacher.id)
        print(f"Teacher's code: {sign_ins.new_ticket(store, teacher.id)}")
    print("Type it on the join page within an hour. It works once.")
