"""The pages for whoever runs the serving computer: letting pupils in, backups, and stopping."""

import asyncio
from contextlib import suppress
from datetime import datetime

from tornado.web import HTTPError

from tutor.language import _
from tutor.server.access import Gate, Route, Site
from tutor.server.gate.base import TEACHERS_SIGN_IN
from tutor.server.gate.joining import PAGES
from tutor.server.gate.laptop import LaptopGate, data_tag
from tutor.server.gate.laptop_joining import LaptopJoinPage, SignOut, TeachersSignIn
from tutor.server.pages.handlers import Handler
from tutor.store import backups, kept_copies
from tutor.store.database import shared
from tutor.store.errors import StoreError

ABOUT = "api/about"


class HostsPage(Handler):
    access = "teacher"

    async def prepare(self) -> None:
        await super().prepare()
        if not self.visitor.hosts:
            raise HTTPError(403)


class Network(HostsPage):
    def post(self) -> None:
        """Opens the tutor to pupils' devices or closes it, and goes back to the page that asked."""
        self.listener.set_open(self.get_body_argument("open") == "yes")
        self.redirect(self.settings["gate"].onward(self) or self.site.base_url, status=303)


class Stop(HostsPage):
    def get(self) -> None:
        self.show(PAGES / "stop.html", title=_("Stop the tutor"), is_stopped=False)

    async def post(self) -> None:
        # The page's styles come from its browser's cache, since the server will have gone.
        await self.finish(self.filled(PAGES / "stop.html", title=_("Stopped"), is_stopped=True))
        self.settings["stop"]()


class Backups(Handler):
    """Lists the kept backups, hands one over, or restores it. It takes no upload."""

    access = None

    async def prepare(self) -> None:
        await super().prepare()
        self.laptop: LaptopGate = self.settings["gate"]
        if not self.laptop.is_at_computer(self):
            raise HTTPError(403)
        if not self.laptop.is_host(self):
            raise self.laptop.turn_away(self, TEACHERS_SIGN_IN)

    async def get(self) -> None:
        to_download = self.get_argument("download", "")
        to_restore = self.get_argument("restore", "")
        if to_download:
            copy = kept_copies.kept_named(to_download)
            name = f"olympus-{datetime.fromtimestamp(copy.made):%Y-%m-%d-%H%M}.zip"
            self.set_header("Content-Type", "application/zip")
            self.set_header("Content-Disposition", f'attachment; filename="{name}"')
            self.finish(await asyncio.to_thread(copy.path.read_bytes))
        elif to_restore:
            self._page("restore", chosen=kept_copies.kept_named(to_restore))
        else:
            fault = await asyncio.to_thread(_fault)
            if not fault:
                await asyncio.to_thread(backups.keep_daily)
            is_restored = "restored" in self.request.query_arguments
            self._page("backups", kept=kept_copies.kept(), fault=fault, is_restored=is_restored)

    async def post(self) -> None:
        chosen = kept_copies.kept_named(self.get_body_argument("restore"))
        if await asyncio.to_thread(_fault):
            # A damaged file is replaced, which Windows allows only if nobody has it open.
            await self.kernels.end_all_in_use()
            with suppress(StoreError):
                shared().close()
        await asyncio.to_thread(backups.restore, chosen.path)
        await self.laptop.sign_teacher_in(self)
        self.redirect(f"{self.site.base_url}backups?restored=1", status=303)

    def _page(self, name: str, **values: object) -> None:
        self.show(
            PAGES / f"{name}.html", title=_("Backups"), moment=datetime.fromtimestamp, **values
        )


class About(Handler):
    """Lets a second start see that the tutor is running already, and on the same data."""

    access = None

    def get(self) -> None:
        if not self.settings["gate"].is_at_computer(self):
            raise HTTPError(404)
        self.finish({"data": data_tag()})


def open_gate(site: Site) -> Gate:
    """Raises `StoreError` if the data cannot be used, unless a kept backup may mend it."""
    try:
        shared()
    except StoreError as fault:
        if not (fault.damaged and kept_copies.kept()):
            raise
    pages: list[Route] = [
        ("join/?", LaptopJoinPage),
        (TEACHERS_SIGN_IN, TeachersSignIn),
        ("sign-out", SignOut),
        ("network", Network),
        ("stop", Stop),
        ("backups", Backups),
        (ABOUT, About),
    ]
    return LaptopGate(site, pages)


def _fault() -> str:
    """Why the database cannot be used, if it cannot."""
    try:
        shared().check()
    except StoreError as fault:
        return str(fault)
    return ""
