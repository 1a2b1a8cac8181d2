from random import Random

import pytest

from tutor.engine.timeline import Timeline
from tutor.games.pyramid.editor.draft import Draft, Impossible
from tutor.games.pyramid.formats import records
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import game
from tutor.pictures.scene import Scene

WHOLE = records.read(KIT.examples()[0].record, None).timeline
ROUND_STARTS = [frame.state for frame in WHOLE.frames if len(game.movers(frame.state)) == 2]
THIRD = Draft.of(ROUND_STARTS[2])


@pytest.mark.parametrize("state", [*ROUND_STARTS, WHOLE.state])
def test_a_true_position_is_a_sound_draft_with_the_same_score_and_a_record(state):
    draft = Draft.of(state)
    line = Timeline.begin(game, draft.check())
    assert game.scores(line.state) == game.scores(draft.preview()) == game.scores(state)
    assert records.read(records.write(line), None).timeline == line


def test_a_finished_game_edited_without_a_change_ends_the_same():
    rng = Random(0)
    for seed in range(200):
        state = game.deal(seed, {})
        while movers := game.movers(state):
            state = game.after(state, min(movers), rng.choice(game.moves(state, min(movers))))
        again = Timeline.begin(game, Draft.of(state).check()).state
        assert (again.owners, game.scores(again)) == (state.owners, game.scores(state)), seed


def test_a_swap_changes_the_score_and_a_burned_card_stays_burned():
    end = Draft.of(WHOLE.state)
    # Sphinx on top gives 31 for Kraken's 17. Dryad, Naiad and Cerberus each lose a feeder.
    assert game.scores(end.swap("kraken", "sphinx").preview()) == (143 + 14 - 7 - 5 - 4, 138)
    moved = THIRD.put("mandrake", "card:cerberus")
    assert {placed.card: bool(placed.burned) for placed in moved.pyramids[0]} == {
        "mandrake": True,
        "cerberus": False,
    }
    assert not any(placed.burned for placed in moved.flip("mandrake").pyramids[0])


def test_all_the_reasons_come_at_once():
    draft = THIRD.put("kraken", "place:0:2:-1").flip("cerberus").put("sphinx", "hand:1")
    draft = draft.put("satyr", "environment:").give("salamander", 0).give("siren", 1)
    with pytest.raises(Impossible) as caught:
        draft.check()
    assert [reason.text for reason in caught.value.reasons] == [
        "Cerberus is fire, and only plants can burn.",
        "Kraken needs two cards under it.",
        "Both pyramids must have as many cards. Player 1 has 3 and Player 2 has 2.",
        "There are 5 environments, and the most is four.",
        "Player 2 holds 4 cards, and the most is three.",
        "Jungle is crowned, so nobody has it before the end.",
        "Player 2 cannot have claimed Hot Springs: the pyramid has never met it.",
    ]
    assert all(reason.rule in KIT.rules for reason in caught.value.reasons)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_any_draft_can_be_drawn_and_a_sound_one_can_be_played_to_the_end(seed):
    rng, sound = Random(seed), 0
    for _ in range(25):
        draft = Draft.of(rng.choice([*ROUND_STARTS, WHOLE.state]))
        for _ in range(rng.randrange(6)):
            picture = KIT.artist.draw(draft.preview(), Scene(targets=frozenset({"environment:"})))
            card, other = rng.sample(list(draft.deck), 2)
            region = rng.choice(
                [area.name for area in picture.regions if "player" not in area.name]
            )
            edits = draft.put(card, region), draft.without(card), draft.swap(card, other)
            draft = rng.choice([*edits, draft.flip(card), draft.copy("shapeshifter", card)])
        assert KIT.svg(draft.preview(), Scene(inspected="card:shapeshifter"))
        if not draft.reasons():
            sound += 1
            line = Timeline.begin(game, draft.check())
            while movers := game.movers(line.state):
                line = line.play(min(movers), rng.choice(game.moves(line.state, min(movers))))
            assert game.result(line.state)
            assert records.read(records.write(line), None).timeline == line
    assert sound
