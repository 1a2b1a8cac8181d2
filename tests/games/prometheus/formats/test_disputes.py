import pytest

from tutor.games.prometheus.formats.disputes import dispute


@pytest.mark.parametrize(
    ("typed", "players", "step", "mended"),
    [
        ("35C32B4342C***32", None, 11, "35C32B4342C**32"),
        ("4325B**2", None, 5, "4325B***2"),
        ("52<43", None, 2, "5243"),
        ("5*24", None, 1, "524"),
        ("4325A***", 3, 5, "4325B***"),
        ("524X", None, 3, "524"),
        ("222<2<2<2<2", None, 5, "222<2<2>2<2"),
        ("52AB4", None, 4, ""),
        ("527", None, 3, ""),
    ],
)
def test_a_fault_has_its_step_on_the_board_and_a_mend_if_one_is_clear(typed, players, step, mended):
    found = dispute(typed, players)
    assert (found.region, found.mended) == (f"step:{step}", mended)
    assert found.timeline.state.step >= step
    assert str(found.fault).startswith(f"Step {step}: ")


@pytest.mark.parametrize("typed", ["4325B***", "", "52?4"])
def test_a_sound_chain_or_one_that_is_no_chain_is_no_dispute(typed):
    assert dispute(typed) is None
