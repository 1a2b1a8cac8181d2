"""Thinking in the background."""

from types import SimpleNamespace

import pytest

from tests.coach.toys import Heap, Nim
from tests.serving import wait_for
from tutor.coach.advice import Coach
from tutor.coach.players import Level
from widgets.shared.coach import job
from widgets.shared.coach.adviser import Adviser
from widgets.shared.coach.computer import Computer


def finish(part):
    wait_for(lambda: part.poll() and part.job is None)


@pytest.mark.slow
def test_a_long_think_is_cut_short_and_keeps_its_findings():
    adviser = Adviser(Coach(Nim()), on_turn=None)
    adviser.offer(Heap(900), 0)
    adviser.ask(seconds=1e6)
    assert not adviser.poll()
    adviser.hurry()
    finish(adviser)
    assert len(adviser.choices) == 3


@pytest.mark.slow
def test_advice_on_a_position_that_has_gone_is_dropped():
    adviser = Adviser(Coach(Nim()), on_turn=None, follow=True)
    adviser.offer(Heap(900), 0)
    adviser.ask(seconds=1e6)
    old = adviser.job
    adviser.offer(Heap(6), 0)
    adviser.prepare()
    finish(adviser)
    assert adviser.choices[0].moves == (2,)
    wait_for(lambda: old.done)


def test_the_computer_moves_once_and_never_after_an_undo():
    made = []
    computer = Computer(Coach(Nim()), lambda *turn: made.append(turn))
    computer.offer(Heap(9), 0, Level.HARD)
    computer.prepare()
    computer.offer(None, None)
    computer.poll()
    computer.offer(Heap(7), 0, Level.HARD)
    computer.prepare()
    finish(computer)
    computer.prepare()
    assert (made, computer.job) == ([(0, (3,))], None)


def test_a_failure_reaches_the_page():
    with pytest.raises(ZeroDivisionError):
        job.Job(lambda _: 1 / 0).result()


@pytest.mark.parametrize(("worked", "rests"), [(0.03, []), (0.0296, [0.01]), (0, [0.02])])
def test_a_thinker_gives_way_for_as_long_as_it_was_kept_waiting(monkeypatch, worked, rests):
    clock = SimpleNamespace(perf_counter=lambda: 0, thread_time=lambda: 0)
    monkeypatch.setattr(job, "time", clock)

    def work(running):
        taken = []
        running._stop.wait = taken.append
        clock.perf_counter, clock.thread_time = lambda: 0.03, lambda: worked
        running.stopped()
        return taken

    assert job.Job(work).result() == pytest.approx(rests)
