"""The gate under JupyterHub: the hub says who the user is, and a hub group says who teaches."""

import asyncio
import os
from collections.abc import Collection, Sequence
from functools import cached_property

from jupyterhub.services.auth import HubOAuth, HubOAuthCallbackHandler, HubOAuthenticated
from tornado.web import HTTPError, RequestHandler, authenticated

from tutor.language import _
from tutor.server.access import Route, Site
from tutor.server.gate.base import BaseGate
from tutor.server.gate.joining import JoinPage
from tutor.store import transfer
from tutor.store.classroom import members
from tutor.store.classroom.classes import SchoolClass
from tutor.store.classroom.members import Member
from tutor.store.database import Store
from tutor.store.identity import Identity, Kind
from tutor.store.people import persons


class HubGate(BaseGate):
    sign_in_page = "sign-in"

    def __init__(self, site: Site, group: str, teachers: Collection[str]) -> None:
        """The users of this hub group teach, and so do those who are named."""
        super().__init__(site)
        self._group, self._teachers = group, teachers
        self._hub = HubOAuth.instance()

    @cached_property
    def store(self) -> Store:
        """The database, opened late, so that a user's server starts even while it is away."""
        return Store.open()

    def routes(self) -> Sequence[Route]:
        return [
            ("join/?", HubJoinPage),
            ("sign-in", SignIn),
            ("oauth_callback", HubOAuthCallbackHandler),
        ]

    def entrance(self) -> str:
        return ""

    async def identify(self, request: RequestHandler) -> Identity | None:
        token = self._hub.get_token(request)
        session = self._hub.get_session_id(request)
        user = token and await self._hub.user_for_token(token, session_id=session, sync=False)
        if not user:
            return None
        if user["kind"] != "user" or not self._hub.check_scopes(self._hub.access_scopes, user):
            raise HTTPError(403)
        teaches = self._group in user.get("groups", ()) or user["name"] in self._teachers
        return Identity(Kind.HUB, user["name"], teaches, self._join_url(request))

    def _join_url(self, request: RequestHandler) -> str:
        """The join page's address.

        One link for everyone: the hub sends each user on to their own server.
        """
        origin = f"{request.request.protocol}://{request.request.host}"
        if "JUPYTERHUB_SERVICE_NAME" in os.environ:
            return f"{origin}{self.site.base_url}join"
        return f"{self._hub.hub_host or origin}{self._hub.hub_prefix}user-redirect/join"


class SignIn(HubOAuthenticated, RequestHandler):  # type: ignore[misc, unused-ignore]
    """Goes round by the hub, and comes back to the page that was wanted."""

    @authenticated
    def get(self) -> None:
        gate: HubGate = self.settings["gate"]
        self.redirect(gate.onward(self) or gate.site.base_url)


class HubJoinPage(JoinPage):
    who: Identity
    person_id: str

    async def prepare(self) -> None:
        await super().prepare()
        gate: HubGate = self.settings["gate"]
        who = await gate.identify(self)
        if who is None:
            raise gate.turn_away(self, gate.sign_in_page)
        self.who = who
        self.store = await asyncio.to_thread(lambda: gate.store)
        self.person_id = (await asyncio.to_thread(persons.hub_user, self.store, who.key)).id

    def on_finish(self) -> None:
        # A user joins once a term, which is not worth a connection to the database all day.
        if hasattr(self, "store"):
            self.store.close()

    def guesser(self) -> tuple[str, str]:
        return self.who.key, self.who.key

    async def welcome(self) -> None:
        self.page("code")

    async def welcome_back(self) -> None:
        self.redirect(self.onward(), status=303)

    async def join(self, room: SchoolClass, nickname: str) -> None:
        await asyncio.to_thread(members.join, self.store, room.id, nickname, self.person_id)
        self.redirect(self.onward(), status=303)

    async def go_on_as(self, member: Member) -> None:
        if await asyncio.to_thread(self._claim, member):
            self.redirect(self.onward(), status=303)
        else:
            self.page("code", 400, problem=_("That code is someone else's. Ask for your own."))

    def _claim(self, member: Member) -> bool:
        """Gives this user a slip's name, with any work that was done under it on a laptop."""
        with self.store.writing():
            holder = persons.get(self.store, member.person_id)
            room = members.of_class(self.store, member.class_id, removed=True)
            kept_out = any(each.removed and each.person_id == self.person_id for each in room)
            if holder and holder.kind is Kind.PUPIL and not kept_out:
                transfer.merge(self.store, holder.id, self.person_id)
                return True
        return member.person_id == self.person_id
