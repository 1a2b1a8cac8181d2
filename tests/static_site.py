"""The static site, built once for a run, and a plain file server to put it on."""

import shutil
import subprocess
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

from tests.serving import TUTOR

PATH = "some/where/"


def build(target, *flags):
    subprocess.run([*TUTOR, "site", target, *flags], check=True)
    return Path(target)


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        super().do_GET()

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


class FileHost:
    """Serves a copy of a site under a sub-path, with no header of its own."""

    def __init__(self, site, root, handler=_Files):
        self.folder = Path(root, PATH)
        shutil.copytree(site, self.folder)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=root))
        self.asked = self._server.asked = []
        self.url = f"http://127.0.0.1:{self._server.server_port}/{PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def address(self, page, /, **query):
        """As `Server.address`."""
        return f"{self.url}{page}.html{'?' if query else ''}{urlencode(query)}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
