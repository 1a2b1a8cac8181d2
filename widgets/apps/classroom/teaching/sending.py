"""Send the class to: the dialog in which the teacher ticks lessons, practice and puzzles."""

from collections.abc import Callable

from tutor.classroom import sent_work, topics
from tutor.classroom.topics import Topic
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass


class Sending(Panel):
    def __init__(self, taught: TaughtClass, on_sent: Callable[[], object]) -> None:
        super().__init__(taught)
        self.on_sent = on_sent
        self.menu: dict[str, dict[Topic, str]] = {}
        self.ticked: list[Topic] = []
        """In the order of ticking, which is the order in which pupils do them."""
        shown = Topic.read(taught.room.shown)
        taught.game = shown.game or taught.game
        self.refresh()
        # After a lesson's slides, the lesson that follows it is the likeliest choice.
        lessons = [
            topic for group in self.menu.values() for topic in group if topic.kind == "lesson"
        ]
        if shown in lessons:
            self.ticked = lessons[lessons.index(shown) + 1 :][:1]

    def refresh(self) -> None:
        self.menu = topics.menu(self.taught.game, self.taught.me.teacher())
        self.ticked = []

    def tick(self, topic: Topic, value: str) -> None:
        self.ticked = [each for each in self.ticked if each != topic]
        if value:
            self.ticked.append(topic)

    def title_of(self, topic: Topic) -> str:
        return next(group[topic] for group in self.menu.values() if topic in group)

    def send_them(self) -> None:
        sent_work.send(self.taught.store, self.taught.class_id, self.ticked)
        self.on_sent()
