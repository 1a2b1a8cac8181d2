"""`olympus-tutor serve`, which is also what the bare command does."""

import re
import webbrowser
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from tutor.cli._help import N_
from tutor.errors import BadInput
from tutor.language import _
from tutor.server.access import Site

app = typer.Typer()
_FURTHER_PORTS = 9
"""How many ports after the usual one are tried, when none is asked for."""


@app.command("serve", help=N_("Serve the apps, on this computer alone unless --lan is given."))
def serve(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help=N_("The port to listen on."))
    ] = None,
    browser: Annotated[bool, typer.Option(help=N_("Open the tutor in a browser."))] = True,
    lan: Annotated[
        bool, typer.Option("--lan", help=N_("Let a class on this network join."))
    ] = False,
    certificate: Annotated[
        Path | None, typer.Option(help=N_("Serve over TLS, with this PEM certificate and key."))
    ] = None,
    base_url: Annotated[
        str, typer.Option(help=N_("Serve under this path, such as /maths/."))
    ] = "/",
    behind_proxy: Annotated[
        bool, typer.Option("--behind-proxy", help=N_("Believe a proxy's X-Forwarded headers."))
    ] = False,
    kernels: Annotated[
        int, typer.Option(min=1, help=N_("The most pages that may be open at once."))
    ] = Site.most_kernels,
    kernels_each: Annotated[
        int, typer.Option(min=1, help=N_("The most pages that one person may have open."))
    ] = Site.most_kernels_each,
) -> None:
    parts = [part for part in base_url.split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
        raise BadInput(_("This should be a plain path, such as /maths/."), place="--base-url")
    site = Site(
        port=port or Site.port,
        host="0.0.0.0" if lan else "127.0.0.1",
        lan=lan,
        base_url="/".join(["", *parts, ""]),
        behind_proxy=behind_proxy,
        certificate=certificate,
        most_kernels=kernels,
        most_kernels_each=kernels_each,
    )
    _serve_or_open(site, site.port if port else site.port + _FURTHER_PORTS, browser)


def _serve_or_open(site: Site, last_port: int, browser: bool) -> None:
    """Opens the tutor if it is running. If another program has the port, tries the next."""
    from tutor.server import app as server
    from tutor.server import running
    from tutor.server.gate import computer
    from tutor.server.listener import PortInUse

    try:
        server.serve(site, computer.open_gate(site), browser=browser)
    except PortInUse:
        if address := running.address_if_running(site):
            print(_("Olympus Tutor is running already, at {address}", address=address))
            if site.lan:
                print(_("To open it to the network, press Let pupils join on the Join tab."))
            if browser:
                webbrowser.open(address)
        elif site.port < last_port:
            _serve_or_open(replace(site, port=site.port + 1), last_port, browser)
        else:
            raise
