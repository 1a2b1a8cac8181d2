"""Questions on traps: where they fall, which way tiles point, and what a claim earns."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from tutor.course.tasks import Number, Pick, PickAll, WhereToLook, WorkedAnswer, each
from tutor.errors import BadInput
from tutor.games.prometheus.exercises.setups import lay, say
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import SIDE_NAMES, State, Tile, step_region
from tutor.games.prometheus.words import narration
from tutor.games.prometheus.words.narration import capital, name_tiles
from tutor.language import listed
from tutor.pictures.scene import Mark

Piece = Literal["number", "letter"]
Side = Literal["left", "right", "straight"]
SIDES = {name: side for side, name in SIDE_NAMES.items()}


def regions(steps: Iterable[int]) -> list[str]:
    return [step_region(step) for step in steps]


def counted(steps: Sequence[int]) -> list[Mark]:
    """A tag on each step, as a finger would count them."""
    return [Mark(step_region(step), str(count)) for count, step in enumerate(steps, 1)]


def numbers_near(state: State, step: int) -> list[Tile]:
    """The numbers that are close enough to a step to be worth counting from."""
    first = max(step - state.options.highest - 3, 0)
    return [tile for tile in state.path[first : step - 1] if tile.trap]


def number_on(state: State, step: int | None) -> Tile:
    """The number on a step, or else the latest one."""
    found = [tile for tile in state.path if tile.trap and step in (None, tile.step)]
    if not found:
        raise BadInput(say("no-number"), place='"step"')
    return found[-1]


def trap_choices(state: State, tile: Tile) -> range:
    return range(tile.step + 1, tile.step + state.options.highest + 4)


def pointing(state: State, step: int) -> str:
    feeders = state.feeders(step)
    return say("pointing", count=len(feeders), Feeders=capital(name_tiles(feeders)), step=step)


def _look_back(state: State, step: int) -> WhereToLook:
    near = [tile.step for tile in numbers_near(state, step)]
    reach = [at for at in near if at + state.options.highest >= step]
    return WhereToLook(say("look-back", step=step), regions(reach))


def _ticks(tiles: Iterable[Tile], tag: str) -> list[Mark]:
    return [Mark(step_region(tile.step), tag) for tile in tiles]


def trap(line: Line, *, step: int | None = None) -> Pick:
    tile = number_on(line.state, step)
    facts = {"face": tile.face, "step": tile.step, "next": tile.step + 1, "trap": tile.trap}
    steps = range(tile.step + 1, tile.trap + 1)
    return Pick(
        prompt=say("trap", **facts),
        look=WhereToLook(say("trap-look", **facts), regions([tile.step])),
        about=regions([tile.step]),
        regions=regions(trap_choices(line.state, tile)),
        right=WorkedAnswer(step_region(tile.trap), say("trap-right", **facts), counted(steps)),
        why_not=lambda region: say(
            "trap-wrong", count=int(region.partition(":")[2]) - tile.step, **facts
        ),
    )


def steps_ahead(state: State) -> range:
    return range(state.step, state.step + state.options.highest + 1)


def traps(line: Line) -> PickAll:
    state = line.state
    found = state.traps()
    sums = [
        say("sum", step=tile.step, face=tile.face, trap=tile.trap)
        for tiles in found.values()
        for tile in tiles
    ]
    return PickAll(
        prompt=say("traps"),
        look=WhereToLook(say("traps-look"), _look_back(state, state.step).regions),
        regions=regions(steps_ahead(state)),
        right=WorkedAnswer(
            regions(found), say("traps-right", count=len(sums), sums=capital(listed(sums)))
        ),
        why_not=lambda picked: say("missed" if picked < set(regions(found)) else "traps-extra"),
    )


def turns(line: Line) -> PickAll:
    state, task = line.state, traps(line)
    face, steps = state.options.highest, regions(steps_ahead(state)[:-1])
    says = say("turns-right", count=len(state.traps()), steps=listed(state.traps()))
    right = WorkedAnswer(regions(state.traps()), says)
    return replace(task, prompt=say("turns", face=face), regions=steps, right=right)


def feeders(line: Line, *, step: int | None = None) -> PickAll:
    state = line.state
    step = state.step if step is None else step
    if not 1 < step < state.step + state.options.highest or not numbers_near(state, step):
        raise BadInput(say("no-number"), place='"step"')
    right = regions(tile.step for tile in state.feeders(step))

    def why_not(picked: frozenset[str]) -> str:
        for tile in numbers_near(state, step):
            if step_region(tile.step) in picked and tile.trap != step:
                return say("points-elsewhere", face=tile.face, step=tile.step, trap=tile.trap)
        return say("missed")

    return PickAll(
        prompt=say("feeders", step=step),
        look=WhereToLook(say("look-back", step=step)),
        about=regions([step]),
        regions=regions(tile.step for tile in numbers_near(state, step)),
        right=WorkedAnswer(right, pointing(state, step)),
        why_not=why_not,
    )


def claim(line: Line, *, tile: Piece = "letter", side: Side | None = None) -> Number:
    state, then = line.state, lay(line, tile == "letter", SIDES[side] if side else None)
    points = then.state.scores[state.player] - state.scores[state.player]
    found = state.feeders(state.step)
    facts = {"name": NAMES[state.player], "step": state.step, "side": side, "count": points}
    if tile == "number":
        says = say("number-right" if found else "number-right-no-trap", **facts)
    elif points < len(found):
        if side is None:
            raise BadInput(say("needs-side"), place='"side"')
        says = f"{pointing(state, state.step)} {say('claim-cut', **facts)}"
    else:
        says = f"{pointing(state, state.step)} {say('claim-right', **facts)}"
    return Number(
        prompt=say(f"claim-{tile}" + "-side" * (side in ("left", "right")), **facts),
        look=_look_back(state, state.step),
        about=regions([state.step]),
        right=WorkedAnswer(points, says, _ticks(found, "+1") if points == len(found) else ()),
        then=then,
        why_not=lambda _: say("claim-wrong-side" if side else f"claim-wrong-{tile}", **facts),
    )


def pair(line: Line) -> Number:
    """A number and then the next player's letter, of which only the letter can score."""
    state, between = line.state, lay(line, False)
    task, step = claim(between), between.state.step
    points = len(between.state.feeders(step))
    facts = {"name": NAMES[state.player], "rival": NAMES[between.state.player], "next": step}
    says = f"{say('number-right-no-trap')} {each(task.right)[0].says}"
    return replace(
        task,
        prompt=say("pair", step=state.step, face=between.state.path[-1].face, **facts),
        about=regions([state.step, step]),
        right=WorkedAnswer(points, says, _ticks(state.feeders(step), "+1")),
        why_not=lambda _: say("pair-wrong"),
    )


