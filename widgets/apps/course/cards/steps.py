"""Any step of a lesson as a card, with nothing saved: for a projector or a notebook's cell."""

from tutor import games
from tutor.course.exercise import Exercise
from tutor.course.lesson import Contrast, Guided, Lesson, Show, Step
from tutor.course.lesson_file import FORMAT, read_lesson
from tutor.kit import AnyKit
from widgets.apps.course.cards.ask import Ask
from widgets.apps.course.cards.card_view import Card, CardView, OnNext
from widgets.apps.course.cards.guide import Guide
from widgets.apps.course.cards.watch import Compare, Watch
from widgets.ui.part import Part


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


class TryPage(Part):
    """One screen to try in a notebook, from the keys of a lesson's `[[step]]`."""

    def __init__(self, game: str, rule: str, /, **step: object) -> None:
        teaching = games.described(game).teaching()
        file = {"format": FORMAT, "game": game, "title": rule, "rules": [rule], "step": [step]}
        lesson = read_lesson(teaching, "try", file, checked=True)
        self.card_view = CardView(teaching.kit)
        self.card_view.card = card_for(teaching.kit, lesson, lesson.steps[0])
