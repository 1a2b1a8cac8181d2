"""Solving puzzles one after another: at the learner's level, of the day, or from their games."""

from collections.abc import Iterator
from datetime import date
from functools import cached_property
from itertools import islice
from random import Random

from tutor.course import single_step
from tutor.course.authoring import offers
from tutor.course.exercise import Exercise
from tutor.course.puzzles import bank, standing
from tutor.course.puzzles.finding import Found
from tutor.course.puzzles.puzzling import ANY_THEME
from tutor.errors import BadInput
from tutor.language import _
from widgets.apps.course.activities.activity import Activity, CourseHost
from widgets.apps.course.cards.milestone import Action, Milestone
from widgets.apps.course.puzzles.own_games import OwnGames
from widgets.apps.course.puzzles.puzzle_ask import PuzzleAsk

FRONT, PREFIX = "puzzles", "puzzle:"
"""The place of the puzzles' front page, and what the place of each run begins with."""
DAILY, OWN = "daily", "own"
_MOST_SEARCHED = 40
"""Fresh games to look through while a learner waits, or while they think about one puzzle."""


class PuzzleRun(Activity):
    """Each puzzle is a run of its own. Every move of it is saved as an attempt."""

    card_type = PuzzleAsk
    puzzle: Exercise

    def __init__(self, app: CourseHost, name: str, title: str) -> None:
        super().__init__(app, PREFIX + name, PREFIX + name, title)
        self.app = app
        self.wants_quiet_moment = 0
        """Goes up while there is something to prepare."""

    def finish(self, is_solved: bool) -> None:
        """Goes on from a puzzle that is over. It is solved if every move was right at once."""
        raise NotImplementedError

    def set_puzzle(self, puzzle: Exercise) -> None:
        """Shows a puzzle at the move that was reached in this run."""
        self.puzzle = puzzle
        card = self._ask(puzzle)
        while card.following and self.progress.tries(self.context, self.run, card.following):
            card = self._ask(card.following)
        self.card_view.put(card)

    @property
    def can_make_ahead(self) -> bool:
        """Whether this puzzle is over, and `make_ahead` can prepare the next."""
        return False

    @property
    def level(self) -> int | None:
        """Of the puzzle on the board, if it has one."""
        is_shown = isinstance(self.card_view.card, PuzzleAsk)
        found = bank.found_in(self.teaching, self.puzzle.ref) if is_shown else None
        return found.level if found else None

    @property
    def theme(self) -> str:
        """The theme's title, once the puzzle is solved and it gives nothing away."""
        card = self.card_view.card
        is_right = isinstance(card, PuzzleAsk) and card.verdict and card.verdict.right
        return self.teaching.titles.get(self.puzzle.theme, "") if is_right else ""

    @property
    def to_front(self) -> Action:
        return Action(_("All puzzles"), lambda: self.app.open(FRONT))

    def _ask(self, exercise: Exercise) -> PuzzleAsk:
        self.details = {"puzzle": self.puzzle.ref}
        if bank.found_in(self.teaching, exercise.ref) is None:  # No ref can make it again.
            step = offers.step_of(exercise)
            self.details = {**self.details, **single_step.source(exercise.rules[0], step)}
        card = self.ask(exercise, self._go_on)
        assert isinstance(card, PuzzleAsk)
        card.is_first = exercise is self.puzzle
        return card

    def _go_on(self) -> None:
        card = self.card_view.card
        assert isinstance(card, PuzzleAsk)
        if card.following:
            self.card_view.put(self._ask(card.following))
            return
        self.progress.refresh()
        go = self.puzzle.ref, self.context, self.run
        self.finish(standing.results(self.progress.attempts).get(go, False))


