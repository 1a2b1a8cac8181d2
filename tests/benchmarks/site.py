"""The static site, beside a bare Pyodide and the served tutor."""

import gzip
import shutil
import threading
import time
from functools import cache
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from statistics import median

from tests import static_site
from tests.benchmarks.rig import Result, load, rest, timed
from tests.pupil import CLAIMS, PRACTICE
from tutor.site import downloads

RATE = 10e6 / 8
BARE = """
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
postMessage("ready");
"""
BARE_PAGE = """<script>
new Worker("start.js", { type: "module" }).onmessage = () => (window.usableAt = performance.now());
</script>"""
SEEN = """() => {
  const [image] = document.querySelectorAll("main img");
  return image?.naturalWidth && image.checkVisibility() && performance.now();
}"""
APPS = ("Play", "At the table", "Replay", "Lab", "Rules", "Learn")


@cache
def _gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


def slow_line():
    """A file host at 10 Mbit/s in all, which compresses text as GitHub Pages does."""
    line, sent = threading.Lock(), {}

    class Slow(SimpleHTTPRequestHandler):
        def do_GET(self):
            path = Path(self.translate_path(self.path))
            if not path.is_file():
                self.send_error(404)
                return
            is_text = path.suffix != ".bin"
            data = _gzipped(path) if is_text else path.read_bytes()
            sent[path] = len(data)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            if is_text:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for start in range(0, len(data), 32768):
                with line:
                    time.sleep(len(piece := data[start : start + 32768]) / RATE)
                self.wfile.write(piece)

        def log_message(self, *_):
            pass

    return Slow, sent


FIRST_LESSON = "prometheus/chapter-1-start"


def _beside(host):
    """Puts a bare Pyodide on the host, and gives its address."""
    bare = shutil.copytree(downloads.pyodide(), host.folder.with_name("bare"))
    (bare / "start.js").write_text(BARE, encoding="utf-8")
    (bare / "index.html").write_text(BARE_PAGE, encoding="utf-8")
    for path in bare.iterdir():
        if path.is_file():
            _gzipped(path)  # A real host has done this before anyone asks.
    return f"{host.url}../bare/index.html"


def _usable_at(page):
    return page.wait_for_function("() => window.usableAt", polling=50).json_value()


def site(rig):
    built = static_site.build(rig.folder())
    handler, sent = slow_line()
    with static_site.FileHost(built, rig.folder(), handler) as host:
        with rig.page() as page:
            # Left out, the service worker fetches nothing that could be counted by mistake.
            page.add_init_script("delete Navigator.prototype.serviceWorker")
            page.goto(host.address(FIRST_LESSON), wait_until="commit")
            seen = page.wait_for_function(SEEN).json_value()
            ready = _usable_at(page)
        size = sum(sent.values()) / 1e6
        with rig.page() as page:
            page.goto(_beside(host), wait_until="commit")
            bare = _usable_at(page)
    yield Result("site: words and a picture, at 10 Mbit/s", seen, ready, "ms", "first click", 0.1)
    yield Result("site: first click, at 10 Mbit/s", ready, bare, "ms", "a bare Pyodide", 1.25)
    yield Result("site: download to the first lesson", size, 12, "MB", "the limit", 1)

    with static_site.FileHost(built, rig.folder()) as host, rig.page() as page:
        times = {host.address(PRACTICE, at=CLAIMS): [], _beside(host): []}
        for address in [*times] * 6:
            times[address].append(load(page, address))
            page.wait_for_timeout(1500)
            page.goto("about:blank")
        middles = (median(each[1:]) for each in times.values())
        yield Result("site: first click, files cached", *middles, "ms", "a bare Pyodide", 2)
        with rig.tutor() as server:
            moves = [median(_tour(page, place, server)) for place in (host, server)]
    yield Result("site: from one app to another", *moves, "ms", "the served tutor", 1)


def _tour(page, host, server):
    def turn_to(app):
        page.locator("header.bar nav").get_by_role("link", name=app, exact=True).click()
        page.locator(
            f".olympus:not([data-waiting]) [aria-current]:text-is('{app}')"
        ).first.wait_for()

    for game in ("prometheus", "pyramid"):
        load(page, host.address(f"{game}/replay"))
        for app in APPS:
            rest(server)
            yield timed(turn_to, app)
