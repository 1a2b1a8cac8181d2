"""Questions on how a game ends: crashes, the score and the winner."""

from tutor.course.tasks import Number, Pick, WhereToLook, WorkedAnswer
from tutor.errors import BadInput
from tutor.games.prometheus.exercises.counting import (
    SIDES,
    Piece,
    Side,
    counted,
    regions,
)
from tutor.games.prometheus.exercises.positions import lay
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import (
    LEFT,
    MARKER,
    RIGHT,
    SIDE_NAMES,
    Ending,
    State,
    step_region,
)
from tutor.games.prometheus.words import narration
from tutor.language import Phrase, _, listed, ngettext, pgettext, phrase
from tutor.pictures.scene import Mark

DRAW, GOES_ON = "draw", "goes-on"
_BUTTONS = {
    "edge": phrase("The table's edge"),
    "obstacle": phrase("An obstacle"),
    GOES_ON: phrase("The game goes on"),
    DRAW: phrase("It is a draw"),
}


def seat(player: int) -> str:
    return f"player:{NAMES[player]}"


def seats(state: State) -> list[str]:
    return [seat(player) for player in range(state.options.players)]


def markers(state: State, player: int | None = None) -> list[int]:
    """The steps of a player's markers, or of everyone's."""
    return [t.step for t in state.path if t.face == MARKER and player in (None, t.owner)]


def verdict_on(state: State) -> str:
    """The answer to "Has anyone won?"."""
    result = rules.result(state)
    if result is None:
        return GOES_ON
    return DRAW if result.winner is None else seat(result.winner)


def fate(then: Line) -> str:
    """The crash in words, or that there is none."""
    crash = next((frame for frame in then.frames[-4:] if frame.event.kind == "crash"), None)
    return (
        narration.tell(*crash)
        if crash
        else _("The last arrow points at a free cell, so Prometheus runs on.")
    )


def crash_look(state: State, tile: Piece) -> WhereToLook:
    if tile == "letter":
        says = _(
            "Lay the markers in your head, in a straight line. "
            "Then look where the last arrow points."
        )
    else:
        says = _("Look at the cell that the new arrow would point at. Is it free?")
    return WhereToLook(says, regions([state.step]))


_SIDE_PROMPTS = {
    ("number", False): phrase(
        "{name}'s number must turn on step {step}. Pick the side that does not crash."
    ),
    ("number", True): phrase(
        "{name}'s number must turn on step {step}. Pick the side that crashes."
    ),
    ("letter", False): phrase(
        "{name} claims step {step}. Pick the side where the letter and its markers do not crash."
    ),
    ("letter", True): phrase(
        "{name} claims step {step}. Pick the side where the markers run into a crash."
    ),
}
_FATAL_SIDES = {
    ("number", "left"): phrase(
        "To the left, the arrow points at a cell that is not free, and he crashes."
    ),
    ("number", "right"): phrase(
        "To the right, the arrow points at a cell that is not free, and he crashes."
    ),
    ("letter", "left"): phrase("To the left, the claim runs out of room, and he crashes."),
    ("letter", "right"): phrase("To the right, the claim runs out of room, and he crashes."),
}
_IN_THE_WAY: dict[Ending | None, Phrase] = {
    Ending.PATH: phrase("The path is in the way. The other side is free."),
    Ending.EDGE: phrase("The table's edge is in the way. The other side is free."),
    Ending.OBSTACLE: phrase("An obstacle is in the way. The other side is free."),
}


def side(line: Line, *, tile: Piece = "number", crash: bool = False) -> Pick:
    state = line.state
    ends = {SIDE_NAMES[way]: lay(line, tile == "letter", way) for way in (LEFT, RIGHT)}
    right = [name for name, end in ends.items() if end.state.crashed == crash]
    if len(right) != 1:
        raise BadInput(
            _("Both sides end the same way here. Use a position where just one of them crashes.")
        )
    (fatal,) = (name for name, end in ends.items() if end.state.crashed)
    says = f"{_FATAL_SIDES[tile, fatal]} {_IN_THE_WAY[ends[fatal].state.ending]}"
    return Pick(
        prompt=_SIDE_PROMPTS[tile, crash](name=NAMES[state.player], step=state.step),
        look=crash_look(state, tile),
        regions=tuple(ends),
        right=WorkedAnswer(right[0], says),
        then=ends[right[0]],
        why_not=lambda name: fate(ends[name]),
    )


