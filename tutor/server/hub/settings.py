"""A user's server, set up from the environment that every JupyterHub spawner gives it."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager
from urllib.parse import urlsplit

from tutor.course.catalog import own_folder
from tutor.errors import BadInput
from tutor.language import _
from tutor.server.access import Site
from tutor.store.database import SETTING


def hub_site(environment: Mapping[str, str] = os.environ) -> Site:
    if "JUPYTERHUB_SERVICE_URL" not in environment:
        raise BadInput(_("JupyterHub starts this command: name it in c.Spawner.cmd."))
    if not environment.get(SETTING):
        # Each user's server would make a database of its own, and no class would ever meet.
        raise BadInput(
            _(
                "Set {setting} to the school's PostgreSQL, in c.Spawner.environment.",
                setting=SETTING,
            )
        )
    address = urlsplit(environment["JUPYTERHUB_SERVICE_URL"])
    if address.scheme != "http" or not address.port:
        raise BadInput(
            _("The tutor needs a plain HTTP port behind the hub: turn off internal_ssl.")
        )
    # A spare kernel for each user would cost a school far more memory than it saves time.
    for_one = "JUPYTERHUB_SERVICE_NAME" not in environment
    return Site(
        host=address.hostname or "0.0.0.0",
        port=address.port,
        base_url=environment["JUPYTERHUB_SERVICE_PREFIX"],
        behind_proxy=True,
        # A pupil may be able to write to their own folder, so the school must name one.
        lessons=own_folder() if environment.get("OLYMPUS_TUTOR_HOME") else None,
        spares=0 if for_one else Site.spares,
        unused_for=20 if for_one else Site.unused_for,
    )


@contextmanager
def away_from_home() -> Iterator[None]:
    """Runs the server from an empty folder.

    A kernel holds the database's password, so it must import nothing from the user's folder.
    """
    with tempfile.TemporaryDirectory(prefix="olympus-hub-") as folder, chdir(folder):
        os.environ["PYTHONNOUSERSITE"] = "1"
        yield
