"""The lab: explore a study, edit a position, change a rule, compare two lines."""

from contextlib import suppress

from tutor import games
from tutor.coach.continuing import Continued
from tutor.engine.records import Loaded
from tutor.errors import BadInput
from tutor.files import Json
from tutor.kit import AnyKit, AnyLoaded, AnyTimeline
from tutor.lab import rule_change, study_file
from tutor.lab.study import Study
from tutor.lab.what_if import AnyContinued
from tutor.language import _
from widgets.apps.lab.explorer import Explorer
from widgets.apps.lab.keep_and_share import KeepAndShare
from widgets.apps.lab.playing_out import PlayingOut
from widgets.apps.lab.rule_answer import RuleAnswer
from widgets.apps.lab.saved_studies import SavedStudies
from widgets.apps.lab.workbench import Workbench
from widgets.shared.autosave import Autosave
from widgets.shared.coach.aside import Asides
from widgets.shared.game_page import GamePage, fresh_seed, number_in
from widgets.shared.opener import GAME_KEYS, Opener
from widgets.shared.options_form import OptionsForm
from widgets.shared.visit import Visit
from widgets.ui.part import Part


class LabPage(GamePage):
    def __init__(self, visit: Visit, game: str | AnyKit) -> None:
        super().__init__(visit, game, "lab")
        self.editor = games.editor(self.kit)
        self.autosave = Autosave(self, f"study/{self.kit.name}")
        self.opener = Opener(visit, self.kit, self._open_game, self._find_place, self._open_study)
        self.inside: Part | None = None
        self._workbench: Workbench | None = None
        self._draft: str | None = None
        """What the address holds of an open workbench."""
        self._begin(self.kit.example().timeline)
        query = visit.query
        with self.opening():
            if "saved" in query:
                self._resume(query["saved"])
            elif query.keys() & GAME_KEYS:
                self.opener.open_query(query)
            elif not query.keys() & {"event", "draft"}:
                self._resume_latest()
            self._find_place(query)
            if "draft" in query and self.editor:
                self.edit().resume(query["draft"])

    @property
    def asides(self) -> Asides:
        return self.explorer.asides

    def edit(self) -> Workbench:
        assert self.editor
        # Coming back to the same position finds its unfinished draft.
        if self._workbench is None or self._workbench.state != self.explorer.state:
            self._workbench = Workbench(self.kit, self.editor, self.explorer.state, self._use)
        self.asides.open(self._workbench)
        return self._workbench

    def prepare(self) -> None:
        super().prepare()
        top = self.asides.top
        draft = top.packed if isinstance(top, Workbench) else None
        if draft != self._draft:
            self._draft = draft
            self.remember(draft=draft)

    def offer_games(self) -> None:
        self.dialog, self.inside = "open", SavedStudies(self.autosave, self._resume)

    def offer_rules(self) -> None:
        options = self.kit.records.options(self.explorer.stepper.timeline.start)
        self.dialog, self.inside = "rules", OptionsForm(self.visit, self.kit, options)

    def offer_keeping(self) -> None:
        self.dialog, self.inside = (
            "keep",
            KeepAndShare(self.explorer, self.autosave),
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

        def deal() -> None:
            self._watch_deal(self.kit.records.options(replayed.timeline.start), name)

        def answer(lines: list[AnyContinued]) -> None:
            explorer = self.explorer
            study, start = explorer.study.add(replayed.timeline.cut(0), name[: study_file.MAX_NAME])
            end = explorer.graft(start, lines[0], study)
            explorer.go(end, replayed.index)
            self.asides.close_all()
            self.asides.open(
                RuleAnswer(self.kit, name, old, replayed, lines[0], self.asides.close_all, deal)
            )

        if replayed.illegal or self.kit.game.movers(replayed.timeline.state):
            self.asides.open(
                PlayingOut(
                    self.explorer.coach,
                    [replayed.timeline],
                    answer,
                    old,
                    replayed.used,
                )
            )
        else:
            answer([Continued(replayed.timeline, ())])

    def _watch_deal(self, options: Json, name: str) -> None:
        """Has the coach play a new deal under these rules, and shows it from its start."""
        explorer, dealt = self.explorer, self.kit.deal(fresh_seed(), options)

        def show(lines: list[AnyContinued]) -> None:
            title = _("A new deal. {rules}", rules=name)[: study_file.MAX_NAME]
            self.asides.close_all()
            explorer.add(lines[0].timeline, title, 0)

        self.asides.open(PlayingOut(explorer.coach, [dealt], show))

    def _use(self, state: object) -> None:
        self.explorer.add_position(state)
        self.asides.close_all()
        self._workbench = None

    def _begin(self, timeline: AnyTimeline) -> None:
        self._explore(Study(self.kit.game).add(self.kit.records.playable(timeline, 0))[0])

    def _explore(self, study: Study) -> None:
        self.explorer = Explorer(self.visit, self.kit, study, self._save)
        self.dialog = ""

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

    def _resume_latest(self) -> None:
        with suppress(BadInput):  # If it cannot be had, the lab opens on the example.
            for latest in self.autosave.listing(most=1):
                self._resume(latest.name)

    def _find_place(self, query: dict[str, str]) -> None:
        ends, index = self.explorer.study.ends(), number_in(query, "event")
        end = ends[min(number_in(query, "line") or 0, len(ends) - 1)]
        self.explorer.go(end, index if index is not None or "position" in query else 0)

    def _save(self) -> None:
        self.autosave.save(study_file.write(self.kit, self.explorer.study))