def in_the_way(state: State, side: str) -> str:
    """The first thing to one side of the next tile: a tile's region, or a button's key."""
    cell, blocker = state.in_the_way(side), state.room(side)[1]
    return next((step_region(tile.step) for tile in state.path if tile.cell == cell), blocker.value)


_HITS_PROMPTS = {
    ("number", "left"): phrase(
        "{name} lays a number, turning left. If he crashes, pick what he hits."
    ),
    ("number", "right"): phrase(
        "{name} lays a number, turning right. If he crashes, pick what he hits."
    ),
    ("number", "straight"): phrase(
        "{name} lays a number, going straight on. If he crashes, pick what he hits."
    ),
    ("letter", "left"): phrase(
        "{name} lays a letter, turning left, and any markers. If he crashes, pick what he hits."
    ),
    ("letter", "right"): phrase(
        "{name} lays a letter, turning right, and any markers. If he crashes, pick what he hits."
    ),
    ("letter", "straight"): phrase(
        "{name} lays a letter, going straight on, and any markers. "
        "If he crashes, pick what he hits."
    ),
}


def hits(line: Line, *, tile: Piece = "number", side: Side = "straight") -> Pick:
    state, then = line.state, lay(line, tile == "letter", SIDES[side])
    hit = in_the_way(state, SIDES[side])
    keys = ["edge", "obstacle", GOES_ON] if state.options.obstacles else ["edge", GOES_ON]
    near = [t.step for t in state.path if max(map(_apart, t.cell, state.cell)) <= 3]
    look = crash_look(state, tile)
    return Pick(
        prompt=_HITS_PROMPTS[tile, side](name=NAMES[state.player]),
        look=look,
        regions=tuple(dict.fromkeys(regions(near) if hit in keys else [*regions(near), hit])),
        buttons={key: str(_BUTTONS[key]) for key in keys},
        right=WorkedAnswer(hit if then.state.crashed else GOES_ON, fate(then)),
        then=then,
        why_not=lambda answer: look.says,
    )


def _apart(one: int, other: int) -> int:
    return abs(one - other)


def score(line: Line, *, player: str) -> Number:
    state = line.state
    if player not in narration.names(state):
        raise BadInput(
            _("The players in this position are {names}.", names=listed(narration.names(state))),
            place='"player"',
        )
    number, look = (
        NAMES.index(player),
        _("Count the face-down markers that follow {name}'s letters.", name=player),
    )
    letters = [tile.step for tile in state.path if tile.face == player]
    points = state.scores[number]
    return Number(
        prompt=_("How many points does {name} have?", name=player),
        look=WhereToLook(look, regions(letters)),
        about=[seat(number)],
        right=WorkedAnswer(
            points,
            (
                ngettext(
                    "{name} has {count} marker, so {count} point.",
                    "{name} has {count} markers, so {count} points.",
                    points,
                    name=player,
                )
                if points
                else _("{name} has no markers, so no points.", name=player)
            ),
            counted(markers(state, number)),
        ),
        why_not=lambda answer: look,
    )


def winner(line: Line) -> Pick:
    state = line.state
    result = rules.result(state)
    if result is None:
        right = WorkedAnswer(
            GOES_ON,
            ngettext(
                "There is no crash, and {count} number is still in a hand. The game goes on.",
                "There is no crash, and {count} numbers are still in hands. The game goes on.",
                sum(map(len, state.hands)),
            ),
        )
    else:
        marks = [Mark(seat(player), str(points)) for player, points in enumerate(state.scores)]
        if result.winner is not None and state.scores.count(max(state.scores)) > 1:
            marks.append(
                Mark(
                    step_region(state.scored_at[result.winner]),
                    pgettext("a tag on the board", "last"),
                )
            )
        answer = DRAW if result.winner is None else seat(result.winner)
        right = WorkedAnswer(answer, narration.tell(*line.frames[-1]), marks)
    look = _("First check that the game has ended. Then count each player's markers.")
    return Pick(
        prompt=_("Has anyone won? If so, pick that player."),
        look=WhereToLook(look, regions(markers(state))),
        regions=seats(state),
        buttons={key: str(_BUTTONS[key]) for key in (DRAW, GOES_ON)},
        right=right,
        why_not=lambda answer: look,
    )
