"""The real apps beside their baselines, in one run, on loopback. See docs/speed.md."""

import os
import platform
import threading
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import sync_playwright

from tests.benchmarks.rig import Result, Rig, load, p95, rest, steps, timed
from tests.benchmarks.site import site
from tests.benchmarks.sizes import end_of_game, sizes
from tests.pupil import CLAIMS, PRACTICE, Pupil, new_class, store_of
from tests.serving import launch_chromium
from tutor import games
from tutor.store.classroom import members

STOCK = "stock Voila"
LATE = 30
"""How many events at the end of a game are stepped through."""
READING = 300
"""Milliseconds between steps. Nobody reads a sentence in less."""
RECTANGLE = """
from ipycanvas import Canvas
canvas = Canvas()
def draw(*_):
    canvas._canvas_manager._current_canvas = None
    canvas.fill_rect(10, 10, 50, 50)
canvas.on_client_ready(draw)
canvas.on_mouse_down(lambda x, y: canvas.fill_rect(10, 10, 50, 50))
canvas
"""


def late_in(server, game):
    """The address of the end of a game's longest example."""
    kit = games.kit(game)
    events, name = max((len(kit.example(e.name).timeline.frames), e.name) for e in kit.examples())
    return server.address(f"{game}/replay", example=name, event=events - LATE - 1)


def step(rig):
    folder = rig.folder()
    bare = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(RECTANGLE)])
    nbformat.write(bare, folder / "bare.ipynb")
    with rig.tutor() as ours, rig.voila(folder) as stock, rig.page() as page:
        addresses = {game: late_in(ours, game) for game in games.NAMES}
        addresses["bare"] = stock.address("bare")
        read, held = ({name: [] for name in addresses} for _ in range(2))
        # Each round has new kernels, so no step has been seen before.
        for _ in range(2):
            for name, address in addresses.items():
                load(page, address)
                rest(ours)
                read[name] += steps(page, LATE, READING)
                load(page, address)
                rest(ours)
                held[name] += page.evaluate("timeHeld", LATE)
        floor = p95(read["bare"])
        for game in games.NAMES:
            title, against = games.kit(game).title, (floor, "ms", "one rectangle")
            yield Result(f"a step at reading pace, p95: {title}", p95(read[game]), *against, 2)
            yield Result(f"a step with the key held, p95: {title}", p95(held[game]), *against, 3)
        lengths = []
        for times in (10, 1):
            load(page, ours.address("prometheus/replay", **end_of_game(times)))
            rest(ours)
            lengths.append(median(steps(page, 20, READING)))
        yield Result("a step in a game ten times as long", *lengths, "ms", "a short game", 1.3)


def motion(rig):
    with rig.tutor() as server, rig.page() as page:
        throttle = page.context.new_cdp_session(page)
        for game in games.NAMES:
            load(page, late_in(server, game))
            rest(server)
            throttle.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            counts = [page.evaluate("countFrames()") for _ in range(LATE)]
            throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            due, came = map(sum, zip(*counts, strict=True))
            what = f"frames dropped in motion, throttled four times: {games.kit(game).title}"
            yield Result(what, due - came, due, "frames", "those due", 0.05)


def opening(rig):
    pages = {"an exercise": (PRACTICE, {"at": CLAIMS}), "a pyramid": ("pyramid/replay", {})}
    with rig.tutor() as ours, rig.voila() as stock:
        for name, (path, query) in pages.items():
            times = {(server, cache): [] for server in (ours, stock) for cache in ("empty", "warm")}
            for server in (ours, stock):
                Pupil(server).open(path, **query).close()
            for server in (ours, stock) * 3:
                with rig.page() as page:
                    for cache in ("empty", "warm"):
                        rest(server)
                        times[server, cache].append(load(page, server.address(path, **query)))
                        page.goto("about:blank")
            for cache in ("empty", "warm"):
                middles = (median(times[server, cache]) for server in (ours, stock))
                yield Result(f"address to {name}, {cache} cache", *middles, "ms", STOCK, 0.4)


def arrival(rig):
    size = 30
    with rig.tutor() as server:
        ours = _arrive(rig, server, new_class(server, size)[1])
    with rig.voila() as server:
        stock = _arrive(rig, server, [Pupil(server) for _ in range(size)])
    yield Result(f"{size} pupils arrive, to the last board", ours[0], stock[0], "s", STOCK, 0.25)
    yield Result("memory for each further pupil (PSS)", ours[1], stock[1], "MiB", STOCK, 0.5)
    yield Result("memory of the whole server, per pupil", ours[2], stock[2], "MiB", STOCK, 0.5)


