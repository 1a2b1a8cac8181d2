"""The kernels: a few kept ready, one lent to each open page, and all taken back in the end."""

import asyncio
import os
import time
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty
from typing import Any

import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from nbclient.exceptions import CellExecutionError
from nbformat import v4
from voila.execute import VoilaExecutor

from tutor.errors import BadInput
from tutor.files.text import WrongEncoding
from tutor.server.access import Site
from tutor.server.kernels.forking import Forker, KernelProcess, can_fork
from tutor.store.errors import StoreError

PATIENCE = 120
"""Seconds that a kernel may take to start, or to build its app."""
_VIEW = "application/vnd.jupyter.widget-view+json"
_FOR_PEOPLE = {kind.__name__: kind for kind in (BadInput, StoreError, WrongEncoding)}
_ENVIRONMENT = {
    # numpy, which ipycanvas imports, would start threads that a fork does not carry over.
    "OPENBLAS_NUM_THREADS": "1",
    "JUPYTER_WIDGETS_ECHO": "0",
    "PYTHONUTF8": "1",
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
    owner: str = ""
    hang_up: Callable[[], None] | None = None
    """Closes the websocket of the kernel's page, while there is one."""
    alone_since: float = field(default_factory=time.monotonic)

    async def show(self, code: str, environment: Mapping[str, str]) -> list[str]:
        """Runs an app's cell, and gives the ids of the widgets that it shows."""
        cell = v4.new_code_cell(f"__import__('os').environ.update({dict(environment)!r})\n{code}")  # type: ignore[no-untyped-call]
        executor = VoilaExecutor(
            v4.new_notebook(),  # type: ignore[no-untyped-call]
            km=self.process,
            timeout=PATIENCE,
            iopub_timeout=PATIENCE,
            store_widget_state=False,
            record_timing=False,
        )
        executor.kc = self.client
        executor.nb.cells.append(cell)
        try:
            await executor.execute_cell(cell, None, 0, store_history=False)
        except CellExecutionError as fault:
            if fault.ename in _FOR_PEOPLE:
                raise _FOR_PEOPLE[fault.ename](fault.evalue) from None
            raise
        shown = (output.get("data", {}) for output in cell.outputs)
        return [data[_VIEW]["model_id"] for data in shown if _VIEW in data]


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

    async def lend(self, owner: str) -> Kernel:
        await self._make_room(owner)
        self._arriving.append(owner)
        try:
            kernel = await (self._spares.pop(0) if self._spares else self._start())
            if not await kernel.process.is_alive():
                await self._end(kernel)
                kernel = await self._start()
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

    async def _start(self) -> Kernel:
        kernel_id = await self._manager.start_kernel(env=self._environment, forker=self._forker)
        process = self._manager.get_kernel(kernel_id)
        kernel = Kernel(kernel_id, process, process.client(context=self._context))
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
