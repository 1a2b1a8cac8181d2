"""Turns one part into HTML, noting the parts inside it and the calls that it offers."""

import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import jinja2
from jinja2 import FileSystemBytecodeCache, Template, pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from tutor.files import places
from tutor.language.templates import environment
from tutor.pictures import palette
from widgets.ui.part import Part

ROOT = Path(__file__).parent.parent
_MOST_REPEATS = 100


class Offer(NamedTuple):
    method: Callable[..., object]
    arguments: tuple[object, ...]
    about: str = ""
    most_times: int = 1
    """How many queued presses one message may stand for."""


@dataclass
class Rendering:
    part: Part
    memo: object = None
    html: str = ""
    children: list[Part] = field(default_factory=list)
    offers: dict[str, Offer] = field(default_factory=dict)


def render(part: Part, memo: object) -> Rendering:
    rendering = Rendering(part, memo)
    kind: type = type(part)
    rendering.html = _template(kind).render(me=part, _rendering=rendering)
    return rendering


@pass_context
def _on(
    context: Context,
    method: Callable[..., object],
    *arguments: object,
    when: object = True,
    about: object = "",
    repeats: bool = False,
) -> str:
    """The attributes that bind an element to a call. The browser sees the arguments.

    With `repeats`, presses that queue up are made without drawing between them.
    """
    if not when:
        # Unlike `disabled`, this lets a button keep the keyboard's focus.
        return Markup('aria-disabled="true"')
    name = f"{method.__name__}:{','.join(map(str, arguments))}"
    offer = Offer(method, arguments, str(about), _MOST_REPEATS if repeats else 1)
    while context["_rendering"].offers.setdefault(name, offer) != offer:
        name += "+"
    attributes = f'data-do="{escape(name)}"'
    if offer.about:
        attributes += f' data-about="{escape(about)}"'
    if repeats:
        attributes += " data-repeats"
    return Markup(attributes)


@pass_context
def _offer_each(
    context: Context, method: Callable[..., object], arguments: list[str], about: str = ""
) -> str:
    """For many elements at once, which must each have `data-do="method:argument"`."""
    offers, name = context["_rendering"].offers, method.__name__
    offers.update(
        {f"{name}:{argument}": Offer(method, (argument,), about) for argument in arguments}
    )
    return ""


@pass_context
def _finalize(context: Context, value: object) -> object:
    if isinstance(value, Part):
        context["_rendering"].children.append(value)
        return Markup(f'<div data-part="{value.id}"></div>')
    return "" if value is None else value


@cache
def _icon(name: str) -> Markup:
    return macro("ui/icons.html", "icon")(name)


def macro(template: str, name: str) -> Callable[..., Markup]:
    found: Callable[..., Markup] = getattr(ENVIRONMENT.get_template(template).module, name)
    return found


ENVIRONMENT = environment(ROOT)
ENVIRONMENT.finalize = _finalize
ENVIRONMENT.globals.update(
    on=_on, offer_each=_offer_each, icon=_icon, player_colours=palette.PLAYERS
)


def load_templates(folders: tuple[str, ...]) -> None:
    """Loads those in some folders. Compiling takes a second, so the result is kept on disk."""
    # Jinja notices a changed template, but not that it is set up differently.
    set_up = f"{jinja2.__version__} {inspect.getsource(environment)}"
    compiled = places.cache() / f"templates-{crc32(set_up.encode()):08x}"
    with suppress(OSError):  # An account may have no folder of its own.
        compiled.mkdir(parents=True, exist_ok=True)
        ENVIRONMENT.bytecode_cache = FileSystemBytecodeCache(str(compiled))
    try:
        for name in ENVIRONMENT.list_templates(["html"]):
            if name.startswith(folders):
                ENVIRONMENT.get_template(name)
    finally:
        ENVIRONMENT.bytecode_cache = None  # Someone may empty the cache while this runs.


@cache
def _template(kind: type) -> Template:
    """The class's own template, or else that of its nearest base class."""
    for base in kind.__mro__[:-2]:
        if name := vars(base).get("template"):
            return ENVIRONMENT.get_template(name)
        stem = re.sub(r"(?<!^)(?=[A-Z])", "_", base.__name__.lstrip("_")).lower()
        path = Path(inspect.getfile(base)).with_name(f"{stem}.html")
        if path.is_relative_to(ROOT) and path.exists():
            return ENVIRONMENT.get_template(path.relative_to(ROOT).as_posix())
    raise LookupError(f"{kind.__name__} has no template")
