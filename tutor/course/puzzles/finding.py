"""Tells whether a position is a puzzle, and of what theme and level."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.course import goals
from tutor.course.puzzles.proving import WON, Prover
from tutor.course.puzzles.puzzling import LEAD, LEVELS, Puzzling, Solution
from tutor.kit import AnyTimeline

_TO_THE_END = 99


class Proved(NamedTuple):
    """A position with a goal that some first turns keep, and most do not."""

    start: AnyTimeline
    prover: Prover
    right: Sequence[AnyTimeline]
    wrong: Sequence[AnyTimeline]


class Found(NamedTuple):
    """All that is needed to set a puzzle again, without any search."""

    theme: str
    level: int
    game: int
    """The number of the played game."""
    moves: int
    """How many of its moves have been made."""
    turns: int

    @property
    def code(self) -> str:
        return f"{self.game}-{self.moves}-{self.turns}"

    @classmethod
    def read(cls, theme: str, level: int, code: str) -> "Found":
        return cls(theme, level, *map(int, code.split("-")))


def in_game(puzzling: Puzzling, number: int) -> Iterator[Found]:
    """The puzzles that come up in one numbered game."""
    for line in puzzling.played(number):
        movers = puzzling.kit.game.movers(line.state)
        proved = prove(puzzling, line, min(movers)) if movers else None
        theme = theme_of(proved) if proved else None
        if proved and theme:
            yield Found(theme, level_of(proved), number, len(line.plies), proved.prover.turns)


def prove(puzzling: Puzzling, start: AnyTimeline, player: int) -> Proved | None:
    """The first of the position's goals that can be reached, if that makes a fair puzzle."""
    wanted = puzzling.goals(start.state) if puzzling.starts_turn(start.state, player) else ()
    if not wanted:
        return None
    lines = goals.turns(start, player, puzzling.moves_asked)
    for turns in wanted:
        if turns == LEAD:
            right = _greatest_lead(puzzling, start, player, lines)
        else:
            right = _winning(Prover(puzzling, player, turns, in_own_turn=True), start, lines)
        if right:
            wrong = [line for line in lines if not any(line is other for other in right)]
            proved = Proved(start, Prover(puzzling, player, turns), right, wrong)
            return proved if len(wrong) > len(right) and _is_fair(proved) else None
    return None


def _winning(prover: Prover, start: AnyTimeline, lines: Sequence[AnyTimeline]) -> list[AnyTimeline]:
    return [line for line in lines if prover.wins(prover.node_at(start, line))]


def _greatest_lead(
    puzzling: Puzzling, start: AnyTimeline, player: int, lines: Sequence[AnyTimeline]
) -> list[AnyTimeline]:
    prover = Prover(puzzling, player, LEAD)
    leads = [prover.value(prover.node_at(start, line)) for line in lines]
    return [line for line, lead in zip(lines, leads, strict=True) if lead == max(leads)]


def _is_fair(proved: Proved) -> bool:
    """No wrong turn wins after all, and no right way to a lead ends or loses the game."""
    start, prover = proved.start, proved.prover
    puzzling, player = prover.puzzling, prover.player
    turns = _TO_THE_END if puzzling.is_all_open(start.state) else max(prover.turns, 1)
    patient = Prover(puzzling, player, turns)
    if _winning(patient, start, proved.wrong):
        return False
    if prover.turns != LEAD:
        return True
    if any(start.game.result(prover.played_on(start, line).state) for line in proved.right):
        return False
    nodes = (patient.node_at(start, line) for line in proved.right)
    return all(patient.value(node, -WON, 1 - WON) > -WON for node in nodes)


def theme_of(proved: Proved) -> str | None:
    """The first theme that every solution shows, so that its hints are true of them all."""
    start, prover = proved.start, proved.prover
    nearest = max(proved.wrong, key=lambda line: prover.value(prover.node_at(start, line)))
    failure = prover.played_on(start, nearest)
    solutions = [
        Solution(start, prover.player, line, prover.played_on(start, line), failure)
        for line in proved.right
    ]
    themes = prover.puzzling.themes
    return next((name for name in themes if all(map(themes[name].is_shown, solutions))), None)


def level_of(proved: Proved) -> int:
    """That of the weakest computer player who finds a solution, as all the stronger ones do."""
    player, level = proved.prover.player, LEVELS[-1]
    for judge in reversed(proved.prover.puzzling.judges):
        best_right = max(judge(line.state, player) for line in proved.right)
        if any(judge(line.state, player) >= best_right for line in proved.wrong):
            break
        level -= 1
    return level
