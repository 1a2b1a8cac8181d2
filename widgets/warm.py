"""What a kernel does before its visitor arrives. The server names this module in a setting."""

import pkgutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module

import ipywidgets
import sqlalchemy as sa

import widgets
from tutor import games
from tutor.course import catalog
from tutor.pictures.scene import Scene
from tutor.store.people.tables import PEOPLE
from tutor.store.schema import METADATA
from widgets.board.canvas import reopen_manager
from widgets.ui.rendering import ENVIRONMENT


def warm() -> None:
    """Done once, in the process that kernels are forked from, so they all share the result.

    It must leave no thread, database connection or open widget behind.
    """
    modules = pkgutil.walk_packages(widgets.__path__, "widgets.", lambda name: None)
    templates = ENVIRONMENT.list_templates(["html"])
    chores: tuple[Callable[[], object], ...] = (
        *(partial(import_module, module.name) for module in modules),
        *(partial(ENVIRONMENT.get_template, name) for name in templates),
        *(partial(_rehearse, name) for name in games.NAMES),
        _rehearse_store,
    )
    for work in chores:
        # What cannot load fails again, and is reported, on the one page that needs it.
        with suppress(Exception):
            work()


def warm_plots() -> None:
    """Done before a written notebook's kernel is forked. An app should not wait for it."""
    import_module("matplotlib.pyplot")


def _rehearse(game: str) -> None:
    kit = games.kit(game)
    kit.cover(Scene())
    games.coach(kit)
    games.editor(kit)
    catalog.built_in(games.described(game).teaching())


def _rehearse_store() -> None:
    """SQLAlchemy loads much of itself at its first query."""
    engine = sa.create_engine("sqlite://")
    METADATA.create_all(engine)
    with engine.begin() as connection:
        connection.execute(PEOPLE.select())
    engine.dispose()


def wake() -> None:
    """Done in each kernel, for what was imported before there was one."""
    ipywidgets.register_comm_target()
    reopen_manager()
