"""Questions on how a game runs and ends: whose turn, the pile, crashes and the winner."""

from tutor.course.tasks import Number, Pick, WhereToLook, WorkedAnswer
from tutor.errors import BadInput
from tutor.games.prometheus.exercises.counting import SIDES, Piece, Side, counted, regions
from tutor.games.prometheus.exercises.setups import lay, say
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import LEFT, MARKER, RIGHT, SIDE_NAMES, State, step_region
from tutor.games.prometheus.words import narration
from tutor.language import listed
from tutor.pictures.scene import Mark

DRAW, GOES_ON = "draw", "goes-on"


def seat(player: int) -> str:
    return f"player:{NAMES[player]}"


def seats(state: State) -> list[str]:
    return [seat(player) for player in range(state.options.players)]


def markers(state: State, player: int | None = None) -> list[int]:
    """The steps of a player's markers, or of everyone's."""
    return [t.step for t in state.path if t.face == MARKER and player in (None, t.owner)]


def layers(line: Line, step: int, letter: bool) -> tuple[dict[int, int], Line]:
    """Who lays each number up to a step, if no further letter is laid, and that game."""
    if not line.state.step <= step <= line.state.step + 9:
        raise BadInput(say("too-far"), place='"step"')
    line, found = lay(line, True) if letter else line, {}
    while line.state.step <= step:
        found[line.state.step] = line.state.player
        line = lay(line, False)
    if not found:
        raise BadInput(say("no-number"), place='"step"')
    return found, line


def initials(found: dict[int, int]) -> list[Mark]:
    return [Mark(step_region(step), NAMES[player]) for step, player in found.items()]


def who(line: Line, *, step: int, letter: bool = False) -> Pick:
    state, (found, then) = line.state, layers(line, step, letter)
    facts = {"name": NAMES[state.player], "step": step, "first": min(found)}
    order = listed(say("lays", name=NAMES[player], step=at) for at, player in found.items())
    says = [say("who-own-number", **facts)] if letter or state.lettered else []
    if empty := [NAMES[player] for player, hand in enumerate(state.hands) if not hand]:
        says.append(say("who-skipped", count=len(empty), names=listed(empty)))
    return Pick(
        prompt=say("who-letter" if letter else "who", **facts),
        look=WhereToLook(
            say("who-look-letter" if letter else "who-look", **facts), [seat(state.player)]
        ),
        about=regions([step]),
        regions=seats(state),
        right=WorkedAnswer(seat(found[step]), " ".join([*says, f"{order}."]), initials(found)),
        then=then,
        why_not=lambda _: say("who-wrong", **facts),
    )


def pile(line: Line, *, letter: bool = False) -> Number:
    state, claimed = line.state, lay(line, True) if letter else line
    then = lay(claimed, False)
    before, between, after = (len(each.state.pile) for each in (line, claimed, then))
    facts = {"name": NAMES[state.player], "before": before, "after": after}
    says = [say("pile-markers", count=before - between)] if letter else []
    return Number(
        prompt=say("pile-letter" if letter else "pile", **facts),
        look=WhereToLook(say("pile-look"), ["pile"]),
        about=["pile"],
        right=WorkedAnswer(
            after, " ".join([*says, say("pile-right", count=between - after, **facts)])
        ),
        then=then,
        why_not=lambda _: say("pile-look"),
    )


def numbers_left(line: Line) -> Number:
    state = line.state
    if state.ending:
        raise BadInput(say("is-over"))
    held, total = sum(map(len, state.hands)), sum(map(len, (*state.hands, state.pile)))
    marks = [Mark(seat(player), str(len(hand))) for player, hand in enumerate(state.hands)]
    says = say("left-right", count=len(state.pile), held=held, total=total)
    return Number(
        prompt=say("left"),
        look=WhereToLook(say("left-look"), [*seats(state), "pile"]),
        right=WorkedAnswer(total, says, [*marks, Mark("pile", str(len(state.pile)))]),
        why_not=lambda _: say("left-look"),
    )


