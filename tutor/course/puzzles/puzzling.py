"""What a game gives the course so that it can have puzzles."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from tutor.engine.events import Event
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import Words

LEAD = 0
"""In place of a number of turns to win in: the goal is the greatest lead after the rival's turn."""
PUZZLE_KINDS = ("win", "lead")
LEVELS = (1, 2, 3, 4, 5)
ANY_THEME = "puzzles"
"""Stands where a theme's id would, for puzzles of every theme."""


class Solution(NamedTuple):
    """One way to solve a puzzle, from which its theme is read."""

    start: AnyTimeline
    player: int
    first_turn: AnyTimeline
    line: AnyTimeline
    """Played on against the best defence."""
    failure: AnyTimeline
    """The best that a wrong first turn leads to."""

    def events(self, line: AnyTimeline, *kinds: str) -> list[Event]:
        """The events of these kinds in one of its lines, after the puzzle's position."""
        later = line.frames[len(self.start.frames) :]
        return [frame.event for frame in later if frame.event.kind in kinds]

    def own(self, line: AnyTimeline, *kinds: str) -> list[Event]:
        """Those of such events that are the solver's."""
        return [event for event in self.events(line, *kinds) if event.player == self.player]


class Theme(NamedTuple):
    """An idea that a child can name. A lesson with the same id introduces it."""

    title: Words
    rule: str
    idea: Words
    """The first hint."""
    look: Words
    """The second hint."""
    is_shown: Callable[[Solution], bool]


@dataclass(frozen=True, eq=False)
class Puzzling:
    """For two players. States are whole: a puzzle is only set where nothing hidden matters."""

    kit: AnyKit
    played: Callable[[int], Iterator[AnyTimeline]]
    """The numbered game, after each move. Refs rely on it, so it must never change."""
    after: Callable[[Any, int, Hashable], Any]
    """The state after a player's move."""
    starts_turn: Callable[[Any, int], bool]
    """Whether a player is about to begin a turn. Where both move at once, the solver goes first."""
    moves_asked: int | None
    """How many moves make an answer, or None for the whole turn."""
    goals: Callable[[Any], Sequence[int]]
    """The goals to try at the start of a turn, in order: the turns to win in, or `LEAD`."""
    is_all_open: Callable[[Any], bool]
    """Whether the rest of the game is short and has nothing hidden, so that it can be solved."""
    judges: Sequence[Callable[[Any, int], float]]
    """Four computer players, the weakest first, as what each makes of a state for a player."""
    themes: Mapping[str, Theme]
    """In the order of the course."""
    win_in: Callable[[int, Any, int], str]
    """The goal in words, from the turns to win in, the state and the solver."""
    plain_look: Callable[[Any, Any, int], str]
    """A hint at the weakest judge's turn, from the states before and after it. It may be ""."""
    tell: Callable[[Event, Any], str]
    """An event in words if it can explain a result, and else ""."""
    bank: Path
    compare: Callable[[Any, Any, Any, int], Sequence[str]] | None = None
    """Sentences on why, from one start, one end is better for a player than another."""
