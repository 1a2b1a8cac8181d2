"""What is not on the table yet: one hand in full, every player's holdings, and the pile."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tutor.games.prometheus.drawing import art
from tutor.games.prometheus.drawing.focus import FINGER, Focus
from tutor.games.prometheus.drawing.gestures import held_region
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import UNKNOWN, State, is_letter
from tutor.games.prometheus.words.twin import holdings, pile_label
from tutor.language import ngettext
from tutor.pictures.palette import CLAY, GOLD, INK, MUTED, PAPER, SAND
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Box, Group, Poly, Rect, Region, Shape, Text

_SEAT = 28
_SEAT_WIDTH = 164
_PILE_WIDTH = 62
_OF_THE_TRAY = "pile", "player", "cells"
"""Regions that call for it. The last is the editor's, where any hand may be filled next."""


class _Piece(NamedTuple):
    shape: Shape
    region: Region | None = None


class Tray(NamedTuple):
    area: Box
    seats: tuple[Box, ...] = ()
    pile: Box | None = None
    hand: Box | None = None


def plan(view: State, focus: Focus, scene: Scene, room: Box) -> Tray:
    """The tray at the foot of the room. With nothing to show, it takes none."""
    players, width = view.options.players, room.width - 8
    hand = any(map(any, view.hands)) or any(name.startswith("hand:") for name in focus.named)
    if not (hand or scene.event or any(n.startswith(_OF_THE_TRAY) for n in focus.named)):
        return Tray(Box(room.x, room.bottom, room.width, 0))
    asked = any(name.startswith(("pile", "player")) for name in focus.choices)
    seat, row = FINGER + 4 if asked else _SEAT, 50 if room.height < 420 else 62
    columns = -(-players // 2)
    beside = hand and not asked and width >= columns * _SEAT_WIDTH + 6 * row + _PILE_WIDTH
    under_seats = row if hand else 0
    height = 2 + (row if beside else seat + under_seats) + 2
    area = Box(room.x, room.bottom - height, room.width, height)
    x, y = area.x + 4, area.y + 3
    last = Box(x, y + seat, width, row) if hand and not beside else Box(x, y, width, height - 4)
    pile = Box(last.right - _PILE_WIDTH, last.y, _PILE_WIDTH, last.height - 2)
    if beside:
        pitch = row / 2
        corners = [(x + _SEAT_WIDTH * (n // 2), y + pitch * (n % 2)) for n in range(players)]
        seats = [Box(*corner, _SEAT_WIDTH - 3, pitch - 2) for corner in corners]
        x += columns * _SEAT_WIDTH
    else:
        for_seats = width if hand else width - _PILE_WIDTH
        pitch = min(for_seats / players, _SEAT_WIDTH + 10)
        seats = [Box(x + pitch * n, y, pitch - 3, seat - 2) for n in range(players)]
    return Tray(area, tuple(seats), pile, Box(x, last.y, pile.x - x, row) if hand else None)


def draw(view: State, focus: Focus, scene: Scene, tray: Tray) -> tuple[list[Shape], list[Region]]:
    area, seats, pile, hand = tray
    if not pile:
        return [], []
    rule = Poly(((area.x, area.y), (area.right, area.y)), None, INK, 2, False)
    pieces, acting = [_Piece(Rect(area, SAND)), _Piece(rule)], _acting(view, scene)
    for player, box in enumerate(seats):
        seat = _seat(player, view.hands[player], view.letters[player], player == acting, box)
        pieces.append(_Piece(seat, Region(f"player:{NAMES[player]}", box, holdings(view, player))))
    # Beside things to choose from, a lit pile would look like one of them.
    is_lit = "pile" in focus.lit and not scene.targets
    stack = _pile(None if view.options.real else len(view.pile), pile, is_lit)
    pieces.append(_Piece(stack, Region("pile", pile, pile_label(view))))
    if hand:
        pieces += _hand(view, focus, _holder(view, focus, scene), hand)
    return [piece.shape for piece in pieces], [piece.region for piece in pieces if piece.region]


def _acting(view: State, scene: Scene) -> int | None:
    """The player that the moment is about."""
    if scene.event and scene.event.player is not None and not scene.targets:
        return scene.event.player
    return None if view.ending else view.player


def _holder(view: State, focus: Focus, scene: Scene) -> int:
    """The player whose hand is drawn large."""
    players, acting = range(view.options.players), _acting(view, scene)
    named = [p for p in players if any(n.startswith(held_region(p, "")) for n in focus.named)]
    choices = named or [player for player in players if any(view.hands[player])] or list(players)
    return acting if acting is not None and acting in choices else choices[0]


@lru_cache(maxsize=128)
def _seat(player: int, hand: tuple[int, ...], letters: int, acting: bool, box: Box) -> Group:
    """The player's letters that are left, then their hand. Both are tiles, and so no score."""
    y = box.centre[1]
    shapes: list[Shape] = [
        Rect(box, PAPER if acting else None, INK if acting else CLAY, 2 if acting else 1, 6)
    ]
    for left in reversed(_fanned(box.x + 4, 38, 18, letters)):
        shapes.append(art.tile_under(Box(left, y - 9, 18, 18), player))
    shapes.append(_stack(Box(box.x + 4, y - 9, 18, 18), NAMES[player], player, min(letters, 1)))
    start, room = box.x + 46, box.width - 48
    if 18 * len(hand) <= room + 2:
        for at, number in enumerate(hand):
            tile = Box(start + 18 * at, y - 8, 16, 16)
            shapes.append(art.face_up(tile, str(number)) if number else art.face_down(tile))
    elif room >= 24:
        lefts = _fanned(start, room, 16, len(hand))
        shapes += [art.face_down(Box(left, y - 8, 16, 16)) for left in lefts]
    return Group(tuple(shapes))


def _fanned(start: float, room: float, side: float, count: int) -> list[float]:
    """The left edges of tiles that overlap as much as they must."""
    pitch = min((room - side) / max(count - 1, 1), side * 0.3)
    return [start + pitch * at for at in range(count)]


@lru_cache(maxsize=64)
def _pile(count: int | None, box: Box, lit: bool) -> Group:
    """Nobody has counted the pile on a real table."""
    side, y = min(box.height - 8, 26), box.centre[1]
    top = Box(box.x + 4, y - side / 2 - 1, side, side)
    shapes: list[Shape] = [Rect(box, GOLD, INK, 1.5, 6)] if lit else []
    if count not in (0, 1):
        shapes.append(Rect(top._replace(x=top.x + 3, y=top.y + 3), art.NUMBER, INK, 1, side / 8))
    shapes.append(Rect(top, None, MUTED, 1, side / 8, True) if count == 0 else art.face_down(top))
    if count is not None:
        shapes.append(Text(top.right + 6, y, str(count), 13, INK, "left", True))
    return Group(tuple(shapes))


def _hand(view: State, focus: Focus, player: int, area: Box) -> Iterator[_Piece]:
    """The letters, then the numbers. Equal tiles are one region, and stack if room is short."""
    name = NAMES[player]
    hand = view.hands[player]
    letters = view.letters[player]
    asked = [number for number in range(10) if held_region(player, number) in focus.named]
    if UNKNOWN in hand and asked:
        hand = tuple(sorted({*asked, *hand} - {UNKNOWN}))
    stacks = [(name, letters), *((str(number), len(list(same))) for number, same in groupby(hand))]
    widths = [1, *(count if len(hand) <= 5 else 1 for _face, count in stacks[1:])]
    across = max(sum(widths), 6)
    pitch, slot = min(area.width / across, area.height), 0
    gap = min(max(pitch - FINGER, 1), 7)
    for (face, count), width in zip(stacks, widths, strict=True):
        x, side = area.centre[0] + pitch * (slot - across / 2) + gap / 2, pitch - gap
        y = area.centre[1] - side / 2 - 1
        tiles = [Box(x + pitch * at, y, side, side) for at in range(width)]
        slot += width
        owner = player if face == name else None
        shapes = tuple(_stack(tile, face, owner, count if width == 1 else 1) for tile in tiles)
        box = tiles[0]._replace(width=pitch * width - gap)
        region = Region(held_region(player, face), box, _held_label(face, count))
        yield _Piece(Group(shapes), None if face == str(UNKNOWN) else region)


def _held_label(face: str, count: int) -> str:
    if is_letter(face):
        return ngettext(
            "Letter {face}, {count} left", "Letter {face}, {count} left", count, face=face
        )
    return ngettext(
        "Number {face}, in the hand", "Number {face}, {count} in the hand", count, face=face
    )


@lru_cache(maxsize=128)
def _stack(box: Box, face: str, owner: int | None, count: int) -> Group:
    if count < 1:
        gone = Text(*box.centre, face, max(box.height * 0.5, art.SMALL), MUTED)
        return Group((Rect(box, None, MUTED, 1, box.width / 8, True), gone))
    # A stack shows the edge of each tile that is under the top one.
    pitch = min(3.0, box.width / 4 / count)
    side = box.width - pitch * (count - 1)
    tiles = [Box(box.x + pitch * at, box.y + pitch * at, side, side) for at in range(count)]
    under = [art.tile_under(tile, owner) for tile in reversed(tiles[1:])]
    top = art.face_down(tiles[0]) if face == str(UNKNOWN) else art.face_up(tiles[0], face, owner)
    return Group((*under, top))
