"""The visit that this kernel serves: what was asked for, by whom, and where the other pages are.

Voila describes a request in environment variables, and our server uses the same ones. Call these
when an app is built, never on import: a kernel is made ready before its visitor arrives.
"""

import os
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urljoin

from tutor.games import NAMES
from tutor.language.choice import VARIABLE
from tutor.site import addresses


def served() -> bool:
    """True under our server or plain Voila, False in JupyterLab."""
    return "VOILA_BASE_URL" in os.environ


def on_static_site() -> bool:
    """Then Python runs in the visitor's browser, which counts as served."""
    return addresses.VARIABLE in os.environ


def offers_languages() -> bool:
    """Only our server chooses a language for each visitor. Elsewhere the notebook does."""
    return VARIABLE in os.environ


def query() -> dict[str, str]:
    return dict(parse_qsl(os.environ.get("QUERY_STRING", "")))


def header(name: str) -> str | None:
    """One of the request's headers. Plain Voila passes none, and our server only a few."""
    return os.environ.get("HTTP_" + name.upper().replace("-", "_"))


def base_url() -> str:
    """The path under which everything is served, ending in a slash."""
    return os.environ.get("VOILA_BASE_URL", "/")


def home() -> str:
    if served():
        return base_url()
    # JupyterLab's address ends in the open notebook's path, so a relative link finds a sibling.
    return "../" if Path.cwd().name in NAMES else "./"


def address(page: str, /, **query: object) -> str:
    """A link to a notebook, as in `address("pyramid/replay", example="rulebook")`."""
    if served():
        return route(f"voila/render/{page}.ipynb", **query)
    # JupyterLab hands a notebook no query, so `olympus-tutor lab` opens such a link with Voila.
    asked = _asked(query)
    folder = os.environ.get("OLYMPUS_TUTOR_VOILA", home()) if asked else home()
    return f"{folder}{page}.ipynb{asked}"


def route(path: str, /, **query: object) -> str:
    """A link to one of the server's own pages, such as `join`. A None is left out of the query."""
    path += _asked(query)
    return home() + (addresses.as_file(path) if on_static_site() else path)


def absolute(link: str) -> str:
    """A link with the scheme and host that this visitor used."""
    return urljoin(os.environ.get("VOILA_REQUEST_URL", ""), link)


def _asked(query: dict[str, object]) -> str:
    asked = urlencode({key: value for key, value in query.items() if value is not None})
    return f"?{asked}" if asked else ""
