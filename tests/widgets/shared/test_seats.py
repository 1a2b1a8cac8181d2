"""Coaches take turns, so that a processor is left for clicks."""

import threading
import time
from functools import partial

import pytest

from tests.serving import wait_for
from widgets.shared.coach import seats
from widgets.shared.coach.job import Job


@pytest.fixture(autouse=True)
def two_seats(monkeypatch, tmp_path):
    monkeypatch.setattr(seats, "SEATS", 2)
    monkeypatch.setattr(seats, "_FIRST_WAIT", 3600)
    monkeypatch.setattr(Job, "scheduler", partial(seats.Seated, tmp_path))


def test_no_more_think_at_once_than_there_are_seats_and_a_fault_frees_one():
    thinking, counts = set(), []

    def think(job):
        thinking.add(job)
        time.sleep(0.05)
        counts.append(len(thinking))
        thinking.remove(job)
        raise ValueError

    jobs = [Job(think) for _ in range(8)]
    wait_for(lambda: all(job.done for job in jobs), "every job")
    assert len(counts) == 8 and max(counts) <= 2


@pytest.mark.slow
def test_long_jobs_let_a_newcomer_in():
    long = [Job(lambda job: [time.sleep(0.002) for _ in iter(job.stopped, True)]) for _ in range(3)]
    newcomer = Job(lambda job: "answered")
    wait_for(lambda: newcomer.done, "the newcomer")
    assert not any(job.done for job in long)
    for job in long:
        job.stop()


def test_stop_ends_the_wait_for_a_seat():
    over, seated = threading.Event(), []
    for _ in range(2):
        Job(lambda job: (seated.append(job), over.wait()))
    wait_for(lambda: len(seated) == 2, "both seats to be taken")
    waiting = Job(lambda job: job.stopped())
    waiting.stop()
    wait_for(lambda: waiting.done, "its answer")
    assert waiting.result()
    over.set()
