"""A game's course: its built-in chapters, a teacher's own lessons, and any exercise by its ref."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from tutor import files
from tutor.course import practice, two_part
from tutor.course.exercise import Exercise
from tutor.course.lesson import Lesson
from tutor.course.lesson_file import Table, Title, Words, read_lesson, read_lesson_file
from tutor.course.puzzles import bank
from tutor.course.teaching import Teaching
from tutor.errors import BadInput, placed
from tutor.files import Json, places
from tutor.language import _, cached, translated

OWN = "own"
"""The id of the chapter that holds a teacher's own lessons, and the prefix of theirs."""
_CONTENTS_FORMAT = 1


class Chapter(NamedTuple):
    id: str
    title: str
    summary: str
    lessons: tuple[Lesson, ...]


@dataclass(frozen=True, eq=False)
class Course:
    teaching: Teaching
    chapters: tuple[Chapter, ...]
    faults: tuple[BadInput, ...] = ()
    """Why some lessons were left out."""

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        """By id, in order."""
        return {lesson.id: lesson for chapter in self.chapters for lesson in chapter.lessons}

    def chapter_of(self, lesson: Lesson) -> Chapter:
        return next(chapter for chapter in self.chapters if lesson in chapter.lessons)

    def exercise(self, ref: str) -> Exercise:
        """Raises `BadInput` if there is none, as when a lesson has been changed since."""
        game, _slash, rest = ref.partition("/")
        if game == self.teaching.kit.name:
            found = bank.found_in(self.teaching, ref)
            if found:
                return bank.puzzle(self.teaching, found)
            generated = re.fullmatch(r"([\w-]+)/([123])/([0-9]{1,18})", rest)
            if generated and generated[1] == two_part.KIND:
                return two_part.two_part(self.teaching, int(generated[2]), int(generated[3]))
            if generated:
                skill = generated[1].removeprefix(practice.UNAIMED)
                make = practice.generate if skill == generated[1] else practice.drawn
                return make(self.teaching, skill, int(generated[2]), int(generated[3]))
            lesson = self.lessons.get(rest.partition("/")[0])
            for exercise in lesson.exercises if lesson else ():
                if exercise.ref == ref:
                    return exercise
        raise BadInput(
            _('There is no exercise "{ref}". Its lesson may have been changed.', ref=ref[:80])
        )


class _Chapter(Table):
    id: Title
    title: Title
    summary: Words = ""
    lessons: list[Title]


class _Contents(Table):
    format: Literal[1]
    board: str = ""
    """The widget that ends each of a built-in course's notebooks."""
    chapter: list[_Chapter]


def own_folder() -> Path:
    return places.home() / "lessons"


def own_files(folder: Path | None = None) -> list[Path]:
    """A teacher's lesson files, without the hidden ones that editors and macOS leave."""
    found = (folder or own_folder()).glob("[!.~]*")
    return sorted(path for path in found if path.suffix.lower() == ".toml" and path.is_file())


def read_toml(path: Path) -> Json:
    data = files.read_bytes(path)
    with placed(str(path)):
        return files.parse_toml(files.decode(data))


def course(teaching: Teaching, folder: Path | None = None) -> Course:
    """The built-in course, and the lessons that are in the teacher's folder now."""
    built = built_in(teaching)
    lessons, faults = [], list(built.faults)
    for path in own_files(folder):
        try:
            lesson = own_lesson(teaching, path, files.read_bytes(path))
            if lesson:
                lessons.append(lesson)
        except BadInput as fault:
            faults.append(fault)
    own = Chapter(OWN, _("From your teacher"), _("Lessons written for your class."), tuple(lessons))
    return Course(teaching, (*built.chapters, *([own] if lessons else [])), tuple(faults))


@cached()
def built_in(teaching: Teaching) -> Course:
    """In the language in use."""
    path = places.bundled("lessons") / teaching.kit.name / "course.toml"
    return read_course(teaching, path, translated)


def read_course(teaching: Teaching, path: Path, shown: Callable[[str], str] = str) -> Course:
    """The chapters that a `course.toml` lists, without any lesson that cannot be read."""
    data = read_toml(path)
    with placed(str(path)):
        files.check_format(data, _CONTENTS_FORMAT)
        contents = files.validate(_Contents, data)
    chapters, faults = [], []
    for chapter in contents.chapter:
        lessons = []
        for name in chapter.lessons:
            file = path.parent / f"{name}.toml"
            try:
                data = read_toml(file)
                with placed(str(file)):
                    lessons.append(read_lesson(teaching, name, data, shown=shown))
            except BadInput as fault:
                faults.append(fault)
        if lessons:
            title, summary = shown(chapter.title), shown(chapter.summary)
            chapters.append(Chapter(chapter.id, title, summary, tuple(lessons)))
    return Course(teaching, tuple(chapters), tuple(faults))


@cached(256)
def own_lesson(teaching: Teaching, path: Path, content: bytes) -> Lesson | None:
    """None if it is for another game. Nothing has tested it, so it is played through first."""
    with placed(path.name):
        data = files.parse_toml(files.decode(content))
        game = data.get("game")
        if game != teaching.kit.name and (places.bundled("lessons") / str(game)[:40]).is_dir():
            return None
        if game != teaching.kit.name:
            example = f'game = "{teaching.kit.name}"'
            cause = _("Name the game, as in {example}.", example=example)
            raise BadInput(cause, place='"game"')
        return read_lesson_file(teaching, f"{OWN}-{path.stem[:80]}", data)
