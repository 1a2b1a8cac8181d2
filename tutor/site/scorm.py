"""One lesson as a SCORM 1.2 package, which a platform such as Moodle hosts."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from tutor import files, games
from tutor.classroom.at_home.link import checksum
from tutor.course import catalog
from tutor.course.lesson import Lesson
from tutor.errors import BadInput
from tutor.language import _, listed
from tutor.language.templates import environment
from tutor.site import addresses, building
from tutor.site.building import Files
from tutor.site.pages import App
from tutor.site.scorm_data import MAX_QUESTIONS

_TEMPLATES = Path(__file__).with_name("templates")


def build(name: str) -> Files:
    """Gathers the package's files.

    `name` is a lesson of the course, with or without its game, or the path of a lesson file.
    """
    game, lesson, own = _own(Path(name)) if name.lower().endswith(".toml") else _built_in(name)
    if len(lesson.exercises) > MAX_QUESTIONS:
        cause = _("A SCORM package can have at most {most} questions.", most=MAX_QUESTIONS)
        raise BadInput(cause, place=name)
    english = lesson.source["title"]
    site = building.build(
        own, App(f"{game}/{lesson.id}", "", (english, ""), "learn", lesson=(game, lesson.id))
    )
    return site | {"imsmanifest.xml": manifest(game, lesson, site)}


def manifest(game: str, lesson: Lesson, names: Iterable[str]) -> bytes:
    """Writes imsmanifest.xml.

    Moodle keeps a pupil's score by the item's identifier, so other questions get another.
    """
    return (
        environment(_TEMPLATES)
        .get_template("imsmanifest.xml")
        .render(
            name=f"{game}-{lesson.id}",
            questions=f"{checksum(lesson):x}",
            title=re.sub(r"[\x00-\x1f]", " ", lesson.title),
            start=f"{addresses.HOME}.html",
            files=names,
        )
        .encode()
    )


def _built_in(name: str) -> tuple[str, Lesson, Mapping[str, bytes]]:
    known = {
        f"{game}/{lesson.id}": (game, lesson)
        for game in games.NAMES
        for lesson in catalog.built_in(games.described(game).teaching()).lessons.values()
    }
    found = [whole for whole in known if name in (whole, whole.partition("/")[2])]
    if len(found) != 1:
        choices = listed(found or known, "or")
        raise BadInput(
            _("Name a lesson file (.toml), or one of {names}.", names=choices), place=name
        )
    return *known[found[0]], {}


def _own(path: Path) -> tuple[str, Lesson, Mapping[str, bytes]]:
    """Reads a teacher's lesson file.

    The package has it under one name, so that renaming its file loses nobody's work.
    """
    content = files.read_bytes(path)
    for game in games.NAMES:
        if lesson := catalog.own_lesson(games.described(game).teaching(), path, content):
            return game, replace(lesson, id=f"{catalog.OWN}-lesson"), {"lesson.toml": content}
    example = f'game = "{games.NAMES[0]}"'
    cause = _("Name the game, as in {example}.", example=example)
    raise BadInput(cause, place=str(path))
