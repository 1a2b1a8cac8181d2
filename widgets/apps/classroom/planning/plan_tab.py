"""The Plan tab: the plan that is running, or else those to pick from."""

from tutor import files
from tutor.classroom.plans import plan as plans
from tutor.classroom.plans import running, shelf
from tutor.classroom.plans.plan import Plan
from tutor.classroom.plans.shelf import Shelved
from tutor.errors import placed
from tutor.language import _
from widgets.apps.classroom.planning.phone_sign_in import PhoneSignIn
from widgets.apps.classroom.planning.plan_editor import PlanEditor
from widgets.apps.classroom.planning.plan_runner import PlanRunner
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass
from widgets.ui.part import Upload


class PlanTab(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.teacher_id = taught.me.teacher()
        self.runner: PlanRunner | None = None
        self.editor: PlanEditor | None = None
        self.shelf: dict[str, tuple[Shelved, Plan]] = {}
        self.phone = PhoneSignIn(taught)
        self.deleting = ""
        self._to_edit = taught.visit.query.pop("plan", "")

    def refresh(self) -> None:
        taught = self.taught
        position = running.position(taught.store, taught.class_id)
        if position:
            self.runner = self.runner or PlanRunner(taught, position)
            self.runner.show(position)
            return
        self.runner = None
        own = shelf.of_teacher(taught.store, self.teacher_id)
        found = [each for each in own if each.data.get("game") == taught.game]
        self.shelf = {
            each.name: (each, each.plan) for each in (*found, *shelf.built_in(taught.game))
        }
        if self._to_edit in self.shelf:
            self.edit(self._to_edit)
        self._to_edit = ""

    def refresh_work(self) -> None:
        if self.runner:
            self.runner.refresh_work()

    def begin(self, name: str) -> None:
        running.begin(self.taught.store, self.taught.class_id, self.teacher_id, self.shelf[name][0])
        self.taught.go("plan")

    def copy(self, name: str) -> None:
        plan = self.shelf[name][1]
        self._add(plan._replace(title=_("{title} (my copy)", title=plan.title[:70])))

    def upload(self, upload: Upload) -> None:
        with placed(upload.name):
            plan = plans.read(files.parse_toml(files.decode(upload.data)))
        self.choose_game(plan.game)
        self._add(plan)

    def edit(self, name: str = "") -> None:
        found = self.shelf.get(name)
        is_own = found and not found[0].is_built_in
        self.editor = PlanEditor(self.taught, found[0], self.edit) if found and is_own else None
        self.remember(plan=name or None, game=self.taught.game)
        if not name:
            self.refresh()

    def ask_to_delete(self, name: str = "") -> None:
        self.deleting = name

    def delete(self) -> None:
        shelf.delete(self.taught.store, self.teacher_id, self.deleting)
        self.deleting = ""
        self.refresh()

    def _add(self, plan: Plan) -> None:
        self._to_edit = shelf.save(self.taught.store, self.teacher_id, plan).name
        self.refresh()
