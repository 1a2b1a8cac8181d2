"""A teacher's own notebooks. They are read from the folder at each visit, and never uploaded."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import nbformat
from markdown_it import MarkdownIt
from nbformat import NotebookNode

from tutor import files
from tutor.errors import BadInput, placed
from tutor.language import _

PREFIX = "lessons/"
"""With a file's name, its path in an address."""


@dataclass(frozen=True)
class OwnNotebook:
    file: Path
    title: str
    fault: str = ""
    """Why it cannot be read."""

    @property
    def path(self) -> str:
        return PREFIX + self.file.name


def own_files(folder: Path | None) -> dict[str, Path]:
    """The folder's notebooks, by their paths in an address. Hidden files are left out."""
    found = sorted(folder.glob("[!.~]*")) if folder else ()
    return {
        PREFIX + file.name: file
        for file in found
        if file.suffix.lower() == ".ipynb" and file.is_file()
    }


def listing(folder: Path | None) -> list[OwnNotebook]:
    return [_describe(file) for file in own_files(folder).values()]


def read(file: Path) -> NotebookNode:
    """Reads a notebook's Markdown and code. Its saved outputs may hold answers, so are dropped."""
    data = files.read_bytes(file)
    with placed(file.name):
        return _cells(data)


def title(notebook: NotebookNode, file: Path) -> str:
    """Its first heading, or else the file's name."""
    for cell in notebook.cells:
        heading = _heading(cell.source) if cell.cell_type == "markdown" else ""
        if heading:
            return heading[:100]
    return file.stem


def _describe(file: Path) -> OwnNotebook:
    try:
        data = files.read_bytes(file)
        with placed(file.name):
            return OwnNotebook(file, _title_of(data, file))
    except BadInput as fault:
        return OwnNotebook(file, file.stem, str(fault))


@lru_cache(maxsize=64)
def _title_of(data: bytes, file: Path) -> str:
    return title(_cells(data), file)


def _cells(data: bytes) -> NotebookNode:
    text, v4 = files.decode(data), nbformat.v4
    makers: dict[str, Callable[..., NotebookNode]] = {
        "code": v4.new_code_cell,
        "markdown": v4.new_markdown_cell,
    }
    try:
        saved = nbformat.convert(nbformat.reader.reads(text), 4)  # type: ignore[no-untyped-call]
        cells = []
        for cell in saved.cells:
            if cell.cell_type in makers:
                kept = {key: cell[key] for key in ("attachments",) if key in cell}
                tags = {"tags": cell.get("metadata", {}).get("tags", [])}
                cells.append(makers[cell.cell_type](cell.source, metadata=tags, **kept))
            else:
                # An empty cell keeps the numbers of those after it.
                cells.append(makers["code"](""))
    except (ValueError, TypeError, AttributeError, RecursionError, nbformat.ValidationError):
        raise BadInput(_("This is not a notebook. Save it again from JupyterLab.")) from None
    notebook: NotebookNode = v4.new_notebook(cells=cells)  # type: ignore[no-untyped-call]
    return notebook


def _heading(markdown: str) -> str:
    for opening, inside in pairwise(MarkdownIt().parse(markdown)):
        if opening.type == "heading_open":
            words = (
                token for token in inside.children or () if token.type in ("text", "code_inline")
            )
            return "".join(token.content for token in words).strip()
    return ""
