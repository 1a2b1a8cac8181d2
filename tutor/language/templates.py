"""The one set-up of Jinja: all text is escaped, and every template can translate its words."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.language.choice import current
from tutor.language.formats import date, listed, number, percent
from tutor.language.known import languages
from tutor.language.messages import _, ngettext, pgettext, translated

_GLOBALS = {
    "_": _,
    "ngettext": ngettext,
    "pgettext": pgettext,
    "translated": translated,
    "listed": listed,
    "number": number,
    "percent": percent,
    "date": date,
    "language": current,
    "languages": languages,
}


def environment(*folders: Path) -> Environment:
    """Makes an environment that looks for a template in each of these folders in turn."""
    made = Environment(
        loader=FileSystemLoader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(_GLOBALS)
    return made
