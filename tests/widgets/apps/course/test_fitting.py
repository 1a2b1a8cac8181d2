"""Every step of every lesson fits every screen, in every language and the longer pseudo one."""

import pytest

from tests.pictures.fitting import SCREENS, misfits
from tests.tiers import rest_thorough
from tutor import games, language
from tutor.course import catalog, practice
from tutor.course.lesson import Guided
from tutor.course.teaching import LEVELS
from widgets.apps.course.cards.ask import Ask
from widgets.apps.course.cards.steps import card_for
from widgets.board.board import Board

pytestmark = [
    pytest.mark.parametrize("game", games.NAMES),
    pytest.mark.parametrize("spoken", rest_thorough(*language.languages(), language.PSEUDO)),
]


def stages(card):
    """Takes a card through all that it can show, and names each."""
    yield "at first"
    if isinstance(card, Ask):
        exercise = card.exercise
        for _ in range(3):
            card.hint()
        yield "with the last hint"
        wrong = {answer for answers in exercise.beliefs.values() for answer in answers}
        for answer in [*sorted(wrong)[:2], exercise.solutions[0]]:
            card.settle(answer)
            yield f"after {answer}"
    else:
        while getattr(card, "events", None) and not card.events.is_over:
            card.tell(1)
            yield f"at event {card.events.told}"


def faults(kit, card, place):
    board = Board(kit)
    for stage in stages(card):
        card.draw(board)
        for screen in SCREENS:
            for fault in misfits(kit.artist, board.view, board.scene, screen):
                yield f"{place}, {stage}, {fault}"


@pytest.mark.slow
def test_every_step_of_every_lesson(game, spoken):
    with language.speaking(spoken):
        teaching = games.described(game).teaching()
        assert not [
            fault
            for lesson in catalog.built_in(teaching).lessons.values()
            for number, step in enumerate(lesson.steps, 1)
            if not isinstance(step, Guided)
            for fault in faults(
                teaching.kit, card_for(teaching.kit, lesson, step), f"{lesson.id} {number}"
            )
        ]


@pytest.mark.slow
def test_practice_of_every_skill(game, spoken):
    with language.speaking(spoken):
        teaching = games.described(game).teaching()
        drawn = [
            practice.generate(teaching, skill, level, 1)
            for skill in teaching.skills
            for level in LEVELS
        ]
        assert not [
            fault
            for exercise in drawn
            for fault in faults(teaching.kit, Ask(exercise), exercise.ref)
        ]
