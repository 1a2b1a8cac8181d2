"""Make a question: the questions that fit one position of a game, to add to a lesson."""

import time
from collections.abc import Callable

from tutor.classroom import slides, topics
from tutor.course.authoring import drafts, offers
from tutor.course.exercise import Exercise
from tutor.engine.events import Onlooker
from tutor.files import Json
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _
from tutor.store.classroom import made_lessons
from tutor.store.classroom.made_lessons import MadeLesson
from widgets.board.board import Board
from widgets.shared.lab_link import lab_address
from widgets.shared.person import Me
from widgets.ui.part import Part

_UNDER_WAY = 3600
"""Seconds for which a lesson that was just changed is the one to add to."""


class QuestionMaker(Part):
    traps = staticmethod(offers.traps)

    def __init__(
        self,
        me: Me,
        kit: AnyKit,
        game: AnyTimeline,
        moves: int | None,
        lesson_id: str,
        edit: Callable[[str, int], None],
    ) -> None:
        self.me = me
        self.kit = kit
        self.game = game
        self.edit = edit
        self.teaching, self.board = topics.teaching_of(kit.name), Board(kit)
        self.added: set[Exercise] = set()
        self._load(lesson_id)
        if not lesson_id and self.lessons and self.lessons[0].saved > time.time() - _UNDER_WAY:
            self.lesson: MadeLesson | None = self.lessons[0]
        self.go(len(game.plies) if moves is None else moves)

    @property
    def exercise(self) -> Exercise | None:
        return self.kinds[self.kind][self.variant] if self.kinds else None

    @property
    def lab(self) -> str:
        return lab_address(self.me.visit, self.kit, self.game, len(self.timeline.frames) - 1)

    def go(self, moves: int) -> None:
        self.timeline = self.game.cut(moves)
        self.moves = len(self.timeline.plies)
        self.kinds = offers.offers(self.teaching, self.timeline)
        self.remember(moves=self.moves)
        self.choose(0)

    def slide(self, value: str) -> None:
        if value.isdecimal():
            self.go(int(value[:9]))

    def choose(self, kind: int, variant: int = 0) -> None:
        self.kind, self.variant = kind, variant
        if self.exercise:
            slide = slides.answer_slide(self.exercise)
            self.board.show(slide.view, slide.scene)
        else:
            self.board.show(self.timeline.seen(-1, Onlooker.PUBLIC).state)

    def vary(self, by: int) -> None:
        self.choose(self.kind, (self.variant + by) % len(self.kinds[self.kind]))

    def aim(self, value: str) -> None:
        """Choose the lesson to add to. With none, the next step begins one."""
        self._load(value)
        self.added = set()

    def add(self, form: dict[str, str]) -> None:
        exercise, wording = self.exercise, form.get("question", "").strip()
        assert exercise
        own = {"question": wording} if wording not in ("", exercise.prompt) else {}
        self._append(drafts.named({**own, **offers.step_of(exercise)}), exercise.rules[0])
        self.added.add(exercise)

    def add_other(self, kind: str) -> None:
        """These need the teacher's words, so the editor opens at them."""
        position = self.kit.records.write(self.timeline)
        step = drafts.new_step("words" if kind == "example" else kind, position)
        self._append({**step, "watch": 1} if kind == "example" else step)
        self.open()

    def open(self) -> None:
        assert self.lesson
        self.edit(self.lesson.id, max(len(self.lesson.data["step"]) - 1, 0))

    def _append(self, step: Json, rule: str = "") -> None:
        store, teacher_id = self.me.store, self.me.teacher()
        with store.writing():
            if self.lesson:
                made = made_lessons.owned(store, teacher_id, self.lesson.id)
            else:
                made = made_lessons.create(store, teacher_id, drafts.blank(self.teaching, rule))
            steps = [*made.data["step"], step]
            made_lessons.save(store, made, drafts.with_steps(made.data, steps))
        self._load(made.id)
        self.announce(_("Added"))

    def _load(self, lesson_id: str) -> None:
        mine = made_lessons.of_teacher(self.me.store, self.me.teacher())
        self.lessons = [lesson for lesson in mine if lesson.data["game"] == self.kit.name]
        self.lesson = next((lesson for lesson in self.lessons if lesson.id == lesson_id), None)
        self.remember(lesson=self.lesson.id if self.lesson else None)
