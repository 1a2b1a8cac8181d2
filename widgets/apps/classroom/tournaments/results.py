"""One tournament as it stands, with its pupils' names."""

from collections.abc import Sequence

from tutor.classroom.tournaments import rounds, standings
from tutor.files.sheets import Cell
from tutor.store.classroom import tournaments
from tutor.store.classroom.members import Member
from tutor.store.classroom.tournaments import Table, Tournament
from tutor.store.database import Store


class Results:
    def __init__(self, store: Store, tournament: Tournament, pupils: Sequence[Member]) -> None:
        self.tournament = tournament
        self.tables = tournaments.tables(store, tournament)
        self.last = rounds.last_round(self.tables)
        self.is_settled = rounds.is_settled(self.tables)
        self.standings = standings.standings(self.tables, pupils)
        self.leaders = standings.leaders(self.standings, tournament.top)
        self._names = {pupil.person_id: pupil.name for pupil in pupils}

    def round(self, number: int) -> list[Table]:
        return [table for table in self.tables if table.round == number]

    def names(self, table: Table) -> list[str]:
        """Lists the players by seat, with a dash for a pupil who has left the class."""
        return [self._names.get(person, "—") for person in table.people]

    def sheets(self) -> dict[str, list[list[Cell]]]:
        places: list[list[Cell]] = [["Place", "Pupil", "Points", "Tie-break"]]
        for row in self.standings:
            places.append([row.place, row.pupil.name, row.points, round(row.tie_break, 2)])
        seats: list[list[Cell]] = [["Round", "Table", "Seat", "Pupil", "Points"]]
        for table in self.tables:
            for seat, name in enumerate(self.names(table)):
                points = "" if table.winners is None else table.points(seat)
                where = "Bye" if table.is_bye else table.number
                seats.append([table.round, where, seat + 1, name, points])
        return {"Standings": places, "Rounds": seats}
