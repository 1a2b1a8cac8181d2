"""A whole class at once. But for `forked`, forking is off, as on Windows and macOS."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random
from statistics import median
from typing import NamedTuple

from tests.benchmarks.rig import LATE, STOCK, Result, late_in, load, p95, rest, steps, timed
from tests.pupil import CLAIMS, PRACTICE, Pupil, new_class, store_of
from tutor import games
from tutor.store.classroom import members

CLASS, HUNDRED, ASKING = 30, 100, 20
JOINING = 90
"""Seconds for which the teacher shows the code."""
NEXT_PAGE = "pyramid/replay"


class Arrival(NamedTuple):
    arrive: float
    change: float
    each: float
    whole: float


def arrival(rig):
    stock = _under_stock(rig)
    with rig.tutor("--behind-proxy", fork=False) as server:
        ours = _arrive(rig, server, *new_class(server, CLASS))
    what = f"{CLASS} pupils arrive, {JOINING} s after the teacher opens Join"
    yield Result(what, ours.arrive, stock.arrive, "s", STOCK, 0.2)
    what = f"{CLASS} pupils then change page together"
    yield Result(what, ours.change, stock.change, "s", STOCK, 0.2)
    yield Result("memory for each further pupil", ours.each, stock.each, "MiB", STOCK, 0.65)


def forked(rig):
    with rig.tutor() as server:
        ours = _arrive(rig, server, None, new_class(server, CLASS)[1])
    stock = _under_stock(rig)
    what = f"forking: {CLASS} pupils arrive unannounced"
    yield Result(what, ours.arrive, stock.arrive, "s", STOCK, 0.25)
    yield Result("forking: memory for each further pupil", ours.each, stock.each, "MiB", STOCK, 0.5)
    what = "forking: memory of the whole server, per pupil"
    yield Result(what, ours.whole, stock.whole, "MiB", STOCK, 0.5)


@cache
def _under_stock(rig):
    with rig.voila() as server:
        return _arrive(rig, server, None, [Pupil(server) for _ in range(CLASS)])


def _arrive(rig, server, room, pupils):
    """With a `room`, the teacher first shows its code. Without, someone has one page open."""
    host = Pupil(server)
    if room:
        host.get(server.entrance)
        host.open("teacher", **{"class": room.id, "tab": "join"})
    else:
        host.open(PRACTICE, at=CLAIMS)
    due = time.monotonic() + JOINING
    rest(server)
    empty = server.memory()
    while room and time.monotonic() < due:
        host.poll()
        time.sleep(host.pause)

    def together(go, page, **query):
        start = time.perf_counter()
        others = pool.map(lambda pupil: go(pupil, page, **query), pupils[1:])
        load(browser, server.address(page, **query))
        assert all("data-painted" in pupil.html for pupil in others)
        return time.perf_counter() - start

    with ThreadPoolExecutor(len(pupils)) as pool, rig.page(pupils[0]) as browser:
        arrive = together(Pupil.open, PRACTICE, at=CLAIMS)
        for pupil in pupils[1:]:
            pupil.practise(Random(0))
            assert "data-verdict" in pupil.html
        rest(server)
        full = server.memory()
        change = together(Pupil.follow, NEXT_PAGE)
    return Arrival(arrive, change, *(size / len(pupils) / 2**20 for size in (full - empty, full)))


def _open_all(pupils, page, **query):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda pupil: pupil.open(page, **query), pupils))


def hundred(rig):
    with rig.tutor(fork=False) as server:
        room, (first, second, lone, *pupils) = new_class(server, HUNDRED + 3)

        def watch(page):
            times = []
            for game in games.NAMES * 2:
                load(page, late_in(server, game))
                page.wait_for_timeout(1500)
                times += steps(page, LATE)
            return p95(times)

        with rig.page(first) as page:
            load(page, server.address(NEXT_PAGE))
            lone.open(PRACTICE, at=CLAIMS)
            rest(server)
            alone, luck = watch(page), Random(0)
        answers = [time.sleep(0.15) or _act(lone, luck) for _ in range(100)]
        lone.close()
        _open_all(pupils, PRACTICE, at=CLAIMS)
        teacher = (
            Pupil(server).as_teacher().open("teacher", **{"class": room.id, "tab": "dashboard"})
        )
        with rig.page(second) as page, ThreadPoolExecutor(len(pupils) + 1) as pool:
            load(page, server.address(NEXT_PAGE))
            rest(server, at_most=8)
            stop = threading.Event()
            try:
                busy = [
                    pool.submit(_work, pupil, Random(n), stop) for n, pupil in enumerate(pupils)
                ]
                teaching = pool.submit(_teach, teacher, stop)
                time.sleep(5)
                crowded = watch(page)
            finally:
                stop.set()
            teaching.result()
            acts = [act for work in busy for act in work.result()]
        assert "Traceback" not in server.output(), server.output()
        assert not any(pupil.notices for pupil in pupils)
        counts = members.attempt_counts(store_of(server), room.id)
        assert sum(count > 0 for _, count in counts.values()) == len(pupils) + 1
    what = f"{HUNDRED} pupils at work, no error: p95 of"
    yield Result(f"{what} their own acts", p95(acts), p95(answers), "ms", "one pupil", 3)
    yield Result(f"{what} a step in the browser", crowded, alone, "ms", "one pupil", 3)


def _act(pupil, luck):
    taken = timed(pupil.practise, luck)
    pupil.idle()
    return taken


def _work(pupil, luck, stop):
    """Acts every 5 s, and polls as often as the page does."""
    times = []
    act, poll = (time.monotonic() + luck.uniform(0, pause) for pause in (5, pupil.pause))
    while not stop.wait(min(act, poll) - time.monotonic()):
        if act < poll:
            times.append(_act(pupil, luck))
            act += 5
        else:
            pupil.poll()
            poll += pupil.pause
    return times


def _teach(teacher, stop):
    while not stop.wait(teacher.pause):
        teacher.poll()


def coach(rig):
    with rig.tutor(fork=False) as server:
        _, (first, second, *asking) = new_class(server, ASKING + 2)
        _open_all([first, second], NEXT_PAGE)
        _open_all(asking, "prometheus/lab", event=10)
        rest(server)

        def watch(pupil):
            return p95([time.sleep(0.1) or timed(pupil.do, "step:1") for _ in range(2 * LATE)])

        alone = watch(first)
        stop = threading.Event()
        with ThreadPoolExecutor(len(asking)) as pool:
            try:
                thinking = [pool.submit(_keep_asking, pupil, stop) for pupil in asking]
                crowded = watch(second)
            finally:
                stop.set()
            waits = [wait for work in thinking for wait in work.result()]
        unhurried = median(_ask(asking[0]) for _ in range(3))
    what = f"{ASKING} pupils ask the coach: p95 of another's step"
    yield Result(what, crowded, alone, "ms", "none", 2)
    what = f"{ASKING} pupils ask the coach: the median wait for its answer"
    yield Result(what, median(waits), unhurried, "ms", "one pupil", 3)


def _ask(pupil):
    def ask():
        pupil.do("turn_to:Moves")
        pupil.do("turn_to:Coach")
        while "The coach is thinking" in pupil.html:
            time.sleep(pupil.pause)
            pupil.poll()

    return timed(ask)


def _keep_asking(pupil, stop):
    return [_ask(pupil) for _ in iter(stop.is_set, True)]
