"""The websocket between a page and its kernel. Only widgets' messages cross it, either way."""

import asyncio
import json
import logging
import time
from contextlib import suppress
from typing import Any

import zmq
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from tutor.server.kernels.pool import Kernel
from tutor.server.pages.handlers import Gated

PROTOCOL = "v1.kernel.websocket.jupyter.org"
_MOST_PARTS = 32
_log = logging.getLogger(__name__)


class Relay(Gated, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """Uses the two sockets that ran the app's cell, so a page connects without a handshake."""

    _kernel: Kernel
    _forwarding: asyncio.Task[None] | None = None

    def get_current_user(self) -> str:
        return self.visitor.id

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()

    async def pre_get(self) -> None:
        kernel = self.kernels.find(self.kernel_id, self.visitor.id)
        if kernel is None:
            raise HTTPError(404)
        self._kernel = kernel

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return PROTOCOL if PROTOCOL in subprotocols else None

    async def open(self, kernel_id: str) -> None:
        if self._kernel.hang_up:
            self._kernel.hang_up()
        if not self.kernels.find(kernel_id, self.visitor.id):
            self.close()
            return
        self.set_nodelay(True)
        self._kernel.hang_up = self._hang_up
        self._forwarding = asyncio.create_task(self._forward())

    def on_message(self, message: str | bytes) -> None:
        if not self._forwarding or not isinstance(message, bytes):
            return
        # A message begins with a count of its parts, which the reader would take on trust.
        if int.from_bytes(message[:8], "little") > _MOST_PARTS:
            return
        try:
            _, (header, _, metadata, content, *buffers) = deserialize_msg_from_ws_v1(message)  # type: ignore[no-untyped-call]
            kind, said = json.loads(header)["msg_type"], json.loads(content)
            allowed = kind == "comm_msg" or (
                kind == "comm_open" and said["target_name"] == "jupyter.widget.control"
            )
            about = dict(json.loads(metadata))
        except (ValueError, TypeError, LookupError, RecursionError):
            return
        if kind == "ping":
            self.write_message(b"", binary=True)
        elif allowed and isinstance(said, dict):
            client = self._kernel.client
            # The shell socket is an asyncio one, whose sends complete at once.
            client.session.send(
                client.shell_channel.socket, kind, said, metadata=about, buffers=buffers
            )

    def on_close(self) -> None:
        if self._forwarding:
            self._forwarding.cancel()
            self._forwarding = self._kernel.hang_up = None
            self._kernel.alone_since = time.monotonic()

    def _hang_up(self) -> None:
        self.on_close()
        self.close()

    async def _forward(self) -> None:
        client = self._kernel.client
        socket: Any = client.iopub_channel.socket
        with suppress(WebSocketClosedError, zmq.ZMQError):
            while True:
                frames = await socket.recv_multipart()
                parts = frames[frames.index(b"<IDS|MSG>") + 2 :]
                kind = json.loads(parts[0])["msg_type"]
                if kind.startswith("comm_"):
                    frame = serialize_msg_to_ws_v1(parts, "iopub")  # type: ignore[no-untyped-call]
                    await self.write_message(frame, binary=True)
                elif kind == "error":
                    _log.error("\n".join(json.loads(parts[3])["traceback"]))
