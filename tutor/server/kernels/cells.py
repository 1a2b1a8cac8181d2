"""Running a notebook's cells in a kernel."""

from collections.abc import Mapping
from typing import Any

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbformat import NotebookNode, v4

from tutor.errors import BadInput
from tutor.files.text import WrongEncoding
from tutor.language import _
from tutor.server.kernels.faults import CellFault, failing_line
from tutor.server.kernels.forking import WARM
from tutor.server.kernels.kernel import PATIENCE, Kernel
from tutor.store.errors import StoreError

_VIEW = "application/vnd.jupyter.widget-view+json"
_FOR_PEOPLE = {kind.__name__: kind for kind in (BadInput, StoreError, WrongEncoding)}


async def show_app(kernel: Kernel, code: str, environment: Mapping[str, str]) -> list[str]:
    """Runs an app's cell, and gives the ids of the widgets that it shows."""
    try:
        cell = await _run_code(kernel, f"{_setting(environment)}\n{code}")
    except CellExecutionError as fault:
        if fault.ename in _FOR_PEOPLE:
            raise _FOR_PEOPLE[fault.ename](fault.evalue) from None
        raise
    shown = (output.get("data", {}) for output in cell.outputs)
    return [data[_VIEW]["model_id"] for data in shown if _VIEW in data]


async def run_notebook(
    kernel: Kernel, notebook: NotebookNode, folder: str, environment: Mapping[str, str]
) -> CellFault | None:
    """Fills in the cells' outputs. One that fails becomes the last, without its traceback."""
    await _run_code(kernel, f"{_setting(environment)}\n__import__('os').chdir({folder!r})")
    runner = _Runner(kernel, notebook)
    for index, cell in enumerate(notebook.cells):
        place = _("Cell {number}", number=index + 1)
        try:
            await runner.async_execute_cell(cell, index)
        except CellExecutionError as fault:
            del notebook.cells[index + 1 :]
            cell.outputs = [output for output in cell.outputs if output.output_type != "error"]
            traceback = runner.last_traceback
            line = failing_line(cell.source, fault.evalue, traceback)
            source = "".join(cell.source.splitlines()[line - 1 : line])
            return CellFault(index + 1, line, source, f"{fault.ename}: {fault.evalue}", traceback)
        except TimeoutError:
            cause = _("It took over {seconds} seconds, which is the limit.", seconds=PATIENCE)
            raise BadInput(cause, place=place) from None
        except DeadKernelError:
            raise BadInput(_("It stopped Python."), place=place) from None
    return None


class _Runner(NotebookClient):
    last_traceback = ""

    def __init__(self, kernel: Kernel, notebook: NotebookNode) -> None:
        super().__init__(
            notebook,
            kernel.process,
            timeout=PATIENCE,
            iopub_timeout=PATIENCE,
            # An `Output` widget needs it.
            store_widget_state=kernel.ordinary,
            record_timing=False,
            # A busy kernel may send one printed line in two pieces.
            coalesce_streams=True,
        )
        self.kc, self._lent = kernel.client, kernel

    def process_message(
        self, msg: dict[str, Any], cell: NotebookNode, cell_index: int
    ) -> NotebookNode | None:
        kind, content = msg["msg_type"], msg["content"]
        if kind == "error":
            self.last_traceback = "\n".join(content["traceback"])
        if self._lent.written:
            content = self._lent.written.screened(kind, content, msg["parent_header"]["msg_id"])
        if content is None:
            return None
        return super().process_message(msg | {"content": content}, cell, cell_index)


async def _run_code(kernel: Kernel, code: str) -> NotebookNode:
    cell: NotebookNode = v4.new_code_cell(code)  # type: ignore[no-untyped-call]
    runner = _Runner(kernel, v4.new_notebook(cells=[cell]))  # type: ignore[no-untyped-call]
    return await runner.async_execute_cell(cell, 0, store_history=False)


def _setting(environment: Mapping[str, str]) -> str:
    return f"__import__('importlib').import_module({WARM!r}).begin({dict(environment)!r})"
