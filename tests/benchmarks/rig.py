"""What the speed benchmarks share: servers with fresh data, a real browser, and their results."""

import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.serving import Server
from tutor import games

STOCK = "stock Voila"
LATE = 30
"""How many events at the end of a game are stepped through."""


class Result(NamedTuple):
    what: str
    ours: float
    baseline: float
    unit: str
    against: str
    target: float | None

    def __str__(self):
        ratio = self.ours / self.baseline
        ours, baseline = (f"{value:,.{int(value < 100)}f} {self.unit}" for value in self[1:3])
        verdict = "none"
        if self.target:
            verdict = f"{self.target:g}, {'met' if ratio <= self.target else '**missed**'}"
        cells = [self.what, ours, f"{baseline}, {self.against}", f"{ratio:.2f}"]
        return f"| {' | '.join(cells)} | {verdict} |"


class Rig:
    def __init__(self, browser, folder):
        self._browser, self._folder, self._numbers = browser, Path(folder), count()

    def folder(self):
        made = self._folder / str(next(self._numbers))
        made.mkdir(parents=True)
        return made

    def tutor(self, *flags, fork=True):
        return Server.tutor(self.folder(), *flags, env={"OLYMPUS_TUTOR_FORK": str(int(fork))})

    def voila(self, *notebooks):
        return Server.voila(self.folder(), *notebooks)

    @contextmanager
    def page(self, pupil=None):
        """A page with an empty cache, signed in as this simulated pupil if one is given."""
        with self._browser.new_context(viewport={"width": 1366, "height": 768}) as context:
            context.set_default_timeout(240_000)
            context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
            for name, value in pupil.http.cookies.items() if pupil else ():
                context.add_cookies([{"name": name, "value": value, "url": pupil.server.url}])
            page = context.new_page()
            yield page
            page.goto("about:blank")


def load(page, address):
    """Milliseconds from asking for the address to a board that is drawn and takes clicks."""
    page.goto(address, wait_until="commit")
    return page.wait_for_function("() => window.usableAt", polling=50).json_value()


def leave(page, server):
    """Ends the page's kernel too, so that the next page finds nothing drawn before."""
    if page.url.startswith(server.url) and (app := page.locator("#app[data-kernel]")).count():
        kernel = server.kernel(app.get_attribute("data-kernel"))
        page.goto("about:blank")
        kernel.kill()
    else:
        page.goto("about:blank")


def late_in(server, game):
    """The address of the end of a game's longest example."""
    kit = games.kit(game)
    events, name = max((len(kit.example(e.name).timeline.frames), e.name) for e in kit.examples())
    return server.address(f"{game}/replay", example=name, event=events - LATE - 1)


def steps(page, number, pause=60):
    return [page.evaluate("timeStep", pause) for _ in range(number)]


def timed(work, *arguments, **options):
    """Milliseconds."""
    start = time.perf_counter()
    work(*arguments, **options)
    return 1000 * (time.perf_counter() - start)


def p95(times):
    return sorted(times)[round(0.95 * (len(times) - 1))]


def rest(server, at_most=30):
    """Waits until the server is idle, as it is between one visitor and the next."""

    def used():
        try:
            return sum(sum(process.cpu_times()[:2]) for process in server.family())
        except psutil.NoSuchProcess:
            return None

    for _ in range(at_most):
        before = used()
        time.sleep(0.6)
        if None not in (before, after := used()) and abs(after - before) < 0.05:
            return
