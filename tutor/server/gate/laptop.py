"""The gate of a tutor on one computer: a teacher who owns it, and pupils who join by code."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlencode

from tornado.web import RequestHandler

from tutor.errors import BadInput
from tutor.language import _
from tutor.server.access import Gate, Route, Site, Visitor
from tutor.server.gate import addresses
from tutor.server.gate.base import BaseGate
from tutor.server.gate.joining import JoinPage
from tutor.server.pages.handlers import Handler
from tutor.store.classroom import classes, members, status
from tutor.store.classroom.classes import SchoolClass
from tutor.store.classroom.members import Member
from tutor.store.database import Store
from tutor.store.errors import StoreError
from tutor.store.identity import Identity, Kind
from tutor.store.people import persons, sign_ins
from tutor.store.people.persons import Person

_FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-Ip")


def open_gate(site: Site) -> Gate:
    return LaptopGate(site, Store.open())


class LaptopGate(BaseGate):
    sign_in_page = "join"

    def __init__(self, site: Site, store: Store) -> None:
        super().__init__(site)
        self.store = store
        self.teacher = persons.teacher(store)
        self.shared = site.lan or site.behind_proxy
        # Browsers share cookies between ports, so each database names its own.
        self._cookie = f"olympus-{self.teacher.id[:6]}"

    def routes(self) -> Sequence[Route]:
        return [("join/?", LaptopJoinPage), ("sign-out", SignOut)]

    def entrance(self) -> str:
        if not self.shared:
            return ""
        return f"join?code={sign_ins.new_ticket(self.store, self.teacher.id)}"

    async def identify(self, request: RequestHandler) -> Identity | None:
        person: Person | None = None
        if token := request.get_cookie(self._cookie):
            person = await asyncio.to_thread(sign_ins.who, self.store, token)
        if person is None and self._is_own_browser(request):
            person = self.teacher
        if person is None:
            return None
        if person.kind is not Kind.TEACHER:
            return Identity(Kind.PUPIL, person.id, teaches=False)
        return Identity(Kind.TEACHER, person.id, True, next(iter(self.join_urls(request)), ""))

    async def status(self, visitor: Visitor) -> object:
        with suppress(StoreError):
            return await asyncio.to_thread(status.of_pupil, self.store, visitor.id)
        return None

    def join_urls(self, request: RequestHandler) -> list[str]:
        """An address that the teacher has used from another device is known to work."""
        asked = request.request
        used = f"{asked.protocol}://{asked.host}{self.site.base_url}join"
        if self.site.behind_proxy or (self.site.lan and not _is_loopback(asked.host_name)):
            return [used]
        return (addresses.join_urls(self.site) or [used]) if self.site.lan else []

    async def sign_in(self, request: RequestHandler, token: str, *, stay: bool = False) -> None:
        """A pupil's cookie ends with the browser, as school devices are passed on."""
        await self._end_sign_in(request)
        request.set_cookie(
            self._cookie,
            token,
            path=self.site.base_url,
            expires_days=sign_ins.LIFETIME / 86400 if stay else None,
            httponly=True,
            samesite="Lax",
            secure=request.request.protocol == "https",
        )

    async def sign_out(self, request: RequestHandler) -> None:
        await self._end_sign_in(request)
        request.clear_cookie(self._cookie, path=self.site.base_url)

    async def _end_sign_in(self, request: RequestHandler) -> None:
        if token := request.get_cookie(self._cookie):
            await asyncio.to_thread(sign_ins.end, self.store, token)

    def _is_own_browser(self, request: RequestHandler) -> bool:
        """Through a proxy or a tunnel, the whole world would seem to be on this computer."""
        asked = request.request
        return (
            not self.shared
            and _is_loopback(str(asked.remote_ip))
            and _is_loopback(asked.host_name)
            and not any(name in asked.headers for name in _FORWARDED)
        )


class LaptopJoinPage(JoinPage):
    async def prepare(self) -> None:
        await super().prepare()
        self.laptop: LaptopGate = self.settings["gate"]
        self.store = self.laptop.store
        self.who = await self.laptop.identify(self)
        self.person_id = self.who.key if self.who else None

    async def welcome(self) -> None:
        if self._is_teachers_browser():
            self.page("teacher", title=_("Teacher"), addresses=self.laptop.join_urls(self))
        elif self.who and (own := await asyncio.to_thread(self._membership, self.who.key)):
            self.page("joined", title=_("You are in"), member=own[0], room=own[1])
        else:
            self.page("code")

    async def welcome_back(self) -> None:
        await self.welcome()

    async def join(self, room: SchoolClass, nickname: str) -> None:
        if self._is_teachers_browser():
            raise BadInput(_("This browser is the teacher's. To join, use a private window."))
        await self._sign_in(await asyncio.to_thread(members.join, self.store, room.id, nickname))
        wanted = self.laptop.onward(self)
        query = f"?{urlencode({'next': wanted})}" if wanted else ""
        self.redirect(f"{self.site.base_url}join{query}", status=303)

    async def go_on_as(self, member: Member) -> None:
        if self._is_teachers_browser():
            await self.welcome()
        else:
            await self._sign_in(member)
            self.redirect(self.onward(), status=303)

    async def other_code(self, code: str) -> bool:
        if token := await asyncio.to_thread(sign_ins.redeem, self.store, code):
            await self.laptop.sign_in(self, token, stay=True)
        # The teacher may well follow the link in the terminal a second time.
        elif not (self._is_teachers_browser() and self.request.method == "GET"):
            return False
        self.redirect(self.laptop.onward(self) or self.site.base_url, status=303)
        return True

    def _is_teachers_browser(self) -> bool:
        """JoinPage here would sign the teacher out, in the middle of a lesson."""
        return self.laptop.shared and self.who is not None and self.who.teaches

    async def _sign_in(self, member: Member) -> None:
        token = await asyncio.to_thread(sign_ins.begin, self.store, member.person_id)
        await self.laptop.sign_in(self, token)

    def _membership(self, person_id: str) -> tuple[Member, SchoolClass] | None:
        with self.store.reading():
            own = members.of_person(self.store, person_id)
            return (own[0], classes.joined(self.store, person_id)[0]) if own else None


class SignOut(Handler):
    access = None

    async def post(self) -> None:
        await self.settings["gate"].sign_out(self)
        self.redirect(f"{self.site.base_url}join", status=303)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
