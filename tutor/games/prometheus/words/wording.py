"""The names of things, as they stand inside a sentence."""

from collections.abc import Iterable, Sequence

from tutor.games.prometheus.rules.state import State, Tile
from tutor.language import You, _, listed


def names(view: State, /) -> list[str]:
    return [view.options.name(player) for player in range(view.options.players)]


def at_step(step: int) -> str:
    """The place of a fault."""
    return _("Step {step}", step=step)


def a_number(number: int) -> str:
    return _("an 8") if number == 8 else _("a {number}", number=number)


def name_numbers(numbers: Iterable[tuple[object, int]], *, opening: bool = False) -> str:
    """Numbers with their steps: "the 4 on step 1 and the 3 on step 2".

    With `opening`, they are the first words of their sentence.
    """
    return listed(
        _("The {face} on step {step}", face=face, step=step)
        if opening and not index
        else _("the {face} on step {step}", face=face, step=step)
        for index, (face, step) in enumerate(numbers)
    )


def name_tiles(tiles: Iterable[Tile], *, opening: bool = False) -> str:
    return name_numbers(((tile.face, tile.step) for tile in tiles), opening=opening)


def name_steps(view: State, steps: Iterable[int], *, opening: bool = False) -> str:
    return name_tiles((view.path[step - 1] for step in steps), opening=opening)


def name_scores(view: State, players: Sequence[int]) -> str:
    """A sentence on these players' scores, without its full stop."""
    said = listed(
        _("{name} has {points}", name=view.options.name(p), points=view.scores[p]) for p in players
    )
    is_you = isinstance(view.options.name(players[0]), You)
    return said[:1].upper() + said[1:] if is_you else said
