"""The built-in notebooks that are served: those whose metadata describes them to the tutor."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import nbformat
from nbformat import NotebookNode

from tutor.language import Phrase, prose, translated
from tutor.server.access import Access

TEMPLATE = "my-lesson.ipynb"
"""The notebook that a teacher copies."""


@dataclass(frozen=True)
class AppNotebook:
    file: Path
    path: str
    """As in its address: `pyramid/play.ipynb`."""
    code: str
    """That of the cells tagged `app`. A notebook with none is served as it is written."""
    title: Phrase
    summary: Phrase
    section: str
    order: int
    access: Access

    @property
    def game(self) -> str:
        return self.path.rpartition("/")[0]

    def is_written(self, view: str) -> bool:
        """Whether an address with this `view` asks for the whole notebook, and not its app."""
        return not self.code or (self.section == "chapter" and view == "notebook")

    def written(self) -> NotebookNode:
        """The notebook without its app's cell, in the language in use."""
        notebook: NotebookNode = nbformat.read(self.file, 4)  # type: ignore[no-untyped-call]
        notebook.cells = [
            cell for cell in notebook.cells if "app" not in cell.metadata.get("tags", ())
        ]
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = prose.reworded(cell.source, translated)
        return notebook


def notebook_files(folder: Path) -> list[Path]:
    return [*folder.glob("*.ipynb"), *folder.glob("[!.]*/*.ipynb")]


def read_pages(folder: Path) -> dict[str, AppNotebook]:
    pages = filter(None, (_read(file, folder) for file in notebook_files(folder)))
    return {page.path: page for page in sorted(pages, key=lambda page: (page.order, page.path))}


def _read(file: Path, folder: Path) -> AppNotebook | None:
    notebook = json.loads(file.read_text(encoding="utf-8"))
    about = notebook["metadata"].get("olympus")
    if about is None:
        return None
    cells = [cell for cell in notebook["cells"] if "app" in cell["metadata"].get("tags", ())]
    access = about.get("access", "anyone")
    return AppNotebook(
        file=file,
        path=file.relative_to(folder).as_posix(),
        code="\n".join("".join(cell["source"]) for cell in cells),
        title=Phrase(about["title"]),
        summary=Phrase(about.get("summary", "")),
        section=about.get("section", "explore"),
        order=about.get("order", 0),
        access=access if access in get_args(Access) else "teacher",
    )
