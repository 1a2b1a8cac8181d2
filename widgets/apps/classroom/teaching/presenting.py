"""Present: a lesson, a repair or any game, slide by slide, with the pupils' screens following."""

from collections.abc import Sequence
from contextlib import suppress

from tutor import files, games
from tutor.classroom import activities, polls, slides, topics
from tutor.classroom.slides import Slide
from tutor.classroom.topics import Topic
from tutor.errors import BadInput
from tutor.games.opening import open_record
from widgets.apps.classroom.slide_view import SlideView
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass
from widgets.ui.part import Upload


def present(taught: TaughtClass, topic: Topic, slide: int = 0, follow: bool = False) -> None:
    """Shows a topic's slides, in place of any question that is open."""
    slides.slides(topic)
    activities.present(taught.store, taught.class_id, str(topic), slide)
    if follow:
        activities.start_following(taught.store, taught.class_id)
    taught.refresh()


class Presenting(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.view = SlideView()
        self.slides: Sequence[Slide] = ()
        self.index = 0
        self.chapters: dict[str, dict[Topic, str]] = {}
        self.examples: list[str] = []
        self.faults: list[str] = []

    def refresh(self) -> None:
        room, self.slides = self.taught.room, ()
        if room.shown:
            topic = Topic.read(room.shown)
            with suppress(BadInput):  # An update of the tutor may have taken the lesson away.
                self.slides = slides.slides(topic)
        if self.slides:
            self.index = min(room.slide, len(self.slides) - 1)
            self.view.show(topic.game, self.slides[self.index])
        else:
            self.chapters = topics.lessons(self.taught.game, self.taught.me.teacher())
            self.faults = topics.file_faults()
            self.examples = [
                str(example.title) for example in games.kit(self.taught.game).examples()
            ]

    def lesson(self, topic: Topic) -> None:
        present(self.taught, topic)
        self.refresh()

    def example(self, number: int) -> None:
        kit, loaded = open_record(games.kit(self.taught.game).examples()[number].record)
        self.lesson(slides.game_topic(kit, loaded.timeline))

    def paste(self, form: dict[str, str]) -> None:
        present(self.taught, *slides.pasted(form.get("text", "")))
        self.refresh()

    def upload(self, upload: Upload) -> None:
        self.paste({"text": files.decode(upload.data)})

    def step(self, by: int) -> None:
        self.slide(str(max(self.index + by, 0)))

    def slide(self, value: str) -> None:
        if value.isdecimal():
            self.change(slide=min(int(value[:9]), len(self.slides) - 1))

    def follow(self, follow: bool) -> None:
        if follow:
            activities.start_following(self.taught.store, self.taught.class_id)
        self.change(follow=follow)

    def ask(self) -> None:
        polls.ask(
            self.taught.store,
            self.taught.class_id,
            self.slides[self.index].question,
            from_slides=True,
        )
        self.taught.go("plan" if self.in_plan else "ask")

    def send(self) -> None:
        self.taught.open_sending()

    def refresh_work(self) -> None:
        """Nothing here shows the pupils' work."""

    def stop(self) -> None:
        self.change(shown="", follow=False)
