"""One seeded random-play suite, which every game must pass under each of its options."""

import json
from functools import cache
from random import Random

import pytest

from tutor import games
from tutor.engine.events import Onlooker, Refused
from tutor.games.opening import open_record
from tutor.pictures.scene import Scene, compose

CYCLE = "magic > water, magic > fire, water > fire, fire > plant, plant > water, plant > magic"
SETTINGS = [
    ("prometheus", {}),
    ("prometheus", {"players": 6, "letters": 2, "hand_size": 3}),
    ("prometheus", {"players": 3, "table": [9, 7], "obstacles": [[7, 3], [5, 1]]}),
    ("prometheus", {"tiles": {"1": 6, "2": 6, "9": 2}, "blocked_markers": "count"}),
    ("pyramid", {}),
    ("pyramid", {"burn": "all", "restore": "all", "most_tie": "last_trick", "hierarchy": CYCLE}),
    ("pyramid", {"magic": "swap"}),
    ("pyramid", {"magic": "unsettle"}),
    ("pyramid", {"magic": "trade"}),
]
SEEDS = range(12)

every_setting = pytest.mark.parametrize(
    "setting", range(len(SETTINGS)), ids=lambda n: f"{SETTINGS[n][0]}{n}"
)


@cache
def played(setting):
    name, options = SETTINGS[setting]
    kit, timelines = games.kit(name), []
    for seed in SEEDS:
        timeline, rng = kit.deal(seed, options), Random(seed)
        while movers := kit.game.movers(timeline.state):
            player = rng.choice(sorted(movers))
            timeline = timeline.play(player, rng.choice(kit.game.moves(timeline.state, player)))
        timelines.append(timeline)
    return kit, timelines


def positions(timelines):
    return [line.cut(plies).state for line in timelines for plies in range(len(line.plies) + 1)]


def seats(kit, state):
    return range(len(kit.game.scores(state)))


def test_every_game_is_covered():
    assert {name for name, _ in SETTINGS} == set(games.NAMES)


@pytest.mark.slow
@every_setting
def test_listed_moves_are_accepted_and_any_other_is_refused_with_its_rule(setting):
    kit, timelines = played(setting)
    pool = list(dict.fromkeys(ply.move for line in timelines for ply in line.plies))
    rng, refusals = Random(0), 0
    for state in positions(timelines[:4]):
        for player in seats(kit, state):
            view = kit.game.view(state, player)
            legal = kit.game.moves(view, player)
            assert bool(legal) == (player in kit.game.movers(state))
            for move in legal:
                assert kit.game.play(state, player, move)
                assert kit.narrator.label(view, player, move)
                assert kit.records.read_move(kit.records.write_move(move)) == move
            for move in rng.sample(pool, min(12, len(pool))):
                if move not in legal:
                    with pytest.raises(Refused) as caught:
                        kit.game.play(state, player, move)
                    assert caught.value.rule in kit.rules
                    assert kit.narrator.refusal(caught.value, view).endswith((".", "!"))
                    refusals += 1
    assert refusals > 100


@every_setting
def test_the_events_add_up_to_the_score(setting):
    kit, timelines = played(setting)
    for line in timelines:
        events = [frame.event for frame in line.frames]
        totals = [sum(e.points for e in events if e.player == p) for p in seats(kit, line.state)]
        assert tuple(totals) == kit.game.scores(line.state)
        winner = kit.game.result(line.state).winner
        assert winner is None or totals[winner] == max(totals)


@every_setting
def test_a_saved_game_loads_back_equal_at_any_move(setting):
    kit, timelines = played(setting)
    for line in timelines:
        for plies in range(len(line.plies), -1, -5):
            saved = line.cut(plies)
            record = json.loads(json.dumps(kit.records.write(saved)))
            loaded = open_record(record).loaded.timeline
            assert (loaded.start, loaded.state) == (saved.start, saved.state)
            assert kit.records.write(loaded) == record


@every_setting
def test_a_view_holds_nothing_hidden(setting):
    """Worlds that differ in every hidden card give one view, and a view lets them differ."""
    kit, timelines = played(setting)
    game, rng = kit.game, Random(0)
    for line in timelines[:4]:
        for viewer in (0, 1, Onlooker.PUBLIC):
            opening = game.view(line.start, viewer)
            assert (
                len({game.view(game.sample(opening, rng), Onlooker.OPEN_HANDS) for _ in SEEDS}) > 1
            )
            for state in positions([line]):
                view = game.view(state, viewer)
                assert game.view(game.sample(view, rng), viewer) == view


@every_setting
def test_events_tell_an_onlooker_nothing_that_the_new_view_does_not(setting):
    kit, timelines = played(setting)
    game, rng, compared = kit.game, Random(0), 0

    def seen(state, ply):
        frames = game.play(state, *ply)
        return [(e.seen_by(Onlooker.PUBLIC), game.view(s, Onlooker.PUBLIC)) for e, s in frames]

    for line in timelines[:4]:
        for number, ply in enumerate(line.plies):
            state = line.cut(number).state
            real, other = (
                seen(state, ply),
                seen(game.sample(game.view(state, ply.player), rng), ply),
            )
            if [view for _, view in real] == [view for _, view in other]:
                assert real == other
                compared += 1
    assert compared > 10


@pytest.mark.slow
@every_setting
def test_every_event_has_a_rule_a_sentence_and_a_picture(setting):
    kit, timelines = played(setting)
    for line in timelines[:3]:
        turns = [frame.event.turn for frame in line.frames]
        assert turns == sorted(turns)
        for viewer, size in ((0, (958, 614)), (Onlooker.PUBLIC, (344, 460))):
            for event, view in line.all_seen(viewer):
                sentence = kit.narrator.tell(event, view)
                assert kit.rules_of(event)
                assert sentence.endswith((".", "!"))
                assert "{" not in sentence and "None" not in sentence
                assert compose(kit.artist, view, Scene(*size, event)).shapes


@pytest.mark.slow
@every_setting
def test_every_legal_move_can_be_clicked(setting):
    kit, timelines = played(setting)
    for state in positions(timelines[:2]):
        for player in kit.game.movers(state):
            view = kit.game.view(state, player)
            ways = [kit.gestures.clicks(view, player, m) for m in kit.game.moves(view, player)]
            assert len({way for way in ways if way}) == len([way for way in ways if way])
            for picked in {way[:done] for way in ways for done in range(len(way))}:
                done = len(picked)
                targets = frozenset(
                    way[done] for way in ways if way[:done] == picked and way[done:]
                )
                picture = compose(kit.artist, view, Scene(344, 460, None, targets, picked))
                assert targets <= {region.name for region in picture.regions}
