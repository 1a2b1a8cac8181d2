"""The calls that a referee makes in a whole game."""

from collections.abc import Iterator

from tutor.course.teaching import Question
from tutor.games.pyramid.rules.scoring import tally_of
from tutor.games.pyramid.rules.state import PLAYERS, Line, Phase

_POWERS = {
    "may-burn": "burnable",
    "fire-too-weak": "burnable",
    "may-restore": "restorable",
    "burned-just-now": "restorable",
}


def calls(whole: Line) -> Iterator[Question]:
    captures = set()
    for ply, first in enumerate(whole.firsts):
        before, line = whole.cut(ply), whole.cut(ply + 1)
        for event, _ in line.frames[first:]:
            if event.kind.startswith("trick-"):
                yield Question("trick", line, rule=event.rule)
            elif event.kind in _POWERS:
                yield Question(_POWERS[event.kind], line, {"player": event.player}, event.rule)
            elif event.kind in ("capture-loser", "capture-plant") and event.kind not in captures:
                captures.add(event.kind)  # One of each is enough: they are all alike.
                yield Question("decks", before, rule=event.rule)
            elif event.rule == "environment-claim" and before.state.phase is Phase.CAPTURE:
                args = {"environment": event.facts["environment"]}
                yield Question("owner", before, args, event.rule)
            elif event.kind.startswith("most"):
                args = {"environment": event.facts["environment"]}
                yield Question("owner", line, args, event.rule)
    if whole.state.phase is Phase.OVER:
        yield from _count(whole)


def _count(whole: Line) -> Iterator[Question]:
    for player in PLAYERS:
        for placed in sorted(whole.state.pyramids[player], key=lambda placed: placed.at):
            worth = tally_of(whole.state, placed.card)
            if worth and (worth.checks or placed.copied):
                rule = "enhancer-copy" if placed.copied else "condition"
                yield Question("worth", whole, {"card": placed.card}, rule)
        yield Question("score", whole, {"player": player}, "score")
    yield Question("winner", whole, rule="score")
