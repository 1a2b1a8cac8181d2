"""Any step of a lesson as a card, with nothing saved: for a projector or a notebook's cell."""

from tutor.course.exercise import Exercise
from tutor.course.lesson import Contrast, Guided, Lesson, Show, Step
from tutor.kit import AnyKit
from widgets.apps.course.cards.ask import Ask
from widgets.apps.course.cards.card_view import Card, OnNext
from widgets.apps.course.cards.guide import Guide
from widgets.apps.course.cards.watch import Compare, Watch


def card_for(kit: AnyKit, lesson: Lesson, step: Step, on_next: OnNext = None) -> Card:
    match step:
        case Show():
            return Watch(kit, step, lesson.rules[0], on_next)
        case Contrast():
            return Compare(step, on_next)
        case Exercise():
            return Ask(step, on_next=on_next)
        case Guided():
            return Guide(kit, step, on_next)
