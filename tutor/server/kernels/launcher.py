"""The program that becomes a kernel. Its arguments are `WARM [KIND CONNECTION_FILE]`.

WARM names a module with `warm()`, `warm_for_pupil()` and `warm_plots()`, which do the slow imports,
and `wake()`, which runs once the kernel exists. KIND is `app`, `spare` or `ordinary`. Given those,
this process is that one kernel. Without them, it reads them from its input, forks a kernel for each
pair, and prints the kernel's process id.

This is the one module that reaches into ipykernel, and only for an app's kernel.
tests/server/test_private_names.py fails when one of those names changes.
"""

import gc
import json
import os
import signal
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from ipykernel.ipkernel import IPythonKernel
from ipykernel.kernelapp import IPKernelApp
from traitlets.config import Config

_IMPORTED_LATE = (
    "ipykernel.debugger",
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
    "tornado.platform.asyncio",
)


class _Quiet(IPythonKernel):
    def _publish_status(self, status: str, channel: str, parent: Any = None) -> None:
        """Sends no status for a widget's message.

        No page reads "busy" and "idle", which would be two of a poll's three messages.
        """
        if (parent or self.get_parent(channel)).get("msg_type") != "comm_msg":  # type: ignore[no-untyped-call]
            super()._publish_status(status, channel, parent)  # type: ignore[no-untyped-call]


class _AppKernel(IPKernelApp):
    def init_control(self, context: object) -> None:
        """Leaves out the thread for subshells, which every message would have to pass through."""
        super().init_control(context)  # type: ignore[no-untyped-call]
        self.shell_channel_thread = None

    def parse_command_line(self, argv: object = None) -> None:
        """Parses nothing, since building the parser would be a quarter of a forked start."""


def _run(warm: ModuleType, kind: str, connection_file: str) -> None:
    config = Config()
    config.HistoryManager.enabled = False
    config.InteractiveShellApp.exec_PYTHONSTARTUP = False
    common = {
        "config": config,
        "connection_file": connection_file,
        # A kernel that outlives its parent ends by itself.
        "parent_handle": int(os.environ.get("JPY_PARENT_PID", os.getppid())),
        "log_level": "ERROR",
    }
    app: Any
    if kind == "ordinary":
        config.InteractiveShell.colors = "nocolor"
        config.InlineBackend.figure_formats = {"retina"}
        app = IPKernelApp.instance(capture_fd_output=False, **common)
    else:
        # What an app prints, and its faults, go to the server's terminal and never to a page.
        app = _AppKernel.instance(kernel_class=_Quiet, outstream_class=None, **common)
    app.initialize([])
    warm.wake(Path(connection_file).parent)
    app.start()


def _fork_on_request(warm: ModuleType) -> None:
    assert sys.platform != "win32"
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)
    for name in _IMPORTED_LATE:
        with suppress(ImportError):
            import_module(name)
    warm.warm()
    # The collector would otherwise write to, and so copy, every page that the kernels share.
    gc.collect()
    gc.freeze()
    for line in sys.stdin:
        kind, connection_file = json.loads(line)
        if kind == "ordinary":
            warm.warm_plots()
        if pid := os.fork():
            print(pid, file=answers, flush=True)
            continue
        try:
            answers.close()
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setpgid(0, 0)
            _run(warm, kind, connection_file)
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)


if __name__ == "__main__":
    # A kernel loads the debugger if it can, which costs more than all the rest of it.
    sys.modules["debugpy"] = None  # type: ignore[assignment]
    module = import_module(sys.argv[1])
    if len(sys.argv) > 2:
        if sys.argv[2] == "spare":
            module.warm_for_pupil()
        # No later collection need look through all that code, which would hold up a click.
        gc.collect()
        gc.freeze()
        _run(module, *sys.argv[2:])
    else:
        _fork_on_request(module)
