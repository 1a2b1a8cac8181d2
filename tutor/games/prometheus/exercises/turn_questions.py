"""Questions on which way tiles point."""

from dataclasses import replace
from typing import Literal

from tutor.course.tasks import Pick, PickAll, WhereToLook, WorkedAnswer
from tutor.errors import BadInput
from tutor.games.prometheus.exercises.counting import (
    SIDES,
    Piece,
    look_back,
    pointing,
    regions,
    ticks,
)
from tutor.games.prometheus.exercises.positions import lay
from tutor.games.prometheus.exercises.trap_questions import steps_ahead, traps
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import SIDE_NAMES, step_region
from tutor.language import _, listed, ngettext, pgettext, phrase
from tutor.pictures.scene import Mark


def turns(line: Line) -> PickAll:
    state, task = line.state, traps(line)
    face, steps = state.options.highest, regions(steps_ahead(state)[:-1])
    found = state.traps()
    says = (
        ngettext(
            "There is a trap on step {steps}, and a number on a trap must turn.",
            "There are traps on steps {steps}, and a number on a trap must turn.",
            len(found),
            steps=listed(found),
        )
        if found
        else _("No trap lies ahead, so he runs straight.")
    )
    right = WorkedAnswer(regions(found), says)
    return replace(
        task,
        prompt=_(
            "Suppose everyone now lays only {face}s. "
            "Pick each of the next steps where he must turn.",
            face=face,
        ),
        regions=steps,
        right=right,
    )


def way(line: Line, *, tile: Piece = "number") -> Pick:
    state = line.state
    lay(line, tile == "letter")
    found = state.feeders(state.step)
    if found:
        rule = _("It is a trap, so the tile must turn. Either side is allowed.")
    else:
        rule = _("There is no trap, so the tile must point straight on.")
    name, step = NAMES[state.player], state.step
    if tile == "letter":
        prompt = _(
            "{name} lays a letter on step {step}. Pick a way that its arrow may point.",
            name=name,
            step=step,
        )
    else:
        prompt = _(
            "{name} lays a number on step {step}. Pick a way that its arrow may point.",
            name=name,
            step=step,
        )
    says = f"{pointing(state, step)} {rule}"
    ways = [SIDE_NAMES[side] for side in rules.sides(state)]
    allowed = pgettext("a tag on the board", "yes")
    marks = [
        *ticks(found, pgettext("a tag on the board", "trap")),
        *(Mark(way, allowed) for way in ways),
    ]
    return Pick(
        prompt=prompt,
        look=look_back(state, state.step),
        regions=tuple(SIDES),
        right=[WorkedAnswer(way, says, marks) for way in ways],
        why_not=lambda answer: says,
    )


_LIES = {
    "left": phrase("The tile on step {step} will turn left. Pick the cell where that tile lies."),
    "right": phrase("The tile on step {step} will turn right. Pick the cell where that tile lies."),
}
_NEXT_LIES = {
    "left": phrase("The tile on step {step} will turn left. Pick the cell where step {next} goes."),
    "right": phrase(
        "The tile on step {step} will turn right. Pick the cell where step {next} goes."
    ),
}
_LIES_BECAUSE = {
    "left": phrase(
        "Step {step} lies straight ahead, and only its arrow turns. Step {next} goes to the left."
    ),
    "right": phrase(
        "Step {step} lies straight ahead, and only its arrow turns. Step {next} goes to the right."
    ),
}


def lies(line: Line, *, side: Literal["left", "right"], following: bool = False) -> Pick:
    state, then = line.state, lay(line, False, SIDES[side])
    prompt = _NEXT_LIES[side] if following else _LIES[side]
    steps = {"step": state.step, "next": state.step + 1}
    return Pick(
        prompt=prompt(**steps),
        look=WhereToLook(
            _("Every tile goes where the arrow before it points."), regions([state.step - 1])
        ),
        regions=(step_region(state.step), *SIDES),
        right=WorkedAnswer(
            side if following else step_region(state.step), _LIES_BECAUSE[side](**steps)
        ),
        then=then,
        why_not=lambda answer: _("Follow the arrows, one tile at a time."),
    )


def claimed_turn(line: Line) -> Line:
    """The game after a claim, its markers and the number that follows."""
    if not line.state.feeders(line.state.step):
        raise BadInput(
            _("Step {step} is not a trap, so there is nothing to claim.", step=line.state.step),
            rule="claim",
        )
    return lay(lay(line, True), False)


def swerves(line: Line) -> PickAll:
    state, then = line.state, claimed_turn(line)
    tiles = then.state.path[len(state.path) :]
    last = tiles[-1]
    buried = [tile.step for tile in tiles[1:-1] if then.state.feeders(tile.step)]
    says = [
        _("The letter turns on step {step}.", step=state.step),
        (
            ngettext(
                "A marker covers the trap on step {steps}, so it is gone.",
                "Markers cover the traps on steps {steps}, so they are gone.",
                len(buried),
                steps=listed(buried),
            )
            if buried
            else _("Markers go straight.")
        ),
        (
            _("The number lands on a trap on step {last}, and turns.", last=last.step)
            if last.side
            else _("Step {last} has no trap, so the number goes straight.", last=last.step)
        ),
    ]
    return PickAll(
        prompt=ngettext(
            "{name} lays a letter on step {step}, then {count} marker, then a number. "
            "Pick every step that turns.",
            "{name} lays a letter on step {step}, then {count} markers, then a number. "
            "Pick every step that turns.",
            len(tiles) - 2,
            name=NAMES[state.player],
            step=state.step,
        ),
        look=WhereToLook(
            _(
                "Find the traps from step {step} to step {last}. Which kind of tile lands on each?",
                step=state.step,
                last=last.step,
            ),
            look_back(state, state.step).regions,
        ),
        regions=regions(tile.step for tile in tiles),
        right=WorkedAnswer(regions(tile.step for tile in tiles if tile.side), " ".join(says)),
        then=then,
        why_not=lambda answer: _(
            "Take the steps one at a time. Is it a trap? Which kind of tile lands there?"
        ),
    )
