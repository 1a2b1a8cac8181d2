"""One step of a lesson in a notebook's cell. An exercise is saved, and counts toward mastery."""

from tutor import games
from tutor.api.match import Match
from tutor.course import single_step
from tutor.course.authoring import free_questions
from tutor.course.exercise import Exercise
from tutor.course.lesson import Contrast
from tutor.course.teaching import Teaching
from widgets.apps.course.activities.activity import Activity
from widgets.apps.course.cards.card_view import CardView
from widgets.apps.course.cards.set_card import SetCard
from widgets.apps.course.cards.steps import card_for
from widgets.apps.course.progress import Progress
from widgets.shared import person
from widgets.shared.visit import Visit
from widgets.ui.part import Part

_NAME = "notebook"


class TryPage(Part):
    progress: Progress

    def __init__(self, visit: Visit, game: str, rule: str, /, **keys: object) -> None:
        self.visit = visit
        self.teaching: Teaching = games.described(game).teaching()
        kit = self.teaching.kit
        keys = dict(free_questions.flag_unclear(keys))
        lesson = single_step.read_step(self.teaching, rule, keys)
        step = lesson.steps[0]
        assert not isinstance(step, Contrast)
        self.match = step.timeline and Match(kit, step.timeline)
        self.card_view = CardView(kit)
        work = None
        if isinstance(step, Exercise) or (visit.who and not visit.who.teaches):
            self.progress = Progress(person.at(visit), kit.name)
            work = self.progress.withheld().step(step)
        if work:
            # A notebook goes on to put this position on a board, which would play the answer out.
            self.match = Match(kit, kit.deal(0))
            self.card_view.card = SetCard(visit, work)
        elif isinstance(step, Exercise):
            activity = Activity(self, _NAME, _NAME, lesson.title)
            activity.details = single_step.source(rule, keys)
            self.card_view.card = activity.ask(step, lambda: None)
            self.card_view.card.on_next = None
        else:
            self.card_view.card = card_for(kit, lesson, step)
