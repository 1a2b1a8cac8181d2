"""Built-in lessons and generated exercises are translated. A teacher's own words are not."""

import tomllib
from pathlib import Path

import pytest

from tests.language.pseudo import bypassing
from tutor import games, language
from tutor.course import catalog, practice, repair
from tutor.course.exercise import Exercise
from tutor.course.lesson import Guided, Show
from tutor.course.lesson_file import read_lesson
from tutor.errors import BadInput
from tutor.language.extraction import from_toml

pytestmark = pytest.mark.usefixtures("pseudo")
each_game = pytest.mark.parametrize("game", games.NAMES)


ROOT = Path(__file__).parents[2]


def words_of(exercise):
    yield from (exercise.say, exercise.prompt, exercise.worked)
    yield from (exercise.hint(step).says for step in (1, 2, 3))
    for answers in exercise.beliefs.values():
        for answer in answers:
            verdict = exercise.judge(answer)
            yield from (verdict.says, verdict.truth, exercise.label(answer))
            yield from (mark.text for mark in verdict.marks)


@pytest.mark.slow
@each_game
def test_every_built_in_lesson(game):
    course = catalog.built_in(games.described(game).teaching())
    assert not bypassing(*(f"{chapter.title} {chapter.summary}" for chapter in course.chapters))
    for lesson in course.lessons.values():
        assert not bypassing(lesson.title)
        for step in lesson.steps:
            match step:
                case Exercise():
                    assert not bypassing(*words_of(step)), step.ref
                case Show():
                    assert not bypassing(step.say, *(mark.text for mark in step.marks))
                case Guided():
                    assert not bypassing(step.say, *step.tips.values())


@pytest.mark.slow
@each_game
def test_a_ref_makes_the_same_exercise_in_each_language_with_words_of_its_own(game):
    teaching = games.described(game).teaching()
    for name, skill in teaching.skills.items():
        with language.speaking("en"):
            english = practice.generate(teaching, name, 2, 0)
            assert bypassing(english.prompt)
        exercise = practice.generate(teaching, name, 2, 0)
        assert (exercise.view, exercise.solutions) == (english.view, english.solutions)
        assert not bypassing(skill.title, *words_of(exercise))
    for misreading in teaching.misreadings:
        assert not bypassing(
            misreading.belief, misreading.truth, repair.title(teaching, misreading)
        )


@each_game
def test_translators_are_given_exactly_the_words_that_lessons_show(game):
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    (mapping,) = (
        entry for entry in settings["tool"]["babel"]["mappings"] if "tips" in entry.get("keys", "")
    )
    extracted, shown = set(), set()
    for path in (ROOT / "lessons" / game).glob("*.toml"):
        with path.open("rb") as file:
            extracted |= {found[2] for found in from_toml(file, (), (), mapping)}

    def note(text):
        shown.add(text)
        return text

    teaching = games.described(game).teaching()
    course = catalog.read_course(teaching, ROOT / "lessons" / game / "course.toml", note)
    assert all(lesson.steps for lesson in course.lessons.values())
    assert shown - {""} == extracted


def test_a_teachers_lesson_is_shown_as_written():
    catalog.own_folder().mkdir()
    sample = ROOT / "tests/samples/lesson-1.toml"
    (catalog.own_folder() / "mine.toml").write_bytes(sample.read_bytes())
    course = catalog.course(games.described("prometheus").teaching())
    exercise = course.exercise("prometheus/own-mine/three")
    assert exercise.say == "Now you are A."
    assert not bypassing(exercise.prompt, course.chapters[-1].title)


@pytest.mark.parametrize(
    "step",
    [
        {},
        {"position": "25", "watch": 3},
        {"position": "25", "upto": 3},
        {"position": "25", "seat": 2},
        {"position": "25", "moves": ["A"]},
        {"position": "55", "ask": "gain"},
        {"position": "55", "ask": "gain?"},
    ],
)
def test_a_lessons_faults_name_only_its_own_keys_in_english(step):
    data = {"format": 1, "game": "prometheus", "title": "T", "rules": ["trap"], "step": [step]}
    with pytest.raises(BadInput) as caught:
        read_lesson(games.described("prometheus").teaching(), "test", data, checked=True)
    assert not bypassing(caught.value, allowed=["step", "gain", *step])
