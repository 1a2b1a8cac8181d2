"""Editing a position: a click selects a tile, or sets or clears an obstacle."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.games.prometheus.editor.draft import Draft
from tutor.games.prometheus.formats import typed
from tutor.games.prometheus.formats.option_fields import OPTIONS, typed_cells, typed_count
from tutor.games.prometheus.rules.options import (
    MAX_TILES,
    NAMES,
    read_obstacles,
    read_options,
    write_options,
)
from tutor.games.prometheus.rules.state import (
    LEFT,
    MARKER,
    RIGHT,
    UNKNOWN,
    Move,
    State,
    step_region,
)
from tutor.games.prometheus.words.wording import name_tiles
from tutor.lab.editing import Control, Editor, Item, Look
from tutor.language import _, listed, number
from tutor.pictures.scene import Scene

_OPTIONS = {option.name: option for option in OPTIONS}


class Editing(NamedTuple):
    """A draft, and the tile that is selected in it."""

    draft: Draft
    selected: int | None = None
    """An index into the draft's tiles."""


class _Editor:
    def begin(self, state: State, /) -> Editing:
        return Editing(Draft.of(state))

    def preview(self, editing: Editing, /) -> State:
        return editing.draft.preview()

    def check(self, editing: Editing, /) -> State | list[BadInput]:
        return editing.draft.check()

    def scene(self, editing: Editing, /) -> Scene:
        step = _step(editing)
        return Scene(targets=frozenset({"cells"}), picked=(step_region(step),) if step else ())

    def prompt(self, editing: Editing, /) -> str:
        if step := _step(editing):
            return _("Change step {step}, or click it again to let it go.", step=step)
        return _("Click a tile to change it, or an empty cell to put a rock there.")

    def click(self, editing: Editing, region: str, /) -> Editing:
        kind, _colon, which = region.partition(":")
        draft = editing.draft
        if kind == "cell":
            column, row = map(int, re.findall(r"-?\d+", which))
            rocks = draft.options.obstacles ^ {(column, row)}
            return Editing(draft._replace(options=draft.options._replace(obstacles=rocks)))
        if kind == "step" and int(which) < draft.preview().step:
            index = draft.index_at(int(which))
            return Editing(draft, None if index == editing.selected else index)
        return Editing(draft)

    def controls(self, editing: Editing, /) -> list[Control]:
        draft, names = editing.draft, NAMES[: len(editing.draft.hands)]
        numbers = map(str, draft.options.numbers)
        faces = {face: face for face in (*numbers, *names)}
        if editing.selected is not None:
            face, side = draft.tiles[editing.selected]
            turns = {LEFT: _("Left"), RIGHT: _("Right")}
            removals = {"one": _("This tile"), "rest": _("All from here on")}
            return [
                Control("face", _("Make it"), Look.BUTTONS, face, faces),
                *([Control("side", _("Turn"), Look.BUTTONS, side, turns)] if side else []),
                Control("insert", _("Put in before it"), Look.BUTTONS, choices=faces),
                Control("remove", _("Take away"), Look.BUTTONS, choices=removals),
            ]
        options = write_options(draft.options)
        return [
            Control("add", _("Add a tile"), Look.BUTTONS, choices=faces),
            Control(
                "to_move", _("To move"), Look.BUTTONS, NAMES[draft.player], {n: n for n in names}
            ),
            Control("path", _("The path"), Look.TEXT, "".join(map(str, draft.tiles))),
            *(
                Control(
                    f"hand_{name.lower()}",
                    _("{name}’s hand", name=name),
                    Look.TEXT,
                    _hand_text(hand),
                )
                for name, hand in zip(names, draft.hands, strict=False)
            ),
            Control("pile", _("Tiles in the pile"), Look.TEXT, str(len(draft.preview().pile))),
            *(
                Control(
                    name, str(_OPTIONS[name].label), Look.TEXT, _OPTIONS[name].show(options[name])
                )
                for name in ("players", "table", "obstacles")
            ),
        ]

    def change(self, editing: Editing, name: str, value: str, /) -> Editing:
        draft, at = editing
        tiles = list(draft.tiles)
        match name:
            case "face" if at is not None:
                tiles[at] = tiles[at]._replace(face=value)
            case "side" if at is not None:
                tiles[at] = tiles[at]._replace(side=value)
            case "insert" if at is not None:
                tiles.insert(at, Move(value))
            case "remove" if at is not None:
                del tiles[at : at + 1 if value == "one" else None]
                at = None
            case "add":
                tiles += _read_path(value)
            case "path":
                tiles = _read_path(value)
            case _:
                return Editing(_set(draft, name, value))
        return Editing(_with_path(draft, tiles), at)

    def rebuilt(self, end: State, player: int, /) -> None:
        return None

    def itemise(self, state: State, /) -> Iterator[Item]:
        left = list(state.scores)
        for tile in state.path:
            if tile.owner is not None and tile.face != MARKER and tile.owner < len(left):
                feeders = state.feeders(tile.step)
                if points := min(len(feeders), left[tile.owner]):
                    left[tile.owner] -= points
                    cause = _(
                        "Step {step}, from {feeders}", step=tile.step, feeders=name_tiles(feeders)
                    )
                    yield Item(tile.owner, cause, points)


