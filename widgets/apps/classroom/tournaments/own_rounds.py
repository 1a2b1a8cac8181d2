"""What a pupil is told of their class's latest tournament: their own table and points alone."""

from typing import NamedTuple

from tutor.classroom.tournaments import rounds, standings
from tutor.store.classroom import tournaments
from tutor.store.classroom.tournaments import Table
from tutor.store.database import Store
from widgets.ui.part import Part


class Entry(NamedTuple):
    name: str
    points: float
    table: Table | None
    """None if they are not in its last round."""


class OwnRounds(Part):
    def __init__(self, store: Store, person_id: str) -> None:
        self.store, self.person_id = store, person_id
        self.entries: list[Entry] = []

    def load(self, class_ids: list[str]) -> None:
        entries = []
        for class_id in class_ids:
            for tournament in tournaments.of_class(self.store, class_id)[:1]:
                tables = tournaments.tables(self.store, tournament)
                if own := [table for table in tables if self.person_id in table.people]:
                    now = own[-1] if own[-1].round == rounds.last_round(tables) else None
                    entries.append(
                        Entry(tournament.name, standings.points(own)[self.person_id], now)
                    )
        self.entries = entries
