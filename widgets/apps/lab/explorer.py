"""A study on the board: where one is in it, and the changes that can be made to its tree."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from tutor import games
from tutor.coach.advice import Choice
from tutor.engine.events import Onlooker
from tutor.engine.timeline import Timeline
from tutor.kit import AnyKit, AnyTimeline
from tutor.lab import study_file
from tutor.lab.study import Study
from tutor.lab.what_if import AnyContinued
from tutor.language import _
from widgets.apps.lab.playing_out import PlayingOut
from widgets.apps.lab.side_by_side import SideBySide
from widgets.apps.lab.tree import Tree
from widgets.board.stepper import Stepper
from widgets.shared.coach.adviser import Adviser
from widgets.shared.coach.aftermath import Aftermath
from widgets.shared.coach.aside import Asides, ExpectedLine
from widgets.shared.questions import QuestionSource
from widgets.shared.visit import Visit

_UNDO_DEPTH = 200


class Explorer(QuestionSource):
    def __init__(
        self, visit: Visit, kit: AnyKit, study: Study, on_change: Callable[[], object]
    ) -> None:
        self.visit = visit
        self.kit = kit
        self.study = study
        self.on_change = on_change
        self.coach = games.coach(kit)
        self.tree = Tree(kit, self.go)
        self.adviser = Adviser(self.coach, self._play, follow=True)
        self.adviser.is_pinned = self.adviser.asked = True
        self.adviser.on_show = self._show_me
        self.asides, self.editor = Asides(), games.editor(kit)
        self._aftermath: Aftermath | None = None
        self.tab = "Moves"
        self.open_hands = True
        self.favoured = 0
        """Who moves first, when several may."""
        self.past: list[tuple[Study, int]] = []
        self.line = study.line(study.children(None)[0])
        self._line_number = 0
        self._typed: object = None
        self.stepper = Stepper(
            kit,
            study.timeline(self.line[-1]),
            on_move=lambda player, move: self._play(player, [move]),
            on_step=self._arrived,
        )
        self.stepper.go(0)

    @property
    def current(self) -> int:
        return self.line[self.stepper.timeline.plies_at(self.stepper.index)]

    @property
    def here(self) -> AnyTimeline:
        """The game up to the end of the current move."""
        return self.study.timeline(self.current)

    @property
    def state(self) -> object:
        return self.study.nodes[self.current].frames[-1].state

    @property
    def movers(self) -> list[int]:
        return sorted(self.kit.game.movers(self.state), key=lambda p: (p != self.favoured, p))

    @property
    def can_delete(self) -> bool:
        return self.study.children(None) != [self.current]

    def go(self, number: int, index: int | None = None) -> None:
        """Go to a node's last event, or to this event of its line."""
        self.line = self.study.line(number)
        # The saved file numbers its nodes afresh, so the address names a line by its place.
        self._line_number = self.study.ends().index(self.line[-1])
        timeline = self.study.timeline(self.line[-1])
        end = len(timeline.cut(self.line.index(number)).frames) - 1
        self.stepper.load(timeline, end if index is None else index)

    def add(self, timeline: AnyTimeline, name: str, index: int | None = None) -> None:
        study, start = self.study.add(timeline, name)
        self.commit(study, start, len(timeline.frames) - 1 if index is None else index)

    def add_position(self, state: object) -> None:
        self.add(
            Timeline.begin(self.kit.game, state),
            _("Position {number}", number=len(self.study.children(None))),
        )

    def commit(self, study: Study, number: int, index: int | None = None) -> None:
        """Take on a changed study, which can be undone and is saved, and go to a node of it."""
        study_file.check_size(study)
        changed = study is not self.study
        if changed:
            self.past = [*self.past[-_UNDO_DEPTH:], (self.study, self.current)]
        self.study = study
        self.go(number, index)
        if changed:
            self.on_change()

    def undo(self) -> None:
        self.study, number = self.past.pop()
        self.go(number)
        self.on_change()

    def retitle(self, title: str) -> None:
        study = replace(self.study, title=" ".join(title.split())[: study_file.MAX_NAME])
        self._write(study, "title")

    def annotate(self, form: dict[str, str]) -> None:
        name = " ".join(form.get("name", "").split())[: study_file.MAX_NAME]
        comment = form.get("comment", "").strip()[: study_file.MAX_COMMENT]
        self._write(self.study.annotate(self.current, name, comment), self.current)

    def _write(self, study: Study, field: object) -> None:
        """Words are saved as they are typed, and one Undo takes back all that went into a field."""
        study_file.check_size(study)
        if self._typed != (field, id(self.study)):
            self.past = [*self.past[-_UNDO_DEPTH:], (self.study, self.current)]
        self.study, self._typed = study, (field, id(study))
        self.tree.show(study, self.current)
        self.on_change()

    def promote(self) -> None:
        self.commit(self.study.promote(self.current), self.current)

    def delete(self) -> None:
        study, parent = self.study.delete(self.current), self.study.nodes[self.current].parent
        self.commit(study, study.children(None)[0] if parent is None else parent)
        self.notify(_("Deleted. Undo brings it back."))

    def settle(self) -> None:
        self.go(self.current)

    def turn_to(self, tab: str) -> None:
        self.tab = tab
        self.adviser.choices = []

    @property
    def aftermath(self) -> Aftermath:
        line, last = self.stepper.timeline, self._aftermath
        if last is None or (last.timeline.start, last.timeline.plies) != (line.start, line.plies):
            last = self._aftermath = Aftermath(
                self.kit, line, self.asides, self._retry, self._keep_other
            )
        return last

    def review(self) -> None:
        self.aftermath.review()

    def what_if(self) -> None:
        self.aftermath.what_if(max(len(self.here.plies) - 1, 0))

    def show_builds(self) -> None:
        self.aftermath.show_builds()

    def compare(self, end: int | None = None) -> None:
        assert self.editor
        self.asides.close_all()
        self.asides.open(
            SideBySide(self.kit, self.editor, self.study, end or self.line[-1], self._play_both_out)
        )

    def play_out(self) -> None:
        self._play_out([self.line[-1]], lambda ends: None)

    def graft(self, start: int, continued: AnyContinued, study: Study | None = None) -> int:
        """Adds a line from a start, with a comment on each of the coach's moves. Gives its end."""
        study, number = study or self.study, start
        for index, ply in enumerate(continued.timeline.plies):
            known = len(study.nodes)
            study, number = study.play(number, *ply)
            if index in continued.chosen and len(study.nodes) > known:
                study = study.annotate(number, "", _("by the coach"))
        self.commit(study, number)
        return number

    def _play_out(self, ends: list[int], then: Callable[[list[int]], object]) -> None:
        def done(lines: list[AnyContinued]) -> None:
            self.asides.close_all()
            then(
                [
                    self.graft(self.study.path(end)[0], line)
                    for end, line in zip(ends, lines, strict=True)
                ]
            )

        self.asides.open(PlayingOut(self.coach, list(map(self.study.timeline, ends)), done))

    def _play_both_out(self, ends: list[int]) -> None:
        def compare_again(finished: list[int]) -> None:
            self.compare(finished[1])
            assert isinstance(self.asides.top, SideBySide)
            self.asides.top.choose(0, str(finished[0]))

        self._play_out(ends, compare_again)

    def _keep_other(self, other: AnyContinued) -> None:
        self.asides.close_all()
        self.graft(self.line[0], other)

    def _show_me(self, view: object, player: int, choice: Choice[Hashable]) -> None:
        self.asides.open(
            ExpectedLine(self.kit, self.coach, view, player, choice, self.stepper.viewer)
        )

    def favour(self, player: int) -> None:
        self.favoured = player
        self.stepper.go(self.stepper.index)

    def show_hands(self, value: str) -> None:
        self.open_hands = bool(value)
        self.stepper.go(self.stepper.index)

    def _retry(self, timeline: AnyTimeline) -> None:
        self.asides.close_all()
        self.tab = "Coach"
        self.go(self.line[len(timeline.plies)])

    def _play(self, player: int, moves: Sequence[object]) -> None:
        study = self.study
        number = self.current
        made = len(self.here.plies)
        for move in moves:
            study, number = study.play(number, player, move)
        self.commit(study, number)
        self.stepper.tell(made, len(moves))

    def _arrived(self) -> None:
        stepper, mover = self.stepper, next(iter(self.movers), None)
        hidden = Onlooker.PUBLIC if mover is None else mover
        stepper.viewer = Onlooker.OPEN_HANDS if self.open_hands else hidden
        stepper.log_viewer = Onlooker.OPEN_HANDS if self.open_hands else Onlooker.PUBLIC
        stepper.player = mover if stepper.is_settled else None
        self.adviser.offer(self.kit.game.view(self.state, stepper.viewer), mover)
        self.tree.show(self.study, self.current)
        self.remember(line=self._line_number or None, event=stepper.index)
