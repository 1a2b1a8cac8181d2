"""The rules of Prometheus. This module is the game's `Game`."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from tutor.engine.events import Frame, Refused, Viewer, sees_hand
from tutor.engine.game import Result
from tutor.files import Json
from tutor.games.prometheus.rules.kinds import Kind, Refusal, event_of
from tutor.games.prometheus.rules.options import HIGHEST, NAMES, read_options
from tutor.games.prometheus.rules.state import (
    LEFT,
    MARKER,
    RIGHT,
    SIDE_NAMES,
    STRAIGHT,
    UNKNOWN,
    Ending,
    Move,
    State,
    Tile,
    is_letter,
    stack_of,
    step_region,
    turned,
)

T = TypeVar("T")
Frames = list[Frame[State]]

NUMBERS = {str(number): number for number in range(1, HIGHEST + 1)}


def deal(seed: int, options: Json, /) -> State:
    chosen = read_options(options)
    stack = stack_of(chosen.tiles)
    Random(seed).shuffle(stack)
    return State.from_stack(chosen, stack)


def opening(state: State, /) -> Frames:
    kind: Kind = "position" if state.path else "start"
    frames = [Frame(event_of(kind, "players", 0, also=("hand", "tile-set", "table")), state)]
    return [*frames, _verdict(state)] if state.ending else frames


def movers(state: State, /) -> frozenset[int]:
    return frozenset() if state.ending else frozenset((state.player,))


def moves(view: State, player: int, /) -> list[Move]:
    if view.ending or player != view.player:
        return []
    faces = [NAMES[player]] if view.letters[player] and not view.lettered else []
    faces += map(str, _numbers_held(view, player))
    return [Move(face, side) for face in faces for side in sides(view)]


def sides(state: State) -> tuple[str, ...]:
    """The ways that the next number or letter may point."""
    return (LEFT, RIGHT) if state.feeders(state.step) else (STRAIGHT,)


def play(state: State, player: int, move: Move, /) -> Frames:
    feeders = state.feeders(state.step)
    _check(state, player, move, feeders)
    lay_tile = _lay_number if move.face in NUMBERS else _lay_letter
    frames = lay_tile(state, move, feeders)
    if frames[-1].state.ending:
        frames.append(_verdict(frames[-1].state))
    return frames


def view(state: State, viewer: Viewer, /) -> State:
    hands = tuple(
        hand if sees_hand(viewer, player) else (UNKNOWN,) * len(hand)
        for player, hand in enumerate(state.hands)
    )
    return state._replace(hands=hands, pile=(UNKNOWN,) * len(state.pile))


def sample(view: State, rng: Random, /) -> State:
    hidden = view.pile.count(UNKNOWN) + sum(hand.count(UNKNOWN) for hand in view.hands)
    drawn = iter(rng.sample(view.unseen(), hidden))
    hands = tuple(tuple(sorted([n or next(drawn) for n in hand])) for hand in view.hands)
    return view._replace(hands=hands, pile=tuple([n or next(drawn) for n in view.pile]))


def scores(view: State, /) -> tuple[int, ...]:
    return view.scores


def result(view: State, /) -> Result | None:
    if not view.ending:
        return None
    best, _, winner = max(zip(view.scores, view.scored_at, range(len(view.scores)), strict=True))
    return Result(winner if best else None)


def lay(state: State, face: str, side: str = STRAIGHT) -> State:
    """Put a tile in the cell that the last arrow points to. It is taken from no hand."""
    step = state.step
    cell = state.cell
    heading = turned(state.heading, side)
    number = NUMBERS.get(face)
    player = state.player
    options = state.options
    tile = Tile(
        step, face, side, cell, heading, *((step + number, None) if number else (0, player))
    )
    bit = 1 << (cell[1] * options.table[0] + cell[0]) if options.on_table(cell) else 0
    unlaid, letters = state.unlaid, state.letters
    if number:
        unlaid = _with(unlaid, number, unlaid[number] - 1)
    elif face != MARKER:
        letters = _with(letters, player, letters[player] - 1)
    path, filled = (*state.path, tile), state.filled | bit
    state = state._replace(path=path, filled=filled, unlaid=unlaid, letters=letters)
    return score(state, 1) if face == MARKER else state


def claim(state: State, side: str, markers: int) -> State:
    """The mover's letter and so many markers, whatever the trap is worth, up to any crash."""
    state = lay(state, NAMES[state.player], side)
    frames = _lay_markers(state, markers)
    return frames[-1].state if frames else state


