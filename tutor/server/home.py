"""The home page. It needs no kernel, so it opens at once."""

from tutor.server.handlers import Handler


class Home(Handler):
    def get(self) -> None:
        self.show("home.html", title="Olympus Tutor", pages=self.settings["pages"].values())
