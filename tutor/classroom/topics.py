"""Topics: whatever can be presented, asked about or assigned, named by a short text."""

from typing import NamedTuple

from tutor import games
from tutor.course import catalog
from tutor.course.exercise import Exercise
from tutor.course.lesson import Lesson
from tutor.course.teaching import Teaching
from tutor.errors import BadInput
from tutor.language import _


class Topic(NamedTuple):
    game: str
    kind: str
    """`lesson`, `skill`, `repair`, or `game` for a record as a link packs it."""
    name: str

    def __str__(self) -> str:
        return "/".join(self)

    @classmethod
    def read(cls, text: str) -> "Topic":
        game, kind, name = [*text.split("/", 2), "", ""][:3]
        return cls(game, kind, name)

    @property
    def teaching(self) -> Teaching:
        return teaching_of(self.game)

    @property
    def lesson(self) -> Lesson:
        lessons = catalog.course(self.teaching).lessons
        if self.kind != "lesson" or self.name not in lessons:
            raise BadInput(_("There is no such lesson. It may have been renamed or deleted."))
        return lessons[self.name]

    @property
    def skill(self) -> str:
        """The skill to practise with it: its own, or the first that its lesson teaches."""
        if self.kind == "skill":
            return self.name
        lesson, teaching = self.lesson, self.teaching
        named = (*lesson.rules, *(it.skill for it in lesson.exercises), *teaching.skills)
        return next(filter(None, map(teaching.skill_of, named)))

    @property
    def written(self) -> tuple[Exercise, ...]:
        """A lesson's exercises, of which there must be some."""
        if not self.lesson.exercises:
            raise BadInput(_("This lesson has no questions. Pick another."))
        return self.lesson.exercises

    @property
    def title(self) -> str:
        """A skill's or a lesson's. Raises `BadInput` if there is none."""
        if self.kind == "skill" and self.name in self.teaching.skills:
            return str(self.teaching.skills[self.name].title)
        return self.lesson.title


def teaching_of(game: str) -> Teaching:
    return games.described(game).teaching()


def exercise(ref: str) -> Exercise:
    return catalog.course(teaching_of(ref.partition("/")[0])).exercise(ref)


def lessons(game: str) -> dict[str, dict[Topic, str]]:
    """For a menu: each lesson's title, under its chapter's."""
    return {
        chapter.title: {
            Topic(game, "lesson", lesson.id): lesson.title for lesson in chapter.lessons
        }
        for chapter in catalog.course(teaching_of(game)).chapters
    }


def menu(game: str) -> dict[str, dict[Topic, str]]:
    """Whatever can be asked about, assigned or printed: the skills, then the lessons."""
    return _skills(game) | lessons(game)


def _skills(game: str) -> dict[str, dict[Topic, str]]:
    found = teaching_of(game).skills
    return {_("Practice"): {Topic(game, "skill", name): str(found[name].title) for name in found}}