def next_player(hands: Sequence[Sequence[int]], player: int) -> int:
    """Who moves after this player: the next who has a number. Someone must have one."""
    player = (player + 1) % len(hands)
    while not hands[player]:
        player = (player + 1) % len(hands)
    return player


def score(state: State, points: int) -> State:
    """Give points to the player whose turn it is."""
    player = state.player
    return state._replace(
        scores=_with(state.scores, player, state.scores[player] + points),
        scored_at=_with(state.scored_at, player, len(state.path)),
    )


def _check(state: State, player: int, move: Move, feeders: list[Tile]) -> None:
    broken = next(_broken_rules(state, player, move, bool(feeders)), None)
    if broken:
        facts = {"player": player, "face": move.face, "step": state.step}
        raise Refused(*broken, facts | {"feeders": _steps(feeders)})


def _broken_rules(
    state: State, player: int, move: Move, trap: bool
) -> Iterator[tuple[Refusal, str]]:
    if state.ending:
        yield "over", "crash" if state.crashed else "last-tile"
    if player != state.player:
        yield "not-your-turn", "players"
    if number := NUMBERS.get(move.face):
        if not state.options.tiles[number]:
            yield "not-in-set", "tile-set"
        if not state.unlaid[number]:
            yield "none-left", "tile-set"
        if number not in state.hands[player] and number not in _numbers_held(state, player):
            yield "not-in-hand", "number-next"
    elif not is_letter(move.face):
        yield "not-a-tile", "number-next"
    elif state.lettered:
        yield "second-letter", "number-next"
    elif move.face != NAMES[player]:
        yield "not-your-letter", "letter-first"
    elif not state.letters[player]:
        yield "no-letter", "hand"
    if trap and move.side not in (LEFT, RIGHT):
        yield "must-turn", "turn"
    if not trap and move.side != STRAIGHT:
        yield "cannot-turn", "turn"


def _numbers_held(state: State, player: int) -> list[int]:
    """An unknown tile may turn out to be any number that has not been seen."""
    held = set(state.hands[player])
    return sorted(held.union(state.unseen()) - {UNKNOWN} if UNKNOWN in held else held)


def _lay_number(state: State, move: Move, feeders: list[Tile]) -> Frames:
    number = NUMBERS[move.face]
    player = state.player
    step = state.step
    hand = list(state.hands[player])
    hand.remove(number if number in hand else UNKNOWN)
    state = lay(state._replace(hands=_with(state.hands, player, tuple(hand))), *move)
    frames = [_turn(state, feeders)] if feeders else []
    facts = {"step": step, "number": number, "trap": step + number, "turned": bool(feeders)}
    causes = (step_region(step), step_region(step + number))
    frames.append(Frame(event_of("trap", "trap", state.turn, player, causes, facts), state))
    return frames + (_crash(state) or _end_turn(state))


def _lay_letter(state: State, move: Move, feeders: list[Tile]) -> Frames:
    state = lay(state, *move)
    facts = {"step": len(state.path), "feeders": _steps(feeders)}
    causes = _causes(state, feeders)
    kind: Kind = "claim" if feeders else "block"
    also = "marker" if feeders else "letter-first"
    frames = [_turn(state, feeders)] if feeders else []
    event = event_of(kind, "claim", state.turn, state.player, causes, facts, also=(also,))
    return [*frames, Frame(event, state), *_lay_markers(state, len(feeders))]


def _lay_markers(state: State, count: int) -> Frames:
    frames: Frames = []
    for laid in range(count):
        if crash := _crash(state):
            return [*frames, *crash, _blocked(crash[0].state, count - laid)]
        frames += _lay_marker(state, laid + 1, count)
        state = frames[-1].state
    return frames + _crash(state)


