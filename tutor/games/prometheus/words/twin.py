"""The board's text twin, for those who cannot see it, and the labels of its regions."""

from collections.abc import Iterator, Mapping

from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import (
    LEFT,
    MARKER,
    RIGHT,
    STRAIGHT,
    UNKNOWN,
    Ending,
    State,
    Tile,
)
from tutor.games.prometheus.words.wording import name_scores, name_tiles
from tutor.language import _, listed, ngettext, phrase

_DESCRIBED = 60
"""The text twin lists only the path's latest tiles."""

_CRASHES = {
    Ending.PATH: phrase("Prometheus has crashed into his own path."),
    Ending.EDGE: phrase("Prometheus has crashed at the table's edge."),
    Ending.OBSTACLE: phrase("Prometheus has crashed into an obstacle."),
}
_BLOCKERS = {
    Ending.PATH: phrase("Then comes the path."),
    Ending.EDGE: phrase("Then comes the table's edge."),
    Ending.OBSTACLE: phrase("Then comes an obstacle."),
}


def describe(view: State, spoilers: bool, /) -> list[str]:
    lines = [
        (
            ngettext("The path has {count} tile.", "The path has {count} tiles.", len(view.path))
            if view.path
            else _("The table is empty.")
        )
    ]
    lines += [f"{tile_label(tile)}." for tile in view.path[-_DESCRIBED:]]
    if view.ending in _CRASHES:
        lines.append(str(_CRASHES[view.ending]))
    elif not view.ending:
        lines += _ahead(view, spoilers)
    lines += [holdings(view, player) for player in range(view.options.players)]
    if not view.options.real:
        lines.append(pile_label(view))
    if spoilers:
        lines.append(_("Points: {scores}.", scores=name_scores(view, range(len(view.scores)))))
    return lines


def tile_label(tile: Tile) -> str:
    step, face = tile.step, tile.face
    if face == MARKER:
        return _("Step {step}: {name}'s marker", step=step, name=NAMES[tile.owner or 0])
    if tile.trap:
        if tile.side == LEFT:
            return _("Step {step}: number {face}, turning left", step=step, face=face)
        if tile.side == RIGHT:
            return _("Step {step}: number {face}, turning right", step=step, face=face)
        return _("Step {step}: number {face}", step=step, face=face)
    if tile.side == LEFT:
        return _("Step {step}: letter {face}, turning left", step=step, face=face)
    if tile.side == RIGHT:
        return _("Step {step}: letter {face}, turning right", step=step, face=face)
    return _("Step {step}: letter {face}", step=step, face=face)


def coming_label(view: State, step: int, traps: Mapping[int, int]) -> str:
    if step in traps:
        return ngettext(
            "Step {step}: a trap worth {count} point",
            "Step {step}: a trap worth {count} points",
            traps[step],
            step=step,
        )
    if step == view.step:
        return _("Step {step}: the next tile goes here", step=step)
    return _("Step {step}: still to come", step=step)


def pile_label(view: State) -> str:
    if not view.pile:
        return _("The pile is empty.")
    return ngettext("The pile has {count} number.", "The pile has {count} numbers.", len(view.pile))


def holdings(view: State, player: int) -> str:
    name, hand = view.options.name(player), view.hands[player]
    if not hand:
        numbers = _("Player {name}: holds no numbers.", name=name)
    elif UNKNOWN in hand:
        numbers = ngettext(
            "Player {name}: holds {count} hidden number.",
            "Player {name}: holds {count} hidden numbers.",
            len(hand),
            name=name,
        )
    else:
        numbers = _("Player {name}: holds {hand}.", name=name, hand=listed(hand))
    letters = ngettext(
        "{name} has {count} letter left.",
        "{name} has {count} letters left.",
        view.letters[player],
        name=name,
    )
    return f"{numbers} {letters}"


def _ahead(view: State, spoilers: bool) -> Iterator[str]:
    yield _(
        "It is {name}'s turn, and the next tile is step {step}.",
        name=view.options.name(view.player),
        step=view.step,
    )
    for side in (STRAIGHT, LEFT, RIGHT):
        free, blocker = view.room(side)
        if not (view.options.real and blocker is Ending.EDGE):
            yield f"{_room(side, free)} {_BLOCKERS[blocker]}"
    for step, feeders in view.traps().items() if spoilers else ():
        yield ngettext(
            "Step {step} is a trap worth {count} point, set by {feeders}.",
            "Step {step} is a trap worth {count} points, set by {feeders}.",
            len(feeders),
            step=step,
            feeders=name_tiles(feeders),
        )


def _room(side: str, free: int) -> str:
    """What a sighted player sees from the next cell: how far it is to whatever is in the way."""
    if side == LEFT:
        return ngettext(
            "To the left, {count} cell is free.", "To the left, {count} cells are free.", free
        )
    if side == RIGHT:
        return ngettext(
            "To the right, {count} cell is free.", "To the right, {count} cells are free.", free
        )
    return ngettext(
        "Straight on from there, {count} cell is free.",
        "Straight on from there, {count} cells are free.",
        free,
    )
