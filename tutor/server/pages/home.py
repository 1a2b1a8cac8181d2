"""The home page. It needs no kernel, so it opens at once."""

import asyncio
from contextlib import closing

from tornado.web import HTTPError

from tutor import games
from tutor.language import cached
from tutor.pictures.scene import Scene
from tutor.server.pages import own_notebooks
from tutor.server.pages.handlers import Handler
from tutor.server.pages.notebooks import TEMPLATE
from tutor.server.pages.recent import Place, learner_of, recent
from tutor.store.database import Store
from tutor.store.errors import StoreError
from tutor.store.identity import LEARNER, Identity, Kind
from tutor.version import version


class Home(Handler):
    async def get(self) -> None:
        teaches = self.visitor.teaches
        # Whoever is at the computer is shown the teacher's pages, which ask them to sign in.
        may_teach = teaches or self.visitor.kind is Kind.PROFILE
        access = ("anyone", "teacher" if may_teach else "pupil")
        own = await asyncio.to_thread(own_notebooks.listing, self.site.lessons)
        places, is_damaged = [], False
        # The home page opens even while the database is away.
        try:
            places = await asyncio.to_thread(_places, self.visitor, self.get_argument(LEARNER, ""))
        except StoreError as fault:
            is_damaged = fault.damaged
        self.show(
            "home.html",
            title="",
            visitor=self.visitor,
            may_teach=may_teach,
            kits={name: games.kit(name) for name in games.NAMES},
            pages=[page for page in self.settings["pages"].values() if page.access in access],
            places=places,
            is_damaged=is_damaged,
            own=[notebook for notebook in own if teaches or not notebook.fault],
            folder=self.site.lessons,
            template=TEMPLATE,
            version=version(),
        )


def _places(who: Identity, named: str) -> list[Place]:
    with closing(Store.open()) as store:
        return recent(store, learner_of(store, who, named))


class Template(Handler):
    """The notebook that a teacher copies."""

    access = "teacher"

    def get(self) -> None:
        self.set_header("Content-Type", "application/x-ipynb+json")
        self.set_header("Content-Disposition", f'attachment; filename="{TEMPLATE}"')
        self.finish((self.site.notebooks / TEMPLATE).read_bytes())


class Cover(Handler):
    def get(self, game: str) -> None:
        if game not in games.NAMES:
            raise HTTPError(404)
        self.set_header("Content-Type", "image/svg+xml; charset=utf-8")
        self.set_header("Cache-Control", "private, max-age=3600")
        self.finish(_cover(game))


@cached()
def _cover(game: str) -> str:
    return games.kit(game).cover(Scene())
