"""The private names of Jupyter's libraries that we use. Each library's are in one module."""

import ast
import inspect
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from ipycanvas import Canvas
from ipycanvas import canvas as ipycanvas
from ipykernel.ipkernel import IPythonKernel
from ipykernel.kernelapp import IPKernelApp
from jupyter_client.manager import KernelManager
from voila.app import Voila
from voila.exporter import VoilaExporter
from voila.paths import collect_template_paths
from voila.utils import get_page_config

from tests.serving import ROOT
from tutor.server import script_patches
from widgets.board import canvas

HOMES = {
    "voila": "tutor/server/voila_parts.py",
    "ipykernel": "tutor/server/kernels/launcher.py",
    "jupyter_client.provisioning": "tutor/server/kernels/forking.py",
    "ipycanvas.canvas": "widgets/board/canvas.py",
}
NAMES = {
    "_publish_status": HOMES["ipykernel"],
    "shell_channel_thread": HOMES["ipykernel"],
    "_async_interrupt_kernel": HOMES["jupyter_client.provisioning"],
    "_canvas_manager": HOMES["ipycanvas.canvas"],
}


def parameters(function):
    return list(inspect.signature(function).parameters)


@pytest.fixture(scope="module")
def sources():
    paths = [path for package in ("tutor", "widgets") for path in (ROOT / package).rglob("*.py")]
    return {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths}


@pytest.mark.parametrize("library", HOMES)
def test_a_librarys_insides_are_imported_in_one_module(sources, library):
    def imports(text):
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.ImportFrom):
                yield f"{node.module}."
            elif isinstance(node, ast.Import):
                yield from (f"{alias.name}." for alias in node.names)

    assert [
        path
        for path, text in sources.items()
        if library in text and any(name.startswith(f"{library}.") for name in imports(text))
    ] == [HOMES[library]]


@pytest.mark.parametrize("name", NAMES)
def test_a_private_name_is_used_in_one_module(sources, name):
    assert [path for path, text in sources.items() if name in text] == [NAMES[name]]


@pytest.mark.parametrize(
    ("library", "folder"),
    [
        ("ipywidgets", "voila/labextensions/@voila-dashboards/widgets-manager8"),
        ("anywidget", "labextensions/anywidget"),
        ("anywidget", "nbextensions/anywidget"),
    ],
)
def test_each_script_patch_still_finds_its_place(library, folder):
    [patch] = [patch for patch in script_patches.PATCHES if patch.library == library]
    scripts = [
        file.read_bytes() for file in Path(sys.prefix, "share/jupyter", folder).rglob("*.js")
    ]
    assert any(patch.wait.search(script) for script in scripts)
    assert not any(patch.wait.search(script_patches.patched(script)) for script in scripts)


def test_ipycanvas_loads_numpy_and_pillow_only_when_a_notebook_uses_them():
    code = """
import sys, widgets, ipycanvas
assert not {"numpy", "PIL"} & sys.modules.keys()
import numpy
canvas = ipycanvas.Canvas()
canvas.put_image_data(numpy.zeros((2, 2, 3)))
canvas.fill_rects(numpy.arange(3), numpy.arange(3), 5)
assert "PIL.Image" in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_no_script_of_ours_replaces_a_function_of_the_browsers():
    """To fill in one that an old browser lacks, with `??=`, is no replacement."""
    replacing = re.compile(r"\b(window|self|globalThis|AbortSignal|prototype)\.(?!on)\w+ = ")
    scripts = [path for package in ("tutor", "widgets") for path in (ROOT / package).rglob("*.js")]
    assert len(scripts) > 15
    assert not [path.name for path in scripts if replacing.search(path.read_text(encoding="utf-8"))]


def test_ipykernel():
    assert parameters(IPythonKernel._publish_status) == ["self", "status", "channel", "parent"]
    assert parameters(IPKernelApp.init_control) == ["self", "context"]
    assert "self.shell_channel_thread =" in inspect.getsource(IPKernelApp.init_control)


def test_jupyter_client():
    ending = inspect.getsource(KernelManager._async_shutdown_kernel)
    assert "await self._async_interrupt_kernel()" in ending


def test_voila():
    assert "kernel_manager=self.kernel_manager" in inspect.getsource(Voila.init_settings)
    assert parameters(get_page_config) == ["base_url", "settings", "log", "voila_configuration"]
    exporting = parameters(VoilaExporter.generate_from_notebook_node)
    assert exporting[1:5] == ["nb", "resources", "extra_context", "page_config"]
    stock = ROOT / collect_template_paths(["voila", "nbconvert"], "lab")[0] / "index.html.j2"
    page = stock.read_text(encoding="utf-8")
    used = [
        "kernel_start(nb)",
        "cell_generator(nb, kernel_id)",
        "block body_header",
        "rendered_cells",
    ]
    assert [name for name in used if name not in page] == []


def test_ipycanvas_sends_what_we_send():
    def sent(draw):
        surface, messages = canvas.new_canvas(), []
        surface._canvas_manager.send = lambda about, buffers: messages.append((about, buffers))
        draw(surface)
        canvas.free(surface)
        about, (data, *_) = messages[-1]
        assert about["dtype"] == "uint8" and list(about["shape"]) == [len(data)]
        return json.loads(bytes(data))

    theirs = sent(Canvas.clip)
    assert theirs[:2] in sent(lambda surface: canvas.paint(surface, 1, [], [], afresh=False))
    assert isinstance(ipycanvas._CANVAS_MANAGER, ipycanvas._CanvasManager)
