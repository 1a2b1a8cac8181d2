"""The cards that show something: a worked example, or a misreading beside the true rule."""

from tutor.course.lesson import Contrast, Show
from tutor.engine.events import Onlooker
from tutor.kit import AnyKit
from tutor.language import _
from tutor.pictures.scene import Scene
from widgets.apps.course.cards.card_view import Card, OnNext
from widgets.apps.course.cards.event_stepper import EventStepper
from widgets.board.board import Board
from widgets.board.why import Why


class Watch(Card):
    def __init__(self, kit: AnyKit, step: Show, rule: str, on_next: OnNext = None) -> None:
        self.step = step
        self.say = step.say
        self.on_next = on_next
        self.why = Why([kit.rules[rule]])
        self.scene = Scene(marks=step.marks, spoilers=step.spoilers)
        self.events = None
        if step.timeline is None:
            frame = kit.illustration(rule)
            if frame is None:
                example = kit.records.read(kit.examples()[0].record, None).timeline
                frame = example.seen(len(example.frames) // 2, Onlooker.PUBLIC)
            self.view, self.scene = frame.state, self.scene._replace(event=frame.event)
        else:
            self.view = kit.game.view(step.timeline.state, step.viewer)
            if step.stops:
                self.events = EventStepper(kit, step.timeline, step.stops, step.viewer)

    @property
    def is_answered(self) -> bool:
        return bool(self.events and self.events.told)

    def draw(self, board: Board) -> None:
        if self.events:
            self.events.draw(board, self.scene)
        else:
            board.show(self.view, self.scene)

    def tell(self, by: int) -> None:
        assert self.events
        self.events.step(by)
        self.announce(self.events.sentence)


class Compare(Card):
    def __init__(self, step: Contrast, on_next: OnNext = None) -> None:
        self.exercise = step.exercise
        self.misreading = step.misreading
        self.on_next = on_next
        self.say = _("Look at how two people answer this question.")
        self.prompt = _("“{question}”", question=step.exercise.prompt)
        self.verdict = step.exercise.as_believed(step.misreading.name)

    def draw(self, board: Board) -> None:
        scene = self.exercise.scene(self.verdict.marks)
        board.show(self.exercise.view, scene._replace(targets=frozenset()))
