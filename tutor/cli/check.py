"""`olympus-tutor check`: finds the faults in lessons, decks, records and studies."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from tutor import files, games
from tutor.course import catalog
from tutor.course.checking import Faults
from tutor.course.lesson_file import read_lesson
from tutor.engine.records import record_in
from tutor.errors import BadInput, placed
from tutor.files import Json, places
from tutor.games.opening import open_file
from tutor.lab import study_file

_SHEETS = (".csv", ".tsv", ".xlsx")

app = typer.Typer()


@app.command("check")
def check(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="FILE")] = None,
) -> None:
    """Check lessons, decks, records and studies. With no file, check the built-in ones."""
    faults = []
    for path in _each(paths or [places.bundled("lessons")]):
        try:
            print(f"{path}: {_check_file(path)} is sound.")
        except BadInput as fault:
            faults.append(fault)
    if not paths:
        print(f'The deck "{games.with_decks()[1].standard_name()}" is sound.')
        for game in games.NAMES:
            kit = games.kit(game)
            for example in kit.examples():
                with placed(f'The example "{example.name}"'):
                    kit.records.read(example.record, None)
            print(f"{kit.title}: the {len(kit.examples())} example games are sound.")
        print(f"Your own lessons go in {catalog.own_folder()}")
    if faults:
        raise Faults(faults)


def _each(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        found = sorted(path.rglob("[!.~]*.toml")) if path.is_dir() else []
        yield from found or [path]


def _check_file(path: Path) -> str:
    """What the file is. Raises `BadInput` with all of its faults."""
    if path.suffix.lower() in _SHEETS:
        return _check_deck(path)
    content = files.read_bytes(path)
    with placed(str(path)):
        text = files.decode(content)
        is_toml = path.suffix.lower() == ".toml" or bool(re.search(r"(?m)^[ \t]*\[\[", text))
        if (record := record_in(text)) is not None:
            data, is_toml = record, False
        else:
            data = files.parse_toml(text) if is_toml else {}
        if study_file.is_study(data):
            study_file.read(games.kit(data.get("game", "")), data)
            return "the study"
    if "card" in data or (is_toml and data.keys() <= {"format", "name"} and "name" in data):
        return _check_deck(path)
    if is_toml:
        return _check_course(path) if "chapter" in data else _check_lesson(path, data)
    open_file(path)
    return "the game"


def _check_deck(path: Path) -> str:
    return f'the deck "{games.with_decks()[1].open(path)["name"]}"'


def _check_course(path: Path) -> str:
    with placed(str(path)):
        teaching = games.described(path.resolve().parent.name).teaching()
    course = catalog.read_course(teaching, path)
    if course.faults:
        raise Faults(course.faults)
    return f"the course of {len(course.lessons)} lessons"


def _check_lesson(path: Path, data: Json) -> str:
    with placed(str(path)):
        with placed('"game"'):
            teaching = games.described(data.get("game", "")).teaching()
        lesson = read_lesson(teaching, path.stem, data, checked=True)
    return f'the lesson "{lesson.title}"'
