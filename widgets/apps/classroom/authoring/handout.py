"""What to do with a lesson once it is made: assign, present, poll, print or download it."""

from datetime import timedelta

from tutor.classroom import activities, assignments, polls, topics
from tutor.classroom.topics import Topic
from tutor.course.authoring import drafts
from tutor.course.exercise import Exercise
from tutor.errors import BadInput
from tutor.files import sheets
from tutor.language import _
from tutor.store.classroom import classes, made_lessons
from tutor.store.classroom.classes import SchoolClass
from tutor.store.classroom.made_lessons import MadeLesson
from widgets.shared.person import Me
from widgets.ui.part import Part


class Handout(Part):
    def __init__(self, me: Me, made: MadeLesson) -> None:
        self.me = me
        self.lesson_id = made.id
        self.topic = Topic.of(made)
        self.dialog = self.chosen = ""
        self.classes: list[SchoolClass] = []
        self.questions: tuple[Exercise, ...] = ()
        self.can_print = me.visit.can_print
        self.worksheet = me.visit.route("print/worksheet", topic=self.topic)
        self.next_week = assignments.day_in("") + timedelta(days=7)

    def open(self, dialog: str = "") -> None:
        if dialog:
            self._finished()
            store, teacher_id = self.me.store, self.me.teacher()
            self.questions = self.topic.lesson.exercises
            self.classes = classes.taught_by(store, teacher_id)
            self.chosen = classes.chosen(store, teacher_id) or ""
        self.dialog = dialog

    def create(self, form: dict[str, str]) -> None:
        self.me.make_class(form.get("name", ""), form.get("zone", ""))
        self.open(self.dialog)

    def assign(self, form: dict[str, str]) -> None:
        class_id, extras = self._class(form), bool(form.get("extras"))
        assignments.assign(
            self.me.store, class_id, self.topic, 0, form.get("due", ""), extras=extras
        )
        self._teach(class_id, "assignments")

    def present(self, form: dict[str, str]) -> None:
        class_id = self._class(form)
        activities.present(self.me.store, class_id, str(self.topic), 0)
        self._teach(class_id, "present")

    def ask(self, form: dict[str, str]) -> None:
        for exercise in self.questions:
            if exercise.ref == form.get("question"):
                class_id = self._class(form)
                polls.ask(self.me.store, class_id, exercise.ref)
                self._teach(class_id, "ask")

    def save(self) -> None:
        draft = self._finished().data
        name = "-".join(sheets.words(draft["title"])[:6]) or "lesson"
        self.download(f"{name}.toml", drafts.file_of(draft))

    def _finished(self) -> MadeLesson:
        """The lesson as it stands. Raises `BadInput` for its first unfinished step."""
        made = made_lessons.owned(self.me.store, self.me.teacher(), self.lesson_id)
        draft = made.data
        for number, step in enumerate(draft["step"], 1):
            try:
                drafts.bare(self.topic.teaching, draft, step)
            except BadInput as fault:
                raise fault.within(_("Step {step}", step=number)) from None
        topics.kept_lesson(self.topic, made.body)
        return made

    def _class(self, form: dict[str, str]) -> str:
        return classes.owned(self.me.store, self.me.teacher(), form.get("class", "")).id

    def _teach(self, class_id: str, tab: str) -> None:
        self.dialog = ""
        self.go_to(
            self.me.visit.address(
                "teacher", **{"class": class_id, "tab": tab, "game": self.topic.game}
            )
        )