def _fate(then: Line) -> str:
    """The crash in words, or that there is none."""
    crash = next((frame for frame in then.frames[-4:] if frame.event.kind == "crash"), None)
    return narration.tell(*crash) if crash else say("no-crash")


def side(line: Line, *, tile: Piece = "number", crash: bool = False) -> Pick:
    state = line.state
    ends = {SIDE_NAMES[way]: lay(line, tile == "letter", way) for way in (LEFT, RIGHT)}
    right = [name for name, end in ends.items() if end.state.crashed == crash]
    if len(right) != 1:
        raise BadInput(say("sides-alike"))
    (fatal,) = (name for name, end in ends.items() if end.state.crashed)
    facts = {"name": NAMES[state.player], "step": state.step, "fatal": fatal}
    facts["what"] = narration.say(ends[fatal].state.ending or "")
    return Pick(
        prompt=say(f"side-{tile}" + "-crash" * crash, **facts),
        look=WhereToLook(say(f"side-look-{tile}"), regions([state.step])),
        regions=tuple(ends),
        right=WorkedAnswer(right[0], say(f"side-right-{tile}", **facts)),
        then=ends[right[0]],
        why_not=lambda name: _fate(ends[name]),
    )


def in_the_way(state: State, side: str) -> str:
    """The first thing to one side of the next tile: a tile's region, or a button's key."""
    cell, (_, blocker) = state.in_the_way(side), state.room(side)
    return next((step_region(tile.step) for tile in state.path if tile.cell == cell), blocker.value)


def hits(line: Line, *, tile: Piece = "number", side: Side = "straight") -> Pick:
    state, then = line.state, lay(line, tile == "letter", SIDES[side])
    hit = in_the_way(state, SIDES[side])
    keys = ["edge", *["obstacle"] * bool(state.options.obstacles), GOES_ON]
    near = [t.step for t in state.path if max(map(_apart, t.cell, state.cell)) <= 3]
    facts = {"name": NAMES[state.player], "way": say(f"going-{side}"), "step": state.step}
    return Pick(
        prompt=say(f"hits-{tile}", **facts),
        look=WhereToLook(say(f"side-look-{tile}"), regions([state.step])),
        regions=tuple(dict.fromkeys([*regions(near), *[hit] * (hit not in keys)])),
        buttons={key: say(f"button-{key}") for key in keys},
        right=WorkedAnswer(hit if then.state.crashed else GOES_ON, _fate(then)),
        then=then,
        why_not=lambda _: say(f"side-look-{tile}"),
    )


def _apart(one: int, other: int) -> int:
    return abs(one - other)


def score(line: Line, *, player: str) -> Number:
    state = line.state
    if player not in narration.names(state):
        raise BadInput(say("no-player", names=listed(narration.names(state))), place='"player"')
    number = NAMES.index(player)
    letters = [tile.step for tile in state.path if tile.face == player]
    points = state.scores[number]
    return Number(
        prompt=say("score", name=player),
        look=WhereToLook(say("score-look", name=player), regions(letters)),
        about=[seat(number)],
        right=WorkedAnswer(
            points, say("score-right", name=player, count=points), counted(markers(state, number))
        ),
        why_not=lambda _: say("score-look", name=player),
    )


def winner(line: Line) -> Pick:
    state = line.state
    result = rules.result(state)
    if result is None:
        right = WorkedAnswer(GOES_ON, say("not-over", count=sum(map(len, state.hands))))
    else:
        marks = [Mark(seat(player), str(points)) for player, points in enumerate(state.scores)]
        if result.winner is not None and state.scores.count(max(state.scores)) > 1:
            marks.append(Mark(step_region(state.scored_at[result.winner]), say("tag-last")))
        answer = DRAW if result.winner is None else seat(result.winner)
        right = WorkedAnswer(answer, narration.tell(*line.frames[-1]), marks)
    return Pick(
        prompt=say("winner"),
        look=WhereToLook(say("winner-look"), regions(markers(state))),
        regions=seats(state),
        buttons={key: say(f"button-{key}") for key in (DRAW, GOES_ON)},
        right=right,
        why_not=lambda _: say("winner-look"),
    )
