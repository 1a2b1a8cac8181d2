"""The way to the printable pages, which the server makes."""

from tutor.classroom import topics
from tutor.classroom.topics import Topic
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass


class PrintKit(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.available = taught.visit.can_print
        self.menu: dict[str, dict[Topic, str]] = {}
        self.topic = ""

    def refresh(self) -> None:
        game = self.taught.game
        self.menu = topics.menu(game, self.taught.me.teacher())

    def choose_game(self, game: str) -> None:
        self.topic = ""
        super().choose_game(game)

    def pick(self, value: str) -> None:
        self.topic = value[:200]

    def link(self, page: str, **query: str) -> str:
        return self.taught.visit.route(f"print/{page}", **query)
