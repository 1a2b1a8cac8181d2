"""Random questions for each skill, from real games."""

from collections.abc import Callable
from itertools import islice
from random import Random

from tutor.course.teaching import Question, Skill
from tutor.files import Json
from tutor.games.prometheus.exercises.positions import may_letter, wander
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import LEFT, MARKER, RIGHT, SIDE_NAMES, State, is_letter
from tutor.language import phrase

_MOVES = {1: (2, 8), 2: (6, 15), 3: (11, 24)}
"""How far into a game each level goes."""


def _pick(
    rng: Random, level: int, fits: Callable[[State], object], options: Json | None = None
) -> Line | None:
    """A position that fits, from one random game."""
    first, last = _MOVES[level]
    game = wander(rng, options or {"players": rng.choice((2, 2, 3, 3, 4))})
    lines = [line for line in islice(game, first - 1, last) if not line.state.ending]
    found = [line for line in lines if fits(line.state)]
    return rng.choice(found) if found else None


def _ask(kind: str, line: Line | None, rule: str = "", **args: object) -> Question | None:
    return Question(kind, line, args, rule) if line else None


def _worth(state: State) -> int:
    return len(state.feeders(state.step))


def _roomy(state: State) -> bool:
    """Whether a letter and its markers fit, whichever way they go."""
    return all(state.room(side)[0] > _worth(state) for side in rules.sides(state))


def _crossing(state: State, crossed: Callable[[str], bool]) -> list[int]:
    """The steps of recent numbers that count over such a tile."""
    return [
        tile.step
        for tile in state.path[-8:]
        if tile.trap and any(crossed(later.face) for later in state.path[tile.step : tile.trap])
    ]


def _trap_across(rng: Random, level: int, crossed: Callable[[str], bool]) -> Question | None:
    line = _pick(rng, level, lambda state: _crossing(state, crossed))
    return _ask("trap", line, step=rng.choice(_crossing(line.state, crossed))) if line else None


def _trap(rng: Random, level: int) -> Question | None:
    kind = rng.choice(("trap", "set-trap", "across", "across", "feeders", "traps")[: 2 + level * 2])
    if kind == "across":
        return _trap_across(rng, level, is_letter)
    line = _pick(rng, level, lambda state: not state.lettered and _roomy(state))
    if line and kind == "set-trap":
        state = line.state
        return _ask(kind, line, step=state.step + rng.choice(state.hands[state.player]))
    return _ask(kind, line)


def _turn(rng: Random, level: int) -> Question | None:
    kind = rng.choice(("turns", "turns", "turns", "pair", "pair", "pair", "pair", "way"))
    trap = rng.random() < (0.9 if kind == "pair" else 0.4)
    line = _pick(rng, level, lambda s: not s.lettered and bool(_worth(s)) == trap and _roomy(s))
    return _ask(kind, line)


def _claim(rng: Random, level: int) -> Question | None:
    wanted = rng.choice((0, 0, 1, 1, 2, 3, 3, 3, 4))
    line = _pick(rng, level, lambda s: may_letter(s) and _worth(s) == wanted and _roomy(s))
    return _ask("claim", line)


def _marker(rng: Random, level: int) -> Question | None:
    line = _pick(rng, level, lambda state: may_letter(state) and _worth(state) and _roomy(state))
    if rng.random() < 0.25:
        return _ask("pile", line, "marker-source", letter=True)
    return _ask("swerves", line)


def _marker_step(rng: Random, level: int) -> Question | None:
    if level == 1 or rng.random() < 0.5:
        return _trap_across(rng, level, MARKER.__eq__)
    line = _pick(rng, level, lambda state: _crossing(state, MARKER.__eq__))
    return _ask(rng.choice(("feeders", "traps")), line)


def _letter_first(rng: Random, level: int) -> Question | None:
    def threatened(state: State) -> bool:
        return may_letter(state) and bool(state.traps().keys() & {state.step + 1, state.step + 2})

    return _ask("deny", _pick(rng, level, threatened))


def _number_next(rng: Random, level: int) -> Question | None:
    line = _pick(rng, level, may_letter)
    letter = rng.random() < 0.8
    if not line:
        return None
    first = line.state.step
    if letter:
        first += 1 + _worth(line.state)
    return _ask("who", line, step=first + rng.randrange(level + 1), letter=letter)


def _crash(rng: Random, level: int) -> Question | None:
    def tight(state: State) -> bool:
        tighter, roomier = sorted(state.room(side)[0] for side in (LEFT, RIGHT))
        markers = _worth(state) if may_letter(state) else 0
        return bool(_worth(state)) and tighter <= markers < roomier

    size = rng.choice((7, 9, 11, 13)[: level + 1])
    line = _pick(rng, min(level + 1, 3), tight, {"table": [size + 2, size]})
    if not line:
        return None
    state = line.state
    near = min((LEFT, RIGHT), key=state.room)
    tile = "letter" if state.room(near)[0] else "number"
    side = SIDE_NAMES[rng.choice((near, LEFT, RIGHT))]
    kind = rng.choice(("side", "hits", "claim"))
    if kind == "claim":
        return _ask(kind, line, "blocked-markers", side=side)
    return _ask(kind, line, tile=tile, **({"side": side} if kind == "hits" else {}))


def _last_tile(rng: Random, level: int) -> Question | None:
    players, tiles = rng.choice((2, 3)), dict.fromkeys("2345", 4 + level)
    options = {"players": players, "tiles": tiles}
    late = [line for line in wander(rng, options) if len(line.state.pile) <= 2 * level]
    late = [line for line in late if not line.state.lettered]
    if not late:
        return None
    if rng.random() < 0.3:
        return _ask("winner", rng.choice((late[-1], rng.choice(late))))
    return _ask("numbers-left", rng.choice(late))


def _winner(rng: Random, level: int) -> Question | None:
    options = {"players": rng.choice((2, 3, 3, 4)[: level + 1])}
    *_, last = islice(wander(rng, options, claims=0.8, care=0.2), 10 + 6 * level)
    return _ask("winner", last) if last.state.ending else None


SKILLS = {
    "trap": Skill(phrase("Find the trap"), _trap, ("tile-set",)),
    "turn": Skill(phrase("Turn or go straight"), _turn, ("chain", "turn-cell")),
    "claim": Skill(phrase("Score a claim"), _claim),
    "marker": Skill(phrase("Lay the markers"), _marker, ("marker-source",)),
    "marker-step": Skill(phrase("Count over markers"), _marker_step),
    "number-next": Skill(
        phrase("Whose tile is next"), _number_next, ("players", "draw", "empty-hand")
    ),
    "letter-first": Skill(phrase("Block a rival"), _letter_first, ("hand",)),
    "crash": Skill(
        phrase("See the crash coming"), _crash, ("table", "crash-moment", "blocked-markers")
    ),
    "last-tile": Skill(phrase("Play to the last number"), _last_tile),
    "winner": Skill(phrase("Name the winner"), _winner, ("no-score",)),
}
