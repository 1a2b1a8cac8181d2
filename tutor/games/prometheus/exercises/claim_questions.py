"""Questions on what a tile earns."""

from dataclasses import replace

from tutor.course.tasks import Number, WorkedAnswer, each
from tutor.errors import BadInput
from tutor.games.prometheus.exercises.counting import (
    SIDES,
    Piece,
    Side,
    look_back,
    pointing,
    regions,
    ticks,
)
from tutor.games.prometheus.exercises.positions import lay
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules.options import NAMES
from tutor.language import _, ngettext


def claim(line: Line, *, tile: Piece = "letter", side: Side | None = None) -> Number:
    state, then = line.state, lay(line, tile == "letter", SIDES[side] if side else None)
    points = then.state.scores[state.player] - state.scores[state.player]
    found = state.feeders(state.step)
    name, step = NAMES[state.player], state.step
    if tile == "number":
        says = (
            _(
                "Step {step} is a trap, so the number turns. But only a letter can earn points.",
                step=step,
            )
            if found
            else _numbers_earn_nothing()
        )
    elif points == len(found):
        says = f"{pointing(state, step)} {_whole_claim(points)}"
    elif side is None:
        raise BadInput(
            _("A crash cuts this claim short, so say which side it turns to."), place='"side"'
        )
    else:
        says = f"{pointing(state, step)} {_cut_claim(name, points)}"
    if side:
        why_not = _(
            "Count the numbers that point at step {step}. Then count the free cells for markers.",
            step=step,
        )
    elif tile == "letter":
        why_not = _("Count how many numbers point at step {step}.", step=step)
    else:
        why_not = _("Look again at what {name} lays. Is it a letter?", name=name)
    return Number(
        prompt=_claim_prompt(name, step, tile, side),
        look=look_back(state, step),
        about=regions([step]),
        right=WorkedAnswer(points, says, ticks(found, "+1") if points == len(found) else ()),
        then=then,
        why_not=lambda answer: why_not,
    )


def _claim_prompt(name: str, step: int, tile: Piece, side: Side | None) -> str:
    match tile, side:
        case "letter", "left":
            return _(
                "{name} lays a letter on step {step}, turning left. "
                "How many points does {name} really get?",
                name=name,
                step=step,
            )
        case "letter", "right":
            return _(
                "{name} lays a letter on step {step}, turning right. "
                "How many points does {name} really get?",
                name=name,
                step=step,
            )
        case "letter", _:
            return _(
                "{name} lays a letter on step {step}. How many points does it earn?",
                name=name,
                step=step,
            )
        case _, "left":
            return _(
                "{name} lays a number on step {step}, turning left. How many points does it earn?",
                name=name,
                step=step,
            )
        case _, "right":
            return _(
                "{name} lays a number on step {step}, turning right. How many points does it earn?",
                name=name,
                step=step,
            )
        case _:
            return _(
                "{name} lays a number on step {step}. How many points does it earn?",
                name=name,
                step=step,
            )


def _whole_claim(points: int) -> str:
    return (
        ngettext("That is {count} point.", "That is {count} points, one for each.", points)
        if points
        else _("The letter earns nothing.")
    )


def _cut_claim(name: str, points: int) -> str:
    return (
        ngettext(
            "But he crashes after {count} marker, so {name} gets only {count} point.",
            "But he crashes after {count} markers, so {name} gets only {count} points.",
            points,
            name=name,
        )
        if points
        else _("But he crashes before any marker fits, so {name} gets nothing.", name=name)
    )


def _numbers_earn_nothing() -> str:
    return _("A number never earns points.")


def pair(line: Line) -> Number:
    """A number and then the next player's letter, of which only the letter can score."""
    state, between = line.state, lay(line, False)
    task, step = claim(between), between.state.step
    points = len(between.state.feeders(step))
    says = f"{_numbers_earn_nothing()} {each(task.right)[0].says}"
    return replace(
        task,
        prompt=_(
            "{name} lays a {face} on step {step}, then {rival} lays a letter on step {next}. "
            "How many points are earned in all?",
            name=NAMES[state.player],
            face=between.state.path[-1].face,
            step=state.step,
            rival=NAMES[between.state.player],
            next=step,
        ),
        about=regions([state.step, step]),
        right=WorkedAnswer(points, says, ticks(state.feeders(step), "+1")),
        why_not=lambda answer: _(
            "Take the two tiles one at a time. Which of them can earn points?"
        ),
    )
