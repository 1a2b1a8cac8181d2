"""Turns the provable mistakes of a played game into puzzles."""

from collections.abc import Collection, Iterator

from tutor.course.puzzles import finding
from tutor.course.puzzles.finding import Proved
from tutor.course.puzzles.puzzling import LEAD, Puzzling
from tutor.files import Json
from tutor.kit import AnyTimeline

_LEAST_LOSS = 2
"""Points of lead. A smaller loss may have been a fair price for keeping something."""


def mistakes(puzzling: Puzzling, game: AnyTimeline, seats: Collection[int]) -> Iterator[Json]:
    """A lesson's step for each turn at which one of these seats let a proved goal go."""
    for made in range(len(game.plies)):
        start = game.cut(made)
        for player in sorted(set(seats) & game.game.movers(start.state)):
            proved = finding.prove(puzzling, start, player)
            if proved and _was_missed(proved, game):
                yield _step(proved)


def _was_missed(proved: Proved, game: AnyTimeline) -> bool:
    start, prover = proved.start, proved.prover
    made = len(start.plies)
    own = tuple(ply for ply in game.plies[made:] if ply.player == prover.player)
    for line in proved.wrong:
        if line.plies[made:] == own[: len(line.plies) - made]:
            if prover.turns != LEAD:
                return True
            best, played = (prover.value(prover.node_at(start, at)) for at in (start, line))
            return best - played >= _LEAST_LOSS
    return False


def _step(proved: Proved) -> Json:
    prover, puzzling = proved.prover, proved.prover.puzzling
    goal: Json = {"ask": "lead"} if prover.turns == LEAD else {"ask": "win", "turns": prover.turns}
    return {
        **goal,
        "theme": finding.theme_of(proved) or "",
        "seat": prover.player,
        "position": puzzling.kit.records.write(proved.start),
    }
