"""The files beside a teacher's notebook. One is served only if a notebook refers to it."""

import asyncio
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html.parser import HTMLParser
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from nbformat import NotebookNode
from tornado.web import HTTPError, StaticFileHandler

from tutor.errors import BadInput
from tutor.server.pages import own_notebooks
from tutor.server.pages.handlers import Handler

_LINKING = ("src", "href", "data", "poster")
_WITH_A_SPACE = re.compile(r"\]\(([^()<>\"\n]* [^()<>\"\n]*)\)")


class Attachment(Handler, StaticFileHandler):
    def initialize(self) -> None:  # type: ignore[override]
        Handler.initialize(self)
        StaticFileHandler.initialize(self, path=str(self.site.lessons))

    async def get(self, path: str, include_body: bool = True) -> None:
        folder, name = self.site.lessons, _tidy(path)
        if folder is None or not await self._is_referred_to(folder, name):
            raise HTTPError(404)
        file = find(folder, name)
        if file is None:
            raise HTTPError(404)
        # A page or an SVG file must not run scripts as the tutor. A browser's PDF viewer needs to.
        sandbox = "" if file.suffix.lower() == ".pdf" else "sandbox; default-src 'self' data:; "
        self.set_header("Content-Security-Policy", f"{sandbox}frame-ancestors 'self'")
        await super().get(file.relative_to(folder).as_posix(), include_body)

    def compute_etag(self) -> None:
        """Sends no ETag.

        Tornado would keep each file's first tag for good, and a teacher may change the file.
        """

    async def _is_referred_to(self, folder: Path, name: str) -> bool:
        pages = (kernel.written for kernel in self.kernels.lent_to(self.visitor.key))
        if any(page and name in page.files for page in pages):
            return True
        return name in await asyncio.to_thread(_in_any_markdown, folder)


def referred_to(notebook: NotebookNode) -> set[str]:
    """The files that its Markdown and its outputs link to or show, by their paths."""
    finder = _LinkFinder()
    for html in _as_html(notebook):
        finder.feed(html)
    addresses = []
    for link in finder.links:
        with suppress(ValueError):
            addresses.append(urlsplit(link))
    local = (found for found in addresses if not (found.scheme or found.netloc))
    return {_tidy(unquote(found.path)) for found in local if found.path[:1] not in ("", "/")}


def missing(folder: Path, names: Iterable[str]) -> list[str]:
    """Of the files that a notebook refers to, those that cannot be served."""
    # A link to another notebook leads to its page.
    files = (name for name in names if not name.lower().endswith(".ipynb"))
    return sorted(name for name in files if find(folder, name) is None)


def find(folder: Path, name: str) -> Path | None:
    """Finds a file in the folder by the name in a link.

    None for a file that is hidden or outside the folder. Accents may be stored in two ways.
    """
    if any(part.startswith(".") for part in PurePosixPath(name).parts):
        return None
    for form in ("NFC", "NFD"):
        file = folder / unicodedata.normalize(form, name)
        with suppress(OSError, ValueError):
            if file.is_file() and file.resolve().is_relative_to(folder.resolve()):
                return file
    return None


def allow_spaces(notebook: NotebookNode, folder: Path) -> None:
    """Makes a link of each file name with a space in it.

    Markdown has no link in `![](my cat.png)`. Where there is such a file, one was meant.
    """

    def bracketed(link: re.Match[str]) -> str:
        return f"](<{link[1]}>)" if find(folder, _tidy(link[1])) else link[0]

    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _WITH_A_SPACE.sub(bracketed, cell.source)


class _LinkFinder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.links: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.links += [value.strip() for name, value in attrs if value and name in _LINKING]


def _as_html(notebook: NotebookNode) -> Iterator[str]:
    markdown = MarkdownIt()
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            yield markdown.render(cell.source)
        for output in cell.get("outputs", ()):
            shown: dict[str, Any] = output.get("data", {})
            yield shown.get("text/html", "") + markdown.render(shown.get("text/markdown", ""))


def _in_any_markdown(folder: Path) -> set[str]:
    found = set()
    for file in own_notebooks.own_files(folder).values():
        with suppress(BadInput):
            notebook = own_notebooks.read(file)
            allow_spaces(notebook, folder)
            found |= referred_to(notebook)
    return found


def _tidy(path: str) -> str:
    return unicodedata.normalize("NFC", PurePosixPath(path).as_posix())