def way(line: Line, *, tile: Piece = "number") -> Pick:
    state = line.state
    lay(line, tile == "letter")
    found = state.feeders(state.step)
    says = f"{pointing(state, state.step)} {say('way-turns' if found else 'way-straight')}"
    ways = [SIDE_NAMES[side] for side in rules.sides(state)]
    marks = [*_ticks(found, say("tag-trap")), *(Mark(name, say("tag-allowed")) for name in ways)]
    return Pick(
        prompt=say(f"way-{tile}", name=NAMES[state.player], step=state.step),
        look=_look_back(state, state.step),
        regions=tuple(SIDES),
        right=[WorkedAnswer(name, says, marks) for name in ways],
        why_not=lambda _: says,
    )


def lies(line: Line, *, side: Literal["left", "right"], following: bool = False) -> Pick:
    state, then = line.state, lay(line, False, SIDES[side])
    facts = {"step": state.step, "next": state.step + 1, "side": side}
    key = "lies-next" if following else "lies"
    return Pick(
        prompt=say(key, **facts),
        look=WhereToLook(say("lies-look"), regions([state.step - 1])),
        regions=(step_region(state.step), *SIDES),
        right=WorkedAnswer(
            side if following else step_region(state.step), say("lies-right", **facts)
        ),
        then=then,
        why_not=lambda _: say("lies-wrong"),
    )


def claimed_turn(line: Line) -> Line:
    """The game after a claim, its markers and the number that follows."""
    if not line.state.feeders(line.state.step):
        raise BadInput(say("no-trap", step=line.state.step), rule="claim")
    return lay(lay(line, True), False)


def swerves(line: Line) -> PickAll:
    state, then = line.state, claimed_turn(line)
    tiles = then.state.path[len(state.path) :]
    last = tiles[-1]
    facts = {"name": NAMES[state.player], "step": state.step, "last": last.step}
    buried = [tile.step for tile in tiles[1:-1] if then.state.feeders(tile.step)]
    says = [
        say("swerves-letter", **facts),
        say("swerves-markers", count=len(buried), steps=listed(buried)),
        say("swerves-number" if last.side else "swerves-no-number", **facts),
    ]
    return PickAll(
        prompt=say("swerves", count=len(tiles) - 2, **facts),
        look=WhereToLook(say("swerves-look", **facts), _look_back(state, state.step).regions),
        regions=regions(tile.step for tile in tiles),
        right=WorkedAnswer(regions(tile.step for tile in tiles if tile.side), " ".join(says)),
        then=then,
        why_not=lambda _: say("swerves-wrong"),
    )


def unlaid(line: Line, *, number: int) -> Number:
    state = line.state
    if not (0 < number <= state.options.highest and state.options.tiles[number]):
        raise BadInput(narration.say("draft-not-in-set", face=number), place='"number"')
    laid = [tile for tile in state.path if tile.face == str(number)]
    facts = {"number": number, "copies": state.options.tiles[number], "laid": len(laid)}
    return Number(
        prompt=say("unlaid", **facts),
        look=WhereToLook(say("unlaid-look", **facts), regions(tile.step for tile in laid)),
        right=WorkedAnswer(
            state.unlaid[number],
            say("unlaid-right", left=state.unlaid[number], **facts),
            counted([tile.step for tile in laid]),
        ),
    )
