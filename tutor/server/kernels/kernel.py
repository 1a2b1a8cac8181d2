"""One kernel, from its start to its end, and the page that has it."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty
from typing import Any

import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from tutor.server.access import Site
from tutor.server.kernels.faults import WrittenPage
from tutor.server.kernels.forking import WARM, Forker, KernelProcess, Kind, can_fork
from tutor.store.identity import Identity

PATIENCE = 120
"""Seconds that a kernel may take to start, or to run a cell."""
_CLEARING = 5
"""Seconds. A kernel that takes longer to leave a page may be stuck, and a new one is quicker."""
_ENVIRONMENT = {
    # numpy, which ipycanvas imports, would start threads that a fork does not carry over.
    "OPENBLAS_NUM_THREADS": "1",
    "JUPYTER_WIDGETS_ECHO": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "MATPLOTLIBRC": str(Path(__file__).with_name("matplotlibrc")),
}


@dataclass(eq=False)
class Kernel:
    process: KernelProcess
    client: AsyncKernelClient
    ordinary: bool
    """A written notebook's kernel sends every message. An app's sends only its widgets'."""
    owner: str = ""
    """The one person whom it ever serves."""
    pages: int = 0
    for_teacher: bool = False
    """Whether its page is one that only a teacher may open."""
    written: WrittenPage | None = None
    """What is known of its page, if that is a written notebook."""
    hang_up: Callable[[], None] | None = None
    """Closes the websocket of the kernel's page, while there is one."""
    alone_since: float = field(default_factory=time.monotonic)

    @property
    def id(self) -> str:
        """Its id in addresses. Each page gets a new one, so a late message reaches nothing."""
        return f"{self.process.kernel_id}_{self.pages}"

    @property
    def alone(self) -> float:
        """Seconds since it had a page."""
        return 0 if self.hang_up else time.monotonic() - self.alone_since

    def is_open_to(self, who: Identity) -> bool:
        return who.key == self.owner and (who.teaches or not self.for_teacher)

    async def clear(self) -> bool:
        """Rids it of its page's widgets, threads and request. Says whether that worked."""
        code = f"__import__('importlib').import_module({WARM!r}).clear()"
        with suppress(TimeoutError):
            if await self.process.is_alive():
                reply = await self.client.execute_interactive(
                    code,
                    silent=True,
                    allow_stdin=False,
                    timeout=_CLEARING,
                    output_hook=lambda message: None,
                )
                return bool(reply["content"]["status"] == "ok")
        return False


class _ShellChannel(AsyncZMQSocketChannel):
    def send(self, msg: dict[str, Any]) -> None:
        """Sends through the asyncio socket itself, which then looks for replies that have come.

        The stock channel sends through a blocking twin of that socket. That uses up ZeroMQ's one
        wake-up, so a reply that is being awaited is missed. An `Output` widget sends just then.
        """
        self.socket.send_multipart([*self.session.serialize(msg), *msg.get("buffers", ())])


class QuietManager(AsyncMappingKernelManager):
    def start_watching_activity(self, kernel_id: str) -> None:
        """Does nothing, since watching would cost a second copy of every message."""

    def stop_watching_activity(self, kernel_id: str) -> None:
        pass


class Starter:
    def __init__(self, manager: Any, site: Site) -> None:
        self._manager = manager
        # The host's own IPython profile has no place in a pupil's kernel.
        self._environment = {**os.environ, **_ENVIRONMENT, "IPYTHONDIR": manager.connection_dir}
        self._forker = Forker(self._environment) if site.fork and can_fork() else None
        self._context = zmq.asyncio.Context()
        self._context.set(zmq.MAX_SOCKETS, 4 * site.most_kernels + 64)

    async def start(self, kind: Kind) -> Kernel:
        kernel_id = await self._manager.start_kernel(
            env=self._environment, forker=self._forker, kind=kind
        )
        process = self._manager.get_kernel(kernel_id)
        client = process.client(context=self._context, shell_channel_class=_ShellChannel)
        kernel = Kernel(process, client, kind == "ordinary")
        try:
            kernel.client.start_channels(stdin=False, hb=False, control=False)
            await _greeting(kernel)
        except BaseException:
            await self.end(kernel)
            raise
        return kernel

    async def end(self, kernel: Kernel) -> None:
        kernel.client.shell_channel.close()
        kernel.client.iopub_channel.close()
        await self._manager.shutdown_kernel(kernel.process.kernel_id, now=True)

    async def close(self) -> None:
        with suppress(Exception):
            await self._manager.shutdown_all(now=True)
        if self._forker:
            await self._forker.close()
        self._context.destroy(linger=0)


async def _greeting(kernel: Kernel) -> None:
    """Waits for the kernel's first message, after which none is lost."""
    for _ in range(PATIENCE):
        with suppress(Empty):
            await kernel.client.get_iopub_msg(timeout=1)
            return
        if not await kernel.process.is_alive():
            break
    raise RuntimeError("A kernel did not start.")
