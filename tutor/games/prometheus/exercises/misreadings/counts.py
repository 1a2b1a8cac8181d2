"""Wrong ways to count from a number to its trap."""

from collections.abc import Callable, Collection, Sequence
from itertools import count, islice

from tutor.course.tasks import Answer, WorkedAnswer, WorkedAnswers
from tutor.course.teaching import Question
from tutor.games.prometheus.exercises.counting import (
    counted,
    number_on,
    numbers_near,
    regions,
    trap_choices,
)
from tutor.games.prometheus.exercises.misreadings.points import claiming
from tutor.games.prometheus.exercises.positions import lay
from tutor.games.prometheus.exercises.trap_questions import steps_ahead
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import (
    MARKER,
    State,
    Tile,
    is_letter,
    step_region,
)
from tutor.language import _, listed, ngettext
from tutor.pictures.scene import Mark, Tone

Faces = Sequence[str]
Walk = Callable[[Faces, int, int], list[int]]
"""The steps that someone touches in counting from a number on a step. The last is their trap."""
Tell = Callable[[int, int, int], str]
"""A sentence on that count, from the number, its step and where they put its trap."""


def counts_own_tile(question: Question, *, errs: bool = True) -> WorkedAnswers:
    def walk(faces: Faces, step: int, number: int) -> list[int]:
        return _count(faces, step - 1 if errs else step, number)

    def tell(face: int, step: int, trap: int) -> str:
        return _(
            "You counted the {face} on step {step} as the first step, so its trap fell on "
            "step {trap}.",
            face=face,
            step=step,
            trap=trap,
        )

    return Miscount(question, walk, tell).answer()


def leaves_a_gap(question: Question, *, errs: bool = True) -> WorkedAnswers:
    def walk(faces: Faces, step: int, number: int) -> list[int]:
        return _count(faces, step, number + 1 if errs else number)

    def tell(face: int, step: int, trap: int) -> str:
        return ngettext(
            "You left {count} tile between the {face} on step {step} and its trap, which put it "
            "on step {trap}.",
            "You left {count} tiles between the {face} on step {step} and its trap, which put it "
            "on step {trap}.",
            face,
            face=face,
            step=step,
            trap=trap,
        )

    return Miscount(question, walk, tell).answer()


def skips_markers(question: Question, *, errs: bool = True) -> WorkedAnswers:
    def walk(faces: Faces, step: int, number: int) -> list[int]:
        return _count(faces, step, number, skipping=[MARKER] if errs else ())

    def tell(face: int, step: int, trap: int) -> str:
        return _(
            "You jumped over markers when you counted from the {face} on step {step}, and reached "
            "step {trap}.",
            face=face,
            step=step,
            trap=trap,
        )

    return Miscount(question, walk, tell).answer()


def skips_letters(question: Question, *, errs: bool = True) -> WorkedAnswers:
    def walk(faces: Faces, step: int, number: int) -> list[int]:
        return _count(faces, step, number, skipping=list(NAMES) if errs else ())

    def tell(face: int, step: int, trap: int) -> str:
        return _(
            "You jumped over a letter when you counted from the {face} on step {step}, and "
            "reached step {trap}.",
            face=face,
            step=step,
            trap=trap,
        )

    return Miscount(question, walk, tell).answer()


def trap_moves_on(question: Question, *, errs: bool = True) -> WorkedAnswers:
    def walk(faces: Faces, step: int, number: int) -> list[int]:
        last = _count(faces, step + number - 1, 1, skipping=[MARKER] if errs else ())
        return _count(faces, step, number - 1) + last

    def tell(face: int, step: int, trap: int) -> str:
        return _(
            "A marker covers the trap of the {face} on step {step}, and you moved that trap on to "
            "step {trap}.",
            face=face,
            step=step,
            trap=trap,
        )

    return Miscount(question, walk, tell).answer()


def _count(faces: Faces, after: int, steps: int, skipping: Collection[str] = ()) -> list[int]:
    kept = (at for at in count(after + 1) if at > len(faces) or faces[at - 1] not in skipping)
    return list(islice(kept, steps))


