"""The websocket between a page and its kernel. Only widgets' messages reach the kernel.

An app's page gets only widgets' messages back. A written notebook's gets the ordinary ones too.
"""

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
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError

from tutor.classroom.invitation import EXPECTED
from tutor.server.kernels.cells import screened
from tutor.server.kernels.kernel import Kernel
from tutor.server.pages.handlers import Gated

PROTOCOL = "v1.kernel.websocket.jupyter.org"
_MOST_PARTS = 32
_UNDISTURBED = 15
"""Seconds within which some poll reaches the kernel anyway, which notes that its pupil is here."""
_ASKED_BY_VOILA = ("kernel_info_request", "comm_info_request", "comm_close")
_REPLIES = ("kernel_info_reply", "comm_info_reply")
_log = logging.getLogger(__name__)


class Relay(Gated, KernelWebsocketHandler):  # type: ignore[misc]
    """Uses the two sockets that ran the app's cell, so a page connects without a handshake."""

    _kernel: Kernel
    _seen: object = None
    _forwarding: tuple[asyncio.Task[None], ...] = ()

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
        if not self.kernels.find(kernel_id, self.visitor.id):
            self.close()
            return
        if self._kernel.hang_up:
            self._kernel.hang_up()
        self.set_nodelay(True)
        self._kernel.hang_up = self._hang_up
        channels = ("iopub", "shell") if self._kernel.ordinary else ("iopub",)
        self._forwarding = tuple(asyncio.create_task(self._forward(it)) for it in channels)

    async def on_message(self, message: str | bytes) -> None:
        if not self._forwarding or not isinstance(message, bytes):
            return
        # A message begins with a count of its parts, which the reader would take on trust.
        if int.from_bytes(message[:8], "little") > _MOST_PARTS:
            return
        try:
            _, (header, _, metadata, content, *buffers) = deserialize_msg_from_ws_v1(message)  # type: ignore[no-untyped-call]
            head, said = json.loads(header), json.loads(content)
            kind = head["msg_type"]
            allowed = kind == "comm_msg" or (
                kind == "comm_open" and said["target_name"] == "jupyter.widget.control"
            )
            allowed |= self._kernel.ordinary and kind in _ASKED_BY_VOILA
            about = dict(json.loads(metadata))
        except (ValueError, TypeError, LookupError, RecursionError):
            return
        if kind == "ping":
            self.write_message(b"", binary=True)
        elif allowed and (same := await self._without_news(said)):
            parts = [json.dumps(it).encode() for it in ({"msg_type": kind}, {}, {}, same)]
            with suppress(WebSocketClosedError):
                await self.write_message(serialize_msg_to_ws_v1(parts, "iopub"), binary=True)  # type: ignore[no-untyped-call]
        elif allowed and self._forwarding and isinstance(said, dict):
            client = self._kernel.client
            sent = client.session.msg(kind, said, metadata=about)
            # Voila's front end knows its answers by these.
            sent["header"] |= {key: str(head[key]) for key in ("msg_id", "session") if key in head}
            # The shell socket is an asyncio one, whose sends complete at once.
            client.session.send(client.shell_channel.socket, sent, buffers=buffers)

    async def _without_news(self, said: Any) -> dict[str, object] | None:
        """Most polls would wake a kernel for nothing. Such a poll brings its own answer along."""
        try:
            call = said["data"]["content"]
            part, answer, comm = call["part"], call["ifNoNews"], said["comm_id"]
        except (TypeError, LookupError):
            return None
        status = await self.settings["gate"].status(self.visitor)
        seen = part, status, (time.monotonic() - self._kernel.alone_since) // _UNDISTURBED
        before, self._seen = self._seen, seen
        if status is None or seen != before:
            return None
        return {"comm_id": comm, "data": {"method": "custom", "content": answer}}

    def on_close(self) -> None:
        if self._forwarding:
            for task in self._forwarding:
                task.cancel()
            self._forwarding, self._kernel.hang_up = (), None
            self._kernel.alone_since = time.monotonic()

    def _hang_up(self) -> None:
        self.on_close()
        self.close()

    async def _forward(self, channel: str) -> None:
        socket: Any = getattr(self._kernel.client, f"{channel}_channel").socket
        with suppress(WebSocketClosedError, zmq.ZMQError):
            while True:
                frames = await socket.recv_multipart()
                parts = frames[frames.index(b"<IDS|MSG>") + 2 :]
                if self._passes(channel, parts):
                    frame = serialize_msg_to_ws_v1(parts, channel)  # type: ignore[no-untyped-call]
                    await self.write_message(frame, binary=True)

    def _passes(self, channel: str, parts: list[bytes]) -> bool:
        """It may rewrite the message's content."""
        kind = json.loads(parts[0])["msg_type"]
        if channel == "shell":
            return kind in _REPLIES
        if kind.startswith("comm_"):
            return True
        if self._kernel.ordinary:
            content = screened(self._kernel, kind, json.loads(parts[3]))
            parts[3] = json.dumps(content).encode()
            return content is not None
        if kind == "error":
            _log.error("\n".join(json.loads(parts[3])["traceback"]))
        elif kind == "display_data" and (pupils := json.loads(parts[3])["data"].get(EXPECTED)):
            self.kernels.expect(pupils, self.visitor.id)
        return False
