"""`olympus-tutor check`: finds the faults in lessons, plans, decks, records and studies."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from tutor import files, games
from tutor.classroom.plans import plan
from tutor.cli._encoding import Encoding
from tutor.cli._help import N_
from tutor.cli.deck import open_deck
from tutor.course import catalog
from tutor.course.checking import Faults
from tutor.course.lesson_file import read_lesson_file
from tutor.engine.records import record_in
from tutor.errors import BadInput, placed
from tutor.files import Json, places
from tutor.games.opening import open_file
from tutor.lab import study_file
from tutor.language import _, ngettext

_SHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")

app = typer.Typer()


@app.command(
    "check",
    help=N_(
        "Check lessons, decks, records and studies. With no file, check all the tutor's and yours."
    ),
)
def check(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="FILE")] = None,
    encoding: Encoding = None,
) -> None:
    faults = []
    for path in _each(paths or [places.bundled("lessons"), *catalog.own_files()]):
        try:
            print(f"{path}: {_check_file(path, encoding)}")
        except BadInput as fault:
            faults.append(fault)
    if not paths:
        print(_('The deck "{name}" is sound.', name=games.with_decks()[1].title()))
        for game in games.NAMES:
            kit = games.kit(game)
            for example in kit.examples():
                with placed(_('The example "{name}"', name=example.name)):
                    kit.records.read(example.record, None)
            print(
                ngettext(
                    "{game}: the {count} example game is sound.",
                    "{game}: the {count} example games are sound.",
                    len(kit.examples()),
                    game=kit.title,
                )
            )
        with suppress(OSError):
            catalog.own_folder().mkdir(parents=True, exist_ok=True)
        print(_("Your own lessons go in {folder}", folder=catalog.own_folder()))
    if faults:
        raise Faults(faults)


def _each(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        found = sorted(path.rglob("[!.~]*.toml")) if path.is_dir() else []
        yield from found or [path]


def _check_file(path: Path, encoding: str | None) -> str:
    """Says what the file is. Raises `BadInput` with all of its faults."""
    if path.suffix.lower() in _SHEETS:
        return _check_deck(path, encoding)
    content = files.read_bytes(path)
    with placed(str(path)):
        text = files.decode(content)
        is_toml = path.suffix.lower() == ".toml" or bool(re.search(r"(?m)^[ \t]*\[\[", text))
        record = record_in(text)
        if record is not None:
            data, is_toml = record, False
        else:
            data = files.parse_toml(text) if is_toml else {}
        if study_file.is_study(data):
            study_file.read(games.kit(data.get("game", "")), data)
            return _("the study is sound.")
    if "card" in data or (is_toml and data.keys() <= {"format", "name"} and "name" in data):
        return _check_deck(path, encoding)
    if plan.is_plan(data):
        return _check_plan(path, data)
    if is_toml:
        return _check_course(path) if "chapter" in data else _check_lesson(path, data)
    open_file(path)
    return _("the game is sound.")


def _check_deck(path: Path, encoding: str | None) -> str:
    return _('the deck "{name}" is sound.', name=open_deck(path, encoding)["name"])


def _check_plan(path: Path, data: Json) -> str:
    with placed(str(path)):
        found = plan.read(data)
        plan.check_topics(found)
    return _('the plan "{title}" is sound.', title=found.title)


def _check_course(path: Path) -> str:
    with placed(str(path)):
        teaching = games.described(path.resolve().parent.name).teaching()
    course = catalog.read_course(teaching, path)
    if course.faults:
        raise Faults(course.faults)
    return ngettext(
        "the course of {count} lesson is sound.",
        "the course of {count} lessons is sound.",
        len(course.lessons),
    )


def _check_lesson(path: Path, data: Json) -> str:
    with placed(str(path)):
        with placed('"game"'):
            teaching = games.described(data.get("game", "")).teaching()
        lesson = read_lesson_file(teaching, path.stem, data)
        if lesson.waiting:
            raise Faults(lesson.waiting)
    return _('the lesson "{title}" is sound.', title=lesson.title)
