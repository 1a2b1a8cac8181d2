"""How many pupils are at each part of the work that they were sent to. It shows no names."""

from collections import Counter

from tutor.classroom import sent_work
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass


class SentSummary(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.titles: list[str] = []
        self.at: Counter[int] = Counter()
        """By item. Those who have finished are at one past the last."""
        self._items: dict[str, int] = {}

    def refresh(self) -> None:
        taught = self.taught
        taught.whereabouts.refresh(taught.room)
        self.titles = [topic.title for topic in sent_work.topics_of(taught.room)]
        self._items = {}
        self.note({pupil.person_id for pupil in taught.pupils})

    def note(self, people: set[str]) -> None:
        """Counts these pupils afresh."""
        whereabouts = self.taught.whereabouts
        for person_id in people:
            spot = whereabouts.spots.get(person_id)
            if spot is None or spot.item is None:
                self._items.pop(person_id, None)
            else:
                is_done = whereabouts.has_finished(spot)
                self._items[person_id] = len(self.titles) if is_done else spot.item
        self.at = Counter(self._items.values())

    @property
    def finished(self) -> int:
        return self.at[len(self.titles)]

    @property
    def total(self) -> int:
        return max(len(self.taught.here), self.at.total(), 1)

    def memo(self) -> object:
        return self.titles, self.at, self.total
