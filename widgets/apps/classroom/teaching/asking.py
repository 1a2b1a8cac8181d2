"""Ask the class: choose a question, watch the tally on the board, and reveal. No names."""

import secrets
from typing import NamedTuple

from tutor.classroom import activities, polls, slides, topics
from tutor.classroom.topics import Topic
from tutor.course import practice
from tutor.course.exercise import Exercise
from tutor.course.teaching import LEVELS
from tutor.errors import BadInput
from tutor.language import _, phrase
from tutor.pictures.scene import Mark
from tutor.store.classroom import rooms
from tutor.store.classroom.rooms import Stage
from tutor.store.errors import StoreError
from widgets.apps.classroom.slide_view import SlideView
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass

_MOST_BARS = 5


class TallyLine(NamedTuple):
    label: str
    now: int
    before: int
    right: bool = False
    belief: str = ""


class Asking(Panel):
    levels = tuple(zip(LEVELS, (phrase("Easy"), phrase("Medium"), phrase("Hard")), strict=True))

    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.view = SlideView()
        self.open = False
        self.lines: list[TallyLine] = []
        self.marks: tuple[Mark, ...] = ()
        self.votes, self.round = 0, 1
        self.menu: dict[str, dict[Topic, str]] = {}
        self.topic = Topic("", "", "")
        self.written: tuple[Exercise, ...] = ()
        self.level, self.number = LEVELS[1], 0
        self._seed = secrets.randbelow(10**9) * practice.CYCLE

    def refresh(self) -> None:
        room = self.taught.room
        try:
            exercise = polls.exercise_in(room) if room.stage else None
        except StoreError:
            raise
        except BadInput:  # An update of the tutor has taken its lesson away.
            exercise = None
            activities.end_poll(self.taught.store, self.taught.class_id)
        if exercise:
            self._tally(exercise)
        else:
            self._preview()
        self.open = exercise is not None

    # Choosing

    def pick(self, form: dict[str, str]) -> None:
        offered = {str(topic): topic for group in self.menu.values() for topic in group}
        topic = offered.get(form.get("topic", ""), self.topic)
        self.written = topic.written if topic.kind == "lesson" else ()
        self.topic, self.number = topic, 0
        self.level = next(
            (level for level in LEVELS if str(level) == form.get("level")), self.level
        )
        self._preview()

    def another(self) -> None:
        self.number += 1
        self._preview()

    def ask(self) -> None:
        assert self.view.slide is not None
        polls.ask(self.taught.store, self.taught.class_id, self.view.slide.question)
        self.number += 1
        self.reload()

    def _preview(self) -> None:
        game = self.taught.game
        if self.topic.game != game:
            self.menu = topics.menu(game, self.taught.me.teacher())
            self.topic = next(topic for group in self.menu.values() for topic in group)
        if self.topic.kind == "skill":
            seed = self._seed + self.number
            exercise = practice.generate(self.topic.teaching, self.topic.name, self.level, seed)
        else:
            exercise = self.written[self.number % len(self.written)]
        self.view.show(game, slides.question_slide(exercise))

    # Running

    def discuss(self) -> None:
        polls.discuss(self.taught.store, self.taught.room)
        self.reload()

    def vote_again(self) -> None:
        polls.vote_again(self.taught.store, self.taught.room)
        self.reload()

    def reveal(self) -> None:
        polls.reveal(self.taught.store, self.taught.room)
        self.reload()

    def close(self) -> None:
        """Ends the question. One that came from the slides leads back to them."""
        if polls.close(self.taught.store, self.taught.room):
            self.taught.go("present")
        else:
            self.reload()

    def _tally(self, exercise: Exercise) -> None:
        room = self.taught.room
        votes = rooms.votes(self.taught.store, room.class_id)
        self.round = polls.counted_round(room, votes)
        answers = list(votes.get(self.round, {}).values())
        # Pupils who can see how others vote tend to follow them. A plan's page may be projected.
        hides_spread = room.stage is Stage.VOTING and (self.is_projector or self.in_plan)
        self.votes, revealed = len(answers), room.stage is Stage.REVEALED
        # The answer's working has numbers of its own, so the votes then leave the board.
        self.marks = () if revealed or hides_spread else exercise.tally(answers)
        asked = slides.question_slide(exercise)._replace(scene=exercise.scene(self.marks))
        self.view.show(exercise.kit.name, slides.answer_slide(exercise) if revealed else asked)
        bars = [] if hides_spread else polls.bars(room, votes)
        lines = [_line(exercise, bar, revealed) for bar in bars]
        self.lines = [line for rank, line in enumerate(lines) if rank < _MOST_BARS or line.right]
        if rest := [line for line in lines[_MOST_BARS:] if not line.right]:
            self.lines.append(
                TallyLine(
                    _("Others"), sum(line.now for line in rest), sum(line.before for line in rest)
                )
            )


def _line(exercise: Exercise, bar: polls.Bar, revealed: bool) -> TallyLine:
    line = TallyLine(exercise.label(bar.answer), bar.now, bar.before)
    if not revealed:
        return line
    verdict = exercise.judge(bar.answer)
    misreading = exercise.teaching.misreading(next(iter(verdict.misreadings), ""))
    return line._replace(right=verdict.right, belief=str(misreading.belief) if misreading else "")