def _lay_marker(state: State, which: int, of: int) -> Frames:
    step = state.step
    player = state.player
    buried = state.feeders(state.step)
    facts = {"step": step, "which": which, "of": of, "spare": not state.pile}
    state = lay(state._replace(pile=state.pile[1:]), MARKER)
    also = ("marker-step", "marker-source")
    event = event_of("marker", "marker", state.turn, player, (step_region(step),), facts, 1, also)
    frames = [Frame(event, state)]
    if buried:
        lost = {"step": step, "feeders": _steps(buried)}
        event = event_of("lost-trap", "marker", state.turn, player, _causes(state, buried), lost)
        frames.append(Frame(event, state))
    return frames


def _turn(state: State, feeders: list[Tile]) -> Frame[State]:
    tile = state.path[-1]
    facts = {"step": tile.step, "face": tile.face, "side": SIDE_NAMES[tile.side]}
    facts["feeders"] = _steps(feeders)
    also = ("turn-cell",) if tile.owner is not None else ("turn-cell", "claim")
    causes = _causes(state, feeders)
    return Frame(
        event_of("turn", "turn", state.turn, state.player, causes, facts, also=also), state
    )


def _crash(state: State) -> Frames:
    """The crash, if the last arrow points at a cell that is not free."""
    cell = state.cell
    ending = state.blocker(cell)
    if not ending:
        return []
    hit = [tile for tile in state.path if tile.cell == cell]
    facts = {"step": len(state.path), "ending": ending.value, "hit": hit[0].step if hit else None}
    causes, also = _causes(state, hit), ("crash-moment",)
    event = event_of("crash", "crash", state.turn, state.player, causes, facts, also=also)
    return [Frame(event, state._replace(ending=ending))]


def _blocked(state: State, markers: int) -> Frame[State]:
    points = state.options.blocked_points(markers)
    facts, causes = {"count": markers}, _causes(state, [])
    event = event_of("blocked", "blocked-markers", state.turn, state.player, causes, facts, points)
    return Frame(event, score(state, points) if points else state)


def _end_turn(state: State) -> Frames:
    """Draw, then pass the turn to the next player who has a number, if anyone has."""
    player = state.player
    turn = state.turn
    hand = state.hands[state.player]
    drawn = state.pile[: state.options.hand_size - len(hand)]
    hands = _with(state.hands, player, tuple(sorted(hand + drawn)))
    if not any(hands) or 0 < state.options.last_step <= len(state.path):
        event = event_of("last-tile", "last-tile", turn, player)
        return [Frame(event, state._replace(ending=Ending.TILES))]
    following, players = next_player(hands, player), len(hands)
    skipped = [
        (player + on) % players for on in range(1, (following - player) % players or players)
    ]
    pile = state.pile[len(drawn) :]
    state = state._replace(hands=hands, pile=pile, player=following, turn=turn + 1)
    if drawn:
        facts, secret = {"count": len(drawn)}, {"drawn": drawn}
        also = () if pile else ("last-tile",)
        event = event_of("draw", "draw", turn, player, ("pile",), facts, 0, also, secret)
    else:
        event = event_of("no-draw", "draw", turn, player, ("pile",), also=("last-tile",))
    events = [event, *(event_of("skip", "empty-hand", turn, other) for other in skipped)]
    return [Frame(event, state) for event in events]


def _verdict(state: State) -> Frame[State]:
    outcome, turn = result(state), state.turn + 1
    if outcome is None or outcome.winner is None:
        return Frame(event_of("no-score", "no-score", turn), state)
    best = state.scores[outcome.winner]
    tied = tuple(player for player, points in enumerate(state.scores) if points == best)
    causes = [tile for tile in state.path if tile.face == MARKER and tile.owner == outcome.winner]
    facts = {"count": best, "tied": tied, "step": state.scored_at[outcome.winner]}
    regions = tuple(step_region(tile.step) for tile in causes)
    kind: Kind = "tie-break" if len(tied) > 1 else "winner"
    return Frame(event_of(kind, "winner", turn, outcome.winner, regions, facts), state)


def _steps(tiles: Sequence[Tile]) -> tuple[int, ...]:
    return tuple([tile.step for tile in tiles])


def _causes(state: State, tiles: Sequence[Tile]) -> tuple[str, ...]:
    """The last tile, and these."""
    return tuple(map(step_region, (len(state.path), *_steps(tiles))))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
