"""Which file of the site stands for each address of the server."""

from urllib.parse import parse_qs

from tutor.language.choice import ENGLISH

VARIABLE = "OLYMPUS_TUTOR_STATIC_SITE"
"""Where Python runs in the site's worker, this lists the site's pages."""
HOME = "index"


def as_file(path: str) -> str:
    """`voila/render/pyramid/play.ipynb?seed=1` gives `pyramid/play.html?seed=1`."""
    name, mark, query = path.partition("?")
    if not name:
        return path
    if name.endswith(".svg"):
        return in_language(name.removesuffix(".svg"), parse_qs(query)["in"][0], ".svg")
    return f"{page_of(name)}.html{mark}{query}"


def page_of(path: str) -> str:
    """`voila/render/pyramid/play.ipynb` gives `pyramid/play`."""
    return path.removeprefix("voila/render/").removesuffix(".ipynb")


def in_language(name: str, language: str, suffix: str = ".html") -> str:
    """The name of a page's file in a language.

    Links lead to the English file, whose script then fetches the visitor's own.
    """
    return name + ("" if language == ENGLISH else f".{language}") + suffix
