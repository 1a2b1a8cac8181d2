"""Reading and writing chains, and filling in what they leave out."""

from collections.abc import Iterator
from itertools import pairwise

from tutor.engine.events import Refused
from tutor.engine.records import Loaded
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.games.prometheus.formats.turns import OutOfSearch, Search
from tutor.games.prometheus.formats.typed import Written, fault, read_tiles
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import NAMES, read_options
from tutor.games.prometheus.rules.state import LEFT, RIGHT, STRAIGHT, Move, State, is_letter
from tutor.games.prometheus.words import narration
from tutor.games.prometheus.words.narration import say
from tutor.language import listed

Line = Timeline[State, Move]


def read(text: str, players: int | None = None) -> Loaded[State, Move]:
    """A game under the usual options, with unknown hands."""
    if not read_tiles(text)[0]:
        raise fault("empty", "chain")
    count = count_players(text) if players is None else players
    loaded = replay(State.from_stack(read_options({"players": count})), text)
    notes = [say("filled-players", count=count)] if players is None else []
    return Loaded(loaded.timeline, (*notes, *loaded.notes))


def write(timeline: Line) -> str:
    return timeline.state.chain()


def count_players(text: str) -> int:
    """The smallest number that puts every letter on its owner's turn."""
    tiles, _ = read_tiles(text)
    _check_order(tiles)
    counts, turn = list(range(2, len(NAMES) + 1)), 0
    for tile in tiles:
        if not is_letter(tile.face):
            turn += 1
        elif not (counts := [n for n in counts if turn % n == NAMES.index(tile.face)]):
            raise fault("no-players", "players", tile.step, name=tile.face, turn=turn + 1)
    return counts[0]


def replay(start: State, text: str) -> Loaded[State, Move]:
    """Play a chain on from a position."""
    tiles, crash = read_tiles(text, start)
    line = Timeline.begin(rules, start)
    if crash and not tiles and not start.crashed:
        raise fault("empty", "chain")
    if not tiles:
        return Loaded(line)
    _check_order(tiles)
    for tile in tiles:
        _check_written(tile, last=tile is tiles[-1])
    _check_supply(start, tiles)
    sides, problem = _choose_sides(start, tiles, crash)
    for tile in tiles:
        move = Move(tile.face, sides[tile.step - start.step])
        if problem and line.state.crashed:
            break
        try:
            line = line.play(line.state.player, move)
        except Refused as refused:
            raise _refusal(refused, line.state, tile.step) from None
    if problem:
        raise problem
    return Loaded(line, tuple(_notes(tiles, crash, line.state)))


def _refusal(refused: Refused, state: State, step: int) -> BadInput:
    if refused.kind in ("not-in-set", "none-left", "not-your-letter", "over"):
        return fault(refused.kind, refused.rule, **narration.refusal_facts(refused, state))
    return BadInput(narration.refusal(refused, state), place=f"Step {step}", rule=refused.rule)


def _check_order(tiles: list[Written]) -> None:
    for before, tile in pairwise(tiles):
        if is_letter(before.face) and is_letter(tile.face):
            raise fault("two-letters", "number-next", tile.step, first=before.face, name=tile.face)


def _check_supply(start: State, tiles: list[Written]) -> None:
    """Told before any search for sides, which would spend its whole budget on an endless chain."""
    left = list(start.unlaid)
    for tile in tiles:
        if number := rules.NUMBERS.get(tile.face):
            left[number] -= 1
            if left[number] < 0:
                kind = "none-left" if start.options.tiles[number] else "not-in-set"
                facts = {"player": start.player, "face": tile.face, "step": tile.step}
                raise _refusal(Refused(kind, "tile-set", facts), start, tile.step)


def _check_written(tile: Written, last: bool) -> None:
    if tile.side and not tile.feeders:
        raise fault("cannot-turn", "turn", tile.step, side=tile.side)
    if tile.stars and not is_letter(tile.face):
        raise fault("number-marker", "claim", tile.step, face=tile.face)
    if tile.stars and not tile.feeders:
        raise fault("no-marker", "claim", tile.step, name=tile.face)
    if tile.stars > tile.earned or (0 < tile.stars < tile.earned and not last):
        raise _wrong_markers(tile)


def _wrong_markers(tile: Written) -> BadInput:
    facts = {"name": tile.face, "count": tile.earned, "written": tile.stars}
    return fault("markers", "claim", tile.step, feeders=narration.named(tile.feeders), **facts)


def _choose_sides(
    start: State, tiles: list[Written], crash: bool
) -> tuple[list[str], BadInput | None]:
    """A side for each step, and the reason if they do not fit.

    Sides that do not fit are still played, so that a fault earlier in the chain is told first.
    """
    choices: list[tuple[str, ...]] = []
    for tile in tiles:
        choices.append((tile.side,) if tile.side or not tile.feeders else (LEFT, RIGHT))
        choices += [(STRAIGHT,)] * tile.earned
    fallback, last = [sides[0] for sides in choices], tiles[-1]
    if start.ending:
        return fallback, None
    written = len(choices) - last.earned + last.stars
    cut_short = 0 < last.stars < last.earned
    search = Search(start, choices[:written] if crash else choices)
    try:
        sides = None if crash else search.run()
        if sides and cut_short:
            return sides, _wrong_markers(last)
        most = written if crash or last.stars else len(choices)
        sides = sides or search.run(crash_after=range(written, most + 1))
    except OutOfSearch:
        return fallback, fault("too-open", "turn")
    if sides:
        return sides, None
    if search.furthest < written:
        key = "no-sides" if (LEFT, RIGHT) in choices[: search.furthest] else "crashes-early"
        return fallback, fault(key, "crash", start.step + search.furthest - 1)
    if not crash:
        return fallback, _wrong_markers(last)
    key = "no-crash-markers" if last.stars < last.earned else "no-crash"
    return fallback, fault(key, "crash", start.step + written - 1, count=last.earned)


def _notes(tiles: list[Written], crash: bool, end: State) -> Iterator[str]:
    if turns := [tile.step for tile in tiles if tile.feeders and not tile.side]:
        key = "filled-many-turns" if len(turns) > 8 else "filled-turns"
        yield say(key, count=len(turns), steps=listed(turns))
    claims = [t.step for t in tiles if t.earned and not t.stars and t.step < len(end.path)]
    if claims:
        yield say("filled-markers", count=len(claims), steps=listed(claims))
    if end.crashed and not crash:
        yield say("filled-crash", step=len(end.path))
