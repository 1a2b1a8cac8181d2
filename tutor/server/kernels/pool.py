"""The kernels: a few kept ready, one lent to each open page, and all taken back in the end."""

import asyncio
import os
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty
from typing import Any

import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from tutor.server.access import Site
from tutor.server.kernels.forking import Forker, KernelProcess, can_fork

PATIENCE = 120
"""Seconds that a kernel may take to start, or to run a cell."""
_ENVIRONMENT = {
    # numpy, which ipycanvas imports, would start threads that a fork does not carry over.
    "OPENBLAS_NUM_THREADS": "1",
    "JUPYTER_WIDGETS_ECHO": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "MATPLOTLIBRC": str(Path(__file__).with_name("matplotlibrc")),
}


class Full(Exception):
    """No more kernels for now. `own` says that it is this visitor who has too many."""

    def __init__(self, own: bool) -> None:
        self.own = own


@dataclass(eq=False)
class Kernel:
    id: str
    process: KernelProcess
    client: AsyncKernelClient
    ordinary: bool
    """A written notebook's kernel sends every message. An app's sends only its widgets'."""
    owner: str = ""
    shows_faults: bool = False
    hang_up: Callable[[], None] | None = None
    """Closes the websocket of the kernel's page, while there is one."""
    alone_since: float = field(default_factory=time.monotonic)


class QuietManager(AsyncMappingKernelManager):
    def start_watching_activity(self, kernel_id: str) -> None:
        """Nothing here needs a second copy of every message, which is what watching costs."""

    def stop_watching_activity(self, kernel_id: str) -> None:
        pass


class Kernels:
    def __init__(self, manager: Any, site: Site) -> None:
        self._manager = manager
        self._site = site
        # The host's own IPython profile has no place in a pupil's kernel.
        self._environment = {**os.environ, **_ENVIRONMENT, "IPYTHONDIR": manager.connection_dir}
        self._forker = Forker(self._environment) if site.fork and can_fork() else None
        self._context = zmq.asyncio.Context()
        self._context.set(zmq.MAX_SOCKETS, 4 * site.most_kernels + 64)
        self._spares: list[asyncio.Task[Kernel]] = []
        self._arriving: list[str] = []
        self._lent: dict[str, Kernel] = {}
        self._chores: set[asyncio.Task[None]] = set()

    async def lend(self, owner: str, ordinary: bool = False) -> Kernel:
        await self._make_room(owner)
        self._arriving.append(owner)
        try:
            is_ready = self._spares and not ordinary
            kernel = await (self._spares.pop(0) if is_ready else self._start(ordinary))
            if not await kernel.process.is_alive():
                await self._end(kernel)
                kernel = await self._start(ordinary)
        finally:
            self._arriving.remove(owner)
        kernel.owner, kernel.alone_since = owner, time.monotonic()
        self._lent[kernel.id] = kernel
        return kernel

    def find(self, kernel_id: str, owner: str) -> Kernel | None:
        kernel = self._lent.get(kernel_id)
        return kernel if kernel and kernel.owner == owner else None

    def take_back(self, kernel: Kernel) -> None:
        if self._lent.pop(kernel.id, None):
            if kernel.hang_up:
                kernel.hang_up()
            self._in_background(self._end(kernel))

    async def tend(self) -> None:
        """Takes back the dead and the abandoned, and readies spares when no one is waiting."""
        while True:
            for kernel in list(self._lent.values()):
                alone = 0 if kernel.hang_up else time.monotonic() - kernel.alone_since
                if alone > self._site.kernel_grace or not await kernel.process.is_alive():
                    self.take_back(kernel)
            while len(self._spares) < self._site.spares and not self._arriving:
                self._spares.append(asyncio.create_task(self._start()))
            await asyncio.sleep(1)

    async def close(self) -> None:
        for kernel in list(self._lent.values()):
            self.take_back(kernel)
        for spare in self._spares:
            spare.cancel()
        await asyncio.gather(*self._chores, *self._spares, return_exceptions=True)
        with suppress(Exception):
            await self._manager.shutdown_all(now=True)
        if self._forker:
            await self._forker.close()
        self._context.destroy(linger=0)

    async def _make_room(self, owner: str) -> None:
        owners = [kernel.owner for kernel in self._lent.values()] + self._arriving
        own = owners.count(owner) >= self._site.most_kernels_each
        if not own and len(owners) < self._site.most_kernels:
            return None
        # A kernel whose page vanished gives way, unless that page may still be loading.
        for kernel in self._lent.values():
            lost = not kernel.hang_up and time.monotonic() - kernel.alone_since > 20
            if lost and (kernel.owner == owner or not own):
                return self.take_back(kernel)
        raise Full(own)

    async def _start(self, ordinary: bool = False) -> Kernel:
        kernel_id = await self._manager.start_kernel(
            env=self._environment, forker=self._forker, ordinary=ordinary
        )
        process = self._manager.get_kernel(kernel_id)
        kernel = Kernel(kernel_id, process, process.client(context=self._context), ordinary)
        try:
            kernel.client.start_channels(stdin=False, hb=False, control=False)
            await _greeting(kernel)
        except BaseException:
            await self._end(kernel)
            raise
        return kernel

    async def _end(self, kernel: Kernel) -> None:
        kernel.client.shell_channel.close()
        kernel.client.iopub_channel.close()
        await self._manager.shutdown_kernel(kernel.id, now=True)

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)


async def _greeting(kernel: Kernel) -> None:
    """A kernel greets each new listener, and from then on none of its messages is lost."""
    for _ in range(PATIENCE):
        with suppress(Empty):
            await kernel.client.get_iopub_msg(timeout=1)
            return
        if not await kernel.process.is_alive():
            break
    raise RuntimeError("A kernel did not start.")