def _arrive(rig, server, pupils):
    Pupil(server).open(PRACTICE, at=CLAIMS).close()
    rest(server)
    empty = server.memory()
    with ThreadPoolExecutor(len(pupils)) as pool, rig.page(pupils[0]) as page:
        start = time.perf_counter()
        others = pool.map(lambda pupil: pupil.open(PRACTICE, at=CLAIMS), pupils[1:])
        load(page, server.address(PRACTICE, at=CLAIMS))
        assert all("data-painted" in pupil.html for pupil in others)
        seconds = time.perf_counter() - start
        for pupil in pupils[1:]:
            pupil.practise(Random(0))
            assert "data-verdict" in pupil.html
        rest(server)
        full = server.memory()
    return seconds, (full - empty) / len(pupils) / 2**20, full / len(pupils) / 2**20


def hundred(rig):
    with rig.tutor() as server:
        room, (watcher, *pupils) = new_class(server, 101)

        def watch():
            times = []
            for game in games.NAMES * 2:
                load(page, late_in(server, game))
                page.wait_for_timeout(1500)
                times += steps(page, LATE)
            return p95(times)

        with rig.page(watcher) as page, ThreadPoolExecutor(len(pupils) + 1) as pool:
            lone = pupils[0].open(PRACTICE, at=CLAIMS)
            alone, answers = watch(), []
            for number in range(100):
                time.sleep(0.05)
                answers.append(timed(lone.practise, Random(number)))
            for start in range(1, len(pupils), 10):
                list(pool.map(lambda it: it.open(PRACTICE, at=CLAIMS), pupils[start : start + 10]))
            teacher = Pupil(server).open("teacher", **{"class": room.id, "tab": "dashboard"})
            stop = threading.Event()
            try:
                busy = [pool.submit(_work, it, Random(n), stop) for n, it in enumerate(pupils)]
                teaching = pool.submit(_teach, teacher, stop)
                time.sleep(5)
                crowded = watch()
            finally:
                stop.set()
            teaching.result()
            acts = [act for work in busy for act in work.result()]
        assert "Traceback" not in server.output(), server.output()
        assert not any(pupil.notices for pupil in pupils)
        assert len(members.new_attempts(store_of(server), room.id, {})) == len(pupils)
    what = "100 pupils at work, no error: p95 of"
    yield Result(f"{what} a step in the browser", crowded, alone, "ms", "one pupil", 3)
    yield Result(f"{what} their own acts", p95(acts), p95(answers), "ms", "one pupil", 3)


def _work(pupil, luck, stop):
    """Acts every 5 s, and polls as often as the page does."""
    times = []
    act, poll = (time.monotonic() + luck.uniform(0, pause) for pause in (5, pupil.pause))
    while not stop.wait(min(act, poll) - time.monotonic()):
        if act < poll:
            times.append(timed(pupil.practise, luck))
            act += 5
        else:
            pupil.poll()
            poll += pupil.pause
    return times


def _teach(teacher, stop):
    while not stop.wait(teacher.pause):
        teacher.poll()


def coach(rig):
    with rig.tutor() as server:
        _, (stepping, *asking) = new_class(server, 21)
        for pupil in asking:
            pupil.open("prometheus/lab", event=10).do("turn_to:Coach")

        def watch():
            stepping.open("pyramid/replay")
            rest(server, at_most=1)
            return p95([time.sleep(0.05) or timed(stepping.do, "step:1") for _ in range(LATE)])

        alone = watch()
        stop = threading.Event()
        with ThreadPoolExecutor(len(asking)) as pool:
            try:
                thinking = [pool.submit(_keep_asking, pupil, stop) for pupil in asking]
                crowded = watch()
            finally:
                stop.set()
            assert all(work.result() for work in thinking), "A pupil never asked."
    yield Result("20 pupils ask the coach: p95 of another's step", crowded, alone, "ms", "none", 3)


def _keep_asking(pupil, stop):
    asked = 0
    while not stop.is_set():
        if "The coach is thinking" not in pupil.html:
            pupil.do("ask")
            asked += 1
        stop.wait(pupil.pause)
        pupil.poll()
    return asked


ROWS = {row.__name__: row for row in (step, motion, opening, arrival, hundred, sizes, coach, site)}


def main():
    parser = ArgumentParser(prog="run.py bench", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of: {', '.join(ROWS)}; by default, all")
    chosen = parser.parse_args().rows or list(ROWS)
    if unknown := set(chosen) - set(ROWS):
        parser.error(f"there is no row {unknown.pop()}; choose from {', '.join(ROWS)}")
    start = time.monotonic()
    print("| what | the tutor | baseline | ratio | target |\n|---|---|---|---|---|", flush=True)
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = launch_chromium(playwright)
        for name in chosen:
            for result in ROWS[name](Rig(browser, folder + f"/{name}")):
                print(result, flush=True)
        print(
            f"\n{platform.system()} on {os.cpu_count()} cores ({platform.machine()}), "
            f"Python {platform.python_version()}, Chromium {browser.version.split('.')[0]}. "
            f"The run took {time.monotonic() - start:.0f} s."
        )
