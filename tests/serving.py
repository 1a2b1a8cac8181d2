"""Real servers and a real browser, for the tests and the benchmarks."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlencode

import psutil

from tutor.store.database import FILE_NAME, Store
from tutor.store.people import persons, sign_ins

ROOT = Path(__file__).parent.parent
TUTOR = [sys.executable, "-m", "tutor"]
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_UNWANTED_FEATURES = (
    # The address bar's hidden pages cost a second of processor time for each new context.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    # Naming any replaces Playwright's own list, so these are from that.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "ThirdPartyStoragePartitioning"),
    *("LensOverlay", "MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying"),
    *("AimEnabled", "PreconnectToSearch", "AvoidCorsURLLoaderRestartOnRedirect"),
)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, what="a condition", seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return result


def launch_chromium(playwright):
    """The system's Chromium, or else Playwright's own."""
    found = next(filter(None, map(shutil.which, _BROWSERS)), None)
    # No other host can be reached, as in a school with no internet.
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    lean = f"--disable-features={','.join(_UNWANTED_FEATURES)}"
    return playwright.chromium.launch(executable_path=found, args=[offline, lean])


class Server:
    """A command that serves on loopback. `{port}` in it is filled in."""

    def __init__(self, command, home, *, port=None, env=None, cwd=None):
        self.home = Path(home)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self._command = [str(word).replace("{port}", str(self.port)) for word in command]
        self._env = {**os.environ, "OLYMPUS_TUTOR_HOME": str(home), **(env or {})}
        self._cwd = cwd
        self._log = self.home.with_name(f"{self.home.name}-{self.port}.log")
        self.start()

    @classmethod
    def tutor(cls, home, *flags, **more):
        server = cls([*TUTOR, "serve", "--no-browser", "--port", "{port}", *flags], home, **more)
        assert server.entrance
        return server

    @classmethod
    def voila(cls, home, notebooks=ROOT / "notebooks", **more):
        """Stock Voila, with its default settings."""
        flags = ["--no-browser", "--port={port}", "--Voila.ip=127.0.0.1"]
        return cls([sys.executable, "-m", "voila", notebooks, *flags], home, **more)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                self._command, stdout=log, stderr=log, env=self._env, cwd=self._cwd
            )
        wait_for(self._listening, "the server to listen")

    @property
    def entrance(self):
        """The address that the host's own browser would open, which signs the teacher in."""

        def printed():
            found = re.search(r"is at (\S+)\s", self.output())
            assert found or self.process.poll() is None, self.output()
            return found

        return wait_for(printed, "the server's address")[1]

    def address(self, page, /, **query):
        """As in `address("prometheus/replay", chain="35C")`."""
        return f"{self.url}voila/render/{page}.ipynb{'?' if query else ''}{urlencode(query)}"

    def as_teacher(self, page, /, **query):
        """An address that signs a browser in with a new teacher's code, and then opens the page."""
        with closing(Store.open(self.home / FILE_NAME)) as store:
            code = sign_ins.new_ticket(store, persons.teacher(store).id)
        wanted = self.address(page, **query).removeprefix(self.url[:-1])
        return f"{self.url}join?{urlencode({'code': code, 'next': wanted})}"

    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def family(self):
        """The server's process, and all that it started."""
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(self.process.pid)
            return [parent, *parent.children(recursive=True)]
        return []

    def kernels(self):
        """The kernels' processes, spares included: those that have started no other."""
        family, parents = self.family(), set()
        for process in family:
            with suppress(psutil.NoSuchProcess):
                parents.add(process.ppid())
        return [process for process in family[1:] if process.pid not in parents]

    def kernel(self, kernel_id):
        """The process that has this kernel's id in its sockets' names, or in its command."""
        kernel_id = kernel_id.partition("_")[0]
        for process in self.kernels():
            with suppress(psutil.NoSuchProcess):
                listening = process.net_connections("unix") if os.name == "posix" else []
                if any(kernel_id in socket.laddr for socket in listening):
                    return process
                if kernel_id in process.cmdline()[-1]:
                    return process
        raise LookupError(f"No process is kernel {kernel_id}.")

    def memory(self):
        """Bytes in all, with shared pages counted once (PSS) where the system can tell."""
        total = 0
        for process in self.family():
            with suppress(psutil.NoSuchProcess):
                usage = process.memory_full_info()
                total += getattr(usage, "pss", usage.uss)
        return total

    def kill(self):
        """As a power cut would."""
        for process in self.family():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()

    def stop(self):
        if self.process.poll() is None and sys.platform != "win32":
            self.process.send_signal(signal.SIGTERM)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(30)
        if self.process.poll() is None:
            self.kill()

    def _listening(self):
        assert self.process.poll() is None, self.output()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
