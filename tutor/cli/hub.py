"""`olympus-tutor hub`."""

from dataclasses import replace
from importlib.util import find_spec
from typing import Annotated

import typer

from tutor.cli._help import N_
from tutor.errors import BadInput
from tutor.language import _
from tutor.server.access import Site

app = typer.Typer()


@app.command(
    "hub",
    help=N_("Serve the apps under JupyterHub, which runs this as a user's server or as a service."),
)
def hub(
    teachers: Annotated[
        str, typer.Option(help=N_("The hub group whose users teach."))
    ] = "teachers",
    teacher: Annotated[
        list[str] | None, typer.Option(help=N_("A user who teaches too. It may be repeated."))
    ] = None,
    kernels: Annotated[
        int, typer.Option(min=1, help=N_("The most pages that may be open at once."))
    ] = Site.most_kernels,
) -> None:
    from tutor.server.app import serve
    from tutor.server.hub.settings import away_from_home, hub_site

    site = replace(hub_site(), most_kernels=kernels)
    if not find_spec("jupyterhub"):
        raise BadInput(_('JupyterHub needs an extra: install "olympus-tutor[school]".'))
    from tutor.server.hub.gate import HubGate

    with away_from_home():
        serve(site, HubGate(site, teachers, teacher or ()))