def _step(editing: Editing) -> int | None:
    laid = [tile.step for tile in editing.draft.preview().path if tile.face != MARKER]
    return None if editing.selected is None else laid[editing.selected]


def _hand_text(hand: tuple[int, ...]) -> str:
    return " ".join(map(str, hand))


def _read_path(text: str) -> list[Move]:
    return [Move(tile.face, tile.side) for tile in typed.read_tiles(text)[0]]


def _with_path(draft: Draft, tiles: list[Move]) -> Draft:
    """A changed tile moves the traps after it, so turns are added and taken away to match."""
    if len(tiles) > MAX_TILES:
        raise BadInput(_("A path may have up to {most} tiles.", most=number(MAX_TILES)))
    written = typed.read_tiles("".join(tile.face for tile in tiles))[0]
    fitted = tuple(
        Move(tile.face, (tile.side or LEFT) if place.feeders else "")
        for tile, place in zip(tiles, written, strict=True)
    )
    if fitted and fitted[-1].face in NAMES[: len(draft.hands)]:
        draft = draft._replace(player=NAMES.index(fitted[-1].face))
    return draft._replace(tiles=fitted)


def _set(draft: Draft, name: str, value: str) -> Draft:
    names = list(NAMES[: len(draft.hands)])
    if name == "to_move":
        if value.upper() not in names:
            raise BadInput(_("The players are {names}.", names=listed(names)))
        return draft._replace(player=names.index(value.upper()))
    if name == "pile":
        size = typed_count(value)
        if not 0 <= size <= MAX_TILES:
            raise BadInput(
                _("This should be from {least} to {most}.", least=0, most=number(MAX_TILES))
            )
        return draft._replace(pile=(*draft.pile, *[UNKNOWN] * size)[:size])
    if name.startswith("hand_") and name[5:].upper() in names:
        if len(value) > 100 or re.search(r"[^1-9\s,;()\[\]]", value):
            raise BadInput(_("Type the numbers, like this: 2 3 3 5"))
        hands = list(draft.hands)
        hands[names.index(name[5:].upper())] = tuple(sorted(map(int, re.findall("[1-9]", value))))
        return draft._replace(hands=tuple(hands))
    if name == "obstacles":
        rocks = read_obstacles(typed_cells(value))
        return draft._replace(options=draft.options._replace(obstacles=rocks))
    if name in ("players", "table"):
        read = getattr(read_options({name: _OPTIONS[name].parse(value)}), name)
        options = draft.options._replace(**{name: read})
        hands = [*draft.hands, *[()] * options.players][: options.players]
        return draft._replace(options=options, hands=tuple(hands), player=draft.player % len(hands))
    raise BadInput(_("There is nothing of that name to change."))


EDITOR: Editor[State, Editing] = _Editor()
