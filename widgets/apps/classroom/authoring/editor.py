"""One lesson in the making: its steps in order, with every change saved and undoable."""

from tutor.classroom import topics
from tutor.course.authoring import drafts
from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _
from tutor.store.classroom import made_lessons
from tutor.store.classroom.made_lessons import MadeLesson
from widgets.apps.classroom.authoring.handout import Handout
from widgets.apps.classroom.authoring.preview import Preview
from widgets.apps.classroom.authoring.step_form import StepForm
from widgets.apps.classroom.store_watcher import StoreWatcher
from widgets.shared.person import Me
from widgets.shared.questions import question_link
from widgets.ui.part import Part

_MOST_UNDONE = 200


class Editor(Part):
    def __init__(self, me: Me, made: MadeLesson, index: int) -> None:
        self.me = me
        self.made = made
        self.draft = made.data
        self.teaching = topics.teaching_of(self.draft["game"])
        self.past: list[tuple[Json, int]] = []
        self.handout = Handout(me, made)
        self.is_previewing = False
        self.version = 0
        """Goes up when the fields must be filled afresh."""
        self._typing: object = None
        self._form = StepForm(self.teaching, self._rewrite)
        self.watcher = StoreWatcher(self._stored, self._catch_up, every=2000)
        self.go(index)

    @property
    def steps(self) -> list[Json]:
        return list(self.draft["step"])

    def summary(self, step: Json) -> tuple[str, str, bool]:
        """Sums a step up for the list: its kind, its words, and whether it is finished."""
        if "ask" in step or "referee" in step:
            kind = _("Question")
        else:
            kind = (
                _("Game")
                if "play" in step
                else _("Worked example")
                if step.get("watch")
                else _("Words")
            )
        try:
            asked = drafts.bare(self.teaching, self.draft, step).exercises
        except BadInput:
            return kind, step.get("question", ""), False
        return (
            kind,
            step.get("question") or (asked[0].prompt if asked else step.get("say", "")),
            True,
        )

    def go(self, index: int) -> None:
        self.index, self._typing = max(min(index, len(self.steps) - 1), 0), None
        self.version += 1
        self.remember(step=self.index)
        self.inside: Part | None = None
        if not self.steps:
            return
        self._form.load(self.draft, self.steps[self.index])
        self.inside = self._form
        if self.is_previewing and not self._form.fault:
            lesson = drafts.alone(self.teaching, self.draft, self.steps[self.index])
            has_next = self.index + 1 < len(self.steps)
            self.inside = Preview(self.teaching.kit, lesson, self._onward if has_next else None)

    def preview(self, is_previewing: bool) -> None:
        self.is_previewing = is_previewing
        self.go(self.index)

    def add(self, kind: str) -> None:
        self.is_previewing = False
        self._insert(drafts.new_step(kind))

    def point(self) -> None:
        """To Make a question, on this step's position or else on an example game."""
        kit = self.teaching.kit
        timeline = (self._form.timeline if self.steps else None) or kit.example().timeline
        middle = None if self.steps and self._form.timeline else len(timeline.frames) // 2
        self.go_to(question_link(self.me.visit, kit, timeline, middle, self.made.id))

    def copy(self) -> None:
        self._insert(drafts.named(self.steps[self.index]))

    def move(self, by: int) -> None:
        steps = self.steps
        steps.insert(self.index + by, steps.pop(self.index))
        self._arrange(steps, self.index + by)

    def delete(self) -> None:
        self._arrange(self.steps[: self.index] + self.steps[self.index + 1 :], self.index)

    def undo(self) -> None:
        draft, index = self.past[-1]
        self._save(draft)
        self.past.pop()
        self.go(index)

    def retitle(self, value: str) -> None:
        if title := " ".join(value.split())[:100]:
            self._change({**self.draft, "title": title}, typing="title")

    def set_rule(self, value: str) -> None:
        if value in self.teaching.kit.rules:
            self._change({**self.draft, "rules": [value]})
            self.go(self.index)

    def _onward(self) -> None:
        self.go(self.index + 1)

    def _rewrite(self, step: Json) -> None:
        steps = self.steps
        steps[self.index] = step
        self._change(drafts.with_steps(self.draft, steps), typing=self.index)

    def _insert(self, step: Json) -> None:
        steps, index = self.steps, min(self.index + 1, len(self.steps))
        self._arrange([*steps[:index], step, *steps[index:]], index)

    def _arrange(self, steps: list[Json], index: int) -> None:
        self._change(drafts.with_steps(self.draft, steps))
        self.go(index)

    def _change(self, draft: Json, typing: object = None) -> None:
        """A run of typing in one place is undone as one."""
        before = self.draft, self.index
        self._save(draft)
        if typing is None or typing != self._typing:
            self.past = [*self.past[-_MOST_UNDONE:], before]
        self._typing = typing

    def _save(self, draft: Json) -> None:
        self.made = made_lessons.save(self.me.store, self.made, draft)
        self.draft = self.made.data

    def _stored(self) -> MadeLesson:
        return made_lessons.owned(self.me.store, self.me.teacher(), self.made.id)

    def _catch_up(self, made: MadeLesson) -> None:
        """Another tab may have added a question. Undo must not take that away unseen."""
        if made.revision != self.made.revision:
            self.made = made
            self.draft = made.data
            self.past = []
            self.go(self.index)
