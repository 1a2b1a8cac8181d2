"""Plays a lesson's steps through, to find whatever would go wrong in front of a learner."""

from collections.abc import Iterable, Sequence

from tutor.course.exercise import Exercise
from tutor.course.lesson import Show, Step
from tutor.errors import BadInput, placed
from tutor.kit import AnyKit
from tutor.language import _, listed
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Picture


class Faults(BadInput):
    """All that is wrong with one file, a line each."""

    def __init__(self, faults: Sequence[BadInput]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults

    def within(self, place: str) -> BadInput:
        return Faults([fault.within(place) for fault in self.faults])


def check_step(kit: AnyKit, step: Step) -> None:
    if isinstance(step, Exercise):
        try:
            check_exercise(step)
        except (LookupError, StopIteration) as error:
            # A teacher's keys may name a step or a card that the game's code takes for granted.
            raise BadInput(_("This question does not fit the position. Check its keys.")) from error
    elif isinstance(step, Show) and step.timeline and step.marks:
        view = kit.game.view(step.timeline.state, step.viewer)
        picture = kit.artist.draw(view, Scene(marks=step.marks, spoilers=step.spoilers))
        with placed('"marks"'):
            _check_regions(picture, (mark.region for mark in step.marks))


def check_exercise(exercise: Exercise) -> None:
    """Raises `BadInput` unless it can be drawn, answered, hinted at and diagnosed."""
    task, key = exercise.task, exercise.key
    picture = exercise.kit.artist.draw(exercise.view, exercise.scene(key.marks))
    _check_regions(picture, (*exercise.scene().targets, *task.about))
    needed = {region for answer in exercise.solutions for region in exercise.regions(answer)}
    if exercise.close_up and not needed <= set(exercise.close_up) <= set(task.targets):
        cause = _("This should list some of the question’s choices, with every right one.")
        raise BadInput(cause, place='"close_up"')
    for answers in exercise.beliefs.values():
        for answer in answers:
            exercise.judge(answer)


def _check_regions(picture: Picture, names: Iterable[str]) -> None:
    known = [region.name for region in picture.regions]
    for name in names:
        if name not in known:
            cause = _(
                'The board has no region "{name}". Its regions include {regions}.',
                name=name[:60],
                regions=listed(known[:12]),
            )
            raise BadInput(cause)
