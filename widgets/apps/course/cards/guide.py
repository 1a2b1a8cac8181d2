"""The card for a guided game: the learner against the easiest computer, who moves by itself."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import NamedTuple

from tutor import games
from tutor.coach.budget import Budget
from tutor.coach.players import Level, choose
from tutor.course import goals
from tutor.course.coaching import Oversight
from tutor.course.lesson import Guided
from tutor.engine.events import Refused
from tutor.errors import BadInput
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _
from widgets.apps.course.cards.card_view import Card, OnNext
from widgets.board.stepper import READING, Stepper
from widgets.shared.coach.adviser import Adviser

Written = Sequence[tuple[int, str]]
"""Moves as they are saved: each with its player."""


def replayed(kit: AnyKit, step: Guided, made: Written) -> AnyTimeline:
    timeline = step.timeline
    with suppress(BadInput, Refused):  # The lesson may have changed since they were saved.
        for player, text in made:
            timeline = timeline.play(player, kit.records.read_move(text))
    return timeline


class Help(NamedTuple):
    """What a coached game's stars depend on."""

    given: int = 0
    """Stops at an oversight, and moves that the coach chose."""
    ignored: int = 0
    """Oversights that were not taken back."""


class Stop(NamedTuple):
    before: AnyTimeline
    move: Hashable
    oversight: Oversight
    may_keep: bool
    """Not before the learner has had a chance to score, which the game must last until."""


class Guide(Card):
    has_own_layout = True

    def __init__(
        self,
        kit: AnyKit,
        step: Guided,
        on_next: OnNext = None,
        made: Written = (),
        on_move: Callable[[Written], object] | None = None,
    ) -> None:
        self.kit = kit
        self.step = step
        self.say = step.say
        self.on_next, self.on_move = on_next, on_move
        self.coach = games.coach(kit)
        self.adviser = Adviser(self.coach, self._follow_advice)
        timeline = replayed(kit, step, made)
        self.stepper = Stepper(kit, timeline, step.seat, self._try)
        self.stepper.load(timeline, -1)
        self.on_end: Callable[[], object] | None = None
        self.help = Help()
        self.on_help: Callable[[Help], object] | None = None
        self.stop: Stop | None = None
        """A move that is on the board, but not yet made: the learner may take it back."""

    def prepare(self) -> None:
        stepper, seat = self.stepper, self.step.seat
        is_now = stepper.index == stepper.last and not self.stop
        movers = self.kit.game.movers(stepper.timeline.state)
        self.is_mine, self.is_over = is_now and seat in movers, is_now and not movers
        self.is_decided = not movers
        stepper.seat(seat, seat if self.is_mine else None)
        self.adviser.offer(stepper.view, seat if self.is_mine else None)

    @property
    def tip(self) -> str:
        """The lesson's words at the start, and then its tip for each rule's first event."""
        stepper, start = self.stepper, len(self.step.timeline.frames)
        rules = [frame.event.rule for frame in stepper.timeline.frames[start : stepper.index + 1]]
        since = max(stepper.since - start, 0)
        new = [rule for rule in rules[since:] if rule not in rules[:since]]
        tips = [self.step.tips[rule] for rule in new if rule in self.step.tips]
        return tips[-1] if tips else "" if rules else self.say

    @property
    def goes_on(self) -> bool:
        """The game moves by itself, unless the learner has stepped back to look."""
        return self.stepper.playing or self.stepper.index == self.stepper.last

    @property
    def pause(self) -> int:
        return self.stepper.controls.pause + READING * len(self.tip)

    @property
    def ending(self) -> str:
        result = self.kit.game.result(self.stepper.view)
        assert result
        if result.winner is None:
            return _("A draw. You have played a game!")
        return _("You won!") if result.winner == self.step.seat else _("The computer won this one.")

    def advance(self) -> None:
        if self.stepper.index < self.stepper.last:
            self.stepper.tick()
        else:
            self._show(self._reply(self.stepper.timeline))

    def finish(self) -> None:
        self.stepper.go(self.stepper.last)

    def restart(self) -> None:
        if self.on_move:
            self.on_move(())
        self._note(Help())
        self.stepper.load(self.step.timeline, -1)

    def take_back(self) -> None:
        assert self.stop
        before, self.stop = self.stop.before, None
        self.stepper.load(before, -1)

    def keep_move(self) -> None:
        assert self.stop
        move = self.stop.move
        self._note(self.help._replace(ignored=self.help.ignored + 1))
        self.take_back()
        self._play(self.step.seat, [move])

    def _try(self, player: int, move: Hashable) -> None:
        coaching, before = self.step.coaching, self.stepper.timeline
        oversight = coaching.oversight(before.state, player, move) if coaching else None
        if coaching is None or oversight is None:
            self._play(player, [move])
            return
        after = before.play(player, move)
        may_keep = coaching.has_had_chance(before, player)
        self._note(self.help._replace(given=self.help.given + 1))
        self.stop = Stop(before, move, oversight, may_keep)
        self.stepper.load(after, len(before.frames))
        self.stepper.marks = oversight.marks
        self.announce(oversight.says)

    def _follow_advice(self, player: int, moves: Sequence[Hashable]) -> None:
        self._note(self.help._replace(given=self.help.given + 1))
        self._play(player, moves)

    def _note(self, help_so_far: Help) -> None:
        if self.on_help:
            self.on_help(help_so_far)
        self.help = help_so_far

    def _play(self, player: int, moves: Sequence[Hashable]) -> None:
        timeline = self.stepper.timeline
        together = len(self.kit.game.movers(timeline.state)) > 1
        for move in moves:
            timeline = timeline.play(player, move)
        # A face-down card leaves nothing to read, so the computer need not wait.
        self._show(self._reply(timeline) if together else timeline)

    def _rival(self, timeline: AnyTimeline) -> int:
        return min(self.kit.game.movers(timeline.state) - {self.step.seat})

    def _reply(self, timeline: AnyTimeline) -> AnyTimeline:
        rival = self._rival(timeline)
        view = self.kit.game.view(timeline.state, rival)
        chosen = timeline
        for move in choose(self.coach, view, rival, Level.EASY, Budget(seed=len(timeline.plies))):
            chosen = chosen.play(rival, move)
        if self.step.coaching is None:
            return chosen
        gentle = self.step.coaching.gentle(timeline, goals.turns(timeline, rival), self.step.seat)
        return chosen if chosen in gentle else min(gentle, key=lambda turn: len(turn.plies))

    def _show(self, timeline: AnyTimeline) -> None:
        if self.on_move:
            made = timeline.plies[len(self.step.timeline.plies) :]
            self.on_move([(player, self.kit.records.write_move(move)) for player, move in made])
        self.stepper.extend(timeline, len(timeline.plies) - len(self.stepper.timeline.plies))
        if self.on_end and not self.kit.game.movers(timeline.state):
            self.on_end()
