"""The gate of a tutor on one computer: a teacher who owns it, and pupils who join by code."""

import asyncio
import hashlib
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address

from tornado.web import RequestHandler
from tornado.websocket import WebSocketHandler

from tutor.errors import BadInput
from tutor.server.access import Access, Route, Site
from tutor.server.gate import addresses
from tutor.server.gate.base import BaseGate
from tutor.server.gate.host import Host
from tutor.store import backups
from tutor.store.classroom import classes, status
from tutor.store.database import location, shared
from tutor.store.errors import StoreError
from tutor.store.identity import Identity, Kind
from tutor.store.people import persons, sign_ins

AT_THE_COMPUTER = "this-computer"
"""The key of every visitor at the serving computer who has not signed in with a code."""
_FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-Ip")
_BETWEEN_BACKUPS = 600
_log = logging.getLogger(__name__)


def data_tag() -> str:
    """Tells one data folder's tutor from another's, without saying where the folder is."""
    return hashlib.sha256(str(location()).encode(errors="replace")).hexdigest()[:8]


class LaptopGate(BaseGate):
    sign_in_page = "join"

    def __init__(self, site: Site, pages: Sequence[Route]) -> None:
        super().__init__(site)
        self._pages = pages
        self._host = Host()
        # Browsers share cookies between ports, so each database names its own.
        self._cookie = f"olympus-{data_tag()}"
        self._founder_cookie = f"{self._cookie}-founder"
        self._host_cookie = f"olympus-host-{site.port}"

    def routes(self) -> Sequence[Route]:
        return self._pages

    def entrance(self) -> str:
        return f"join?code={self._host.new_code()}"

    async def tend(self) -> None:
        """Keeps each day's backup."""
        while True:
            try:
                await asyncio.to_thread(backups.keep_daily)
            except BadInput as fault:
                _log.error("%s", fault)
            await asyncio.sleep(_BETWEEN_BACKUPS)

    async def admit(self, request: RequestHandler, access: Access) -> Identity:
        try:
            return await super().admit(request, access)
        except StoreError:
            # The home page and Replay need no database. A pupil must not pass for anyone else.
            is_known = self.is_host(request) or not request.get_cookie(self._cookie)
            if access == "anyone" and is_known and self._is_private(request):
                return Identity(Kind.PROFILE, AT_THE_COMPUTER, False, hosts=self.is_host(request))
            raise

    async def identify(self, request: RequestHandler) -> Identity | None:
        is_here = self.is_at_computer(request)
        if not (is_here or self._is_shared(request)):
            return None
        token = request.get_cookie(self._cookie)
        person = await asyncio.to_thread(sign_ins.who, shared(), token) if token else None
        if person is None:
            return await self._without_a_code(request) if is_here else None
        if person.kind is not Kind.TEACHER:
            return Identity(Kind.PUPIL, person.id, teaches=False)
        return Identity(Kind.TEACHER, person.id, True, self._join_url(request), hosts=is_here)

    async def status(self, visitor: Identity) -> object:
        with suppress(StoreError):
            return await asyncio.to_thread(status.of_pupil, shared(), visitor.key)
        return None

    def is_at_computer(self, request: RequestHandler) -> bool:
        """Whether a request comes from a browser on the serving computer.

        Through a proxy or a tunnel, the whole world would seem to be on this computer.
        """
        asked = request.request
        return (
            not self.site.behind_proxy
            and _is_loopback(str(asked.remote_ip))
            and _is_loopback(asked.host_name)
            and not any(name in asked.headers for name in _FORWARDED)
        )

    def is_host(self, request: RequestHandler) -> bool:
        """Whether this is the browser of whoever started the tutor, which may use its backups."""
        token = request.get_cookie(self._host_cookie, "")
        return self.is_at_computer(request) and self._host.has_token(token)

    def join_urls(self, request: RequestHandler) -> list[str]:
        """The addresses of the join page for pupils, the best first.

        An address that the teacher has used from another device is known to work.
        """
        asked = request.request
        used = f"{asked.protocol}://{asked.host}{self.site.base_url}join"
        if not self._is_shared(request):
            return []
        if self.site.behind_proxy or not _is_loopback(asked.host_name):
            return [used]
        return addresses.join_urls(self.site) or [used]

    async def use_start_code(self, request: RequestHandler, code: str) -> bool:
        """Signs the teacher in, if this is a code that the server printed or opened."""
        # The printed code may still be on a projector when the teacher lets pupils join.
        is_for_anywhere = self.site.lan or self.site.behind_proxy
        if not (is_for_anywhere or self.is_at_computer(request)) or not self._host.use_code(code):
            return False
        self._make_host(request)
        # With a damaged database they can still reach the backups.
        with suppress(StoreError):
            await self.sign_teacher_in(request)
        return True

    async def use_ticket(self, request: RequestHandler, code: str) -> bool:
        """Signs the teacher in, if this is a code from `olympus-tutor sign-in`."""
        token = await asyncio.to_thread(sign_ins.redeem, shared(), code)
        if token:
            self._make_host(request)
            await self.sign_in(request, token, stay=True)
        return token is not None

    async def sign_teacher_in(self, request: RequestHandler) -> None:
        def begin() -> str:
            return sign_ins.begin_as_teacher(shared(), persons.teacher(shared()).id)

        await self.sign_in(request, await asyncio.to_thread(begin), stay=True)

    async def sign_in(self, request: RequestHandler, token: str, *, stay: bool = False) -> None:
        """Puts a sign-in in the browser's cookie.

        A pupil's cookie ends with the browser, as school devices are passed on.
        """
        await self._end_sign_in(request)
        self._set_cookie(request, self._cookie, token, stay=stay)

    async def sign_out(self, request: RequestHandler) -> None:
        self._host.end_token(request.get_cookie(self._host_cookie, ""))
        await self._end_sign_in(request)
        for name in (self._cookie, self._founder_cookie, self._host_cookie):
            request.clear_cookie(name, path=self.site.base_url)

    async def _without_a_code(self, request: RequestHandler) -> Identity | None:
        """Identifies someone at the computer, who teaches if it has no class or they founded it."""
        token = request.get_cookie(self._founder_cookie, "")
        key = sign_ins.founder_key(token)
        is_founder = await asyncio.to_thread(sign_ins.has, shared(), key)
        if not is_founder:
            if self._is_shared(request):
                return None
            if await asyncio.to_thread(classes.any_exist, shared()):
                return Identity(Kind.PROFILE, AT_THE_COMPUTER, teaches=False)
            if not token and not isinstance(request, WebSocketHandler):
                token = secrets.token_urlsafe(32)
                self._set_cookie(request, self._founder_cookie, token, stay=True)
                key = sign_ins.founder_key(token)
        join_url = self._join_url(request)
        return Identity(Kind.PROFILE, AT_THE_COMPUTER, True, join_url, hosts=True, founder=key)

    def _make_host(self, request: RequestHandler) -> None:
        if self.is_at_computer(request):
            self._set_cookie(request, self._host_cookie, self._host.new_token(), stay=True)

    def _join_url(self, request: RequestHandler) -> str:
        return next(iter(self.join_urls(request)), "")

    def _is_shared(self, request: RequestHandler) -> bool:
        return bool(request.settings["listener"].is_open) or self.site.behind_proxy

    def _is_private(self, request: RequestHandler) -> bool:
        return self.is_at_computer(request) and not self._is_shared(request)

    def _set_cookie(self, request: RequestHandler, name: str, value: str, *, stay: bool) -> None:
        request.set_cookie(
            name,
            value,
            path=self.site.base_url,
            expires_days=sign_ins.LIFETIME / 86400 if stay else None,
            httponly=True,
            samesite="Lax",
            secure=request.request.protocol == "https",
        )

    async def _end_sign_in(self, request: RequestHandler) -> None:
        if token := request.get_cookie(self._cookie):
            await asyncio.to_thread(sign_ins.end, shared(), token)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
