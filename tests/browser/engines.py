"""Firefox and WebKit, each as a page with the few methods of Playwright's that `Player` uses.

The system's own browser is driven by WebDriver's commands, since Playwright drives only its own
builds, and Selenium needs a geckodriver, which Debian lacks. Where the system has none, the page is
one of Playwright's.
"""

import json
import os
import shutil
import socket
import sys
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import psutil
from playwright.sync_api import Error

from tests.browser.driving import LAPTOP
from tests.serving import free_port, launch_chromium, wait_for

_KEYS = {"End": "\ue010"}


class _Page:
    """`send` takes a command's name in Marionette, its path in WebDriver, and its values."""

    def __init__(self, send):
        self._send = send
        self.mouse = SimpleNamespace(click=self._click)
        self.keyboard = SimpleNamespace(type=self._type, press=lambda key: self._type(_KEYS[key]))

    def goto(self, address):
        self._send("Navigate", "url", {"url": address})

    def evaluate(self, function, value=None):
        script = f"return ({function})(arguments[0])"
        return self._send("ExecuteScript", "execute/sync", {"script": script, "args": [value]})

    def set_viewport_size(self, size):
        wide, high = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        window = {"width": size["width"] + wide, "height": size["height"] + high}
        self._send("SetWindowRect", "window/rect", window)

    def _click(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [move, *press])

    def _type(self, text):
        self._act(
            "key", [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        )

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._send("PerformActions", "actions", {"actions": [source]})


@contextmanager
def _serving(command, port, home):
    """Runs a program until its port answers, and ends it and all that it started."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    # Nothing of the user's desktop is used, and no service of one is started.
    env |= {"HOME": home, "DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
    log = Path(home, "log")
    with log.open("wb") as out:
        process = psutil.Popen(command, stdout=out, stderr=out, env=env)

    def listening():
        assert process.poll() is None, log.read_text(errors="replace")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_for(listening, command[0])
        yield
    finally:
        family = [*process.children(recursive=True), process] if process.poll() is None else []
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.terminate()
        process.wait()


@contextmanager
def firefox(program, home):
    """Marionette is WebDriver as Firefox itself speaks it: a length, a colon and JSON."""
    port = free_port()
    # A proxy that is not there keeps Firefox from every host but this one.
    offline = {"network.proxy.type": 1, "network.proxy.socks": "127.0.0.1"}
    offline |= {"network.proxy.socks_port": free_port(), "network.proxy.socks_remote_dns": True}
    preferences = {"marionette.port": port, **offline}
    lines = [f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items()]
    Path(home, "user.js").write_text("".join(lines), encoding="ascii")
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", home]
    with (
        _serving(command, port, home),
        socket.create_connection(("127.0.0.1", port), timeout=120) as line,
        line.makefile("rb") as answers,
    ):

        def read():
            length = b""
            while (digit := answers.read(1)).isdigit():
                length += digit
            return json.loads(answers.read(int(length)))

        def send(name, _, values):
            message = json.dumps([0, 0, f"WebDriver:{name}", values])
            line.sendall(f"{len(message)}:{message}".encode())
            *_, fault, answer = read()
            if fault:
                raise Error(f"{fault['error']}: {fault['message']}")
            return answer and answer.get("value")

        read()
        send("NewSession", "", {})
        yield _Page(send)


@contextmanager
def webkit(program, home):
    port = free_port()
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1400x24"]
    # With no graphics card, compositing costs more than all else together.
    screen += ["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1"]
    with _serving([*screen, program, f"--port={port}"], port, home):

        def request(path, values):
            line = HTTPConnection("127.0.0.1", port, timeout=120)
            line.request("POST", path, json.dumps(values))
            with line.getresponse() as answer:
                value = json.load(answer)["value"]
            line.close()
            if answer.status != 200:
                raise Error(f"{value['error']}: {value['message']}")
            return value

        session = request("/session", {"capabilities": {}})["sessionId"]
        yield _Page(lambda _, path, values: request(f"/session/{session}/{path}", values))


ENGINES = {"firefox": (firefox, "firefox-esr", "firefox"), "webkit": (webkit, "WebKitWebDriver")}


@contextmanager
def window(engine, playwright):
    """A page in a browser of its own, with no cookies."""
    start, *names = ENGINES[engine]
    with ExitStack() as stack:
        if program := next(filter(None, map(shutil.which, names)), None):
            home = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            page = stack.enter_context(start(program, home))
        else:
            page = stack.enter_context(playwright[engine].launch()).new_page()
        page.set_viewport_size(LAPTOP)
        yield page


if __name__ == "__main__":
    # How run.py finds out whether an engine is there, and starts.
    from playwright.sync_api import sync_playwright

    engine = sys.argv[1]
    with (
        sync_playwright() as driver,
        launch_chromium(driver) if engine == "chromium" else window(engine, driver),
    ):
        pass
