import pytest

from tests.benchmarks.checkup import sit
from tutor import games
from tutor.course import catalog
from tutor.course.checking import check_exercise
from tutor.course.checkup import MAX_QUESTIONS
from tutor.course.two_part import two_part


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.thorough
def test_each_misreading_is_told_from_all_others_and_from_none(game):
    teaching = games.described(game).teaching()
    for held in [[], *([misreading.name] for misreading in teaching.misreadings)]:
        found, asked = sit(teaching, held, seed=0, slips=0)
        assert found == set(held)
        assert asked <= MAX_QUESTIONS


@pytest.mark.parametrize("pair", [1, 2, 3])
def test_a_question_in_two_parts_tests_several_rules_and_is_found_again_by_its_ref(pair):
    teaching = games.described("pyramid").teaching()
    for seed in range(4):
        exercise = two_part(teaching, pair, seed)
        check_exercise(exercise)
        first, second = exercise.parts
        assert not set(first.task.targets) & set(second.task.targets)
        assert set(exercise.exposes) == {*first.exposes, *second.exposes}
        assert first.exposes and second.exposes
        assert catalog.built_in(teaching).exercise(exercise.ref) is exercise
