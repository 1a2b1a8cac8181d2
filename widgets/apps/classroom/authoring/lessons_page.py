"""A teacher's own lessons: the shelf, the editor, or Make a question, as the address says."""

from urllib.parse import parse_qsl

from tutor.errors import BadInput
from tutor.games.opening import open_record
from tutor.lab import links
from tutor.language import _
from tutor.store.classroom import made_lessons
from widgets.apps.classroom.authoring.editor import Editor
from widgets.apps.classroom.authoring.question_maker import QuestionMaker
from widgets.apps.classroom.authoring.shelf import Shelf
from widgets.shared import person
from widgets.shared.game_page import number_in
from widgets.shared.page import Page
from widgets.shared.visit import Visit
from widgets.ui.part import Part


class LessonsPage(Page):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, _("My lessons"))
        self.me = person.signed_in(visit)
        self.teach = visit.address("teacher")
        self.view: Part = Shelf(self.me, self.edit)
        try:
            self._open(visit.query)
        except BadInput as fault:
            self.view.problem = str(fault)

    def edit(self, lesson_id: str, step: int = 0) -> None:
        self._open({"lesson": lesson_id, "step": str(step)})
        self.move_on(lesson=lesson_id, step=step, position=None, moves=None)

    def shelve(self) -> None:
        self._open({})
        self.move_on(lesson=None, step=None, position=None, moves=None)

    def travel(self, value: str) -> None:
        """The browser has gone back or forward to this query."""
        self._open(dict(parse_qsl(value)))

    @property
    def is_at_shelf(self) -> bool:
        return isinstance(self.view, Shelf)

    def _open(self, query: dict[str, str]) -> None:
        me = self.me
        if "position" in query:
            kit, loaded = open_record(links.unpack(query["position"]))
            timeline = kit.records.playable(loaded.timeline, 0)
            moves, lesson_id = number_in(query, "moves"), query.get("lesson", "")
            self.view = QuestionMaker(me, kit, timeline, moves, lesson_id, self.edit)
        elif "lesson" in query:
            made = made_lessons.owned(me.store, me.teacher(), query["lesson"])
            self.view = Editor(me, made, number_in(query, "step") or 0)
        else:
            self.view = Shelf(me, self.edit)
