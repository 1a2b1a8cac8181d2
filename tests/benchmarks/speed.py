"""The real apps beside their baselines, in one run, on loopback. See docs/speed.md."""

import os
import platform
import sys
import time
from argparse import ArgumentParser
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import sync_playwright

from tests.benchmarks.classes import arrival, coach, forked, hundred
from tests.benchmarks.rig import LATE, STOCK, Result, Rig, late_in, leave, load, p95, rest, steps
from tests.benchmarks.site import site
from tests.benchmarks.sizes import end_of_game, sizes
from tests.benchmarks.teaching import lock, teaching
from tests.pupil import CLAIMS, PRACTICE, Pupil
from tests.serving import launch_chromium
from tutor import games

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
                leave(page, ours)
                load(page, address)
                rest(ours)
                held[name] += page.evaluate("timeHeld", LATE)
                leave(page, ours)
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
            leave(page, ours)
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
                Pupil(server).open(path, **query)  # It stays open, and so keeps its kernel.
            for server in (ours, stock) * 3:
                with rig.page() as page:
                    for cache in ("empty", "warm"):
                        rest(server)
                        times[server, cache].append(load(page, server.address(path, **query)))
                        leave(page, server)
            for cache in ("empty", "warm"):
                middles = (median(times[server, cache]) for server in (ours, stock))
                yield Result(f"address to {name}, {cache} cache", *middles, "ms", STOCK, 0.4)


_ROWS = arrival, forked, hundred, coach, step, motion, opening, sizes, teaching, lock, site
ROWS = {row.__name__: row for row in _ROWS}


def main():
    parser = ArgumentParser(prog="run.py bench", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of: {', '.join(ROWS)}; by default, all")
    chosen = parser.parse_args().rows or list(ROWS)
    if unknown := set(chosen) - set(ROWS):
        parser.error(f"there is no row {unknown.pop()}; choose from {', '.join(ROWS)}")
    # Without its compiled files, each kernel would compile our code again, as no user's does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # The simulated pupils are threads here, and one should not wait long for another.
    sys.setswitchinterval(0.0005)
    start = time.monotonic()
    print("| what | the tutor | baseline | ratio | target |\n|---|---|---|---|---|", flush=True)
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = launch_chromium(playwright)
        rig = Rig(browser, folder)
        for name in chosen:
            for result in ROWS[name](rig):
                print(result, flush=True)
        print(
            f"\n{platform.system()} on {os.cpu_count()} cores ({platform.machine()}), "
            f"Python {platform.python_version()}, Chromium {browser.version.split('.')[0]}. "
            f"The run took {time.monotonic() - start:.0f} s."
        )
