"""The card that asks an exercise. The browser gets nothing of the answer before its verdict."""

from collections.abc import Callable, Collection, Hashable
from enum import Enum, auto
from typing import assert_never

from tutor.course import goals
from tutor.course.exercise import Exercise, Verdict
from tutor.course.tasks import Amount, MakeMoves, Number, Pick, PickAll, Picking
from tutor.language import _, ngettext
from tutor.pictures.scene import Scene
from widgets.apps.course.cards.card_view import Card
from widgets.apps.course.cards.controls import answer_in, controls_for
from widgets.apps.course.cards.event_stepper import EventStepper
from widgets.board.board import Board
from widgets.board.mover import Mover
from widgets.board.why import Why
from widgets.shared.lab_link import open_lab

OnAnswer = Callable[[Verdict, int], str | None]
"""Saves a verdict and the number of hints taken, before anything shows, or raises `BadInput`.

It may return the answer that counts, if another was saved first.
"""


class AskStage(Enum):
    """How much help a question gives, and how much of its answer may be seen."""

    GUIDED = auto()
    """As in practice, and the board shows where to look without being asked."""
    PRACTICE = auto()
    """With hints, a verdict at once, and another try after a wrong answer."""
    MARKED = auto()
    """No help before the first answer, which turns it into practice."""
    HELD = auto()
    """One answer, with no help and no verdict, as in an exam or a vote."""
    PAUSED = auto()
    """As held, but it takes no answer, as while a class discusses it."""
    REVEALED = auto()
    """It is over, and shows the verdict on any answer beside the right way."""


_WITH_HELP = (AskStage.GUIDED, AskStage.PRACTICE)
_KEPT_BACK = (AskStage.HELD, AskStage.PAUSED)


