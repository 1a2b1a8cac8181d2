import pytest

from tests.benchmarks.checkup import sit
from tutor import games
from tutor.course.checkup import MAX_QUESTIONS


@pytest.mark.parametrize("game", games.NAMES)
def test_each_misreading_is_told_from_all_others_and_from_none(game):
    teaching = games.described(game).teaching()
    for held in [[], *([misreading.name] for misreading in teaching.misreadings)]:
        found, asked = sit(teaching, held, seed=0, slips=0)
        assert found == set(held)
        assert asked <= MAX_QUESTIONS
