from itertools import pairwise

from tutor.games.opening import open_text

LINE = open_text("4325B***3").loaded.timeline


def test_cutting_gives_the_timeline_as_it_was():
    assert LINE.cut(4).play(*LINE.plies[4]) == LINE.cut(5)
    assert LINE.cut(0).state == LINE.start
    assert LINE.cut(99) == LINE


def test_each_frame_knows_how_many_moves_were_made():
    for plies in range(len(LINE.plies) + 1):
        assert LINE.plies_at(len(LINE.cut(plies).frames) - 1) == plies


def test_stepping_by_turn_stops_at_the_end_of_each():
    turns = [frame.event.turn for frame in LINE.frames]
    ends = [index for index, turn in enumerate(turns) if turn not in turns[index + 1 :]]
    for end, following in pairwise(ends):
        assert {LINE.next_turn(index) for index in range(end, following)} == {following}
        assert {LINE.previous_turn(index + 1) for index in range(end, following)} == {end}
    assert (LINE.previous_turn(0), LINE.next_turn(ends[-1])) == (0, ends[-1])
