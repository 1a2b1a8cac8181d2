"""The join page. It needs no kernel, and is all that a stranger gets."""

import asyncio
import secrets
from abc import abstractmethod
from pathlib import Path

from tornado.web import HTTPError

from tutor.errors import BadInput
from tutor.language import _
from tutor.server.gate.base import BaseGate
from tutor.server.pages.handlers import Handler
from tutor.store import names
from tutor.store.classroom import classes, members
from tutor.store.classroom.classes import SchoolClass
from tutor.store.classroom.members import Member
from tutor.store.database import Store
from tutor.store.errors import StoreError
from tutor.store.identity import Identity, Kind

CLASS_PAGE = "voila/render/class.ipynb"
PAGES = Path(__file__).with_name("templates")
_BROWSER_COOKIE = "olympus-browser"


class JoinPage(Handler):
    """A class's code leads to a nickname. A personal code leads straight in."""

    access = None
    who: Identity | None
    person_id: str | None
    store: Store

    @property
    def gate(self) -> BaseGate:
        gate: BaseGate = self.settings["gate"]
        return gate

    @abstractmethod
    async def welcome(self) -> None:
        """The page for someone who has given no code."""

    @abstractmethod
    async def welcome_back(self) -> None: ...

    @abstractmethod
    async def join(self, room: SchoolClass, nickname: str) -> None: ...

    @abstractmethod
    async def go_on_as(self, member: Member) -> None: ...

    async def other_code(self, code: str) -> bool:
        """Takes a code that is neither a class's nor a pupil's, and answers if it is right."""
        return False

    def guesser(self) -> tuple[str, str]:
        """The browser and the address whose tries are counted."""
        browser = self.get_cookie(_BROWSER_COOKIE, "")[:32]
        return browser or secrets.token_hex(8), str(self.request.remote_ip)

    async def get(self) -> None:
        if not self.get_cookie(_BROWSER_COOKIE):
            self.set_cookie(_BROWSER_COOKIE, secrets.token_hex(8), path=self.site.base_url)
        await (self.post() if self.get_argument("code", "") else self.welcome())

    async def post(self) -> None:
        code, guesser = self.get_argument("code", "")[:40], self.guesser()
        if not code:
            self.page("code", 400, problem=_("Type your code first."))
        elif not await self.gate.guesses.take_turn(*guesser):
            self.set_header("Retry-After", "30")
            self.page("code", 429, problem=_("Too many tries. Wait a minute, then try again."))
        elif room := await asyncio.to_thread(classes.with_code, self.store, code):
            if not await self._enter_class(room):
                self.gate.guesses.was_right(*guesser)
        elif member := await asyncio.to_thread(members.with_code, self.store, code):
            self.gate.guesses.was_right(*guesser)
            await self._enter_as(member)
        elif not await self.other_code(code):
            self.page("code", 400, problem=_("That code does not work. Check it, and try again."))

    def page(self, name: str, status: int = 200, **values: object) -> None:
        self.set_status(status)
        usual = {
            "title": _("Join your class"),
            "code": self.get_argument("code", "")[:40],
            "next": self.gate.onward(self),
            "onward": self.onward(),
            "problem": "",
            "hub": self.who is not None and self.who.kind is Kind.HUB,
        }
        self.show(PAGES / f"{name}.html", **usual | values)

    def onward(self) -> str:
        return self.gate.onward(self) or self.site.base_url + CLASS_PAGE

    def write_error(self, status_code: int, **kwargs: object) -> None:
        fault = kwargs.get("exc_info")
        if isinstance(fault, tuple) and isinstance(fault[1], HTTPError) and status_code == 403:
            # The form's guard against other sites also fails when cookies are off.
            advice = _("Allow cookies for this page, then open it again.")
            self.show("fault.html", title=_("That did not work"), advice=advice, again=True)
        else:
            super().write_error(status_code, **kwargs)

    async def _enter_class(self, room: SchoolClass) -> bool:
        """Asks for a nickname, and joins the class with it.

        Says whether someone new came in, which is paid for like a wrong guess.
        """
        if self.person_id and room in await asyncio.to_thread(
            classes.joined, self.store, self.person_id
        ):
            # They have scanned the board's code again, in a later lesson.
            await self.welcome_back()
            return False
        nickname, problem = self.get_body_argument("nickname", None), ""
        if nickname is not None:
            try:
                await self.join(room, nickname)
                return True
            except StoreError:
                raise
            except BadInput as fault:
                problem = str(fault)
        typed = (nickname or "")[: names.MAX_NAME]
        self.page("nickname", 400 if problem else 200, room=room, nickname=typed, problem=problem)
        return False

    async def _enter_as(self, member: Member) -> None:
        # A link only asks, so that nobody is signed in by a preview, or by another site.
        if self.request.method == "GET":
            self.page("slip", member=member)
        else:
            await asyncio.to_thread(members.arrive, self.store, member)
            await self.go_on_as(member)
