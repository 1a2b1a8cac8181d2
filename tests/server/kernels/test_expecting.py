"""While the teacher shows the code, the class's kernels are started."""

import asyncio
from contextlib import suppress

import psutil
import pytest

from tests.pupil import Pupil, new_class, store_of
from tests.serving import wait_for
from tutor.classroom.class_size import expected
from tutor.server.access import Site
from tutor.server.kernels import pool
from tutor.store.classroom import classes

APPS = {
    "teacher": "from widgets import Teacher\nTeacher()",
    "app": "from widgets import Replay\nReplay('prometheus')",
}


def showing_the_code(server, size):
    room, pupils = new_class(server, size)
    store = store_of(server)
    classes.set_open(store, room.id, False)
    store.close()
    teacher = Pupil(server)
    teacher.get(server.entrance)
    return teacher.open("teacher", **{"class": room.id, "tab": "join"}), pupils


def ready(server, teacher):
    """The kernels that are running, but for the teacher's."""
    teacher.poll()
    found = set()
    for process in server.kernels():
        with suppress(psutil.NoSuchProcess):
            found |= {process} if process.num_threads() > 3 else set()
    return found - {server.kernel(teacher.kernel)}


def test_a_class_that_takes_newcomers_is_taken_to_be_of_the_usual_size():
    assert [expected(0, True), expected(34, True), expected(12, False)] == [30, 34, 12]


@pytest.mark.parametrize("fork", [True, False])
@pytest.mark.thorough
def test_each_pupil_finds_a_kernel_and_the_rest_are_let_go(trial, fork):
    server = trial(APPS, behind_proxy=True, fork=fork, spares=1, unused_for=8)
    teacher, pupils = showing_the_code(server, 4)
    pupils[0].open("app")
    wait_for(lambda: len(ready(server, teacher)) == 4, "a kernel for each")
    started = ready(server, teacher)
    assert server.kernel(pupils[1].open("app").kernel) in started
    assert ready(server, teacher) == started
    teacher.do("go:pupils")
    wait_for(lambda: len(ready(server, teacher)) == 3, "the one too many to end")
    pupils[1].do("step:1")


@pytest.mark.parametrize(
    ("limit", "most"),
    [({}, 30), ({"leave_free": 2**60}, 1), ({"most_kernels": 2}, 3), ({"spares": 0}, 0)],
)
def test_no_more_are_started_than_the_memory_and_the_limits_allow(limit, most, monkeypatch):
    started = []

    class Counter:
        def __init__(self, manager, site):
            pass

        async def start(self, kind):
            started.append(kind)

    async def count():
        kernels = pool.Kernels(None, Site(**{"spares": 1} | limit))
        kernels.expect(30, "teacher")
        tending = asyncio.create_task(kernels.tend())
        for _ in range(1000):
            await asyncio.sleep(0)
        tending.cancel()

    monkeypatch.setattr(pool, "Starter", Counter)
    asyncio.run(count())
    assert len(started) == most
