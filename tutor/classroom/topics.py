"""Topics: whatever can be presented, asked about or assigned, named by a short text."""

import json
from typing import NamedTuple

from tutor import games
from tutor.course import catalog
from tutor.course.exercise import Exercise
from tutor.course.lesson import Lesson
from tutor.course.lesson_file import read_lesson
from tutor.course.puzzles.puzzling import ANY_THEME
from tutor.course.teaching import Teaching
from tutor.errors import BadInput
from tutor.language import _, cached, translated
from tutor.store.classroom import lesson_copies, made_lessons
from tutor.store.classroom.made_lessons import MadeLesson
from tutor.store.database import Store, shared

_MADE = "made-"
"""Before the id of a lesson that was made in the editor."""


class Topic(NamedTuple):
    game: str
    kind: str
    """`lesson`, `skill`, `repair`, or `game` for a record as a link packs it."""
    name: str
    copy: str = ""
    """The id of a class's own copy of the lesson, which is then read in the lesson's place."""

    def __str__(self) -> str:
        kind = f"{self.kind}:{self.copy}" if self.copy else self.kind
        return f"{self.game}/{kind}/{self.name}"

    @classmethod
    def read(cls, text: str) -> "Topic":
        game, kind, name = [*text.split("/", 2), "", ""][:3]
        kind, _colon, copy = kind.partition(":")
        return cls(game, kind, name, copy)

    @classmethod
    def of(cls, made: MadeLesson) -> "Topic":
        return cls(made.data["game"], "lesson", _MADE + made.id)

    @property
    def is_own(self) -> bool:
        """Whether a teacher wrote it, in the editor or in a file."""
        return self.name.startswith((_MADE, f"{catalog.OWN}-"))

    def check_owner(self, store: Store, teacher_id: str) -> None:
        """Refuses a lesson that another teacher made, or that is a class's copy."""
        if self.copy:
            raise BadInput(_("There is no such lesson. It may have been renamed or deleted."))
        if self.name.startswith(_MADE):
            made_lessons.owned(store, teacher_id, self.name.removeprefix(_MADE))

    def handed_to(self, store: Store, class_id: str) -> "Topic":
        """Gives a class its own copy of a teacher's lesson, which no later edit can change."""
        if self.copy or self.kind != "lesson" or not self.is_own:
            return self
        body = json.dumps(self.lesson.source)
        return self._replace(copy=lesson_copies.keep(store, class_id, body))

    @property
    def teaching(self) -> Teaching:
        return teaching_of(self.game)

    @property
    def lesson(self) -> Lesson:
        if self.copy:
            return _copied_lesson(self)
        if self.kind == "lesson" and self.name.startswith(_MADE):
            made = made_lessons.get(shared(), self.name.removeprefix(_MADE))
            if Topic.of(made) == self:
                return kept_lesson(self, made.body)
        lessons = catalog.course(self.teaching).lessons
        if self.kind != "lesson" or self.name not in lessons:
            raise BadInput(_("There is no such lesson. It may have been renamed or deleted."))
        return lessons[self.name]

    @property
    def skill(self) -> str:
        """The skill to practise with it: its own, or the first that its lesson teaches."""
        if self.kind == "skill":
            return self.name
        return skill_of(self.teaching, self.lesson)

    @property
    def written(self) -> tuple[Exercise, ...]:
        """A lesson's exercises, of which there must be some."""
        if not self.lesson.exercises:
            raise BadInput(_("This lesson has no questions. Pick another."))
        return self.lesson.exercises

    @property
    def title(self) -> str:
        """A skill's or a lesson's. Raises `BadInput` if there is none."""
        if self.kind == "skill" and self.name in _practice_titles(self.teaching):
            return _practice_titles(self.teaching)[self.name]
        return self.lesson.title


def teaching_of(game: str) -> Teaching:
    return games.described(game).teaching()


def skill_of(teaching: Teaching, lesson: Lesson) -> str:
    named = (*lesson.rules, *(exercise.skill for exercise in lesson.exercises), *teaching.skills)
    return next(filter(None, map(teaching.skill_of, named)))


@cached(16)
def kept_lesson(topic: Topic, body: str) -> Lesson:
    """Reads a lesson from the database. Raises `BadInput` if it is unfinished."""
    data = json.loads(body)
    if not data.get("step"):
        raise BadInput(_("This lesson has no steps yet."))
    is_draft = topic.name.startswith(_MADE)
    return read_lesson(
        topic.teaching, topic.name, data, is_draft, str if topic.is_own else translated
    )


@cached(16)
def _copied_lesson(topic: Topic) -> Lesson:
    return kept_lesson(topic._replace(copy=""), lesson_copies.body_of(shared(), topic.copy))


def lesson_with(ref: str, copy: str = "") -> Topic:
    """Names the lesson that an exercise is from, if it is from one."""
    game, _slash, rest = ref.partition("/")
    return Topic(game, "lesson", rest.partition("/")[0], copy)


def exercise(ref: str, copy: str = "") -> Exercise:
    """Finds an exercise by its ref. With `copy`, it is as that copy of its lesson has it."""
    topic = lesson_with(ref, copy)
    if copy or topic.name.startswith(_MADE):
        for found in topic.lesson.exercises:
            if found.ref == ref:
                return found
    return catalog.course(topic.teaching).exercise(ref)


def file_faults() -> list[str]:
    """Why some lesson files are left out, or some of their questions wait: place and cause."""
    courses = [catalog.course(teaching_of(game)) for game in games.NAMES]
    faults = [fault for course in courses for fault in course.faults]
    for course in courses:
        for lesson in course.lessons.values():
            file = f"{lesson.id.removeprefix(f'{catalog.OWN}-')}.toml"
            faults += [fault.within(file) for fault in lesson.waiting]
    return list(dict.fromkeys(map(str, faults)))


def lessons(game: str, teacher_id: str = "") -> dict[str, dict[Topic, str]]:
    """Lists the lessons' titles by chapter, after those that this teacher made."""
    made = made_lessons.of_teacher(shared(), teacher_id) if teacher_id else []
    own = {Topic.of(lesson): lesson.data["title"] for lesson in made if lesson.data["game"] == game}
    return ({_("My lessons"): own} if own else {}) | {
        chapter.title: {
            Topic(game, "lesson", lesson.id): lesson.title for lesson in chapter.lessons
        }
        for chapter in catalog.course(teaching_of(game)).chapters
    }


def menu(game: str, teacher_id: str = "") -> dict[str, dict[Topic, str]]:
    """Whatever can be asked about, assigned or printed: skills, puzzles and then lessons."""
    return _skills(game) | lessons(game, teacher_id)


def _skills(game: str) -> dict[str, dict[Topic, str]]:
    teaching = teaching_of(game)
    groups: dict[str, dict[Topic, str]] = {}
    for name, title in _practice_titles(teaching).items():
        group = _("Practice") if name in teaching.skills else _("Puzzles")
        groups.setdefault(group, {})[Topic(game, "skill", name)] = title
    return groups


def _practice_titles(teaching: Teaching) -> dict[str, str]:
    """Puzzles are practice whose skill is a theme, or any theme."""
    mixed = {ANY_THEME: _("Puzzles of every theme")} if teaching.themes else {}
    return teaching.titles | mixed
