"""Questions on numbers and where their traps fall."""

from tutor.course.tasks import Number, Pick, PickAll, WhereToLook, WorkedAnswer
from tutor.errors import BadInput
from tutor.games.prometheus.exercises.counting import (
    counted,
    look_back,
    no_such_number,
    number_on,
    numbers_near,
    pointing,
    regions,
    trap_choices,
    trap_tag,
)
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules.state import State, Tile, step_region
from tutor.language import _, ngettext


def trap(line: Line, *, step: int | None = None) -> Pick:
    tile = number_on(line.state, step)
    steps = range(tile.step + 1, tile.trap + 1)
    return Pick(
        prompt=_(
            "Where does the {face} on step {step} set its trap?",
            face=tile.face,
            step=tile.step,
        ),
        look=WhereToLook(
            _(
                "Put your finger on the {face}. "
                "Move it to step {next} and say “one”, then keep going.",
                face=tile.face,
                next=tile.step + 1,
            ),
            regions([tile.step]),
        ),
        about=regions([tile.step]),
        regions=regions(trap_choices(line.state, tile)),
        right=WorkedAnswer(
            step_region(tile.trap),
            _(
                "The {face} is on step {step}, and {step} + {face} = {trap}. "
                "Its trap is on step {trap}.",
                face=tile.face,
                step=tile.step,
                trap=tile.trap,
            ),
            [*counted(steps), trap_tag(tile.trap)],
        ),
        why_not=lambda region: ngettext(
            "That is {count} step after the {face}. Its trap is {face} steps after it.",
            "That is {count} steps after the {face}. Its trap is {face} steps after it.",
            int(region.partition(":")[2]) - tile.step,
            face=tile.face,
        ),
    )


def steps_ahead(state: State) -> range:
    return range(state.step, state.step + state.options.highest + 1)


def traps(line: Line) -> PickAll:
    state = line.state
    found = state.traps()
    aims = [_aim(tile) for tiles in found.values() for tile in tiles]

    def why_not(picked: frozenset[str]) -> str:
        if picked < set(regions(found)):
            return _missed()
        return _("One of those steps has no trap. Add each number to its own step.")

    return PickAll(
        prompt=_("Pick every step ahead that has a trap."),
        look=WhereToLook(
            _("Take the last few numbers one at a time. Add each to its own step."),
            look_back(state, state.step).regions,
        ),
        regions=regions(steps_ahead(state)),
        right=WorkedAnswer(
            regions(found), " ".join(aims) or _("Every trap is already behind him.")
        ),
        why_not=why_not,
    )


def feeders(line: Line, *, step: int | None = None) -> PickAll:
    state = line.state
    step = state.step if step is None else step
    if not 1 < step < state.step + state.options.highest or not numbers_near(state, step):
        raise no_such_number()
    right = regions(tile.step for tile in state.feeders(step))

    def why_not(picked: frozenset[str]) -> str:
        for tile in numbers_near(state, step):
            if step_region(tile.step) in picked and tile.trap != step:
                return _aim(tile)
        return _missed()

    return PickAll(
        prompt=_("Pick every number that points at step {step}.", step=step),
        look=WhereToLook(look_back(state, step).says),
        about=regions([step]),
        regions=regions(tile.step for tile in numbers_near(state, step)),
        right=WorkedAnswer(right, pointing(state, step)),
        why_not=why_not,
    )


def unlaid(line: Line, *, number: int) -> Number:
    state = line.state
    if not (0 < number <= state.options.highest and state.options.tiles[number]):
        raise BadInput(
            _("The tile set has no {face}. Change the tile, or the set.", face=number),
            place='"number"',
        )
    laid = [tile for tile in state.path if tile.face == str(number)]
    return Number(
        prompt=_(
            "The game has {copies} of each number. "
            "How many {number}s are not face up on the table?",
            copies=state.options.tiles[number],
            number=number,
        ),
        look=WhereToLook(
            _(
                "Count the {number}s on the path, and take them from {copies}.",
                number=number,
                copies=state.options.tiles[number],
            ),
            regions(tile.step for tile in laid),
        ),
        right=WorkedAnswer(
            state.unlaid[number],
            _(
                "The path shows {laid}, and {copies} − {laid} = {left}. "
                "The rest are in hands, in the pile or face down.",
                laid=len(laid),
                copies=state.options.tiles[number],
                left=state.unlaid[number],
            ),
            counted([tile.step for tile in laid]),
        ),
    )


def _aim(tile: Tile) -> str:
    return _(
        "The {face} on step {step} points at step {trap}.",
        face=tile.face,
        step=tile.step,
        trap=tile.trap,
    )


def _missed() -> str:
    return _("You missed at least one. Count on from every number, not only the last.")
