"""`olympus-tutor check`: finds the faults in lessons, decks, records and studies."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from tutor import games
from tutor.course import catalog
from tutor.course.checking import faults_of
from tutor.course.lesson_file import placed, read_lesson
from tutor.course.teaching import Teaching
from tutor.engine import places
from tutor.engine.errors import BadInput
from tutor.engine.game import Json

app = typer.Typer()


@app.command("check")
def check(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[FILE]...")] = None,
) -> None:
    """Check lessons, decks, records and studies. With no file, check the built-in ones."""
    faults = []
    for path in _each(paths or [places.bundled("lessons")]):
        try:
            print(f"{path}: {_check_file(path)} is sound.")
        except BadInput as fault:
            faults.append(str(fault))
    if not paths:
        for game in games.NAMES:
            kit = games.kit(game)
            for example in kit.examples():
                with placed(f'The example "{example.name}"'):
                    kit.records.read(example.record, None)
            print(f"{kit.title}: the {len(kit.examples())} example games are sound.")
        print(f"Your own lessons go in {catalog.own_folder()}")
    if faults:
        raise BadInput("\n".join(faults))


def _each(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        found = sorted(path.rglob("[!.~]*.toml")) if path.is_dir() else []
        yield from found or [path]


def _check_file(path: Path) -> str:
    """What the file is. Raises `BadInput` with all of its faults."""
    if path.suffix.lower() == ".toml":
        data = catalog.read_toml(path)
        if "chapter" in data:
            return _check_course(path)
        if data.keys() & {"step", "steps", "rules", "title"}:
            return _check_lesson(path, data)
    games.open_file(path)
    return "the game"


def _check_course(path: Path) -> str:
    with placed(str(path)):
        teaching = games.part(path.resolve().parent.name, "teaching")
    course = catalog.read_course(teaching, path)
    if course.faults:
        raise BadInput("\n".join(map(str, course.faults)))
    return f"the course of {len(course.lessons)} lessons"


def _check_lesson(path: Path, data: Json) -> str:
    with placed(str(path)):
        with placed('"game"'):
            teaching: Teaching = games.part(data.get("game", ""), "teaching")
        lesson = read_lesson(teaching, path.stem, data)
    if faults := faults_of(teaching.kit, lesson):
        raise BadInput("\n".join(str(fault.within(str(path))) for fault in faults))
    return f'the lesson "{lesson.title}"'