class LevelRun(PuzzleRun):
    """Endless puzzles at the learner's level, of one theme or of any."""

    def __init__(self, app: CourseHost, theme: str) -> None:
        if theme != ANY_THEME and theme not in app.teaching.themes:
            raise BadInput(_('There is no theme "{name}".', name=theme[:40]))
        super().__init__(app, theme, app.teaching.titles.get(theme) or _("Puzzles"))
        self.wanted = theme
        self._found: list[Found] = []
        """From fresh games, for when the bank has no more at the learner's level."""
        self._searched = 0

    def start(self) -> None:
        self.run = self.place.get("run", 0)
        found = bank.found_in(self.teaching, self.place.get("ref", "")) or self._draw()
        self._searched = 0
        self.wants_quiet_moment = 0 if self._at_level(self._unseen()) else 1
        self.set_puzzle(bank.puzzle(self.teaching, found))
        self._level_before = self._own_level

    def finish(self, is_solved: bool) -> None:
        if self.place["run"] == self.run:  # Otherwise another tab has drawn the next one already.
            self._draw()
        if self._own_level <= self._level_before:
            self.start()
            return
        title = _("You have reached level {level}!", level=self._own_level)
        choices = [Action(_("Keep going"), self.start), self.to_front]
        self.card_view.put(Milestone(title, [_("The puzzles get harder now.")], choices, stars=3))

    @property
    def can_make_ahead(self) -> bool:
        card = self.card_view.card
        return isinstance(card, PuzzleAsk) and card.verdict is not None and not card.following

    def make_ahead(self) -> bool:
        """Sets up the next puzzle while the learner reads their verdict. The bank keeps it."""
        if self._unseen():
            bank.puzzle(self.teaching, self._upcoming())
        return False

    def search_on(self) -> None:
        """Looks through one more fresh game, in a quiet moment."""
        self._search(1)
        is_done = self._searched >= _MOST_SEARCHED or self._at_level(self._found)
        self.wants_quiet_moment = 0 if is_done else self.wants_quiet_moment + 1

    @property
    def _own_level(self) -> int:
        return standing.level(self.progress.attempts)

    @cached_property
    def _fresh_games(self) -> Iterator[list[Found]]:
        return bank.fresh(bank.puzzling_of(self.teaching), self.seed + self.run * 10**6)

    def _search(self, games: int) -> None:
        for puzzles in islice(self._fresh_games, games):
            self._searched += 1
            self._found += [new for new in puzzles[:1] if self.wanted in (ANY_THEME, new.theme)]

    def _at_level(self, puzzles: list[Found]) -> list[Found]:
        level = self._own_level
        return [found for found in puzzles if found.level == level]

    def _unseen(self) -> list[Found]:
        seen = {attempt.exercise for attempt in self.progress.attempts}
        seen.add(self.place.get("ref", ""))
        return bank.unseen(self.teaching, self.wanted, self._own_level, seen)

    def _upcoming(self) -> Found:
        unseen = self._unseen()
        while not (unseen or self._found) and self._searched < 2 * _MOST_SEARCHED:
            self._search(1)
        pool = self._at_level(unseen) or self._at_level(self._found) or unseen or self._found
        pool = pool or list(bank.banked(bank.puzzling_of(self.teaching), self.wanted))
        # A beginner's puzzles take one turn, and one more for each step that they have gone up.
        longest = standing.steps(self.progress.attempts) + 1
        pool = [found for found in pool if found.turns <= longest] or pool
        # Each theme comes up as often as any other, however many puzzles it has, but not twice.
        themes = {found.theme for found in pool}
        last = bank.found_in(self.teaching, self.place.get("ref", ""))
        if last and len(themes) > 1:
            themes.discard(last.theme)
        rng = Random(self.seed + self.run)
        theme = rng.choice(sorted(themes))
        return rng.choice([found for found in pool if found.theme == theme])

    def _draw(self) -> Found:
        chosen = self._upcoming()
        self._found = [found for found in self._found if found != chosen]
        self.run += 1
        ref = bank.ref_of(self.teaching, chosen)
        self.progress.keep(self.name, run=self.run, ref=ref, hints={})
        return chosen


class DailyRun(PuzzleRun):
    """Its run is the day."""

    def __init__(self, app: CourseHost) -> None:
        super().__init__(app, DAILY, _("Puzzle of the day"))

    def start(self) -> None:
        today = date.today()
        if self.run != today.toordinal():
            self.run = today.toordinal()
            self.progress.keep(self.name, run=self.run, hints={}, stars=0)
        self.set_puzzle(bank.of_the_day(self.teaching, today))

    def finish(self, is_solved: bool) -> None:
        self.progress.keep(self.name, stars=3 if is_solved else 1)
        more = Action(_("More puzzles"), lambda: self.app.open(PREFIX + ANY_THEME))
        title = _("Solved!") if is_solved else _("That was today’s puzzle")
        lines = [_("There is a new one tomorrow.")]
        self.card_view.put(Milestone(title, lines, [more, self.to_front], 3 if is_solved else None))


class OwnRun(PuzzleRun):
    def __init__(self, app: CourseHost) -> None:
        super().__init__(app, OWN, _("From your own games"))
        self.own = OwnGames(self.progress.me, self.teaching)

    def start(self) -> None:
        if not self.own.waiting:
            self.own.search()
        waiting = self.own.waiting
        if waiting:
            self._step = waiting[0]
            self.set_puzzle(self.own.exercise(self._step))
        else:
            self.card_view.put(self._nothing())

    def finish(self, is_solved: bool) -> None:
        self.own.finish(self._step, is_solved)
        self.run += 1
        self.progress.keep(self.name, run=self.run, hints={})
        if not is_solved:
            self.own.search()  # So that another can come before this one is back.
            self.notify(_("That one will come back until you solve it by yourself."))
        self.start()

    def _nothing(self) -> Milestone:
        if self.own.unsearched():
            line = _("Your latest games have no chance that you missed.")
            first = Action(_("Look in older games"), self.start)
        else:
            line = _("Finish a game in Play. Any sure chance that you miss becomes a puzzle here.")
            address = self.progress.me.visit.address(f"{self.teaching.kit.name}/play")
            first = Action(_("Play a game"), lambda: self.go_to(address))
        return Milestone(_("Nothing is waiting"), [line], [first, self.to_front])


def run_at(app: CourseHost, name: str) -> PuzzleRun:
    if name == DAILY:
        return DailyRun(app)
    return OwnRun(app) if name == OWN else LevelRun(app, name)