class Miscount:
    """Someone who finds traps in the wrong places, and is otherwise right."""

    def __init__(self, question: Question, walk: Walk, tell: Tell) -> None:
        self.question = question
        self.walk = walk
        self.tell = tell
        self.state: State = question.timeline.state
        if question.kind == "pair":
            self.state = lay(question.timeline, False).state
        self.faces = [tile.face for tile in self.state.path]
        if question.kind == "swerves":
            # They are told of this claim, so its letter is one that even they count.
            self.faces += ["claim", *MARKER * len(self.state.feeders(self.state.step))]

    def answer(self) -> WorkedAnswers:
        state = self.state
        kind = self.question.kind
        args = self.question.args
        step = state.step
        match kind:
            case "trap":
                tile = number_on(state, args.get("step"))
                if self._lands(tile) in trap_choices(state, tile):
                    return self._worked(step_region(self._lands(tile)), [tile.trap], [tile])
            case "traps" | "turns":
                ahead = steps_ahead(state)[: -1 if kind == "turns" else None]
                return self._worked(regions(at for at in ahead if self._aimed_at(at)), ahead)
            case "feeders":
                target = args.get("step") or step
                picked = regions(tile.step for tile in self._aimed_at(target))
                return self._worked(picked, [target], numbers_near(state, target))
            case "claim" | "hits":
                answer = claiming(self.question, len(self._aimed_at(step)))
                return None if answer is None else self._claimed(answer)
            case "pair":
                return self._claimed(len(self._aimed_at(step)))
            case "deny":
                return self._denying()
            case "way":
                sides = ("left", "right") if self._aimed_at(step) else ("straight",)
                return [self._worked(side, [step]) for side in sides]
            case "swerves":
                last = len(self.faces) + 1
                turns = any(self._lands(tile) == last for tile in numbers_near(state, step))
                return self._worked(regions([step, last] if turns else [step]), [last])
            case "set-trap":
                return self._setting(args["step"])
        return None

    def _denying(self) -> WorkedAnswers:
        """They lay a letter just when they think that the next player would start on a trap."""
        state, following = self.state, self.state.step + 1
        letter = bool(self._aimed_at(following))
        if state.feeders(state.step) or letter == bool(state.feeders(following)):
            return None
        moves = [m for m in rules.moves(state, state.player) if is_letter(m.face) == letter]
        return [self._worked([move], [following]) for move in moves]

    def _setting(self, trap: int) -> WorkedAnswers:
        state = self.state
        return [
            self._told([move], int(move.face), state.step)
            for move in rules.moves(state, state.player)
            if not is_letter(move.face)
            and self.walk(self.faces, state.step, int(move.face))[-1] == trap
        ]

    def _lands(self, tile: Tile) -> int:
        return self.walk(self.faces, tile.step, int(tile.face))[-1]

    def _aimed_at(self, step: int) -> list[Tile]:
        return [tile for tile in numbers_near(self.state, step) if self._lands(tile) == step]

    def _claimed(self, answer: Answer) -> WorkedAnswer:
        step = self.state.step
        way, found = self._worked(answer, [step]), len(self._aimed_at(step))
        if not way.says:
            return way
        total = ngettext(
            "So you found {count} number that points at step {step}.",
            "So you found {count} numbers that point at step {step}.",
            found,
            step=step,
        )
        # A claim that crashes may earn less than they found.
        is_visible = not isinstance(answer, int) or answer == found
        return way._replace(says=f"{way.says} {total}", is_visible=is_visible)

    def _worked(
        self, answer: Answer, steps: Collection[int], among: Sequence[Tile] = ()
    ) -> WorkedAnswer:
        """Told through every number that they put on one of these steps, or kept off it."""
        odd = [
            tile
            for tile in among or numbers_near(self.state, min(self.state.step, *steps))
            if self._lands(tile) != tile.trap and (self._lands(tile) in steps or tile.trap in steps)
        ]
        if not odd:
            return WorkedAnswer(answer, "")
        tile = max(odd, key=lambda tile: self._lands(tile) in steps)
        way = self._told(answer, int(tile.face), tile.step)
        others = [
            _(
                "the {face} on step {step} points at step {trap}",
                face=other.face,
                step=other.step,
                trap=self._lands(other),
            )
            for other in odd
            if other is not tile
        ]
        if not others:
            return way
        rest = _("Counted your way, {others}.", others=listed(others))
        return way._replace(says=f"{way.says} {rest}")

    def _told(self, answer: Answer, number: int, step: int) -> WorkedAnswer:
        *passed, trap = self.walk(self.faces, step, number)
        tags = [*counted(passed), Mark(step_region(trap), _("trap?"), Tone.WRONG)]
        return WorkedAnswer(answer, self.tell(number, step, trap), tags)
