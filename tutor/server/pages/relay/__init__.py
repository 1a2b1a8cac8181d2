"""The websocket between a page and its kernel. The modules here say what may cross it."""

import asyncio
import json
import time
from contextlib import suppress
from functools import partial
from typing import Any

import zmq
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError

from tutor.server.kernels.kernel import Kernel
from tutor.server.pages.handlers import Gated
from tutor.server.pages.relay import incoming, outgoing
from tutor.server.pages.relay.quiet_polls import QuietPolls

PROTOCOL = "v1.kernel.websocket.jupyter.org"


class Relay(Gated, KernelWebsocketHandler):  # type: ignore[misc]
    """Uses the two sockets that ran the app's cell, so a page connects without a handshake."""

    _kernel: Kernel
    _forwarding: tuple[asyncio.Task[None], ...] = ()

    def get_current_user(self) -> str:
        return self.visitor.key

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()

    async def pre_get(self) -> None:
        kernel = self.kernels.find(self.kernel_id, self.visitor.key)
        if kernel is None or not kernel.is_open_to(self.visitor):
            raise HTTPError(404)
        self._kernel = kernel
        self._quiet_polls = QuietPolls(self.settings["gate"], self.visitor)

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return PROTOCOL if PROTOCOL in subprotocols else None

    async def open(self, kernel_id: str) -> None:
        if not self.kernels.find(kernel_id, self.visitor.key):
            self.close()
            return
        if self._kernel.hang_up:
            self._kernel.hang_up()
        self.set_nodelay(True)
        self._kernel.hang_up = self._hang_up
        channels = ("iopub", "shell") if self._kernel.ordinary else ("iopub",)
        self._forwarding = tuple(asyncio.create_task(self._forward(name)) for name in channels)

    async def on_message(self, message: str | bytes) -> None:
        said = incoming.read(message)
        if said is None or not self._forwarding:
            return
        if said.kind == incoming.PING:
            self.write_message(b"", binary=True)
        elif incoming.is_allowed(said, is_written=self._kernel.ordinary):
            await self._pass_on(said)

    def on_close(self) -> None:
        if self._forwarding:
            for task in self._forwarding:
                task.cancel()
            self._forwarding, self._kernel.hang_up = (), None
            self._kernel.alone_since = time.monotonic()

    async def _pass_on(self, said: incoming.Message) -> None:
        if answer := await self._quiet_polls.answer(said.content):
            parts = [
                json.dumps(part).encode() for part in ({"msg_type": said.kind}, {}, {}, answer)
            ]
            with suppress(WebSocketClosedError):
                await self._write(parts, "iopub")
        elif self._forwarding:
            client = self._kernel.client
            message = client.session.msg(said.kind, said.content, metadata=said.metadata)
            # Voila's front end knows its answers by these.
            for key in said.header.keys() & {"msg_id", "session"}:
                message["header"][key] = str(said.header[key])
            client.shell_channel.send(message | {"buffers": said.buffers})

    def _hang_up(self) -> None:
        self.on_close()
        self.close()

    async def _forward(self, channel: str) -> None:
        socket: Any = getattr(self._kernel.client, f"{channel}_channel").socket
        expect = partial(self.kernels.expect, teacher=self.visitor.key)
        with suppress(WebSocketClosedError, zmq.ZMQError):
            while True:
                frames = await socket.recv_multipart()
                # After the delimiter comes the signature, and then the message.
                parts = frames[frames.index(b"<IDS|MSG>") + 2 :]
                if passed := outgoing.for_page(self._kernel, channel, parts, expect):
                    await self._write(passed, channel)

    async def _write(self, parts: list[bytes], channel: str) -> None:
        await self.write_message(serialize_msg_to_ws_v1(parts, channel), binary=True)  # type: ignore[no-untyped-call]
