"""A notebook's page: it borrows a kernel, runs the app's cell in it, and gives the kernel back."""

from tornado.web import HTTPError

from tutor.language import _
from tutor.server.kernels.pool import Full, Kernel
from tutor.server.pages.handlers import Handler
from tutor.server.pages.notebooks import AppNotebook

_HEADERS = ("Cookie", "Host", "Accept-Language")


class Render(Handler):
    _page: AppNotebook | None
    _abandoned = False

    async def prepare(self) -> None:
        self._page = self.settings["pages"].get(self.path_args[0])
        self.access = self._page.access if self._page else "anyone"
        await super().prepare()

    async def get(self, path: str) -> None:
        if self._page is None:
            raise HTTPError(404)
        try:
            kernel = await self.kernels.lend(self.visitor.id)
        except Full as full:
            self.set_status(503)
            self.set_header("Retry-After", "10")
            self.show("full.html", title=_("Please try again shortly"), own=full.own)
            return
        try:
            widgets = await kernel.show(self._page.code, self._environment(kernel))
        except Exception:
            self.kernels.take_back(kernel)
            raise
        if self._abandoned:
            self.kernels.take_back(kernel)
        else:
            self.show("app.html", title=self._page.title, kernel=kernel.id, widgets=widgets)

    def on_connection_close(self) -> None:
        self._abandoned = True

    def _environment(self, kernel: Kernel) -> dict[str, str]:
        """The request, under the names that plain Voila gives it."""
        request = self.request
        return {
            "QUERY_STRING": request.query,
            "VOILA_BASE_URL": self.site.base_url,
            "VOILA_REQUEST_URL": request.full_url(),
            "VOILA_KERNEL_ID": kernel.id,
            **{
                f"HTTP_{name.upper().replace('-', '_')}": request.headers[name]
                for name in _HEADERS
                if name in request.headers
            },
            **self.visitor.environment,
        }


class Alive(Handler):
    """Tells a page that lost its connection whether its kernel is still there."""

    def get(self, kernel_id: str) -> None:
        self.finish({"alive": self.kernels.find(kernel_id, self.visitor.id) is not None})


class Shutdown(Handler):
    def post(self, kernel_id: str) -> None:
        if kernel := self.kernels.find(kernel_id, self.visitor.id):
            self.kernels.take_back(kernel)
        self.set_status(204)
