"""Signing in and out, on a tutor that runs on one computer."""

import asyncio
from urllib.parse import urlencode

from tutor.errors import BadInput
from tutor.language import _
from tutor.server.gate.joining import PAGES, JoinPage
from tutor.server.gate.laptop import LaptopGate
from tutor.server.pages.handlers import Handler
from tutor.store.classroom import classes, members
from tutor.store.classroom.classes import SchoolClass
from tutor.store.classroom.members import Member
from tutor.store.database import shared
from tutor.store.identity import Kind
from tutor.store.people import sign_ins


class LaptopJoinPage(JoinPage):
    async def prepare(self) -> None:
        await super().prepare()
        self.laptop: LaptopGate = self.settings["gate"]
        code = self.get_argument("code", "")[:40]
        # This comes first, since it must work while the database does not.
        if code and await self.laptop.use_start_code(self, code):
            self._go_on_as_teacher()
            return
        self.store = await asyncio.to_thread(shared)
        self.who = await self.laptop.identify(self)
        self.person_id = self.who.key if self.who and self.who.kind is Kind.PUPIL else None

    async def welcome(self) -> None:
        if await self._is_teachers_browser():
            self.page("teacher", title=_("Teacher"), addresses=self.laptop.join_urls(self))
            return
        own = await asyncio.to_thread(self._membership, self.person_id) if self.person_id else None
        if own:
            member, room = own
            self.page("joined", title=_("You are in"), member=member, room=room)
        else:
            self.page("code")

    async def welcome_back(self) -> None:
        await self.welcome()

    async def join(self, room: SchoolClass, nickname: str) -> None:
        if await self._is_teachers_browser():
            raise BadInput(_("This browser is the teacher's. To join, use a private window."))
        await self._sign_in(await asyncio.to_thread(members.join, self.store, room.id, nickname))
        wanted = self.laptop.onward(self)
        query = f"?{urlencode({'next': wanted})}" if wanted else ""
        self.redirect(f"{self.site.base_url}join{query}", status=303)

    async def go_on_as(self, member: Member) -> None:
        if await self._is_teachers_browser():
            await self.welcome()
        else:
            await self._sign_in(member)
            self.redirect(self.onward(), status=303)

    async def other_code(self, code: str) -> bool:
        # The teacher may well follow the link in the terminal a second time.
        is_again = self.request.method == "GET" and self.who is not None and self.who.teaches
        if not (await self.laptop.use_ticket(self, code) or is_again):
            return False
        self._go_on_as_teacher()
        return True

    def _go_on_as_teacher(self) -> None:
        self.redirect(self.laptop.onward(self) or self.site.base_url, status=303)

    async def _is_teachers_browser(self) -> bool:
        """Whether this browser is signed in as the teacher.

        Joining here would sign the teacher out, in the middle of a lesson.
        """
        if self.who is None or not self.who.teaches:
            return False
        return self.who.kind is Kind.TEACHER or await asyncio.to_thread(
            classes.any_exist, self.store
        )

    async def _sign_in(self, member: Member) -> None:
        token = await asyncio.to_thread(sign_ins.begin, self.store, member.person_id)
        await self.laptop.sign_in(self, token)

    def _membership(self, person_id: str) -> tuple[Member, SchoolClass] | None:
        with self.store.reading():
            own = members.of_person(self.store, person_id)
            return (own[0], classes.joined(self.store, person_id)[0]) if own else None


class TeachersSignIn(Handler):
    """For someone at the computer who wants a page that is the teacher's."""

    access = None

    def get(self) -> None:
        wanted = self.settings["gate"].onward(self)
        self.show(PAGES / "teachers_code.html", title=_("Sign in as the teacher"), next=wanted)


class SignOut(Handler):
    access = None

    async def post(self) -> None:
        await self.settings["gate"].sign_out(self)
        self.redirect(f"{self.site.base_url}join", status=303)
