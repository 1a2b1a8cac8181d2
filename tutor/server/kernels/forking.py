"""Starting a kernel's process: forked from a warm one where that is safe, and afresh elsewhere.

This is the one module that overrides a private method of jupyter_client.
tests/server/test_private_names.py fails when it changes.
"""

import asyncio
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import psutil
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

Kind = Literal["app", "spare", "ordinary"]
"""A spare is an app's kernel that nobody waits for yet."""
WARM = "widgets.warm"
_COMMAND = [sys.executable, "-P", "-m", "tutor.server.kernels.launcher", WARM]


def can_fork() -> bool:
    """Whether kernels may be forked here.

    Windows has no fork, and the system libraries of macOS are not safe after one.
    """
    return sys.platform == "linux" and os.environ.get("OLYMPUS_TUTOR_FORK") != "0"


class Forker:
    """The warm process, which is started again if it dies."""

    def __init__(self, environment: dict[str, str]) -> None:
        self._environment = {k: v for k, v in environment.items() if k != "JPY_PARENT_PID"}
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def fork(self, arguments: list[str]) -> int:
        async with self._turn:
            if self._process is None or self._process.returncode is not None:
                pipe = asyncio.subprocess.PIPE
                self._process = await asyncio.create_subprocess_exec(
                    *_COMMAND,
                    stdin=pipe,
                    stdout=pipe,
                    env=self._environment,
                    start_new_session=True,
                )
            assert self._process.stdin and self._process.stdout
            self._process.stdin.write(json.dumps(arguments).encode() + b"\n")
            if answer := await self._process.stdout.readline():
                return int(answer)
            await self._process.wait()
            raise RuntimeError("The process that starts kernels has stopped.")

    async def close(self) -> None:
        if self._process and self._process.returncode is None:
            # A kernel whose start was cancelled is known only here, and would remake its folder.
            with suppress(psutil.NoSuchProcess):
                warm = psutil.Process(self._process.pid)
                warm.suspend()
                for kernel in warm.children():
                    with suppress(psutil.NoSuchProcess):
                        kernel.kill()
            self._process.kill()
            await self._process.wait()


class _Forked:
    """As much of `Popen` as a provisioner uses, for a process that is not our own child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)

    def poll(self) -> int | None:
        with suppress(psutil.NoSuchProcess):
            if self._process.is_running() and self._process.status() != psutil.STATUS_ZOMBIE:
                return None
        return 0

    def wait(self) -> int:
        return 0

    def send_signal(self, number: int) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)


class _ForkingProvisioner(LocalProvisioner):
    forker: Forker
    process: Any

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        self.process = _Forked(await self.forker.fork(cmd[len(_COMMAND) :]))
        return self.connection_info


class KernelProcess(ServerKernelManager):
    """Always runs our launcher in our own Python, whatever kernels the computer has installed."""

    _kind: Kind = "app"

    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        return [*_COMMAND, self._kind, str(Path(self.connection_file).resolve())]

    async def start_kernel(  # type: ignore[override]
        self, forker: Forker | None, kind: Kind, **options: Any
    ) -> None:
        self._kind = kind
        if forker:
            provisioner = _ForkingProvisioner(kernel_spec=self.kernel_spec, parent=self)
            provisioner.forker = forker
            self.provisioner = provisioner
        await super().start_kernel(**options)

    async def _async_interrupt_kernel(self) -> None:
        """Does nothing. An interrupt just before the end would only print a traceback."""
