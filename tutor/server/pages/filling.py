"""Fills in the templates of the pages that need no kernel, for the server and the static site."""

from functools import cache
from pathlib import Path

from jinja2 import Environment

from tutor.language.templates import environment

TEMPLATES = Path(__file__).with_name("templates")


@cache
def templates(*folders: Path) -> Environment:
    """The Jinja environment that looks in these folders, and then in the server's own."""
    return environment(*folders, TEMPLATES)
