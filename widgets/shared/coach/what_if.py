"""What if? The other moves on the board, each with its chance, and then the other game."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from tutor import games
from tutor.coach.advice import Choice
from tutor.coach.continuing import coachs_moves
from tutor.engine.events import Onlooker
from tutor.engine.narration import turn_name
from tutor.errors import BadInput
from tutor.kit import AnyKit, AnyTimeline
from tutor.lab import what_if
from tutor.lab.comparison import compare
from tutor.lab.what_if import Answer, AnyContinued, Fork
from tutor.language import _, percent
from tutor.pictures.scene import Mark, Scene
from widgets.board.board import Board
from widgets.board.stepper import Stepper
from widgets.shared.coach.aside import Asides
from widgets.shared.coach.job import Job
from widgets.shared.coach.thinker import Thinker

OnKeep = Callable[[AnyContinued], object]
"""Takes the other game to the lab."""

_CLICKS = 2
"""After so many clicks on the board, the best turn that begins with them is taken."""


class WhatIf(Thinker[list[Choice[Hashable]]]):
    """With a `person`, only their choices are offered."""

    def __init__(
        self,
        kit: AnyKit,
        timeline: AnyTimeline,
        ply: int | None,
        asides: Asides,
        on_keep: OnKeep,
        person: int | None = None,
    ) -> None:
        self.kit, self.timeline = kit, timeline
        self.coach = games.coach(kit)
        self.asides, self.on_keep = asides, on_keep
        self.person = person
        self.board = Board(kit, self._click)
        self.forks = [
            fork for fork in what_if.forks(self.coach, timeline) if person in (None, fork.player)
        ]
        if not self.forks:
            raise BadInput(_("Nobody has had a choice in this game yet."))
        self.names = [self._name(fork) for fork in self.forks]
        earlier = [index for index, fork in enumerate(self.forks) if ply is None or fork.ply <= ply]
        self.go(str(max(earlier, default=0)))

    @property
    def fork(self) -> Fork:
        return self.forks[self.index]

    @property
    def played(self) -> Choice[Hashable]:
        return next(choice for choice in self.choices if choice.moves == self.fork.played)

    @property
    def others(self) -> list[Choice[Hashable]]:
        return [choice for choice in self.choices if choice.moves != self.fork.played]

    def go(self, value: str) -> None:
        if not (value.isdecimal() and int(value) < len(self.forks)):
            return
        self.index = int(value)
        self.view = self.kit.game.view(self.timeline.cut(self.fork.ply).state, self.fork.player)
        self.choices: list[Choice[Hashable]] = []
        self.picked: tuple[str, ...] = ()
        self.cancel()
        self._draw()

    def step(self, by: int) -> None:
        self.go(str(self.index + by))

    def prepare(self) -> None:
        if not (self.choices or self.job or self.problem):
            coach = self.coach
            view = self.view
            fork = self.fork

            def work(job: Job[list[Choice[Hashable]]]) -> list[Choice[Hashable]]:
                ranked = coach.judge(view, fork.player, fork.played, stop=job.stopped)
                return [
                    replace(choice, label=coach.label(view, fork.player, choice.moves))
                    for choice in ranked
                ]

            self.think(work)

    def thought(self, result: list[Choice[Hashable]]) -> None:
        self.choices = result
        self._draw()
        self.announce(_("Pick another move."))

    def pick(self, moves: tuple[Hashable, ...]) -> None:
        other = next(choice for choice in self.choices if choice.moves == moves)
        self.picked = ()
        self._draw()
        self.asides.open(WhatIfAnswer(self, other))

    def _name(self, fork: Fork) -> str:
        before = self.kit.game.view(self.timeline.cut(fork.ply).state, Onlooker.OPEN_HANDS)
        return _(
            "{when}, {name}: {move}",
            when=turn_name(self.kit.narrator, self.timeline.frames[self.timeline.firsts[fork.ply]]),
            name=self.kit.narrator.names(before)[fork.player],
            move=self.coach.label(before, fork.player, fork.played),
        )

    def _clicks(self, choice: Choice[Hashable]) -> tuple[str, ...]:
        return self.kit.gestures.clicks(self.view, self.fork.player, choice.moves[0])[:_CLICKS]

    def _after(self, picked: tuple[str, ...]) -> list[Choice[Hashable]]:
        """The other turns that begin with these clicks, best first."""
        return [choice for choice in self.others if self._clicks(choice)[: len(picked)] == picked]

    def _click(self, region: str) -> None:
        self.picked = next(
            (way for way in ((*self.picked, region), (region,)) if self._after(way)), ()
        )
        left = self._after(self.picked)
        if self.picked and len({self._clicks(choice) for choice in left}) == 1:
            self.pick(left[0].moves)
        self._draw()

    def _draw(self) -> None:
        best: dict[str, float] = {}
        for choice in self._after(self.picked):
            for region in self._clicks(choice)[len(self.picked) :][:1]:
                best.setdefault(region, choice.win)
        marks = tuple(Mark(region, percent(win)) for region, win in best.items())
        self.board.show(self.view, Scene(targets=frozenset(best), picked=self.picked, marks=marks))


class WhatIfAnswer(Thinker[Answer]):
    """The other game beside the real one, both at their end."""

    def __init__(self, asked: WhatIf, other: Choice[Hashable]) -> None:
        self.kit, self.coach = asked.kit, asked.coach
        self.timeline, self.fork = asked.timeline, asked.fork
        self.played, self.other = asked.played, other
        self.is_you = asked.person is not None
        self.name = self.coach.names(self.timeline.state)[self.fork.player]
        self._on_keep = asked.on_keep
        self.answer: Answer | None = None

    def prepare(self) -> None:
        if not (self.answer or self.job or self.problem):
            self.think(
                lambda job: what_if.answer(
                    self.coach, self.timeline, self.fork, self.other.moves, self.is_you, job.stopped
                )
            )

    def thought(self, result: Answer) -> None:
        self.answer = result
        lines = result.other.timeline, result.real.timeline
        self.steppers = [Stepper(self.kit, line) for line in lines]
        for stepper in self.steppers:
            stepper.go(stepper.last)
        self.chosen = coachs_moves(self.coach, result.other)
        editor = games.editor(self.kit)
        self.comparison = editor and compare(self.kit, editor, lines[1].state, lines[0].state)
        self.announce(result.says)

    def keep(self) -> None:
        assert self.answer
        self._on_keep(self.answer.other)
