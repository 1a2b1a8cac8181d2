"""The server on notebooks that a test writes: `python -m tests.server.trial PORT FOLDER JSON`."""

import json
import sys
from pathlib import Path

import nbformat

from tests.serving import ROOT, Server


def trial_server(folder, apps, **site):
    """`apps` gives the code of each notebook, and `site` any settings."""
    notebooks = folder / "notebooks"
    notebooks.mkdir()
    for name, code in apps.items():
        cell = nbformat.v4.new_code_cell(code, metadata={"tags": ["app"]})
        notebook = nbformat.v4.new_notebook(cells=[cell], metadata={"olympus": {"title": name}})
        nbformat.write(notebook, notebooks / f"{name}.ipynb")
    command = [sys.executable, "-m", __name__, "{port}", notebooks, json.dumps(site)]
    return Server(command, folder / "home", cwd=ROOT)


if __name__ == "__main__":
    from tutor.server.access import Site
    from tutor.server.app import serve
    from tutor.server.gate.computer import open_gate

    chosen = Site(port=int(sys.argv[1]), notebooks=Path(sys.argv[2]), **json.loads(sys.argv[3]))
    serve(chosen, open_gate(chosen))
