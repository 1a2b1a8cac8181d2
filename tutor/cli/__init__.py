"""The command line. Each command is a module of this package, with a Typer `app`."""

import codecs
import io
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from tutor.cli._help import N_, translate_help
from tutor.errors import BadInput
from tutor.store.errors import StoreError
from tutor.version import version

_OWN_FLAGS = ("--help", "--version")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An ASCII locale is nearly always an unset one, on a terminal that takes UTF-8.
            unset = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if unset else None, errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "serve")
    try:
        command = typer.main.get_command(_app(arguments[0]))
        translate_help(command)
        command(arguments, prog_name="olympus-tutor")
    except BadInput as fault:
        path = isinstance(fault, StoreError) and fault.path
        print(fault.within(path) if path else fault, file=sys.stderr)
        sys.exit(2)


def _app(wanted: str) -> typer.Typer:
    """Only the wanted command is imported, so that a quick one does not wait for the server's."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @app.callback(
        invoke_without_command=True,
        help=N_(
            "Learn, teach and explore two tabletop games. With no command, it serves the apps."
        ),
    )
    def about(
        asks_version: Annotated[
            bool, typer.Option("--version", help=N_("Print the version."))
        ] = False,
    ) -> None:
        if asks_version:
            print(f"Olympus Tutor {version()}")

    names = [
        module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_")
    ]
    for name in [wanted] if wanted in names else names:
        app.add_typer(import_module(f"{__name__}.{name}").app)
    return app
