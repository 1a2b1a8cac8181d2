"""Two questions on one position, answered together, so that one answer tests several rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from random import Random

from tutor.course.exercise import Exercise
from tutor.course.practice import MAX_DRAWS
from tutor.course.tasks import PickAll, WhereToLook, WorkedAnswer
from tutor.course.teaching import Misreading, Question, Teaching
from tutor.errors import BadInput
from tutor.language import _, cached

KIND = "two-part"
"""Also what stands for the skill in its ref, where the level says which of the game's pairs."""


@dataclass(frozen=True, eq=False)
class TwoPart(Exercise):
    """Each part is answered by picking on the board, and no region belongs to both."""

    parts: tuple[Exercise, Exercise] = field(kw_only=True)

    @cached_property
    def task(self) -> PickAll:
        first, second = self.parts
        prompt = _(
            "Pick the answers to both. 1: {first} 2: {second}",
            first=first.prompt,
            second=second.prompt,
        )
        return PickAll(
            prompt=prompt,
            look=WhereToLook(f"{first.task.look.says} {second.task.look.says}"),
            about=(*first.task.about, *second.task.about),
            regions=(*first.task.targets, *second.task.targets),
            right=WorkedAnswer(
                self._picks([first.key.answer, second.key.answer]),
                f"{first.key.says} {second.key.says}",
            ),
        )

    def believed(self, misreading: Misreading) -> dict[str, WorkedAnswer]:
        ways = [part.believed(misreading) for part in self.parts]
        if not any(ways):
            return {}
        given = (
            found or {part.key.answer: WorkedAnswer(part.key.answer, "")}
            for part, found in zip(self.parts, ways, strict=True)
        )
        joined = {}
        for (one, first), (other, second) in product(*(found.items() for found in given)):
            picks = self._picks([one, other])
            says = f"{first.says} {second.says}".strip()
            joined[self.write(picks)] = WorkedAnswer(picks, says, (*first.marks, *second.marks))
        return joined

    @cached_property
    def slips(self) -> frozenset[str]:
        """A slip in either part, or one pick left out."""
        first, second = self.parts
        found = [
            *(self._picks([slip, second.key.answer]) for slip in first.slips),
            *(self._picks([first.key.answer, slip]) for slip in second.slips),
            *self.task.slips(self.key.answer, self),
        ]
        return frozenset(map(self.write, found)).difference(self.solutions)

    def _picks(self, answers: Iterable[str]) -> list[str]:
        pairs = zip(self.parts, answers, strict=True)
        return [region for part, answer in pairs for region in part.regions(answer)]


@cached(256)
def two_part(teaching: Teaching, pair: int, seed: int) -> TwoPart:
    """The same arguments always give the same exercise. `pair` counts from 1."""
    ref = f"{teaching.kit.name}/{KIND}/{pair}/{seed}"
    rng = Random(ref)
    for draw in teaching.pairs[pair - 1 : pair]:
        for _attempt in range(MAX_DRAWS):
            questions = draw(rng)
            if questions:
                return _joined(ref, teaching, questions)
    raise BadInput(_('No exercise could be made for "{skill}".', skill=KIND))


def _joined(ref: str, teaching: Teaching, questions: Sequence[Question]) -> TwoPart:
    first, second = (Exercise(ref, teaching, asked, (asked.rule,)) for asked in questions)
    args = {asked.kind: dict(asked.args) for asked in questions}
    whole = Question(KIND, first.timeline, args, first.rules[0])
    return TwoPart(ref, teaching, whole, first.rules + second.rules, parts=(first, second))
