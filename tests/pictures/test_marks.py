from itertools import combinations

import pytest

from tutor import games
from tutor.games.opening import open_text
from tutor.games.pyramid.exercises.positions import read_position
from tutor.pictures.scene import Mark, Scene, Tone, compose
from tutor.pictures.shapes import Box, Text, leaves
from tutor.pictures.text import width


@pytest.mark.parametrize("size", [(940, 614), (340, 440)])
@pytest.mark.parametrize("chain", ["5555", "3545<2", "254>55"])
def test_two_counts_along_a_path_never_hide_each_other(chain, size):
    kit, state = games.kit("prometheus"), open_text(chain, 2).loaded.timeline.state
    steps = [f"step:{step}" for step in range(1, len(state.path) + 1)]
    marks = tuple(Mark(step, "3", tone) for step in steps for tone in (Tone.WRONG, Tone.RIGHT))
    picture = compose(kit.artist, state, Scene(*size, marks=marks))
    tags = [group.shapes[0].box for group in picture.shapes[-len(marks) :]]
    assert not any(one.overlaps(other) for one, other in combinations(tags, 2))


@pytest.mark.parametrize("size", [(930, 620), (348, 430)])
def test_tags_on_a_hand_hide_neither_its_label_nor_a_name(size):
    hand = ["dryad", "kraken", "phoenix"]
    state = read_position({"one": "naiad", "two": "satyr", "hands": [" ".join(hand), ""]}).state
    marks = tuple(Mark(f"card:{card}", "15%") for card in hand)
    shapes = compose(games.kit("pyramid").artist, state, Scene(*size, marks=marks)).shapes
    tags = [group.shapes[0].box for group in shapes[-3:]]
    names = {"Player 1’s hand", *map(str.title, hand)}
    words = [it for it in leaves(shapes) if isinstance(it, Text) and it.text in names]
    assert words
    for word in words:
        across = width(word.text, word.size, word.bold)
        assert not any(map(Box(word.x - across / 2, word.y - 4, across, 8).overlaps, tags)), word
