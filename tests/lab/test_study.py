import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import games
from tutor.errors import BadInput
from tutor.games.opening import open_record
from tutor.lab import links, outline, study_file
from tutor.lab.study import Study

KIT = games.kit("prometheus")
SAMPLES = Path(__file__).parent.parent / "samples"


def dealt(chain):
    return KIT.records.playable(KIT.read_notation(chain, 3).timeline, 0)


def branched():
    """524A<*, where A may turn right in place of left."""
    study, _ = Study(KIT.game, "Sides").add(dealt("524A<*2<"))
    return study.play(4, 0, KIT.records.read_move("A>"))


def chain(study, number):
    return KIT.write_notation(study.timeline(study.line(number)[-1]))


def test_another_move_starts_a_variation_and_the_same_one_does_not():
    study, right = branched()
    assert (chain(study, 1), chain(study, right)) == ("524A<*2<", "524A>*")
    assert study.play(4, 0, KIT.records.read_move("A<")) == (study, 5)
    assert list(outline.rows(study, 24)) == [(0, (1, 2, 3, 4, 5)), (1, (right,)), (0, (6,))]


def test_promoting_and_deleting():
    study, right = branched()
    assert not study.is_main(right)
    assert chain(study.promote(right), 1) == "524A>*"
    assert list(study.delete(5).nodes) == [1, 2, 3, 4, right]


def test_a_lines_timeline_is_the_game_that_was_added():
    line = dealt("4325B***3")
    study, start = Study(KIT.game).add(line)
    assert study.timeline(study.line(start)[-1]) == line


@pytest.mark.parametrize("game", games.NAMES)
def test_a_study_loads_back_whole(game):
    kit = games.kit(game)
    study, start = Study(kit.game, "Zoë <b>").add(kit.records.playable(kit.example().timeline, 0))
    other = kit.game.moves(study.nodes[start].start, 0)
    for move in other:
        study, last = study.play(start, 0, move)
    study = study.annotate(last, "Bold", "=1+1\nreally").promote(last).add(kit.deal(5), "Fresh")[0]
    loaded = study_file.read(kit, json.loads(json.dumps(study_file.write(kit, study))))
    assert loaded.title == study.title
    assert [loaded.nodes[n][1:] for n in loaded.walk()] == [
        study.nodes[n][1:] for n in study.walk()
    ]


def test_the_stored_sample_opens():
    data = json.loads((SAMPLES / "study-1.json").read_text(encoding="utf-8"))
    study = study_file.read(KIT, data)
    assert [chain(study, end) for end in study.ends()] == ["524A<*2<", "524A>*"]
    assert outline.line_name(KIT, study, study.ends()[1]) == "To the right"
    assert study.nodes[study.ends()[1]].comment == "It scores the same."


def test_the_stored_link_opens():
    record = links.unpack((SAMPLES / "link-1.txt").read_text(encoding="utf-8"))
    assert KIT.write_notation(open_record(record).loaded.timeline) == "524A<*2<"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(format=2), "newer Olympus Tutor"),
        (lambda data: data.update(game="pyramid"), "another game"),
        (lambda data: data["nodes"][2].update(after=9), "Node 3: It needs"),
        (lambda data: data["nodes"][2].update(player=7), "Node 3: There is no player 7"),
        (lambda data: data["nodes"][4].update(move="A"), "Node 5: .*must turn"),
        (lambda data: data["nodes"][0]["start"].update(chain="5"), "Node 1: .*no moves"),
    ],
)
def test_a_faulty_study_names_the_place(change, message):
    data = study_file.write(KIT, branched()[0])
    change(data)
    with pytest.raises(BadInput, match=message):
        study_file.read(KIT, data)


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.text("A5<*x", max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
)


@pytest.mark.slow
@given(st.integers(0, 6), st.sampled_from(["start", "after", "player", "move", "name"]), ANYTHING)
def test_a_damaged_study_gives_a_result_or_a_clear_error(node, key, value):
    data = study_file.write(KIT, branched()[0])
    data["nodes"][node][key] = value
    try:
        assert len(study_file.read(KIT, data).nodes) == 7
    except BadInput as fault:
        assert fault.place


@given(st.integers(0, 200), st.text(max_size=3))
def test_a_damaged_link_gives_the_game_or_a_clear_error(cut, junk):
    record = KIT.records.write(dealt("524"))
    link = links.pack(record)
    try:
        assert links.unpack(link[:cut] + junk + link[cut + 1 :]) == record
    except BadInput as fault:
        assert fault.place == "The link"


def test_a_link_cannot_unpack_past_the_limit():
    with pytest.raises(BadInput, match="2 MB"):
        links.unpack(links.pack({"chain": " " * 5_000_000}))
