"""Tournament: start each round, take its results, and show the standings."""

from tutor.classroom.pairing import ReplayedMatch
from tutor.classroom.tournaments import rounds
from tutor.store.classroom import paired_games, tournaments
from tutor.store.classroom.tournaments import Table, Tournament
from widgets.apps.classroom.teaching.panel import TaughtClass
from widgets.apps.classroom.teaching.seating import Seating
from widgets.apps.classroom.tournaments.new_tournament import NewTournament
from widgets.apps.classroom.tournaments.results import Results


class TournamentTab(Seating):
    tops = (0, 3, 5, 10)

    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.all: list[Tournament] = []
        self.results: Results | None = None
        self.form = NewTournament(taught, self.choose)
        self.dialog = ""
        self.typing: Table | None = None
        """The table whose result is being typed."""
        self.scores: list[int] = []
        """That table's scores by seat, if it is played on devices."""
        self.projector = taught.visit.address(
            "teacher", tab="projector", **{"class": taught.class_id}
        )
        self._chosen, self._earlier = taught.visit.query.get("tournament", ""), 0

    def refresh(self) -> None:
        super().refresh()
        taught = self.taught
        self.free, self.all = taught.pupils, tournaments.of_class(taught.store, taught.class_id)
        found = [each for each in self.all if each.id == self._chosen] or self.all
        self.results = Results(taught.store, found[0], taught.pupils) if found else None
        if not found or found[0].id != self._chosen:
            self._chosen = found[0].id if found else ""
            self.dialog = ""
            self.typing = None
            self._earlier = 0

    @property
    def current(self) -> Results:
        assert self.results is not None
        return self.results

    @property
    def round(self) -> int:
        """The round on the screen."""
        return min(self._earlier or self.current.last, self.current.last)

    @property
    def can_take_back(self) -> bool:
        return rounds.can_take_back(self.current.tables, self.round)

    @property
    def is_projected(self) -> bool:
        room = self.taught.room
        return self.current.tournament.is_projected and not (room.shown or room.stage)

    @property
    def expected(self) -> set[str]:
        """Those to tick. At real tables, that is whoever played last, or else everyone."""
        results = self.current
        if results.tournament.on_devices:
            return self.taught.here
        played = {person for table in results.round(results.last) for person in table.people}
        return played or {pupil.person_id for pupil in self.free}

    def choose(self, value: str) -> None:
        self._chosen = value
        self._start_afresh()
        self.remember(tournament=self._chosen)

    def open(self, dialog: str = "") -> None:
        self.dialog, self.typing = dialog, None

    def show_round(self, number: int) -> None:
        self._earlier = 0 if number == self.current.last else number

    def start(self, number: int) -> None:
        rounds.start(self.taught.store, self.current.tournament, number, self.ticked)
        self._start_afresh()

    def type_result(self, round_number: int, number: int) -> None:
        self.typing = self.current.round(round_number)[number - 1]
        match_id = self.typing.match_id
        match = paired_games.get(self.taught.store, match_id) if match_id else None
        self.scores = list(ReplayedMatch(match).scores) if match else []

    def enter_result(self, form: dict[str, str]) -> None:
        if table := self.typing:
            won = [seat for seat in range(len(table.people)) if form.get(f"seat-{seat}")]
            rounds.enter_result(self.taught.store, self.current.tournament, table, won)
        self.open()
        self.reload()

    def take_back(self, number: int) -> None:
        rounds.take_back(self.taught.store, self.current.tournament, number)
        self._start_afresh()

    def project(self, shown: bool) -> None:
        rounds.project(self.taught.store, self.current.tournament, shown)
        self.reload()

    def set_top(self, value: str) -> None:
        top = next((top for top in self.tops if str(top) == value), 0)
        tournaments.set_top(self.taught.store, self.current.tournament, top)
        self.change()

    def save(self, kind: str) -> None:
        self.export(kind, self.current.sheets())

    def delete(self) -> None:
        rounds.delete(self.taught.store, self.current.tournament)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.ticks, self._earlier = {}, 0
        self.open()
        self.reload()
