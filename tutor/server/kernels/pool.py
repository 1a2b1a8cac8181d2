"""Who has which kernel. It waits as a spare, serves one person page after page, and is ended."""

import asyncio
import os
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, NamedTuple

import psutil

from tutor.server.access import Site
from tutor.server.kernels.kernel import Kernel, Starter

_AT_ONCE = max(1, (os.cpu_count() or 1) // 2)
"""Spares that may be starting together. The other processors are for those at work."""


class Full(Exception):
    """No more kernels for now. `own` says that it is this visitor who has too many."""

    def __init__(self, own: bool) -> None:
        self.own = own


class _Kept(NamedTuple):
    kernel: Kernel
    cleared: asyncio.Task[bool]


class Kernels:
    def __init__(self, manager: Any, site: Site) -> None:
        self._site = site
        self._starter = Starter(manager, site)
        self._spares: list[asyncio.Task[Kernel]] = []
        self._arriving: list[str] = []
        self._lent: dict[str, Kernel] = {}
        self._kept: dict[str, _Kept] = {}
        """For each person who has left a page, the kernel that waits for their next."""
        self._to_start = 0
        """Further spares, for a class that is expected."""
        self._expected_at = 0.0
        self._chores: set[asyncio.Task[None]] = set()
        self._stir = asyncio.Event()

    async def lend(self, owner: str, ordinary: bool = False, for_teacher: bool = False) -> Kernel:
        self._make_room(owner)
        self._arriving.append(owner)
        try:
            if ordinary:
                kernel = await self._starter.start("ordinary")
            else:
                kernel = await self._own(owner) or await self._fresh()
        finally:
            self._arriving.remove(owner)
        kernel.owner, kernel.alone_since = owner, time.monotonic()
        kernel.pages += 1
        kernel.for_teacher = for_teacher
        self._lent[kernel.id] = kernel
        return kernel

    def find(self, kernel_id: str, owner: str) -> Kernel | None:
        kernel = self._lent.get(kernel_id)
        return kernel if kernel and kernel.owner == owner else None

    def lent_to(self, owner: str) -> list[Kernel]:
        return [kernel for kernel in self._lent.values() if kernel.owner == owner]

    def keep(self, kernel: Kernel) -> None:
        """Clears a kernel for its person's next page. A written notebook's is ended instead."""
        if kernel.ordinary or kernel.owner in self._kept:
            self.take_back(kernel)
        elif self._recall(kernel):
            kernel.alone_since = time.monotonic()
            self._kept[kernel.owner] = _Kept(kernel, asyncio.create_task(kernel.clear()))

    def take_back(self, kernel: Kernel) -> None:
        if self._recall(kernel):
            self._in_background(self._starter.end(kernel))

    async def end_all_in_use(self) -> None:
        """Ends every kernel that has served a page, and so may have the database open."""
        for kernel in list(self._lent.values()):
            self.take_back(kernel)
        while self._kept:
            self._end_kept(self._kept.popitem()[1])
        await asyncio.gather(*self._chores, return_exceptions=True)

    def expect(self, pupils: int, teacher: str) -> None:
        """Starts spare kernels for a class that is arriving, if this server keeps any spares."""
        if self._site.spares:
            served = {
                *(kernel.owner for kernel in self._lent.values()),
                *self._kept,
                *self._arriving,
            }
            lacking = pupils - len(served - {teacher}) - len(self._spares)
            self._to_start = max(self._to_start, lacking)
            self._expected_at = time.monotonic()

    async def tend(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            for kernel in list(self._lent.values()):
                if kernel.alone > self._site.kernel_grace or not await kernel.process.is_alive():
                    self.take_back(kernel)
            self._let_go()
            self._start_spares()
            second = loop.call_later(1, self._stir.set)
            await self._stir.wait()
            second.cancel()
            self._stir.clear()

    async def close(self) -> None:
        for kernel in list(self._lent.values()):
            self.take_back(kernel)
        waiting = [*self._spares, *(kept.cleared for kept in self._kept.values())]
        for task in waiting:
            task.cancel()
        await asyncio.gather(*self._chores, *waiting, return_exceptions=True)
        await self._starter.close()

    async def _own(self, owner: str) -> Kernel | None:
        if kept := self._kept.pop(owner, None):
            # One that died as it was being cleared is not waited for.
            is_alive = kept.kernel.process.is_alive
            if await is_alive() and await kept.cleared and await is_alive():
                return kept.kernel
            self._end_kept(kept)
        return None

    async def _fresh(self) -> Kernel:
        while self._spares:
            # Whatever kept a spare from starting may be over. If not, the last start tells of it.
            with suppress(Exception):
                kernel = await self._spares.pop(0)
                if await kernel.process.is_alive():
                    return kernel
                self._in_background(self._starter.end(kernel))
        self._to_start = max(0, self._to_start - 1)
        return await self._starter.start("app")

    def _recall(self, kernel: Kernel) -> bool:
        was_lent = self._lent.pop(kernel.id, None) is not None
        if was_lent and kernel.hang_up:
            kernel.hang_up()
        return was_lent

    def _make_room(self, owner: str) -> None:
        owners = [kernel.owner for kernel in self._lent.values()] + self._arriving
        own = owners.count(owner) >= self._site.most_kernels_each
        if not own and len(owners) < self._site.most_kernels:
            return None
        # A kernel whose page vanished gives way, unless that page may still be loading.
        for kernel in self._lent.values():
            if kernel.alone > 20 and (kernel.owner == owner or not own):
                return self.take_back(kernel)
        raise Full(own)

    @property
    def _room(self) -> int:
        """How many more kernels there may be. Those without a page count too."""
        groups = self._lent, self._arriving, self._kept, self._spares
        return self._site.most_kernels + self._site.spares - sum(map(len, groups))

    def _let_go(self) -> None:
        """Ends the kernels that nobody came for, and sooner if they are in the way."""
        site = self._site
        # Half, so that the last spare to be started is not what has one ended.
        is_short = _free_memory() < site.leave_free / 2
        is_over = time.monotonic() - self._expected_at > site.unused_for
        if is_short or is_over:
            self._to_start = 0
        while (is_short or is_over or self._room < 0) and len(self._spares) > site.spares:
            self._in_background(self._end_spare(self._spares.pop()))
        for owner, kept in list(self._kept.items()):
            if is_short or self._room < 0 or kept.kernel.alone > site.unused_for:
                del self._kept[owner]
                self._end_kept(kept)

    def _start_spares(self) -> None:
        """Starts the spares that are lacking, but only while no one is waiting for a kernel."""
        while len(self._spares) < self._site.spares and not self._arriving:
            self._start_spare()
        while (
            min(self._to_start, self._room) > 0
            and not self._arriving
            and sum(not spare.done() for spare in self._spares) < _AT_ONCE
            and _free_memory() > self._site.leave_free
        ):
            self._start_spare()

    def _start_spare(self) -> None:
        self._to_start = max(0, self._to_start - 1)
        self._spares.append(asyncio.create_task(self._starter.start("spare")))
        self._spares[-1].add_done_callback(lambda spare: self._stir.set())

    def _end_kept(self, kept: _Kept) -> None:
        kept.cleared.cancel()
        self._in_background(self._starter.end(kept.kernel))

    async def _end_spare(self, spare: asyncio.Task[Kernel]) -> None:
        with suppress(RuntimeError):
            await self._starter.end(await spare)

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)


def _free_memory() -> int:
    return psutil.virtual_memory().available
