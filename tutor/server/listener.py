"""The sockets that the server listens on: for this computer alone, or for its network too."""

import errno
import socket
from collections.abc import Callable

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from tutor.errors import BadInput
from tutor.language import _
from tutor.server.access import Site

THIS_COMPUTER = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"


class PortInUse(BadInput):
    pass


class Listener:
    """It takes the port as it is made, so that a port in use is told of before any slow start."""

    def __init__(self, site: Site) -> None:
        self._port, self._host = site.port, site.host
        self.is_open = site.lan
        """Whether pupils' devices may come in."""
        self._sockets = _bind(site.host, site.port)
        self._server: HTTPServer | None = None

    def serve(self, new_server: Callable[[], HTTPServer]) -> None:
        """Starts to accept connections.

        A server that has stopped cannot listen again, so each change needs a new one.
        """
        self._new_server = new_server
        self._accept()

    def set_open(self, is_open: bool) -> None:
        """Opens the server to the network, or closes it.

        Pages that are open keep their connections. The gate ends those that may not stay.
        """
        if is_open == self.is_open:
            return
        host = EVERY_NETWORK if is_open else THIS_COMPUTER
        self.close()
        try:
            self._sockets = _bind(host, self._port)
            self._host, self.is_open = host, is_open
        except BadInput:
            self._sockets = _bind(self._host, self._port)
            raise
        finally:
            self._accept()

    def close(self) -> None:
        if self._server:
            self._server.stop()
        for listening in self._sockets:
            listening.close()
        self._server, self._sockets = None, []

    def _accept(self) -> None:
        self._server = self._new_server()
        self._server.add_sockets(self._sockets)


def _bind(host: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, host, backlog=1024)
    except OSError as fault:
        place = _("Port {port}", port=port)
        if fault.errno == errno.EADDRINUSE:
            cause = _("Another program is using it. Choose another with --port.")
            raise PortInUse(cause, place=place) from None
        cause = _("{reason}. Choose another with --port.", reason=fault.strerror)
        raise BadInput(cause, place=place) from None
