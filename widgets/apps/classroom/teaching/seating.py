"""What Pair up and Tournament share: ticking who plays, and watching a game."""

from tutor.classroom import activities
from tutor.store.classroom.members import Member
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass
from widgets.apps.classroom.teaching.watching import Watching


class Seating(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.free: list[Member] = []
        self.ticks: dict[str, bool] = {}
        """The teacher's own choices. Without one, whoever is expected is ticked."""
        self.watching: Watching | None = None

    def refresh(self) -> None:
        if self.watching:
            self.watching.refresh()

    @property
    def expected(self) -> set[str]:
        return self.taught.here

    @property
    def ticked(self) -> list[str]:
        free, expected = (pupil.person_id for pupil in self.free), self.expected
        return [each for each in free if self.ticks.get(each, each in expected)]

    def tick(self, person_id: str, value: str) -> None:
        self.ticks[person_id] = bool(value)

    def tick_all(self, ticked: bool) -> None:
        self.ticks = {pupil.person_id: ticked for pupil in self.free}

    def watch(self, match_id: str = "") -> None:
        self.watching = Watching(self.taught, match_id, self.watch) if match_id else None

    def go_on(self) -> None:
        activities.start_games(self.taught.store, self.taught.class_id)
        self.reload()
