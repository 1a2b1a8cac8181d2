"""The board says what is needed now, and keeps a long name wherever it can."""

import pytest

from tutor import games, language
from tutor.course import catalog
from tutor.course.lesson import Guided
from tutor.games.pyramid.drawing import card
from tutor.games.pyramid.exercises.positions import read_position
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.words.wording import name_of
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Box, Text, leaves
from widgets.apps.course.cards.steps import card_for
from widgets.board.board import Board

LINE = read_position({"one": "naiad", "two": "satyr", "hands": ["dryad kraken phoenix", ""]})
ORDER = "The order of types"


def words(shapes):
    return " ".join(it.text for it in leaves(shapes) if isinstance(it, Text))


def test_the_order_of_types_is_not_in_the_lesson_on_placing():
    lesson = catalog.built_in(games.described("pyramid").teaching()).lessons["building"]
    board = Board(KIT)
    for step in lesson.steps:
        assert not isinstance(step, Guided)
        card_for(KIT, lesson, step).draw(board)
        scene = board.scene._replace(width=930, height=620)
        assert ORDER not in words(KIT.artist.draw(board.view, scene).shapes)


def test_the_order_of_types_is_shown_while_a_card_is_chosen_in_a_game():
    event = LINE.frames[0].event
    scene = Scene(930, 620, event, targets=frozenset({"card:dryad", "card:kraken"}))
    assert ORDER in words(KIT.artist.draw(LINE.state, scene).shapes)


@pytest.mark.parametrize("spoken", language.languages())
def test_every_card_keeps_its_name_on_a_laptop_and_every_environment_on_a_phone(spoken):
    deck = LINE.state.deck
    with language.speaking(spoken):
        for each in deck.values():
            face = card.face(each, deck, None, Box(0, 0, 90, 110), 1)
            assert name_of(each) in words(face.shapes)
            tile = card.tile(each.environment, deck, None, Box(0, 0, 83, 40), 1)
            assert name_of(each.environment) in words(tile.shapes)
