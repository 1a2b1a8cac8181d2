"""The notebooks in JupyterLab, as the user's own copies."""

import os
from contextlib import suppress
from pathlib import Path

from jupyterlab.labapp import LabApp

from tutor.course.catalog import own_folder
from tutor.errors import BadInput
from tutor.files.places import bundled
from tutor.language import _
from tutor.server.pages.notebooks import TEMPLATE, notebook_files


def copy_notebooks(folder: Path) -> None:
    """Adds the notebooks that the folder lacks. One that is there is the user's, and is left."""
    source = bundled("notebooks")
    # The class sees whatever is in the folder of lessons.
    is_lessons = folder.resolve() == own_folder().resolve()
    try:
        for notebook in [source / TEMPLATE] if is_lessons else notebook_files(source):
            copy = folder / notebook.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                _write_new(copy, notebook.read_bytes())
    except OSError as fault:
        cause = _(
            "The notebooks cannot be copied here ({reason}). Name another folder.",
            reason=fault.strerror,
        )
        raise BadInput(cause, place=str(folder)) from None


def _write_new(path: Path, data: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        # Half a notebook would be kept for good, as if it were the user's.
        path.unlink()
        raise


def open_jupyterlab(folder: Path, port: int | None, browser: bool) -> None:
    # Another Python's kernel, installed under the same name, would not have the tutor.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    paths = [str(Path(__file__).with_name("jupyter")), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    os.environ["OLYMPUS_TUTOR_VOILA"] = "/voila/render/"
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--ServerApp.open_browser={browser}",
            f"--LabApp.open_browser={browser}",
            *([f"--ServerApp.port={port}", "--ServerApp.port_retries=0"] if port else []),
            "--ServerApp.allow_root=True",
            "--ServerApp.answer_yes=True",
            "--VoilaConfiguration.template=olympus",
            # Nothing is to be fetched from the internet.
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.news_url=None",
            "--ServerApp.tornado_settings={'mathjax_url': None, 'mathjax_config': None}",
            "--LabApp.extension_manager=readonly",
        ]
    )
