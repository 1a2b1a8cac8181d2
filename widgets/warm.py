"""What the server has a kernel do before its visitor arrives, and between their pages."""

import os
import pkgutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

import ipywidgets
from IPython.core.interactiveshell import InteractiveShell
from ipywidgets.comm import get_comm_manager

import widgets
from tutor import games, language
from tutor.pictures.scene import Scene
from widgets.board.canvas import reopen_manager
from widgets.shared.coach.job import Job
from widgets.shared.coach.seats import Seated
from widgets.ui.rendering import load_templates

_PUPILS_PAGES = ("widgets.apps.course.course_page", "widgets.apps.classroom.learning.pupil_page")
_PUPILS_TEMPLATES = ("ui/", "board/", "shared/", "apps/course/", "apps/classroom/learning/")
_request: set[str] = set()
"""The variables of the environment that describe the page in hand."""


def warm() -> None:
    """Imports and rehearses every app.

    Done once, in the process that kernels are forked from, so they all share the result.

    It must leave no thread, database connection or open widget behind.
    """
    modules = pkgutil.walk_packages(widgets.__path__, "widgets.", lambda name: None)
    _load((module.name for module in modules), ("",))
    _try(partial(_rehearse_tools, name) for name in games.NAMES)


def warm_for_pupil() -> None:
    """Loads only what a class opens, since a kernel that is not forked pays for it all."""
    _load(_PUPILS_PAGES, _PUPILS_TEMPLATES)


def warm_plots() -> None:
    """Imports Matplotlib, before a written notebook's kernel is forked."""
    import_module("matplotlib.pyplot")


def wake(folder: Path) -> None:
    """Connects what was imported early to this kernel.

    Done in each kernel, for what was imported before there was one. All share the folder.
    """
    Job.scheduler = partial(Seated, folder)
    ipywidgets.register_comm_target()
    reopen_manager()


def begin(request: dict[str, str]) -> None:
    os.environ.update(request)
    _request.update(request)


def clear() -> None:
    """After a page, leaves only what is loaded. Closing an app's widget stops its threads."""
    ipywidgets.Widget.close_all()
    for channel in list(get_comm_manager().comms.values()):
        channel.close()
    reopen_manager()
    InteractiveShell.instance().reset(new_session=False)  # type: ignore[no-untyped-call]
    language.use(None)
    while _request:
        del os.environ[_request.pop()]


def _load(modules: Iterable[str], folders: tuple[str, ...]) -> None:
    _try(partial(import_module, name) for name in modules)
    _try([partial(load_templates, folders)])
    _try(partial(_rehearse, name) for name in games.NAMES)
    _try([_rehearse_store])


def _try(chores: Iterable[Callable[[], object]]) -> None:
    for work in chores:
        # What cannot load fails again, and is reported, on the one page that needs it.
        with suppress(Exception):
            work()


def _rehearse(game: str) -> None:
    from tutor.course import catalog

    games.kit(game).cover(Scene())
    catalog.built_in(games.described(game).teaching())


def _rehearse_tools(game: str) -> None:
    games.coach(games.kit(game))
    games.editor(games.kit(game))


def _rehearse_store() -> None:
    """Runs a query on a database in memory. SQLAlchemy loads much of itself at its first query."""
    import sqlalchemy as sa

    from tutor.store.people.tables import PEOPLE
    from tutor.store.schema import METADATA

    engine = sa.create_engine("sqlite://")
    METADATA.create_all(engine)
    with engine.begin() as connection:
        connection.execute(PEOPLE.select())
    engine.dispose()
