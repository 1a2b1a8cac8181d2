"""All that the server takes from Voila. None of it is a documented interface, so it is all here.

Voila's own handlers start a kernel for anyone, and serve any file. So the server lends the kernel
and runs the cells, and Voila's exporter, template and front end show the result.
tests/server/test_private_names.py fails when one of these names changes.
"""

import logging
from collections.abc import AsyncIterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jupyter_server.services.contents.manager import ContentsManager
from nbformat import NotebookNode
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.exporter import VoilaExporter
from voila.paths import collect_static_paths, collect_template_paths
from voila.static_file_handler import MultiStaticFileHandler
from voila.utils import get_page_config, get_voila_labextensions_path

from tutor.server import script_patches

_STOCK = (["voila", "nbconvert"], "lab")
_TEMPLATE = Path(__file__).with_name("pages") / "templates" / "voila"


def settings(config: Config, base_url: str, root: Path, connection_dir: str) -> dict[str, Any]:
    """Tornado's settings as Voila makes them, with its `kernel_manager`."""
    voila = Voila(config=config, base_url=base_url, root_dir=str(root), log_level="ERROR")
    voila.connection_dir = connection_dir
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.template_paths = []
    return dict(voila.init_settings())


def front_end_routes() -> list[tuple[str, Any, dict[str, object]]]:
    """The scripts, styles and fonts of Voila and of the installed widget libraries."""
    return [
        ("voila/static/(.+)", MultiStaticFileHandler, {"paths": collect_static_paths(*_STOCK)}),
        ("voila/labextensions/(.+)", _Scripts, {"paths": get_voila_labextensions_path([])}),
    ]


class _Scripts(MultiStaticFileHandler):  # type: ignore[misc]
    @classmethod
    def get_content(cls, abspath: str, start: int | None = None, end: int | None = None) -> bytes:
        return _patched(abspath)[start:end]

    def get_content_size(self) -> int:
        return len(_patched(self.absolute_path))


@cache
def _patched(path: str) -> bytes:
    return script_patches.patched(Path(path).read_bytes())


async def page(
    notebook: NotebookNode, kernel_id: str, base_url: str, frame: Mapping[str, str]
) -> str:
    """A notebook whose cells have run. `frame` is our own HTML."""

    async def cells(shown: NotebookNode, kernel_id: str) -> AsyncIterator[NotebookNode]:
        for cell in shown.cells:
            yield cell

    pieces = _exporter(base_url).generate_from_notebook_node(
        notebook,
        resources={"base_url": base_url, "theme": "light", "metadata": {"name": ""}},
        extra_context={
            "frontend": "voila",
            "main_js": "voila.js",
            "kernel_start": lambda notebook: kernel_id,
            "cell_generator": cells,
            "frame": frame,
        },
        page_config=_page_config(base_url),
    )
    return "".join([html async for html, _ in pieces])


class _NoFiles(ContentsManager):
    def file_exists(self, path: str) -> bool:
        """Finds no file, so that Voila copies none into the page. `attachments` serves them."""
        return False


@cache
def _exporter(base_url: str) -> Any:
    return VoilaExporter(
        template_paths=[str(_TEMPLATE), *collect_template_paths(*_STOCK)],
        template_name="lab",
        template_file="written.html.j2",
        contents_manager=_NoFiles(),
        base_url=base_url,
        show_margins=False,
        exclude_input=True,
        exclude_input_prompt=True,
        exclude_output_prompt=True,
    )


@cache
def _page_config(base_url: str) -> dict[str, object]:
    # With no address for MathJax, the front end uses the one that it carries.
    offline = {"mathjax_url": None, "mathjax_config": None}
    config = get_page_config(base_url, offline, logging.getLogger(__name__), VoilaConfiguration())
    return {**config, "jupyterLabTheme": "light"}
