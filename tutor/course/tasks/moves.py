"""Answers that are played."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import reduce

from tutor.course.tasks.base import (
    JOIN,
    SPELT_OUT,
    Answer,
    BaseTask,
    OnPaper,
    Picking,
    Setting,
    WhereToLook,
    no_answer,
)
from tutor.engine.events import Onlooker, Refused, Viewer
from tutor.kit import AnyTimeline
from tutor.language import _


@dataclass(frozen=True, kw_only=True)
class MakeMoves(BaseTask[tuple[Hashable, ...]]):
    """Make moves that reach a goal. The course finds the solutions, and accepts them all."""

    player: int
    """The learner's seat. They see its hand."""
    goal: Callable[[AnyTimeline], bool]
    """Judges the game after the learner's moves, `then` and any reply."""
    moves: int | None = None
    """How many moves to make. They stop sooner, or with None, when the player's turn is over."""
    then: Callable[[AnyTimeline], AnyTimeline] | None = None
    """Plays on after the learner's moves."""
    replies: bool = False
    """Whether the goal must hold whatever the next player does in their turn."""
    shown: Callable[[AnyTimeline], AnyTimeline] | None = None
    """Plays on once the goal has been judged, to show what comes of the moves."""
    says: Callable[[AnyTimeline], str] | None = None
    """A sentence on the outcome, good or bad. Where it gives none, the events speak."""
    closer_look: Callable[[], WhereToLook | None] = lambda: None
    """A better second hint than `look`, where a search finds one."""
    is_prompted: bool = True
    """False where the game's own prompt would offer moves that the question is not about."""

    @property
    def picking(self) -> Picking:
        return Picking.NOTHING

    @property
    def seen_by(self) -> Viewer:
        return self.player if self.viewer is Onlooker.PUBLIC else self.viewer

    def read(self, text: str, setting: Setting) -> tuple[Hashable, ...]:
        if not text:
            raise no_answer()
        return tuple(map(setting.kit.records.read_move, text.split(JOIN)))

    def write(self, value: Answer, setting: Setting) -> str:
        if isinstance(value, int | str):
            return str(value)
        return JOIN.join(map(setting.kit.records.write_move, value))

    def label(self, answer: str, setting: Setting) -> str:
        label = setting.kit.narrator.label
        labels = [label(view, self.player, move) for view, move in self._legal(answer, setting)]
        return in_sequence(labels) if labels else _("A move that is not allowed")

    def regions_of(self, answer: str, setting: Setting) -> tuple[str, ...]:
        """The clicks that make the first move."""
        for view, move in self._legal(answer, setting):
            return setting.kit.gestures.clicks(view, self.player, move)
        return ()

    def count_answers(self, setting: Setting) -> int:
        return len(setting.lines)

    def on_paper(self) -> OnPaper:
        return OnPaper(_("Write what you would do:"), blank=True)

    def usual(self, setting: Setting) -> list[str]:
        return sorted(setting.lines)[:SPELT_OUT]

    def _legal(self, answer: str, setting: Setting) -> list[tuple[Hashable, Hashable]]:
        """Each move with the view before it, up to the first that is illegal."""
        made = []
        line = setting.timeline
        for move in self.read(answer, setting):
            view = setting.kit.game.view(line.state, self.seen_by)
            try:
                line = line.play(self.player, move)
            except Refused:
                break
            made.append((view, move))
        return made


def in_sequence(labels: Iterable[str]) -> str:
    """The labels of several moves as one."""
    return reduce(_followed_by, labels)


def _followed_by(earlier: str, later: str) -> str:
    return _("{earlier}, then: {later}", earlier=earlier, later=later)
