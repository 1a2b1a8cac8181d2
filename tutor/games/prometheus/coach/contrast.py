"""What goes differently in two lines of a chase: who claims which trap, and who crashes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from tutor.coach.strategy import Difference
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import MARKER, State, Tile, is_letter
from tutor.language import _, ngettext

_A_WIN = 4
"""How many points a game that ends in one line only is counted as."""
_A_LETTER = 0.4


def contrast(view: State, player: int, one: State, other: State) -> Iterator[Difference]:
    # A line that is cut short says nothing of the steps beyond it.
    reach = min([len(end.path) for end in (one, other) if not end.ending], default=None)
    here, there = (_claims(end.path[view.step - 1 : reach], end) for end in (one, other))
    for owner in range(view.options.players):
        sign = 1 if owner == player else -1
        name = view.options.name(owner)
        gain = one.scores[owner] - other.scores[owner]
        more, less = (here, there) if gain > 0 else (there, here)
        steps = [
            step
            for (who, step), points in more.items()
            if who == owner and points > less[who, step]
        ]
        if gain and steps:
            step = max(steps, key=lambda step: more[owner, step] - less[owner, step])
            points, instead = here[owner, step], there[owner, step]
            yield Difference(
                (owner, step), sign * (points - instead), _claim(name, step, points, instead)
            )
    yield from _ending(view, player, one, other)
    spent = [
        is_letter(tile.face) for end in (one, other) for tile in end.path[view.step - 1 : view.step]
    ]
    if spent == [False, True] and one.scores[player] >= other.scores[player]:
        says = _(
            "{name} keeps a letter for a later trap, and scores no less.",
            name=view.options.name(player),
        )
        yield Difference("letter", _A_LETTER, says)


def _claims(tiles: Sequence[Tile], state: State) -> Counter[tuple[int | None, int]]:
    """The markers that each of these letters brought, by its player and its step."""
    found = Counter[tuple[int | None, int]]()
    for tile in tiles:
        if is_letter(tile.face):
            markers = takewhile(lambda after: after.face == MARKER, state.path[tile.step :])
            found[tile.owner, tile.step] = len(list(markers))
    return found


def _claim(name: str, step: int, points: int, instead: int) -> str:
    if not points:
        return ngettext(
            "{name} does not get the point on step {step}.",
            "{name} does not get the {count} points on step {step}.",
            instead,
            name=name,
            step=step,
        )
    if instead:
        return _(
            "{name} scores {points} on step {step}, not {instead}.",
            name=name,
            step=step,
            points=points,
            instead=instead,
        )
    return ngettext(
        "{name} claims a point on step {step}.",
        "{name} claims {count} points on step {step}.",
        points,
        name=name,
        step=step,
    )


def _ending(view: State, player: int, one: State, other: State) -> Iterator[Difference]:
    here, there = rules.result(one), rules.result(other)
    swing = _A_WIN * (
        (here.worth(player) if here else 0.5) - (there.worth(player) if there else 0.5)
    )
    if here and here.winner is not None and swing:
        name = view.options.name(here.winner)
        says = _("The chase ends on step {step}, with {name} ahead.", step=len(one.path), name=name)
        yield Difference("ending", swing, says)
    elif there and there.winner is not None and swing:
        name = view.options.name(there.winner)
        says = _(
            "The chase does not end on step {step}, with {name} ahead.",
            step=len(other.path),
            name=name,
        )
        yield Difference("ending", swing, says)
