from random import Random

import pytest

import tutor
from tutor import games
from tutor.engine.events import Onlooker
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.lab.editing import Look
from tutor.pictures.scene import compose

every_game = pytest.mark.parametrize("kit", [games.kit(n) for n in games.NAMES], ids=games.NAMES)


@every_game
def test_the_items_add_up_to_the_score_at_every_event(kit):
    editor = games.editor(kit)
    for example in kit.examples():
        for _, state in kit.example(example.name).timeline.frames:
            scores, items = kit.game.scores(state), list(editor.itemise(state))
            assert [
                sum(i.points for i in items if i.player == p) for p in range(len(scores))
            ] == list(scores)


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("seed", range(6))
def test_any_clicks_leave_a_draft_that_is_drawn_and_can_be_played_or_says_why(kit, seed):
    editor, rng = games.editor(kit), Random(seed)
    line = kit.records.playable(kit.example().timeline, 0)
    draft = editor.begin(line.cut(rng.randrange(len(line.plies) + 1)).state)
    for _ in range(40):
        view = kit.game.view(editor.preview(draft), Onlooker.OPEN_HANDS)
        regions = compose(kit.artist, view, editor.scene(draft)).regions
        assert kit.narrator.describe(view, True) and editor.prompt(draft)
        checked = editor.check(draft)
        if isinstance(checked, list):
            assert checked and all(fault.rule in (None, *kit.rules) for fault in checked)
        else:
            start = Timeline.begin(kit.game, checked)
            assert kit.records.read(kit.records.write(start), None).timeline.state == start.state
        control = rng.choice(editor.controls(draft))
        if rng.random() < 0.6:
            pieces = [r for r in regions if not r.name.startswith("cell:") or rng.random() < 0.1]
            draft = editor.click(draft, rng.choice(pieces).name)
        elif control.look is Look.TEXT:
            try:
                draft = editor.change(
                    draft, control.name, rng.choice([control.value, "", "3", "?"])
                )
            except BadInput as fault:
                assert fault.cause
        else:
            draft = editor.change(draft, control.name, rng.choice(list(control.choices)))


def test_a_changed_path_gets_the_turns_and_markers_that_it_needs():
    edited = tutor.load("524", players=3).edit(path="4325B", hand_a="2", hand_b=[3, 4], hand_c="5")
    assert (edited.scores, edited.to_move) == ({"A": 0, "B": 3, "C": 0}, ["B"])
    assert edited.moves() == ["3<", "3>", "4<", "4>"]


def test_an_impossible_draft_gives_every_reason():
    with pytest.raises(BadInput) as caught:
        tutor.load("524").edit(hand_a="2 2 2 2 2 2", hand_b="7")
    assert len(str(caught.value).splitlines()) == 2


def test_a_swap_is_itemised_by_cause():
    game = tutor.example("pyramid")
    first, second = game.compare(game.edit(swap=["Kraken", "sphinx"])).accounts
    # Sphinx is 16 and 15 on top; without Kraken's water, Naiad and Dryad lose 5 and 7.
    assert {row.cause: row.change for row in first.rows} == {
        "Kraken’s strength": -17,
        "Sphinx’s strength": 16,
        "Sphinx’s enhancers": 15,
        "Dryad’s enhancers": -7,
        "Naiad’s enhancers": -5,
        "Cerberus’s enhancers": -4,
    }
    assert (first.total.change, second.total.change) == (-2, 0)


def test_the_best_arrangement_never_scores_less():
    game = tutor.example("pyramid")
    assert game.edit(arrange=2).scores["Player 2"] > game.scores["Player 2"]
