"""Plays both built-in courses, and holds them to what the course promises."""

from collections import Counter

import pytest

from tutor import games
from tutor.course import catalog, chapter_notebooks, practice, repair
from tutor.course.checking import check_exercise, check_step
from tutor.course.exercise import Exercise
from tutor.course.lesson import Guided
from tutor.course.tasks import MakeMoves, Pick
from tutor.files import places
from tutor.language import PSEUDO, speaking

MOST_WORDS = 45
NO_BEARING = {
    "prometheus": {"players", "hand", "tile-set", "table", "marker-source", "empty-hand"},
    "pyramid": {"cards", "creature", "setup", "play", "magic-power", "choice-order"},
}
"""Rules of set-up and procedure, which are taught but need no exercise of their own."""

TEACHINGS = {game: games.described(game).teaching() for game in games.NAMES}
COURSES = {game: catalog.built_in(teaching) for game, teaching in TEACHINGS.items()}
LESSONS = [(game, name) for game, course in COURSES.items() for name in course.lessons]
SKILLS = [(game, skill) for game, teaching in TEACHINGS.items() for skill in teaching.skills]
each_game = pytest.mark.parametrize("game", games.NAMES)


def written(game):
    lessons = COURSES[game].lessons.values()
    return [task for lesson in lessons if not lesson.exam for task in lesson.exercises]


def play(task):
    """Each solution passes, and each misreading's answer gets its diagnosis."""
    check_exercise(task)
    for answer in task.solutions:
        assert task.judge(answer).right, task.ref
    for name, ways in task.beliefs.items():
        for answer in ways if name in task.exposes else ():
            verdict = task.judge(answer)
            assert not verdict.right, task.ref
            assert name in verdict.misreadings, task.ref
            assert verdict.says, task.ref
            assert verdict.truth, task.ref
    assert all(task.hint(step).says for step in (1, 2, 3)), task.ref
    assert task.label(task.key.answer), task.ref


@pytest.mark.slow
@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_a_lesson_plays_through_in_few_words(game, name):
    course = COURSES[game]
    lesson = course.lessons[name]
    for task in lesson.exercises:
        play(task)
        assert course.exercise(task.ref) is task
    for step in lesson.steps:
        check_step(course.teaching.kit, step)
        words = f"{step.say} {step.prompt if isinstance(step, Exercise) else ''}"
        assert len(words.split()) <= MOST_WORDS, words


@each_game
def test_the_shape_of_the_course(game):
    course, lessons = COURSES[game], list(COURSES[game].lessons.values())
    assert course.faults == ()
    assert len(course.chapters) >= 5
    assert len(lessons) >= 12
    assert len(written(game)) >= 60
    assert any(isinstance(step, Guided) for step in course.chapters[0].lessons[-1].steps)
    (exam,) = (lesson for lesson in lessons if lesson.exam)
    assert any(isinstance(step, Guided) for step in lessons[lessons.index(exam) - 1].steps)
    files = {path.stem for path in (places.bundled("lessons") / game).glob("*.toml")}
    assert files == {"course", *course.lessons}


@each_game
def test_every_rule_is_taught_and_every_one_that_bears_on_a_result_is_exercised(game):
    rules = set(TEACHINGS[game].kit.rules)
    assert {rule for lesson in COURSES[game].lessons.values() for rule in lesson.rules} == rules
    assert (
        rules - NO_BEARING[game] - {rule for task in written(game) for rule in task.rules} == set()
    )


@each_game
def test_most_answers_are_given_on_the_board(game):
    tasks = [exercise.task for exercise in written(game)]
    assert sum(isinstance(task, Pick) and not task.regions for task in tasks) <= len(tasks) / 6
    assert sum(isinstance(task, MakeMoves) for task in tasks) >= 5


@pytest.mark.slow
@each_game
def test_every_misreading_is_caught_in_a_lesson_and_has_a_repair(game):
    teaching = TEACHINGS[game]
    names = {misreading.name for misreading in teaching.misreadings}
    assert len(names) >= 13
    assert {name for task in written(game) for name in task.exposes} == names
    for name in names:
        example, *exercises = repair.repair(teaching, name).steps
        assert example.exercise.as_believed(name).says
        assert [name in task.exposes for task in exercises] == [True] * repair.EXERCISES


@pytest.mark.parametrize(("game", "skill"), SKILLS)
@pytest.mark.thorough
def test_generated_exercises_expose_misreadings_and_guessing_does_not_pay(game, skill):
    tasks = practice.series(TEACHINGS[game], skill, 24, seed=1)
    for task in tasks:
        play(task)
        assert task.skill == skill
    assert sum(bool(task.exposes) for task in tasks) >= len(tasks) / 2
    assert len({(task.prompt, task.view) for task in tasks}) >= len(tasks) - 2
    guesses = Counter(answer for task in tasks for answer in task.solutions)
    assert max(guesses.values()) <= len(tasks) * 0.55, guesses
    assert [task.ref.split("/")[2] for task in tasks[::8]] == ["1", "2", "3"]
    with speaking(PSEUDO):  # Each language makes its own, so this one is not from the cache.
        again = COURSES[game].exercise(tasks[-1].ref)
    assert (again.view, again.question.args) == (tasks[-1].view, tasks[-1].question.args)


@each_game
def test_each_chapters_notebook_is_in_step_with_its_lessons(game):
    """If not, run `python -m tutor.course.chapter_notebooks`."""
    written = dict(chapter_notebooks.notebooks(game))
    assert [path.stem for path in written] == [chapter.id for chapter in COURSES[game].chapters]
    assert {path: path.read_text(encoding="utf-8") for path in written} == written


@pytest.mark.slow
@pytest.mark.parametrize(("game", "skill"), SKILLS)
def test_practice_exposes_misreadings_and_guessing_does_not_pay(game, skill):
    tasks, last = [], ()
    for seed in range(24):
        tasks.append(practice.next_in_practice(TEACHINGS[game], skill, 1 + seed // 8, seed, last))
        last = tasks[-1].solutions[:1]
    assert sum(bool(task.exposes) for task in tasks) >= len(tasks) / 2
    guesses = Counter(answer for task in tasks for answer in task.solutions)
    assert max(guesses.values()) <= len(tasks) * 0.55, guesses
    assert COURSES[game].exercise(tasks[-1].ref) is tasks[-1]
