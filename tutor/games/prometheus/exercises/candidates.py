"""Every question that might be asked of a position. The course keeps those that fit."""

from collections.abc import Iterator

from tutor.course.teaching import Question
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules.options import NAMES

_PLAIN = {
    "claim": "claim",
    "traps": "trap",
    "turns": "turn",
    "pair": "claim",
    "swerves": "marker",
    "numbers-left": "last-tile",
    "deny": "letter-first",
    "survive": "turn",
    "win-now": "winner",
}
"""The kinds that need no keys, each with its rule."""
_AHEAD = 5


def candidates(line: Line) -> Iterator[Question]:
    state = line.state

    def asked(kind: str, rule: str, **args: object) -> Question:
        return Question(kind, line, args, rule)

    yield asked("winner", "winner")
    for name in NAMES[: state.options.players]:
        yield asked("score", "winner", player=name)
    if state.ending:
        return
    yield from (asked(kind, rule) for kind, rule in _PLAIN.items())
    for tile in state.path[::-1][:_AHEAD]:
        yield asked("trap", "trap", step=tile.step)
    for step in range(state.step, state.step + _AHEAD):
        if state.feeders(step):
            yield asked("feeders", "trap", step=step)
        yield asked("set-trap", "trap", step=step + 1)
    for piece in ("number", "letter"):
        yield asked("way", "turn", tile=piece)
        yield asked("side", "crash", tile=piece)
        yield asked("pile", "draw", letter=piece == "letter")
        yield asked("who", "number-next", step=state.step + 3, letter=piece == "letter")
        for side in ("straight", "left", "right"):
            yield asked("hits", "crash", tile=piece, side=side)
    for side in ("left", "right"):
        yield asked("lies", "turn-cell", side=side, following=True)
    for number in sorted({int(tile.face) for tile in state.path if tile.face.isdecimal()}):
        yield asked("unlaid", "tile-set", number=number)
    yield asked("gain", "claim", points=max(len(state.feeders(state.step)), 1))
    if state.options.players == 2 and not state.pile:
        yield asked("best", "letter-first")
