"""What every page of the server shares: the gate, the templates, and errors in plain words."""

import logging
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import Any, cast
from urllib.parse import urlencode

from markupsafe import Markup
from tornado.web import HTTPError, RequestHandler

from tutor.errors import BadInput
from tutor.language import _, phrase
from tutor.language.choice import use_here
from tutor.server.access import Access, Site
from tutor.server.kernels.pool import Kernels
from tutor.server.listener import Listener
from tutor.server.pages import assets, visitors_language
from tutor.server.pages.filling import TEMPLATES, templates
from tutor.store.errors import StoreError
from tutor.store.identity import LEARNER, Identity

_LOOPBACK = {"localhost", "127.0.0.1", "[::1]"}
_POLICY = (
    "default-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; "
    "script-src {scripts}; connect-src 'self' blob: data: ws://{host} wss://{host}; "
    "object-src 'none'; base-uri 'none'; frame-ancestors 'self'"
)
_FAULTS = {
    400: (phrase("That link does not work"), phrase("Part of the address may be missing.")),
    403: (
        phrase("This page is not open to you"),
        phrase("Ask your teacher if you think that it should be."),
    ),
    404: (
        phrase("There is no page here"),
        phrase("Check the address, or start from the home page."),
    ),
    429: (phrase("Too many tries"), phrase("Wait a minute, then try again.")),
}
_UNKNOWN_FAULT = (
    phrase("Something went wrong"),
    phrase("It was not your fault. Please try again."),
)


class Gated(RequestHandler):
    """Asks the gate before anything else is done."""

    access: Access | None = "anyone"
    """None is for the gate's own pages, which have no visitor yet."""
    visitor: Identity

    def initialize(self) -> None:
        """Chooses the request's language.

        This comes before all that can fail, and the request's task inherits the language.
        """
        use_here(visitors_language.choose(self))

    @property
    def site(self) -> Site:
        return cast(Site, self.settings["site"])

    @property
    def kernels(self) -> Kernels:
        return cast(Kernels, self.settings["kernels"])

    @property
    def listener(self) -> Listener:
        return cast(Listener, self.settings["listener"])

    @property
    def is_shared(self) -> bool:
        """Whether other devices may reach the server just now."""
        return self.listener.is_open or self.site.behind_proxy

    async def prepare(self) -> None:
        # Another site can point its own name at this computer, to read a private server.
        if not self.is_shared and self.request.host_name not in _LOOPBACK:
            raise HTTPError(403)
        if self.access:
            self.visitor = await self.settings["gate"].admit(self, self.access)


class Handler(Gated):
    def set_default_headers(self) -> None:
        self.allow_scripts("'self' blob:")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Cache-Control", "no-store")

    def allow_scripts(self, scripts: str) -> None:
        """Sets which scripts the page may run. It can still ask no other host for anything."""
        policy = _POLICY.format(host=self.request.host, scripts=scripts)
        self.set_header("Content-Security-Policy", policy)

    def show(self, template: Path | str, /, **values: object) -> None:
        """Answers with a template: one of the server's by name, or any other by its path."""
        # Under an ASCII locale, the accents of a folder's name are escaped bytes.
        self.finish(self.filled(template, **values).encode("utf-8", "surrogateescape"))

    def filled(self, template: Path | str, /, **values: object) -> str:
        path, base = TEMPLATES / template, self.site.base_url
        page = templates(path.parent).get_template(path.name)
        return page.render(
            base_url=base,
            link=self._link,
            asset=lambda name: base + assets.address(name),
            in_language=partial(visitors_language.same_place, self.request),
            xsrf=Markup(self.xsrf_form_html()),
            **values,
        )

    def _link(self, path: str) -> str:
        """The address of a path. A link to the home page or an app passes on whose tab this is."""
        learner = self.get_query_argument(LEARNER, "")
        if learner and "?" not in path and (not path or path.startswith("voila/render/")):
            path += "?" + urlencode({LEARNER: learner})
        return self.site.base_url + path

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        title, advice = map(str, _FAULTS.get(status_code, _UNKNOWN_FAULT))
        fault = kwargs.get("exc_info", (None, None))[1]
        if isinstance(fault, StoreError):
            self.set_status(503)
            title, advice = _("The tutor cannot reach its data"), str(fault)
        elif isinstance(fault, BadInput):
            self.set_status(400)
            title, advice = _("That did not work"), str(fault)
        is_damaged = isinstance(fault, StoreError) and fault.damaged
        again = self.get_status() >= 429
        self.show("fault.html", title=title, advice=advice, again=again, damaged=is_damaged)

    def log_exception(
        self,
        typ: type[BaseException] | None,
        value: BaseException | None,
        tb: TracebackType | None,
    ) -> None:
        if not isinstance(value, HTTPError | BadInput):
            logging.getLogger(__name__).error("%s failed", self.request.path, exc_info=value)


class Missing(Handler):
    def get(self) -> None:
        raise HTTPError(404)
