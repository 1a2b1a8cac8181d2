"""`olympus-tutor serve`, which is also what the bare command does."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from tutor.server.access import Site, Visitor

app = typer.Typer()


@app.command("serve")
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = Site.port,
    browser: Annotated[bool, typer.Option(help="Open the tutor in a browser.")] = True,
    lan: Annotated[bool, typer.Option("--lan", help="Let a class on this network join.")] = False,
    certificate: Annotated[
        Path | None, typer.Option(help="Serve over TLS, with this PEM certificate and key.")
    ] = None,
    kernels: Annotated[
        int, typer.Option(min=1, help="The most pages that may be open at once.")
    ] = Site.most_kernels,
    kernels_each: Annotated[
        int, typer.Option(min=1, help="The most pages that one person may have open.")
    ] = Site.most_kernels_each,
) -> None:
    """Serve the apps, on this computer alone unless --lan is given."""
    from tutor.server import app as server

    site = Site(
        port=port,
        host="0.0.0.0" if lan else "127.0.0.1",
        lan=lan,
        certificate=certificate,
        most_kernels=kernels,
        most_kernels_each=kernels_each,
    )
    if find_spec("tutor.server.gate") and find_spec("tutor.server.gate.door"):
        gate = import_module("tutor.server.gate.door").open_gate(site)
    else:
        gate = _Open()
    server.serve(site, gate, browser=browser)


class _Open:
    def routes(self):
        return []

    async def admit(self, request, access):
        return Visitor("host", True)

    def entrance(self):
        return ""
