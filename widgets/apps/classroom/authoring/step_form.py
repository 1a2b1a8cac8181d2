"""One step's fields, beside its board. What is typed is kept, even while it is unfinished."""

from collections.abc import Callable

from tutor.classroom import slides
from tutor.course.authoring import amounts, drafts, free_questions, offers
from tutor.course.exercise import Exercise
from tutor.course.lesson import Contrast
from tutor.course.teaching import Teaching
from tutor.errors import BadInput
from tutor.files import Json
from tutor.kit import AnyTimeline
from widgets.board.board import Board
from widgets.ui.part import Part

_MARKED_BY = ("answer", "choices", "places")


class StepForm(Part):
    traps = staticmethod(offers.traps)
    most_choices, longest_choice = free_questions.MOST_CHOICES, free_questions.LONGEST_CHOICE
    longest_answer, most_places = amounts.LONGEST, amounts.MOST_PLACES

    def __init__(self, teaching: Teaching, on_change: Callable[[Json], None]) -> None:
        self.teaching = teaching
        self.on_change = on_change
        self.board = Board(teaching.kit)
        self.version = 0

    def load(self, draft: Json, step: Json) -> None:
        self.draft = draft
        self.version += 1
        self._show(step)

    def write(self, version: int, form: dict[str, str]) -> None:
        """Takes the form into the step. `version` keeps a late keystroke from another step."""
        step = dict(self.step)
        for key in (*drafts.WORDS, "explain", "answer"):
            if key in form and key in self.fields:
                step[key] = form[key][:1000]
        if "choices" in self.fields:
            typed = [
                form.get(f"choice-{number}", "").strip() for number in range(self.most_choices)
            ]
            step["answer"] = next(
                (choice for number, choice in enumerate(typed) if str(number) == form.get("right")),
                "",
            )
            while typed and not typed[-1]:
                typed.pop()
            step["choices"] = typed
        watch = form.get("watch", "")[:4]
        if "watch" in self.fields and watch.isdecimal():
            step["watch"] = int(watch)
        if "answer" in self.fields:
            self._read_number_fields(step, form)
        self._change(step)

    @property
    def readings(self) -> amounts.Readings | None:
        return free_questions.readings_of(self.step)

    def mean(self, reading: str) -> None:
        """The teacher says which of an unclear key's readings is meant."""
        step = {**self.step, "answer": reading}
        del step[free_questions.UNCLEAR]
        self.version += 1
        self._change(step)

    def _read_number_fields(self, step: dict[str, object], form: dict[str, str]) -> None:
        if step["answer"] != str(self.step["answer"]):
            step.pop(free_questions.UNCLEAR, None)
            if amounts.readings(str(step["answer"]), "," + amounts.thousands_mark()):
                step[free_questions.UNCLEAR] = True
        if form.get("places", "") in map(str, range(self.most_places + 1)):
            step["places"] = int(form["places"])
        elif "places" in form:
            step.pop("places", None)

    def _change(self, step: Json) -> None:
        # Earlier answers were marked by another key, so they are not this question's.
        is_new = any(step.get(key) != self.step.get(key) for key in _MARKED_BY)
        changed = drafts.named(step) if is_new else step
        self.on_change(changed)
        self._show(changed)

    @property
    def fields(self) -> tuple[str, ...]:
        step = self.step
        if drafts.is_free(step):
            key = "choices" if step["ask"] == "choice" else "answer"
            return "say", "question", key, "explain"
        if "ask" in step:
            return "say", "question"
        is_shown = "position" in step and step.keys().isdisjoint(("play", "referee"))
        return ("say", "watch") if is_shown else ("say",)

    def _show(self, step: Json) -> None:
        self.step, self.fault = step, ""
        self.exercise: Exercise | None = None
        self.timeline: AnyTimeline | None = None
        try:
            first = drafts.bare(self.teaching, self.draft, step).steps[0]
            self.exercise = first if isinstance(first, Exercise) else None
        except BadInput as fault:
            self.fault = fault.cause
        self.has_board = "position" in step or not drafts.is_free(step)
        if self.exercise and not self.exercise.is_free:
            self.timeline, slide = self.exercise.timeline, slides.answer_slide(self.exercise)
        else:
            lesson = drafts.alone(self.teaching, self.draft, self._picture())
            shown = lesson.steps[0]
            assert not isinstance(shown, Contrast)
            self.timeline = shown.timeline
            slide = slides.of_lesson(self.teaching.kit.name, lesson)[-1]
        self.board.show(slide.view, slide.scene)

    def _picture(self) -> Json:
        """The step without all that can be unfinished."""
        step = self.step
        keys = ("position", "upto", "moves") if drafts.is_free(step) else step.keys() - {"watch"}
        return {**{key: step[key] for key in keys if key in step}, "say": "-"}
