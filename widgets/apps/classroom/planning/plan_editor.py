"""Changing a teacher's own plan. Each change is saved at once, and the plan is always whole."""

from collections.abc import Callable

from tutor.classroom import assignments, topics
from tutor.classroom.plans import plan as plans
from tutor.classroom.plans import shelf
from tutor.classroom.plans.plan import SHAPES, Do, Plan, Step
from tutor.classroom.plans.shelf import Shelved
from tutor.classroom.topics import Topic
from tutor.errors import BadInput
from tutor.files import sheets
from tutor.language import _
from widgets.apps.classroom.teaching.panel import TaughtClass
from widgets.ui.part import Part

Menu = dict[str, dict[Topic, str]]


class PlanEditor(Part):
    shapes = SHAPES
    most_minutes = plans.MAX_MINUTES
    most_steps = plans.MAX_STEPS
    most_exercises = assignments.MOST_EXERCISES

    def __init__(
        self, taught: TaughtClass, shelved: Shelved, on_close: Callable[[], object]
    ) -> None:
        self.taught, self.on_close = taught, on_close
        self.shelved, self.plan = shelved, shelved.plan
        self.past: list[Plan] = []
        self.order = 0
        """Goes up when steps change places, so that no late keystroke reaches another step."""
        game = self.plan.game
        misreadings = topics.teaching_of(game).misreadings
        repairs = {Topic(game, "repair", each.name): str(each.belief) for each in misreadings}
        self._menu: Menu = topics.menu(game, taught.me.teacher()) | {_("Mix-ups"): repairs}

    def menu(self, do: Do) -> Menu:
        """Lists what a kind of step can be about."""
        return {
            group: offered
            for group, offered in self._menu.items()
            if next(iter(offered)).kind in SHAPES[do].kinds
        }

    def is_offered(self, topic: Topic) -> bool:
        return any(topic in group for group in self._menu.values())

    def retitle(self, value: str) -> None:
        self._save(self.plan._replace(title=value))

    def describe(self, value: str) -> None:
        self._save(self.plan._replace(summary=value))

    def set_say(self, index: int, order: int, value: str) -> None:
        self._change(index, self.plan.steps[index]._replace(say=value))

    def set_minutes(self, index: int, order: int, value: str) -> None:
        minutes = _whole_number(value, self.most_minutes)
        self._change(index, self.plan.steps[index]._replace(minutes=minutes))

    def set_exercises(self, index: int, order: int, value: str) -> None:
        exercises = _whole_number(value, self.most_exercises)
        self._change(index, self.plan.steps[index]._replace(exercises=exercises))

    def set_topic(self, index: int, order: int, place: int, value: str) -> None:
        """Changes one of a step's topics, adds one at the end or, with no value, drops one."""
        step = self.plan.steps[index]
        chosen = [Topic.read(value)] if self.is_offered(Topic.read(value)) else []
        about = (*step.topics[:place], *chosen, *step.topics[place + 1 :])
        self._change(index, step._replace(topics=about))

    def add(self, do: Do) -> None:
        first = [topic for group in self.menu(do).values() for topic in group][:1]
        self._reorder([*self.plan.steps, Step(do, 5, "", tuple(first))])

    def move(self, index: int, by: int) -> None:
        steps = list(self.plan.steps)
        steps.insert(index + by, steps.pop(index))
        self._reorder(steps)

    def remove(self, index: int) -> None:
        self._reorder([*self.plan.steps[:index], *self.plan.steps[index + 1 :]])

    def undo(self) -> None:
        self._keep(self.past[-1])
        self.past.pop()
        self.order += 1

    def save_file(self) -> None:
        name = "-".join(sheets.words(self.plan.title)[:6]) or "plan"
        self.download(f"{name}.plan.toml", plans.file_of(self.plan))

    def close(self) -> None:
        self.on_close()

    def _change(self, index: int, step: Step) -> None:
        steps = self.plan.steps
        self._save(self.plan._replace(steps=(*steps[:index], step, *steps[index + 1 :])))

    def _reorder(self, steps: list[Step]) -> None:
        self._save(self.plan._replace(steps=tuple(steps)))
        self.order += 1

    def _save(self, plan: Plan) -> None:
        before = self.plan
        self._keep(plan)
        self.past.append(before)

    def _keep(self, plan: Plan) -> None:
        taught = self.taught
        self.shelved = shelf.save(taught.store, taught.me.teacher(), plan, self.shelved)
        self.plan = plan


def _whole_number(typed: str, most: int) -> int:
    if not (typed.isdecimal() and len(typed) < 9 and 1 <= int(typed) <= most):
        raise BadInput(_("This should be from {least} to {most}.", least=1, most=most))
    return int(typed)
