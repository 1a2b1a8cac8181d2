from itertools import combinations

import pytest

from tutor import games
from tutor.games.opening import open_text
from tutor.pictures.scene import Mark, Scene, Tone, compose


@pytest.mark.parametrize("size", [(940, 614), (340, 440)])
@pytest.mark.parametrize("chain", ["5555", "3545<2", "254>55"])
def test_two_counts_along_a_path_never_hide_each_other(chain, size):
    kit, state = games.kit("prometheus"), open_text(chain, 2).loaded.timeline.state
    steps = [f"step:{step}" for step in range(1, len(state.path) + 1)]
    marks = tuple(Mark(step, "3", tone) for step in steps for tone in (Tone.WRONG, Tone.RIGHT))
    picture = compose(kit.artist, state, Scene(*size, marks=marks))
    tags = [group.shapes[0].box for group in picture.shapes[-len(marks) :]]
    assert not any(one.overlaps(other) for one, other in combinations(tags, 2))
