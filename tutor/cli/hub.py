"""`olympus-tutor hub`."""

from importlib.util import find_spec
from typing import Annotated

import typer

from tutor.engine.errors import BadInput

app = typer.Typer()


@app.command("hub")
def hub(
    teachers: Annotated[str, typer.Option(help="The hub group whose users teach.")] = "teachers",
) -> None:
    """Serve the apps to one user of a JupyterHub. The hub's spawner runs this."""
    from tutor.server.app import serve
    from tutor.server.hub.settings import away_from_home, hub_site

    site = hub_site()
    if not find_spec("jupyterhub"):
        raise BadInput('JupyterHub needs an extra: install "olympus-tutor[school]".')
    from tutor.server.hub.gate import HubGate

    with away_from_home():
        serve(site, HubGate(site, teachers))