class Ask(Card):
    def __init__(
        self,
        exercise: Exercise,
        on_answer: OnAnswer | None = None,
        on_next: Callable[[], object] | None = None,
        stage: AskStage = AskStage.PRACTICE,
    ) -> None:
        self.exercise = exercise
        self.task = exercise.task
        self.kit = exercise.kit
        self.on_answer = on_answer
        self.on_next = on_next
        self.stage = stage
        self.say = exercise.say
        self.prompt = exercise.prompt
        self.has_board = exercise.has_board
        self.on_hint: Callable[[int], object] | None = None
        self.suspects: Callable[[], Collection[str]] = tuple
        """The misreadings that the learner's earlier answers point to."""
        self.admitted = ""
        """The misreading that the learner has owned up to here."""
        self.hints = self._answers = 0
        self.verdict: Verdict | None = None
        self.why = Why([self.kit.rules[rule] for rule in exercise.rules if not exercise.is_free])
        self.mover = Mover(self.kit, self._move)
        self._clear()

    def settle(self, answer: str) -> None:
        """Show this answer as given, without saving it."""
        verdict = self._judge(answer)
        self._clear()
        self.verdict = verdict
        self._answers += 1
        if self.stage is AskStage.MARKED:
            self.stage = AskStage.PRACTICE

    @property
    def about(self) -> str:
        return f"{self.id} {self._answers} {self.stage.name}"

    @property
    def is_answered(self) -> bool:
        if self.stage in _KEPT_BACK:
            return False  # A class that discusses a question still needs its facts.
        return bool(self.verdict or self.hints) or self.stage is AskStage.REVEALED

    @property
    def needs_room(self) -> bool:
        shown = self.shown
        is_worked_out = shown or self.hints == 3
        return bool((shown and shown.truth) or (self.exercise.is_puzzle and is_worked_out))

    @property
    def is_open(self) -> bool:
        return not self.verdict and self.stage not in (AskStage.PAUSED, AskStage.REVEALED)

    @property
    def can_retry(self) -> bool:
        return self.stage in _WITH_HELP and self.verdict is not None and not self.verdict.right

    @property
    def can_hint(self) -> bool:
        return self.stage in _WITH_HELP and (self.is_open or self.can_retry)

    @property
    def shown(self) -> Verdict | None:
        """The verdict that may be seen."""
        verdict, exercise = self.verdict, self.exercise
        if self.stage is not AskStage.REVEALED:
            return None if self.stage in _KEPT_BACK else verdict
        if verdict is None:
            return exercise.key
        if verdict.right or verdict.truth:
            return verdict
        key = exercise.key
        return verdict._replace(truth=key.says, marks=(*key.marks, *verdict.marks))

    @property
    def controls(self) -> str:
        """The template whose macros take this type of answer."""
        return controls_for(self.task).template

    @property
    def chosen(self) -> str:
        return ngettext("{count} chosen.", "{count} chosen.", len(self.picked))

    @property
    def can_watch(self) -> bool:
        line = self.shown and self.shown.line
        return bool(line and len(line.frames) > len(self.exercise.timeline.frames))

    # Answering

    def click(self, region: str) -> None:
        if region in self._retries:
            self._clear()
        if not self.is_open:
            return
        match self.task:
            case Pick():
                if region in self.task.regions:
                    self.answer(region)
            case PickAll():
                if region in self.task.regions:
                    self.picked ^= {region}
                    self.announce(self.chosen)
            case MakeMoves(player=player):
                clicks = (*self.mover.picked, region)
                self.mover.click(region)
                if self.mover.refusal:
                    self._misplay(self.kit.gestures.attempt(self.mover.view, player, clicks))
            case Number() | Amount():
                pass
            case _:
                assert_never(self.task)

    def check(self, form: dict[str, str]) -> None:
        self.answer(answer_in(form, self.picked, self.exercise))

    def answer(self, answer: str) -> None:
        verdict = self._judge(answer)
        counted = self.on_answer(verdict, self.hints) if self.on_answer else None
        if counted not in (None, verdict.answer):
            self.notify(_("You already answered this in another tab. That answer counts."))
        self.settle(counted or verdict.answer)
        shown = self.shown
        if shown:
            result = _("Right!") if shown.right else _("Not quite.")
            self.announce(f"{result} {shown.says} {shown.truth}")
        else:
            self.announce(_("Your answer is saved."))

    @property
    def can_admit(self) -> bool:
        return self.can_retry and bool(self.verdict and self.verdict.in_doubt)

    def admit(self) -> None:
        """The learner says that they did think what the verdict asked about."""
        assert self.verdict
        self.admitted = self.verdict.misreadings[0]
        self.answer(self.verdict.answer)

    def _judge(self, answer: str) -> Verdict:
        verdict = self.exercise.judge(answer)
        if not verdict.in_doubt:
            return verdict
        is_admitted = self.admitted in verdict.misreadings
        return self.exercise.judge(answer, [self.admitted] if is_admitted else self.suspects())

    def again(self) -> None:
        self._clear()
        self.announce(self.prompt)

    @property
    def next_hint(self) -> int:
        # A free question has no rule and no place to look: its one hint is its answer.
        return 3 if self.exercise.is_free else self.hints + 1

    def hint(self) -> None:
        hints = self.next_hint
        if self.on_hint:
            self.on_hint(hints)
        self.hints = hints
        # A hint speaks of the question's own position, so a half-made turn is taken back.
        if self.verdict or self.line is not self.exercise.timeline:
            self._clear()
        self.announce(self.exercise.hint(self.hints).says)

    def _clear(self) -> None:
        self.verdict = None
        self.events: EventStepper | None = None
        self.picked: set[str] = set()
        self.line = self.exercise.timeline
        self.mover.offer(None, None)

    def _move(self, player: int, move: Hashable) -> None:
        assert isinstance(self.task, MakeMoves)
        line = self.line.play(player, move)
        if goals.is_done(self.exercise.timeline, line, player, self.task.moves):
            self.answer(self._written(move))
        else:
            self.line = line
            self.announce(self.kit.narrator.tell(*self.exercise.gist(line)))

    def _misplay(self, move: Hashable) -> None:
        """An illegal move is only refused, unless it is just what a misreading would do."""
        answer = self._written(move)
        believed = any(answer in answers for answers in self.exercise.beliefs.values())
        if believed and self.stage not in _KEPT_BACK:
            self.answer(answer)

    def _written(self, move: Hashable) -> str:
        made = self.line.plies[len(self.exercise.timeline.plies) :]
        return self.exercise.write([*(ply.move for ply in made), move])

    # Afterwards

    def tell(self, by: int) -> None:
        assert self.shown and self.shown.line
        if self.events is None:
            line = self.shown.line
            stops = range(len(self.exercise.timeline.frames), len(line.frames))
            self.events = EventStepper(self.kit, line, stops, self.exercise.viewer)
        self.events.step(by)
        self.announce(self.events.sentence)
        if not self.events.told:
            self.events = None

    def explore(self) -> None:
        assert self.shown
        timeline = self.exercise.timeline
        open_lab(self, self.kit, self.shown.line or timeline, len(timeline.frames) - 1)

    # The board

    def draw(self, board: Board) -> None:
        exercise, shown = self.exercise, self.shown
        if self.events:
            self.events.draw(board, Scene())
        elif shown and shown.line and self.can_watch and self._is_played_out(shown):
            view = self.kit.game.view(shown.line.state, exercise.viewer)
            board.show(view, Scene(event=exercise.gist(shown.line).event))
        elif self.is_open:
            self._draw_question(board)
        else:
            given = exercise.regions(self.verdict.answer) if self.verdict and not shown else ()
            scene = exercise.scene(shown.marks if shown else ())
            # Once the right answer is out, the picture may show what the words speak of.
            spoilers = scene.spoilers or bool(shown and (shown.right or shown.truth))
            board.show(
                exercise.view,
                scene._replace(targets=self._retries, picked=given, spoilers=spoilers),
            )

    @property
    def _retries(self) -> frozenset[str]:
        """After a wrong pick, another region can be clicked at once."""
        is_one_click = self.task.picking is Picking.ONE
        if not (is_one_click and self.can_retry and self.verdict) or self.events:
            return frozenset()
        return self.exercise.scene().targets - {self.verdict.answer}

    def _is_played_out(self, shown: Verdict) -> bool:
        return isinstance(self.task, MakeMoves) and not shown.marks

    def _draw_question(self, board: Board) -> None:
        exercise = self.exercise
        step = max(self.hints, 2) if self.stage is AskStage.GUIDED else self.hints
        helps = exercise.hint(step).marks if step >= 2 and self.line is exercise.timeline else ()
        scene = exercise.scene(helps)._replace(picked=tuple(sorted(self.picked)))
        view = self.kit.game.view(self.line.state, exercise.viewer)
        if isinstance(self.task, MakeMoves):
            self.mover.offer(view, self.task.player)
        board.show(view, self.mover.scene(scene))
