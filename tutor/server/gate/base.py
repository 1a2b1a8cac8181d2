"""What the laptop's gate and the hub's share: who may open what, and for how long."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress
from urllib.parse import urlencode

from tornado.web import Finish, HTTPError, RequestHandler
from tornado.websocket import WebSocketHandler

from tutor.server.access import Access, Site
from tutor.server.gate.guesses import Guesses
from tutor.server.kernels.pool import Kernels
from tutor.store.errors import StoreError
from tutor.store.identity import Identity, Kind

RECHECK_SECONDS = 2
TEACHERS_SIGN_IN = "teacher-sign-in"


class BaseGate(ABC):
    sign_in_page: str

    def __init__(self, site: Site) -> None:
        self.site = site
        self.guesses = Guesses()
        self._watches: set[asyncio.Task[None]] = set()

    @abstractmethod
    async def identify(self, request: RequestHandler) -> Identity | None:
        """Says who sent a request. None for a stranger."""

    async def admit(self, request: RequestHandler, access: Access) -> Identity:
        who = await self.identify(request)
        if who is None:
            raise self.turn_away(request, self.sign_in_page)
        if access == "teacher" and not who.teaches:
            is_unknown = who.kind is Kind.PROFILE
            raise self.turn_away(request, TEACHERS_SIGN_IN) if is_unknown else HTTPError(403)
        if access == "pupil" and who.kind in (Kind.TEACHER, Kind.PROFILE):
            raise self.turn_away(request, "join")
        if isinstance(request, WebSocketHandler):
            watch = asyncio.create_task(self._watch(request, who))
            self._watches.add(watch)
            watch.add_done_callback(self._watches.discard)
        return who

    async def status(self, visitor: Identity) -> object:
        return None

    async def tend(self) -> None:
        return None

    def turn_away(self, request: RequestHandler, page: str) -> Exception:
        """Sends a person to a page where they can sign in. Refuses any other request."""
        if isinstance(request, WebSocketHandler) or request.request.method != "GET":
            return HTTPError(403)
        wanted = request.request.uri
        query = "" if wanted == self.site.base_url else "?" + urlencode({"next": wanted})
        request.redirect(self.site.base_url + page + query)
        return Finish()

    def onward(self, request: RequestHandler) -> str:
        """Where a visitor was going when they were turned away, if that is a page of ours."""
        wanted = request.get_argument("next", "")
        ours = wanted.startswith(self.site.base_url) and not wanted.startswith(("//", "/\\"))
        return wanted if ours and wanted.isascii() and wanted.isprintable() else ""

    async def _watch(self, socket: WebSocketHandler, who: Identity) -> None:
        """Ends an open page once its sign-in has ended, as when the teacher removes a pupil."""
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            if socket.ws_connection is None:
                return
            # While the database or the hub is away, those at work are left to go on.
            with suppress(StoreError, HTTPError):
                now = await self.identify(socket)
                kernels: Kernels = socket.settings["kernels"]
                kernel = kernels.find(socket.path_args[0], who.key)
                if kernel is None:
                    return
                if now is None or not kernel.is_open_to(now):
                    kernels.take_back(kernel)
                    return
