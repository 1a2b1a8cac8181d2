"""A notebook's page: it borrows a kernel, runs cells in it, and gives the kernel back.

An app gets our own light page. A written notebook gets Voila's front end.
"""

import asyncio
from functools import partial
from pathlib import Path

from nbformat import NotebookNode, v4
from tornado.web import HTTPError

from tutor.language import Words, _, current
from tutor.language.choice import VARIABLE
from tutor.server import voila_parts
from tutor.server.kernels import cells
from tutor.server.kernels.faults import APOLOGY, WrittenPage
from tutor.server.kernels.kernel import Kernel
from tutor.server.kernels.pool import Full
from tutor.server.pages import attachments, own_notebooks
from tutor.server.pages.handlers import Handler
from tutor.server.pages.notebooks import AppNotebook

_HEADERS = ("Cookie", "Host", "Accept-Language")
_LEAVING = "olympus-leaving"
"""A cookie with the kernel of the page that is being left, which says goodbye only afterwards."""


class Render(Handler):
    _page: AppNotebook | None
    _abandoned = False

    async def prepare(self) -> None:
        self._page = self.settings["pages"].get(self.path_args[0])
        self.access = self._page.access if self._page else "anyone"
        await super().prepare()

    async def get(self, path: str) -> None:
        page = self._page
        if page and page.is_written(self.get_argument("view", "")):
            make = partial(self._written, page.written(), page.file, page.title, "")
        elif page:
            make = partial(self._app, page)
        elif file := own_notebooks.own_files(self.site.lessons).get(path):
            notebook = await asyncio.to_thread(own_notebooks.read, file)
            title = own_notebooks.title(notebook, file)
            make = partial(self._written, notebook, file, title, 'translate="no"')
        else:
            raise HTTPError(404)
        if left := self.kernels.find(self.get_cookie(_LEAVING, ""), self.visitor.key):
            self.kernels.keep(left)
        try:
            is_written = make.func == self._written
            kernel = await self.kernels.lend(self.visitor.key, is_written, self.access == "teacher")
        except Full as full:
            self.set_status(503)
            self.set_header("Retry-After", "10")
            self.show("full.html", title=_("Please try again shortly"), own=full.own)
            return
        try:
            html = await make(kernel)
        except Exception:
            self.kernels.take_back(kernel)
            raise
        if self._abandoned:
            self.kernels.keep(kernel)
        else:
            self.finish(html)

    async def _app(self, page: AppNotebook, kernel: Kernel) -> str:
        widgets = await cells.show_app(kernel, page.code, self._environment(kernel))
        return self.filled("app.html", title=page.title, kernel=kernel.id, widgets=widgets)

    async def _written(
        self, notebook: NotebookNode, file: Path, title: Words, attributes: str, kernel: Kernel
    ) -> str:
        visit = kernel.written = WrittenPage(shows_faults=self.visitor.teaches)
        attachments.allow_spaces(notebook, file.parent)
        environment = self._environment(kernel)
        if fault := await cells.run_notebook(kernel, notebook, str(file.parent), environment):
            told = fault if visit.shows_faults else None
            html = self.filled("cell_fault.html", fault=told, apology=APOLOGY)
            shown = v4.new_output("display_data", {"text/html": html})  # type: ignore[no-untyped-call]
            notebook.cells[-1].outputs.append(shown)
        visit.unshown_fault = ""
        is_own = file.parent == self.site.lessons
        visit.files = attachments.referred_to(notebook) if is_own else set()
        missing = attachments.missing(file.parent, visit.files) if visit.shows_faults else []
        values = {"title": title, "kernel": kernel.id, "missing": missing}
        frame = {
            piece: self.filled("written.html", piece=piece, **values) for piece in ("head", "top")
        } | {"language": current(), "attributes": attributes}
        # Voila's page has scripts in it, and JupyterLab compiles its schemas.
        self.allow_scripts("'self' blob: 'unsafe-inline' 'unsafe-eval'")
        return await voila_parts.page(notebook, kernel.id, self.site.base_url, frame)

    def on_connection_close(self) -> None:
        self._abandoned = True

    def _environment(self, kernel: Kernel) -> dict[str, str]:
        """The request, under the names that plain Voila gives it."""
        request = self.request
        return {
            VARIABLE: current(),
            "QUERY_STRING": request.query,
            "VOILA_BASE_URL": self.site.base_url,
            "VOILA_REQUEST_URL": request.full_url(),
            "VOILA_KERNEL_ID": kernel.id,
            **{
                f"HTTP_{name.upper().replace('-', '_')}": request.headers[name]
                for name in _HEADERS
                if name in request.headers
            },
            **self.visitor.environment(),
        }


class Alive(Handler):
    """Tells a page whether its kernel is still there, and of a fault that nothing else shows."""

    def get(self, kernel_id: str) -> None:
        kernel = self.kernels.find(kernel_id, self.visitor.key)
        if kernel is None or not kernel.is_open_to(self.visitor):
            self.finish({"alive": False})
            return
        fault = ""
        if kernel.written and self.get_argument("faults", ""):
            fault, kernel.written.unshown_fault = kernel.written.unshown_fault, ""
        # Voila's front end reads this as Jupyter's description of a kernel.
        self.finish({"alive": True, "id": kernel_id, "name": "python3", "fault": fault})


class Shutdown(Handler):
    def post(self, kernel_id: str) -> None:
        if kernel := self.kernels.find(kernel_id, self.visitor.key):
            self.kernels.keep(kernel)
        self.set_status(204)
