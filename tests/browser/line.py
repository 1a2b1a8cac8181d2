"""A network line to a test's own server, on loopback, which can be cut or go silent."""

import socket
import threading
from contextlib import suppress

NETWORK = ["WebSocket", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "ERR_SOCKET"]
"""Parts of the errors that a browser reports when its connection is cut."""


class Line:
    def __init__(self, server):
        self.up = True
        """While it is not, nothing is carried, and a new connection is closed at once."""
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._ends.append(self._listener)
        self.cut()

    def address(self, page):
        port = self._listener.getsockname()[1]
        return self._server.address(page).replace(f":{self._server.port}/", f":{port}/")

    def cut(self):
        while self._ends:
            _close(self._ends.pop())

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if not self.up:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self._server.port))
                self._ends += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.up:
                    sink.sendall(data)
        _close(sink)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
