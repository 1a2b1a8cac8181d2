"""Tournaments in the store, which here begins as the released database."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from tutor.classroom import pairing
from tutor.classroom.tournaments import rounds
from tutor.errors import BadInput
from tutor.store import migrations, transfer
from tutor.store.classroom import classes, members, paired_games, tournaments
from tutor.store.classroom.tables import TOURNAMENT_TABLES
from tutor.store.classroom.tournaments import Tournament
from tutor.store.database import Store
from tutor.store.people import persons

RELEASED = Path(__file__).parents[2] / "samples" / "database-1.sqlite3"


@pytest.fixture
def store(where, tmp_path):
    with (
        closing(Store(where)) as old,
        closing(Store(shutil.copy(RELEASED, tmp_path / "r"))) as kept,
    ):
        with old.writing() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(Path(migrations.__file__).parent))
            command.upgrade(config, "0002")
        transfer.copy(kept, old)
    with closing(Store.open(where)) as opened:
        yield opened


def begin(store, game="prometheus", options=(), **more):
    (room,) = classes.taught_by(store, persons.teacher(store).id)
    people = [member.person_id for member in members.enrol(store, room.id, list("ABCDE"))]
    tournament = Tournament(room.id, "Cup", game, dict(options), **more)
    rounds.create(store, tournament)
    return tournament, people


def play_out(store, table):
    while (match := paired_games.get(store, table.match_id)).on:
        seen = pairing.ReplayedMatch(match)
        game, state = seen.kit.game, seen.timeline.state
        seat = min(game.movers(state))
        pairing.play(store, seen, table.people[seat], game.moves(state, seat)[0])
    return seen.kit.game.result(pairing.ReplayedMatch(match).timeline.state)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["prometheus", "pyramid"])
def test_a_played_game_gives_its_result_and_a_typed_one_ends_its_game(store, game):
    cup, people = begin(store, game, same_deal=True)
    rounds.start(store, cup, 1, people)
    one, other, bye = tournaments.tables(store, cup)
    assert len({str(paired_games.get(store, table.match_id).start) for table in (one, other)}) == 1
    result = play_out(store, one)
    for number, fault in ((2, "every table has a result"), (1, "just changed")):
        with pytest.raises(BadInput, match=fault):
            rounds.start(store, cup, number, people)
    rounds.enter_result(store, cup, other, [1])
    one, other, bye = tournaments.tables(store, cup)
    assert [one.points(0), one.points(1)] == [result.worth(0), result.worth(1)]
    assert (other.winners, other.on, bye.points(0)) == ([1], False, 1)
    with pytest.raises(BadInput, match="just changed"):
        rounds.take_back(store, cup, 1)
    members.delete(store, cup.class_id, people[0])
    rounds.start(store, cup, 2, people)
    assert [len(table.people) for table in tournaments.tables(store, cup)[3:]] == [2, 2]
    members.delete_class(store, cup.class_id)
    with store.reading() as connection:
        assert not connection.execute(sa.select(TOURNAMENT_TABLES)).all()


def test_larger_tables_have_the_teachers_rules_and_a_round_can_be_taken_back(store):
    cup, people = begin(store, options={"letters": 2}, size=3)
    pairing.pair_up(store, cup.class_id, "pyramid", people[:2], 2)
    with pytest.raises(BadInput, match="First end the games of A and B"):
        rounds.start(store, cup, 1, people)
    assert not tournaments.tables(store, cup)
    for person in people:
        paired_games.end_those_of(store, cup.class_id, person)
    rounds.start(store, cup, 1, people)
    dealt = tournaments.tables(store, cup)
    seen = [pairing.ReplayedMatch(paired_games.get(store, table.match_id)) for table in dealt]
    assert sorted(match.timeline.state.letters for match in seen) == [(2, 2), (2, 2, 2)]
    rounds.take_back(store, cup, 1)
    assert not any(paired_games.get(store, table.match_id).on for table in dealt)
    rounds.start(store, cup, 1, people)
    with pytest.raises(BadInput, match="just changed"):
        rounds.enter_result(store, cup, dealt[0], [0])
