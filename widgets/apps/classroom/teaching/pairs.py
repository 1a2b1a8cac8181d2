"""Pair up: seat the pupils at games, and see how those stand."""

from typing import NamedTuple

from tutor import games
from tutor.classroom import pairing
from tutor.classroom.pairing import ReplayedMatch
from tutor.language import listed, ngettext
from tutor.store.classroom import paired_games, tournaments
from widgets.apps.classroom.teaching.panel import TaughtClass
from widgets.apps.classroom.teaching.seating import Seating
from widgets.shared.questions import question_link


class Player(NamedTuple):
    name: str
    score: int
    won: bool
    to_move: bool


class Pairs(Seating):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.tables: dict[str, ReplayedMatch] = {}
        self.round_games = 0
        """How many games of a tournament are on. They are shown and ended on its own tab."""
        self.sizes: list[int] = []
        self.ending: list[str] = []

    def refresh(self) -> None:
        super().refresh()
        matches = paired_games.of_class(self.taught.store, self.taught.class_id)
        in_tournaments = tournaments.games_of(self.taught.store, self.taught.class_id)
        self.round_games = sum(match.on and match.id in in_tournaments for match in matches)
        before, self.tables = self.tables, {}
        for match in matches:
            if match.id in in_tournaments:
                continue
            table = before.get(match.id)
            if table is None or not pairing.goes_on_from(match, table.match):
                table = ReplayedMatch(match)
            table.update(match)
            self.tables[match.id] = table
        playing = pairing.playing(matches)
        self.free = [pupil for pupil in self.taught.pupils if pupil.person_id not in playing]
        self.sizes = list(pairing.table_sizes(games.kit(self.taught.game)))

    @property
    def waiting(self) -> list[str]:
        """Names the pupils who are here and have no game."""
        return [pupil.name for pupil in self.free if pupil.person_id in self.expected]

    def players(self, table: ReplayedMatch) -> list[Player]:
        game, state = table.kit.game, table.timeline.state
        result, movers = game.result(state), game.movers(state) if table.match.on else ()
        winner = result.winner if result else None
        seats = enumerate(zip(table.names(self.taught.pupils), table.scores, strict=True))
        return [
            Player(name, score, seat == winner, seat in movers) for seat, (name, score) in seats
        ]

    def pair_up(self, form: dict[str, str]) -> None:
        taught = self.taught
        size = next((size for size in self.sizes if str(size) == form.get("size")), self.sizes[0])
        left = pairing.pair_up(taught.store, taught.class_id, taught.game, self.ticked, size)
        if names := [pupil.name for pupil in self.free if pupil.person_id in left]:
            self.notify(
                ngettext(
                    "{names} has no partner, and can play the computer in Play.",
                    "{names} have no partner, and can play the computer in Play.",
                    len(names),
                    names=listed(names),
                )
            )
        self.ticks = {}
        self.reload()

    def make_question(self, match_id: str) -> None:
        table = self.tables[match_id]
        self.go_to(question_link(self.taught.visit, table.kit, table.timeline))

    def ask_to_end(self, *match_ids: str) -> None:
        self.ending = list(match_ids)

    def end(self) -> None:
        paired_games.end(self.taught.store, self.taught.class_id, self.ending)
        self.ending = []
        self.reload()
