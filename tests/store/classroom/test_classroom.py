"""Polls, paired games and assignments on a real database, with writers at the same moment."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from random import Random
from threading import Barrier

import pytest
import sqlalchemy as sa

from tutor import games
from tutor.classroom import assignments, pairing, polls, topics
from tutor.classroom.attention import Listener, claim
from tutor.classroom.pairing import ReplayedMatch
from tutor.classroom.topics import Topic
from tutor.errors import BadInput
from tutor.store.classroom import assigned_work, classes, members, paired_games, rooms, status
from tutor.store.classroom.rooms import Stage
from tutor.store.database import Store
from tutor.store.people import attempts, persons
from tutor.store.schema import METADATA

REF = "prometheus/claim/2/0"
TOMORROW = str(date.today() + timedelta(days=1))


@pytest.fixture
def six(store):
    return classes.create(store, persons.teacher(store).id, "6B").id


@pytest.fixture
def pupils(store, six):
    return [member.person_id for member in members.enrol(store, six, list("ABCDEF"))]


def at_once(where, *jobs):
    """Each job on a connection of its own. Gives the message of each refusal."""
    start = Barrier(len(jobs))

    def run(job):
        with closing(Store.open(where)) as own:
            start.wait()
            try:
                job(own)
            except BadInput as fault:
                return str(fault)

    with ThreadPoolExecutor(len(jobs)) as pool:
        return [message for message in pool.map(run, jobs) if message]


def claimed(store, person_id):
    return claim(Listener(store, person_id).listen())


def dealt(store, six, game, players):
    pairing.pair_up(store, six, game, players, len(players))
    match = next(m for m in paired_games.of_class(store, six) if players[0] in m.seats)
    return ReplayedMatch(match), list(match.seats)


def first_move(table, seat):
    return table.kit.game.moves(table.timeline.state, seat)[0]


def test_a_poll_counts_first_votes_and_records_them_only_when_revealed(store, six, pupils):
    right = topics.exercise(REF).solutions[0]
    polls.ask(store, six, REF)
    first = rooms.get(store, six)
    polls.vote(store, first, pupils[0], "99")
    polls.vote(store, first, pupils[0], right)
    polls.discuss(store, first)
    with pytest.raises(BadInput, match="closed"):
        polls.vote(store, first, pupils[1], right)
    polls.vote_again(store, rooms.get(store, six))
    second = rooms.get(store, six)
    polls.vote(store, second, pupils[0], right)
    assert polls.bars(second, rooms.votes(store, six)) == [(right, 1, 0), ("99", 0, 1)]
    assert not any(count for _epoch, count in members.attempt_counts(store, six).values())
    assert "question" in claimed(store, pupils[0])
    polls.reveal(store, second)
    assert [(a.answer, a.right) for a in attempts.of_person(store, pupils[0])] == [("99", False)]
    assert not claimed(store, pupils[0])


def test_a_vote_is_refused_for_an_old_question_from_an_outsider_or_as_nonsense(store, six, pupils):
    polls.ask(store, six, REF)
    old = rooms.get(store, six)
    polls.ask(store, six, REF)
    room = rooms.get(store, six)
    members.remove(store, six, pupils[1])
    for seen, person_id, answer, message in [
        (old, pupils[0], "1", "closed"),
        (room, pupils[1], "1", "not in this class"),
        (room, persons.hub_user(store, "stranger").id, "1", "not in this class"),
        (room, pupils[0], "<b>", "whole number"),
    ]:
        with pytest.raises(BadInput, match=message):
            polls.vote(store, seen, person_id, answer)
    assert rooms.votes(store, six) == {}


def test_a_vote_that_races_the_reveal_is_counted_or_refused(where, store, six, pupils):
    polls.ask(store, six, REF)
    room = rooms.get(store, six)
    votes = [lambda own, who=who: polls.vote(own, room, who, "1") for who in pupils]
    reveals = [lambda own: polls.reveal(own, room)] * 2
    refusals = at_once(where, *votes, *reveals)
    assert set(refusals) <= {"The voting has closed."}
    assert sum(count for _epoch, count in members.attempt_counts(store, six).values()) == len(
        pupils
    ) - len(refusals)
    assert rooms.get(store, six).version == room.version + 1


def test_a_lesson_that_was_never_ended_lets_the_pupils_go(store, six, pupils, monkeypatch):
    polls.ask(store, six, REF)
    rooms.change(store, six, follow=True)
    dealt(store, six, "prometheus", pupils[:2])
    later = time.time() + rooms.LAPSE + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert not claimed(store, pupils[0])
    room = rooms.change(store, six)
    assert (room.stage, room.follow) == (Stage.NONE, False)
    assert paired_games.of_class(store, six)[0].on


@pytest.mark.parametrize(("game", "players"), [("prometheus", 6), ("pyramid", 2)])
def test_a_whole_game_is_played_through_the_store(store, six, pupils, game, players):
    table, seated = dealt(store, six, game, pupils[:players])
    rules, rng = table.kit.game, Random(1)
    while movers := rules.movers(table.timeline.state):
        assert "game" in claimed(store, seated[-1])
        move = rng.choice(rules.moves(table.timeline.state, max(movers)))
        pairing.play(store, table, seated[max(movers)], move)
        table.update(paired_games.get(store, table.match.id))
    assert ReplayedMatch(table.match).timeline == table.timeline
    assert not claimed(store, seated[-1])


def test_both_moves_at_once_count_but_one_sent_twice_does_not(where, store, six, pupils):
    table, seated = dealt(store, six, "pyramid", pupils[:2])
    jobs = [
        lambda own, seat=seat: pairing.play(own, table, seated[seat], first_move(table, seat))
        for seat in (0, 1, 0, 1)
    ]
    assert ["moved already" in message for message in at_once(where, *jobs)] == [True, True]
    assert sorted(seat for seat, _ in paired_games.get(store, table.match.id).moves) == [0, 1]


def test_only_the_seat_whose_turn_it_is_can_move_and_nobody_can_walk_out(store, six, pupils):
    table, seated = dealt(store, six, "prometheus", pupils[:2])
    for person_id in (seated[1], pupils[2]):
        with pytest.raises(BadInput):
            pairing.play(store, table, person_id, first_move(table, 0))
    paired_games.leave(store, table.match.id, seated[0])
    paired_games.end(
        store, classes.create(store, persons.teacher(store).id, "7").id, [table.match.id]
    )
    assert claimed(store, seated[0])
    members.remove(store, six, seated[1])
    assert not claimed(store, seated[0])
    with pytest.raises(BadInput, match="ended"):
        pairing.play(store, table, seated[0], first_move(table, 0))
    assert paired_games.get(store, table.match.id).moves == []


def test_pairing_twice_at_once_seats_each_pupil_once_and_no_outsider(where, store, six, pupils):
    asked = [*pupils, persons.hub_user(store, "stranger").id]
    refusals = at_once(where, *[lambda own: pairing.pair_up(own, six, "pyramid", asked, 2)] * 2)
    assert len(refusals) == 1
    seated = [person for match in paired_games.of_class(store, six) for person in match.seats]
    assert sorted(seated) == sorted(pupils)


@pytest.mark.slow
def test_the_status_changes_with_whatever_a_page_shows(store, six, pupils):
    seen = {status.of_class(store, six)}
    for count, act in enumerate(
        [
            lambda: claimed(store, pupils[0]),
            lambda: members.join(store, six, "Gil"),
            lambda: polls.ask(store, six, REF),
            lambda: polls.vote(store, rooms.get(store, six), pupils[0], "1"),
            lambda: polls.reveal(store, rooms.get(store, six)),
            lambda: assignments.assign(
                store, six, Topic("prometheus", "skill", "claim"), 2, TOMORROW
            ),
            lambda: dealt(store, six, games.NAMES[0], pupils),
            lambda: paired_games.end(store, six, [paired_games.of_class(store, six)[0].id]),
        ],
        2,
    ):
        act()
        seen |= {status.of_class(store, six), status.of_class(store, six)}
        assert len(seen) == count


def test_deleting_a_class_leaves_nothing_and_no_other_can_touch_its_work(store, six, pupils):
    made = assignments.assign(store, six, Topic("prometheus", "skill", "claim"), 2, TOMORROW)
    other = classes.create(store, persons.teacher(store).id, "7A").id
    assigned_work.set_due(store, other, made.id, "2000-01-01")
    assigned_work.delete(store, other, made.id)
    assert assigned_work.of_class(store, six) == [made]
    polls.ask(store, six, REF)
    polls.vote(store, rooms.get(store, six), pupils[0], "1")
    dealt(store, six, "pyramid", pupils[:2])
    claimed(store, pupils[0])
    for class_id in (six, other):
        members.delete_class(store, class_id)
    with store.reading() as connection:
        tables = METADATA.tables.items()
        assert [name for name, t in tables if connection.execute(sa.select(t)).all()] == ["people"]
