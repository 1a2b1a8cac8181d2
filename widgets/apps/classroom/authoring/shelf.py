"""A teacher's lessons, and the ways to begin one: blank, as a copy, or from a file."""

from collections.abc import Callable

from tutor import files, games
from tutor.classroom import topics
from tutor.classroom.topics import Topic
from tutor.course.authoring import drafts
from tutor.course.lesson_file import read_lesson_file
from tutor.errors import placed
from tutor.files import Json
from tutor.language import translated
from tutor.store.classroom import made_lessons
from widgets.shared.person import Me
from widgets.ui.part import Part, Upload


class Shelf(Part):
    def __init__(self, me: Me, edit: Callable[[str], None]) -> None:
        self.me, self.edit = me, edit
        self.lessons = made_lessons.of_teacher(me.store, me.teacher())
        self.games = {name: games.kit(name).title for name in games.NAMES}
        self.menus = {name: topics.lessons(name) for name in games.NAMES}
        self.faults = topics.file_faults()
        self.deleting = ""

    def open(self, lesson_id: str) -> None:
        self.edit(lesson_id)

    def begin(self, game: str) -> None:
        self._create(drafts.blank(topics.teaching_of(game)))

    def copy(self, game: str, form: dict[str, str]) -> None:
        topic = Topic.read(form.get("topic", ""))
        topic.check_owner(self.me.store, self.me.teacher())
        self._create(drafts.copy_of(topic.lesson, str if topic.is_own else translated))

    def duplicate(self, lesson_id: str) -> None:
        self._create(made_lessons.owned(self.me.store, self.me.teacher(), lesson_id).data)

    def upload(self, upload: Upload) -> None:
        with placed(upload.name):
            data = files.parse_toml(files.decode(upload.data))
            with placed('"game"'):
                teaching = topics.teaching_of(str(data.get("game", "")))
            self._create(drafts.copy_of(read_lesson_file(teaching, "upload", data)))

    def ask_to_delete(self, lesson_id: str = "") -> None:
        self.deleting = lesson_id

    def delete(self) -> None:
        made_lessons.delete(self.me.store, self.me.teacher(), self.deleting)
        self.lessons = made_lessons.of_teacher(self.me.store, self.me.teacher())
        self.deleting = ""

    def _create(self, draft: Json) -> None:
        self.edit(made_lessons.create(self.me.store, self.me.teacher(), draft).id)
