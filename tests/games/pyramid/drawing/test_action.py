from itertools import accumulate

import pytest

from tutor.engine.events import Onlooker
from tutor.games.pyramid.exercises.positions import read_position
from tutor.games.pyramid.formats import records
from tutor.games.pyramid.kit import KIT
from tutor.pictures import motion
from tutor.pictures.scene import Mark, Scene
from tutor.pictures.shapes import Text, leaves

LINES = [records.read(example.record, None).timeline for example in KIT.examples()]
FRAMES = [frame for line in LINES for frame in line.all_seen(0)]
KINDS = {frame.event.kind: frame for frame in FRAMES}
ROOMS = [(378, 390), (930, 620), (1900, 1000)]


def moving(frame, room=ROOMS[0]):
    return KIT.artist.draw(frame.state, Scene(*room, frame.event, moving=True))


def said(shapes):
    return [shape.text for shape in leaves(shapes) if isinstance(shape, Text)]


def journeys(picture):
    """The regions in which each sprite that travels starts and ends, with what it says."""

    def region(sprite, pose):
        x, y = motion.extent(sprite.shapes).centre
        spot = picture.regions[0].box._make((x + pose.x, y + pose.y, 0.1, 0.1))
        return next((area.name for area in picture.regions if area.box.overlaps(spot)), None)

    return [
        (region(sprite, sprite.poses[0]), region(sprite, sprite.poses[-1]), *said(sprite.shapes))
        for sprite in picture.sprites
    ]


@pytest.mark.parametrize("room", ROOMS)
def test_every_kind_of_event_moves_and_sounds_briefly_and_only_when_asked(room):
    assert len(KINDS) > 35
    for kind, frame in KINDS.items():
        picture, still = (
            moving(frame, room),
            KIT.artist.draw(frame.state, Scene(*room, frame.event)),
        )
        assert picture.cues, kind
        assert 0.3 < motion.duration(picture) <= 1, kind
        assert picture._replace(sprites=(), cues=()) == still
        for sprite in picture.sprites:
            times = [pose.at for pose in sprite.poses]
            assert times == sorted(times), kind


@pytest.mark.parametrize("room", ROOMS)
def test_things_travel_from_cause_to_effect(room):
    def routes(kind):
        return [journey[:2] for journey in journeys(moving(KINDS[kind], room))]

    assert KINDS["capture-winner"].event.causes[::-1] in routes("capture-winner")
    for kind in ("burn", "restore", "copy"):
        causes = KINDS[kind].event.causes
        assert (causes[-1], causes[0]) in routes(kind)
    claim = KINDS["claim"].event
    assert {(card, claim.causes[0]) for card in claim.causes[1:]} <= set(routes("claim"))
    assert (claim.causes[0], f"player:{claim.player}") in routes("claim")


def test_an_enhancer_draws_its_points_from_its_feeders():
    frame = next(
        candidate
        for candidate in FRAMES
        if candidate.event.kind == "enhancer" and candidate.event.points == 21
    )
    dryad, *feeders = frame.event.causes
    found = journeys(moving(frame))
    assert len(feeders) == 3
    assert {(feeder, dryad, "+7") for feeder in feeders} <= set(found)
    assert (dryad, "player:0", "+21") in found


@pytest.mark.parametrize("line", LINES)
def test_the_count_starts_from_zero_and_rises_by_each_events_points(line):
    frames = list(line.all_seen(Onlooker.PUBLIC))
    first = next(n for n, frame in enumerate(frames) if frame.event.kind.startswith("score"))
    for player in (0, 1):
        points = (event.points * (event.player == player) for event, _ in frames[first:])
        for (event, view), so_far in zip(frames[first:], accumulate(points), strict=True):
            assert KIT.game.scores(view)[player] == so_far
            words = said(KIT.artist.draw(view, Scene(378, 390, event)).shapes)
            assert words[words.index(f"Player {player + 1}") - 1] == str(so_far)
    assert line.state.counted == ()


def test_a_card_that_is_played_face_down_stays_secret_in_motion():
    for frame in (
        candidate
        for candidate in FRAMES
        if candidate.event.kind == "commit" and candidate.event.player == 1
    ):
        assert said(
            shape for sprite in moving(frame, ROOMS[1]).sprites for shape in sprite.shapes
        ) == ["face down"]


def test_before_any_play_a_marked_card_that_is_not_on_the_table_has_the_room_to_itself():
    scene = Scene(378, 390, marks=(Mark("card:dryad"),))
    (region,) = KIT.artist.draw(read_position({}).state, scene).regions
    assert region.name == "card:dryad"
    assert region.box.height > 300
