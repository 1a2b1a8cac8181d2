"""The puzzles that come from a learner's own saved games, kept until each is solved."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from tutor import files
from tutor.course import single_step
from tutor.course.exercise import Exercise
from tutor.course.puzzles import bank
from tutor.course.puzzles.mistakes import mistakes
from tutor.course.teaching import Teaching
from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _
from tutor.store.people import documents
from widgets.shared import saved_games
from widgets.shared.person import Me

KIND, FORMAT = "own-puzzles", 1
_GAMES_AT_A_TIME = 5


class OwnGames:
    """Its document has the `waiting` puzzles as lesson steps, and the games already `searched`."""

    def __init__(self, me: Me, teaching: Teaching) -> None:
        self.me = me
        self.teaching = teaching
        self.kit = teaching.kit

    @property
    def waiting(self) -> list[Json]:
        """The next to be set comes first."""
        steps: list[Json] = self._load()[0]["waiting"]
        return steps

    def unsearched(self) -> list[documents.Entry]:
        """The saved games that are new or have gone on, the newest first."""
        searched = self._load()[0]["searched"]
        saved = documents.listing(self.me.store, self.me.person.id, saved_games.kind(self.kit))
        return [game for game in saved if searched.get(game.name, [0])[0] != game.revision]

    def search(self) -> None:
        """Looks through a few games, as far as the first that has a puzzle, to keep waits short."""
        for game in self.unsearched()[:_GAMES_AT_A_TIME]:
            searched_moves = self._load()[0]["searched"].get(game.name, [0, 0])[1]
            steps, moves = self._mistakes_in(game.name, searched_moves)
            with self.me.store.writing():
                body, revision = self._load()
                body["waiting"] += [step for step in steps if step not in body["waiting"]]
                body["searched"][game.name] = [game.revision, moves]
                self._save(body, revision)
            if steps:
                return

    def exercise(self, step: Json) -> Exercise:
        rule = next(iter(self.teaching.themes.values())).rule
        rule = self.teaching.themes[step["theme"]].rule if step["theme"] else rule
        found = single_step.read_step(self.teaching, rule, step).exercises[0]
        return replace(found, say=_("This is from your own game. There was something better."))

    def finish(self, step: Json, is_solved: bool) -> None:
        """A puzzle that was not solved unaided goes to the back, and so comes round again."""
        with self.me.store.writing():
            body, revision = self._load()
            if step in body["waiting"]:
                body["waiting"].remove(step)
                body["waiting"] += [] if is_solved else [step]
                self._save(body, revision)

    def _mistakes_in(self, name: str, since: int) -> tuple[list[Json], int]:
        """A game's puzzles, and its length. One still in play has none: they show the hands."""
        me = self.me
        document = documents.load(me.store, me.person.id, saved_games.kind(self.kit), name)
        with suppress(BadInput):  # One from a later version has no puzzles.
            game = saved_games.unpack(self.kit, document.body) if document else None
            is_new = game and len(game.timeline.plies) != since
            if game and is_new and self.kit.game.result(game.timeline.state):
                people = [seat for seat, computer in enumerate(game.seats) if computer is None]
                steps = mistakes(bank.puzzling_of(self.teaching), game.timeline, people)
                return list(steps), len(game.timeline.plies)
        return [], since

    def _load(self) -> tuple[dict[str, Any], int]:
        document = documents.load(self.me.store, self.me.person.id, KIND, self.kit.name)
        if document is None:
            return {"format": FORMAT, "waiting": [], "searched": {}}, 0
        files.check_format(document.body, FORMAT)
        return dict(document.body), document.revision

    def _save(self, body: Json, revision: int) -> None:
        documents.save(self.me.store, self.me.person.id, KIND, self.kit.name, body, revision)
