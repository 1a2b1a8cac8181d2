"""The lab: explore a study, edit a position, change a rule, compare two lines."""

from tutor import games
from tutor.engine.records import Loaded
from tutor.files import Json
from tutor.kit import AnyKit, AnyLoaded, AnyTimeline
from tutor.lab import rule_change, study_file
from tutor.lab.study import Study
from tutor.language import _
from widgets.apps.lab.explorer import Explorer
from widgets.apps.lab.keep_and_share import KeepAndShare
from widgets.apps.lab.side_by_side import SideBySide
from widgets.apps.lab.workbench import Workbench
from widgets.shared.autosave import Autosave
from widgets.shared.game_page import GamePage, fresh_seed, number_in
from widgets.shared.opener import Opener
from widgets.shared.options_form import OptionsForm
from widgets.shared.visit import Visit
from widgets.ui.part import Part


class LabPage(GamePage):
    def __init__(self, visit: Visit, game: str | AnyKit) -> None:
        super().__init__(visit, game, "lab")
        self.editor = games.editor(self.kit)
        self.autosave = Autosave(self, f"study/{self.kit.name}")
        self.opener = Opener(visit, self.kit, self._open_game, self._find_place, self._open_study)
        self.aside: Part | None = None
        """The workbench or the comparison, while it takes the explorer's place."""
        self.inside: Part | None = None
        self._workbench: Workbench | None = None
        self._draft: str | None = None
        """What the address holds of an open workbench."""
        self._begin(self.kit.example().timeline)
        query = visit.query
        with self.opening():
            if "saved" in query:
                self._resume(query["saved"])
            else:
                self.opener.from_query(query)
            self._find_place(query)
            if "draft" in query and self.editor:
                self.edit().resume(query["draft"])

    def edit(self) -> Workbench:
        assert self.editor
        # Coming back to the same position finds its unfinished draft.
        if self._workbench is None or self._workbench.state != self.explorer.state:
            self._workbench = Workbench(self.kit, self.editor, self.explorer.state, self._use)
        self.aside = self._workbench
        return self._workbench

    def prepare(self) -> None:
        super().prepare()
        draft = self.aside.packed if isinstance(self.aside, Workbench) else None
        if draft != self._draft:
            self._draft = draft
            self.remember(draft=draft)

    def compare(self) -> None:
        assert self.editor
        self.aside = SideBySide(self.kit, self.editor, self.explorer.study, self.explorer.line[-1])

    def come_back(self) -> None:
        self.aside = None

    def offer_games(self) -> None:
        self.dialog, self.inside = "open", self.opener

    def offer_rules(self) -> None:
        options = self.kit.records.options(self.explorer.stepper.timeline.start)
        self.dialog, self.inside = "rules", OptionsForm(self.visit, self.kit, options)

    def offer_keeping(self) -> None:
        self.dialog, self.inside = (
            "keep",
            KeepAndShare(self.explorer, self.autosave, self._resume),
        )

    def deal(self) -> None:
        self._open_game(Loaded(self.kit.deal(fresh_seed())), None)

    def change_rules(self, form: dict[str, str]) -> None:
        assert isinstance(self.inside, OptionsForm)
        old = self.explorer.stepper.timeline
        replayed = rule_change.replay(self.kit, old, self.inside.read(form))
        self.dialog = ""
        if replayed.timeline.start == old.start:
            self.notify(_("No rule was changed."))
            return
        name = "; ".join(rule_change.changes(self.kit, old, replayed.timeline)) or _("Another deck")
        self.explorer.add(replayed.timeline, name[: study_file.MAX_NAME], replayed.index)
        self.explorer.replayed = replayed

    def _use(self, state: object) -> None:
        self.explorer.add_position(state)
        self.aside = self._workbench = None

    def _begin(self, timeline: AnyTimeline) -> None:
        self._explore(Study(self.kit.game).add(self.kit.records.playable(timeline, 0))[0])

    def _explore(self, study: Study) -> None:
        self.explorer = Explorer(self.visit, self.kit, study, self._save)
        self.dialog, self.aside = "", None

    def _open_game(self, loaded: AnyLoaded, example: str | None) -> None:
        self._begin(loaded.timeline)
        self.autosave.begin()
        self.remember(example=example, position=None, chain=None, line=None, event=None)
        if loaded.notes:
            self.notify(" ".join(loaded.notes))
        if self.screen and not example:
            self._save()

    def _open_study(self, data: Json) -> None:
        self._explore(study_file.read(self.kit, data))
        self.autosave.begin()
        self._save()

    def _resume(self, name: str) -> None:
        self._explore(self.autosave.load(name, lambda data: study_file.read(self.kit, data)))

    def _find_place(self, query: dict[str, str]) -> None:
        ends, index = self.explorer.study.ends(), number_in(query, "event")
        end = ends[min(number_in(query, "line") or 0, len(ends) - 1)]
        self.explorer.go(end, index if index is not None or "position" in query else 0)

    def _save(self) -> None:
        self.autosave.save(study_file.write(self.kit, self.explorer.study))
