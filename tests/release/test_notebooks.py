"""Users keep their own copies of the notebooks, so the first release's must go on running."""

import json
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell

FROZEN = sorted(Path(__file__).with_name("notebooks").glob("*.ipynb"))


def code_cells(path):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code"]


@pytest.mark.slow
@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.stem)
def test_a_released_notebook_runs(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shell = InteractiveShell.instance()
    try:
        for cell in code_cells(path):
            done = shell.run_cell("".join(cell["source"]))
            done.raise_error()
            if "app" in cell["metadata"].get("tags", ()):
                shown, _ = shell.display_formatter.format(done.result)
                assert "application/vnd.jupyter.widget-view+json" in shown
    finally:
        InteractiveShell.clear_instance()
