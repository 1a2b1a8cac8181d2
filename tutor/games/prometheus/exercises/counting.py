"""Counting along the path, as every question and misreading does."""

from collections.abc import Iterable, Sequence
from typing import Literal

from tutor.course.tasks import WhereToLook
from tutor.errors import BadInput
from tutor.games.prometheus.rules.state import SIDE_NAMES, State, Tile, step_region
from tutor.games.prometheus.words.wording import name_tiles
from tutor.language import _, ngettext, pgettext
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
        raise no_such_number()
    return found[-1]


def trap_choices(state: State, tile: Tile) -> range:
    return range(tile.step + 1, tile.step + state.options.highest + 4)


def pointing(state: State, step: int) -> str:
    feeders = state.feeders(step)
    return (
        ngettext(
            "{feeders} points at step {step}.",
            "{feeders} point at step {step}.",
            len(feeders),
            feeders=name_tiles(feeders, opening=True),
            step=step,
        )
        if feeders
        else _("No number points at step {step}.", step=step)
    )


def look_back(state: State, step: int) -> WhereToLook:
    near = [tile.step for tile in numbers_near(state, step)]
    reach = [at for at in near if at + state.options.highest >= step]
    return WhereToLook(
        _(
            "Count on from each of the last few numbers. Which ones end exactly on step {step}?",
            step=step,
        ),
        regions(reach),
    )


def no_such_number() -> BadInput:
    return BadInput(
        _("This question needs a number that the position does not have there."), place='"step"'
    )


def ticks(tiles: Iterable[Tile], tag: str) -> list[Mark]:
    return [Mark(step_region(tile.step), tag) for tile in tiles]


def trap_tag(step: int) -> Mark:
    return Mark(step_region(step), pgettext("a tag on the board", "trap"))
