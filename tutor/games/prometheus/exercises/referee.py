"""The calls that a referee makes in a whole game."""

from collections.abc import Iterator

from tutor.course.teaching import Question
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import SIDE_NAMES, is_letter


def calls(game: Line) -> Iterator[Question]:
    """Every claim, every number that might have to turn, a few traps, the crash and the result."""
    for index, (_, move) in enumerate(game.plies):
        before, after = game.cut(index), game.cut(index + 1)
        tile, side = "letter" if is_letter(move.face) else "number", SIDE_NAMES[move.side]
        if after.state.crashed:
            yield Question("hits", before, {"tile": tile, "side": side}, "crash")
            if tile == "letter" and move.side:
                yield Question("claim", before, {"side": side}, "blocked-markers")
        elif tile == "letter":
            yield Question("claim", before, {}, "claim")
        elif move.side or before.state.lettered:
            yield Question("way", before, {}, "turn")
        elif index % 4 == 0:
            yield Question("trap", after, {}, "trap")
    for name in NAMES[: game.state.options.players]:
        yield Question("score", game, {"player": name}, "winner")
    yield Question("winner", game, {}, "winner")
