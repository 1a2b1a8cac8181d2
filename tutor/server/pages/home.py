"""The home page. It needs no kernel, so it opens at once."""

from tornado.web import HTTPError

from tutor import games
from tutor.language import cached
from tutor.pictures.scene import Scene
from tutor.server.pages.handlers import Handler


class Home(Handler):
    def get(self) -> None:
        own = "teacher" if self.visitor.teacher else "pupil"
        self.show(
            "home.html",
            title="",
            visitor=self.visitor,
            kits=[games.kit(name) for name in games.NAMES],
            pages=[p for p in self.settings["pages"].values() if p.access in ("anyone", own)],
        )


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
