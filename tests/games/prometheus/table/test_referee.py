import pytest

from tutor import games
from tutor.coach.review import review
from tutor.games.prometheus.formats import notation, records
from tutor.games.prometheus.formats.examples import MATCH
from tutor.games.prometheus.kit import KIT
from tutor.games.prometheus.table.keypad import MOST_STEPS
from tutor.games.prometheus.table.referee import PathReferee
from tutor.games.refereeing import Table

REFEREE = PathReferee()


def tapped(keys, table=None, correcting="", **options):
    sitting = REFEREE.sit(table or Table("follow", options, {}), correcting)
    for value in keys:
        assert value in [key.value for key in sitting.question.keys if key.live]
        answers = REFEREE.answer(sitting.table.answers, sitting.question.slot, value)
        sitting = REFEREE.sit(sitting.table._replace(answers=answers))
    return sitting


def chain(sitting):
    return sitting.timeline.state.chain()


def rulebook(**options):
    full = notation.read(MATCH).timeline.state.chain()
    return tapped(full.replace("*", "").rstrip("X"), players=3, **options), full


def test_the_rulebooks_match_ends_by_itself_and_uses_the_names():
    sitting, full = rulebook(names=["Ana", "Ben", "Cleo"])
    assert (chain(sitting), sitting.question) == (full, None)
    assert sitting.said[-1] == "Cleo wins with 3 points. Ana has 0 and Ben has 1."
    record = records.write(sitting.timeline)
    assert (record["format"], "hands" in record) == (2, False)
    assert records.read(record).timeline == sitting.timeline


def test_a_claim_says_how_many_markers_to_lay():
    sitting = tapped("4325B<", players=3)
    assert "Lay 3 markers, face down and straight on." in sitting.said
    assert sitting.question.prompt == "Now B lays a number."


def test_there_is_no_edge_and_no_end_to_the_tiles_until_the_players_say_so():
    answers = {f"tile:{n}": "234"[n // 50] for n in range(MOST_STEPS)}
    turning = sorted({n + int(face) for n, face in enumerate(answers.values())})
    answers |= {f"side:{n}": "<>"[turn % 2] for turn, n in enumerate(turning)}
    sitting = REFEREE.sit(Table("follow", {}, answers))
    assert [key.value for key in sitting.question.keys if key.live] == ["crashed", "ran-out"]
    assert len(sitting.view.path) == MOST_STEPS
    assert tapped(["ran-out"], sitting.table).view.ending == "tiles"


@pytest.mark.parametrize(
    ("keys", "written", "scores"),
    [
        ([*"4325B<", "crashed", "1"], "4325B<*X", (0, 1, 0)),
        ([*"4325B<", "crashed", "0"], "4325B<X", (0, 0, 0)),
        ([*"4325B<", "crashed", "3"], "4325B<***X", (0, 3, 0)),
        ([*"43", "crashed"], "43X", (0, 0, 0)),
        ([*"4325B<2>", "ran-out"], "4325B<***2>", (0, 3, 0)),
    ],
)
def test_the_players_end_the_game_and_its_record_ends_there_too(keys, written, scores):
    sitting = tapped(keys, players=3, numbers="123456")
    assert (chain(sitting), sitting.view.scores, sitting.question) == (written, scores, None)
    again = records.read(records.write(sitting.timeline)).timeline
    assert again == sitting.timeline
    assert records.playable(again, 0).state.ending == sitting.view.ending


def test_a_corrected_tile_asks_only_for_what_is_now_missing():
    table = tapped("5555").table
    sitting = tapped("2", table, "tile:0")
    assert sitting.question.slot == "side:2"
    assert chain(tapped(">", sitting.table)) == "255>5"
    assert chain(tapped(["remove"], tapped("5453").table, "tile:1")) == "553"
    assert chain(tapped(["insert", "4"], tapped("553").table, "tile:1")) == "5453"


def test_a_letter_that_a_correction_puts_out_of_turn_is_explained():
    sitting = tapped(["remove"], tapped("55A5").table, "tile:0")
    assert "it is B's turn" in sitting.fault


def test_turning_the_picture_turns_the_path_and_the_arrows_but_not_the_game():
    plain = tapped("25")
    turned = REFEREE.sit(plain.table._replace(quarters=1))
    assert (plain.view.heading, turned.view.heading) == ((1, 0), (0, 1))
    assert [k.label for k in turned.question.keys if k.row == 1] == ["His left →", "His right ←"]
    assert turned.timeline == plain.timeline


@pytest.mark.slow
def test_the_review_never_advises_a_number_that_may_not_have_been_held():
    dealt = records.playable(rulebook()[0].timeline, 0)
    reviews = [
        review(games.coach(KIT), dealt, player, work=200, was_open=REFEREE.was_open)
        for player in range(3)
    ]
    points = [point for found in reviews for point in found.turning_points]
    assert points
    for point in points:
        numbers = [
            {m.face for m in line.moves if m.face.isdigit()}
            for line in (point.better, point.played)
        ]
        assert numbers[0] <= numbers[1]
