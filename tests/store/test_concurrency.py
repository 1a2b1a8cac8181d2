"""Real processes that write at once, or die while they write."""

import random
import time
from contextlib import suppress

import pytest

from tests.store import writers
from tutor.store.classroom import classes, members
from tutor.store.people import attempts, documents, persons


@pytest.mark.slow
def test_processes_that_all_find_no_database_make_one(where):
    assert len(set(writers.together(writers.first_visit, where, range(5)))) == 1


def test_one_answer_counts_when_several_tabs_give_it(where, store):
    person = persons.profiles(store)[0]
    told = writers.together(writers.answer_twenty, where, [person.id] * 4)
    saved = attempts.of_person(store, person.id)
    assert [attempt.number for attempt in saved] == list(range(1, 21))
    assert told == [[attempt.answer for attempt in saved]] * 4


def test_no_save_is_lost_under_another(where, store):
    person = persons.profiles(store)[0]
    documents.save(store, person.id, "study", "count", {"count": 0}, 0)
    writers.together(writers.count_ten, where, [person.id] * 4)
    assert documents.load(store, person.id, "study", "count").body["count"] == 40


def test_only_one_newcomer_gets_a_name(where, store):
    room = classes.create(store, persons.teacher(store).id, "7B")
    told = writers.together(writers.join_as_ada, where, [room.id] * 5)
    assert told.count("Ada") == 1
    assert sum("has that name" in words for words in told) == 4
    assert len(members.of_class(store, room.id)) == 1


@pytest.mark.thorough
def test_fifty_kills_lose_no_shown_answer_and_count_none_twice(where, store):
    person, rng, next_to_show = persons.profiles(store)[0], random.Random(1), 0
    documents.save(store, person.id, "place", "course", {"n": -1}, 0)
    for _ in range(50):
        store.close()  # So that the next to open the file must recover it.
        screen, shown = writers.PROCESSES.Pipe(duplex=False)
        # As a learner would, give again the answer whose feedback never came.
        arguments = (where, person.id, next_to_show, shown)
        writer = writers.PROCESSES.Process(target=writers.answer_for_ever, args=arguments)
        writer.start()
        shown.close()
        next_to_show = screen.recv() + 1
        time.sleep(rng.uniform(0, 0.01))  # This picks the moment of death: it waits for nothing.
        writer.kill()
        writer.join()
        with suppress(EOFError, OSError):
            while True:
                next_to_show = screen.recv() + 1
        with store.writing():
            # Waits for a commit that the dead writer may have had on its way.
            attempts.record(store, person.id, writers.attempt("key 0"))
            keys = [attempt.key for attempt in attempts.of_person(store, person.id)]
            place = documents.load(store, person.id, "place", "course").body
        assert keys == [f"key {n}" for n in range(len(keys))]
        assert len(keys) - next_to_show in (0, 1)
        assert place == {"n": len(keys) - 1}
    if store.is_sqlite:
        with store.reading() as connection:
            assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
