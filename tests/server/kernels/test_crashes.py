"""Real kernels and a real server are killed while a pupil answers."""

import time
from contextlib import suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from tests.pupil import CLAIMS, PRACTICE, new_class, store_of
from tests.serving import wait_for
from tutor.store.classroom import members
from tutor.store.people import attempts

KILLS = 50


def reach_a_question(pupil, luck):
    while not pupil.offers("check:"):
        pupil.practise(luck)


@pytest.mark.thorough
def test_fifty_kills_lose_no_answer_that_was_marked_and_count_none_twice(start_server):
    server, luck = start_server(), Random(6)
    room, (pupil,) = new_class(server, 1)
    store = store_of(server)
    person_id = members.of_class(store, room.id)[0].person_id
    pupil.open(PRACTICE, at=CLAIMS)
    start = time.perf_counter()
    pupil.do("check:", form={"number": "9"})
    answering = time.perf_counter() - start
    given, marked_before_the_kill = ["9"], set()

    for kill in range(KILLS):
        reach_a_question(pupil, luck)
        kernel, answer = server.kernel(pupil.kernel), str(kill % 4)
        pupil.begin("check:", form={"number": answer})
        # Most kills fall somewhere in the answer. Some come before it, and some after its marking.
        if kill % 7 == 6:
            pupil.finish()
        elif kill % 7:
            time.sleep(luck.uniform(0, answering))
        if kill % 10 == 9:
            server.kill()
        else:
            kernel.kill()
        with suppress(ConnectionClosed):
            pupil.finish()
        marked = "data-verdict" in pupil.html
        marked_before_the_kill.add(marked)
        if kill % 10 == 9:
            server.start()

        pupil.open(pupil.page, **pupil.query)
        if pupil.offers("check:"):
            assert not marked, "The answer was marked, and then lost."
            pupil.do("check:", form={"number": answer})
        assert "data-verdict" in pupil.html
        given.append(answer)
        assert [attempt.answer for attempt in attempts.of_person(store, person_id)] == given

    assert marked_before_the_kill == {True, False}
    with store.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA integrity_check").all() == [("ok",)]
        assert connection.exec_driver_sql("PRAGMA foreign_key_check").all() == []


@pytest.mark.thorough
def test_pupils_work_on_while_many_ask_the_coach(start_server):
    _, (working, *asking) = new_class(start_server(), 7)
    working.open("prometheus/replay")
    for pupil in asking:
        pupil.open("prometheus/lab", event=10)
    for pupil in asking:
        pupil.do("turn_to:Coach")
        assert "The coach is thinking" in pupil.html
    for _ in range(10):
        working.do("step:1")
    assert working.query == {"event": "10"}
    for pupil in asking:
        wait_for(lambda tab=pupil: tab.poll() or "coach-choices" in tab.html, "the coach's advice")
