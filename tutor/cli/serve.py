"""`olympus-tutor serve`, which is also what the bare command does."""

import re
from pathlib import Path
from typing import Annotated

import typer

from tutor.cli._help import N_
from tutor.errors import BadInput
from tutor.language import _
from tutor.server.access import Site

app = typer.Typer()


@app.command("serve", help=N_("Serve the apps, on this computer alone unless --lan is given."))
def serve(
    port: Annotated[
        int, typer.Option(min=1, max=65535, help=N_("The port to listen on."))
    ] = Site.port,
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
    from tutor.server import app as server
    from tutor.server.gate import addresses, laptop

    parts = [part for part in base_url.split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
        raise BadInput(_("This should be a plain path, such as /maths/."), place="--base-url")
    site = Site(
        port=port,
        host="0.0.0.0" if lan else "127.0.0.1",
        lan=lan,
        base_url="/".join(["", *parts, ""]),
        behind_proxy=behind_proxy,
        certificate=certificate,
        most_kernels=kernels,
        most_kernels_each=kernels_each,
    )
    if lan:
        for address in addresses.join_urls(site)[:1]:
            print(_("Pupils join at {address}", address=address))
    server.serve(site, laptop.open_gate(site), browser=browser)
