"""What is not on the table yet: one hand in full, every player's holdings, and the pile."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tutor.games.prometheus.drawing import art
from tutor.games.prometheus.drawing.focus import Focus
from tutor.games.prometheus.drawing.gestures import held_region
from tutor.games.prometheus.drawing.medallion import medallion
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import UNKNOWN, State, is_letter
from tutor.games.prometheus.words.twin import holdings, pile_label
from tutor.language import _, cached, ngettext
from tutor.pictures import palette, text
from tutor.pictures.palette import CLAY, GOLD, INK, MUTED, PAPER, SAND
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Box, Circle, Group, Poly, Rect, Region, Shape, Text

WIDTH = 236
"""Beside the table."""
_SEAT, _SEAT_WIDTH, _HAND = 36, 82, 58


class _Piece(NamedTuple):
    shape: Shape
    region: Region | None = None


def shows_hand(view: State, focus: Focus) -> bool:
    return any(map(any, view.hands)) or any(name.startswith("hand:") for name in focus.named)


def is_needed(view: State, focus: Focus) -> bool:
    return shows_hand(view, focus) or any(n.startswith(("pile", "player")) for n in focus.named)


def height(view: State, width: float, hand: bool) -> float:
    """Below the table."""
    rows = -(-(view.options.players + 1) // int((width - 8) / _SEAT_WIDTH))
    return rows * _SEAT + 8 + _HAND * hand


def draw(view: State, focus: Focus, scene: Scene, area: Box) -> tuple[list[Shape], list[Region]]:
    players, holder = view.options.players, _holder(view, focus, scene)
    beside = area.width <= WIDTH
    inner = area.grown(-10 if beside else -4)
    rule = ((area.x, area.y), (area.x, area.bottom) if beside else (area.right, area.y))
    pieces = [_Piece(Rect(area, SAND)), _Piece(Poly(rule, None, INK, 2, False))]
    if beside:
        hand = Box(inner.x, inner.bottom - 96, inner.width, 96)
        pitch = min((hand.y - 30 - inner.y) / (players + 1), 54)
        seats = [
            Box(inner.x, inner.y + pitch * n, inner.width, pitch - 4) for n in range(players + 1)
        ]
        free = Box(inner.x, seats[-1].bottom, inner.width, hand.y - 26 - seats[-1].bottom)
        if (size := min(free.height - 20, 180)) >= 96:
            pieces.append(_Piece(medallion(Box(*free.centre, 0, 0).grown(size / 2))))
        title = _("{name}'s tiles", name=NAMES[holder])
        pieces.append(_Piece(Text(inner.x + 2, hand.y - 14, title, 14, INK, "left", True)))
    else:
        hand = Box(inner.x + 4, inner.bottom - _HAND + 4, inner.width - 8, _HAND - 4)
        across = min(int(inner.width / _SEAT_WIDTH), players + 1)
        pitch = inner.width / across
        seats = [
            Box(
                inner.x + pitch * (n % across),
                inner.y + _SEAT * (n // across),
                pitch - 2,
                _SEAT - 2,
            )
            for n in range(players + 1)
        ]
    acting = _acting(view, scene)
    for player, box in enumerate(seats[:-1]):
        seat = _seat(player, view.hands[player], view.letters[player], player == acting, box)
        pieces.append(_Piece(seat, Region(f"player:{NAMES[player]}", box, holdings(view, player))))
    pile = Region("pile", seats[-1], pile_label(view))
    pieces.append(_Piece(_pile(len(view.pile), pile.box, "pile" in focus.lit), pile))
    if hand.y >= seats[-1].bottom:
        pieces += _hand(view, focus, holder, hand, rows=2 if beside else 1)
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


@cached(128)
def _seat(player: int, hand: tuple[int, ...], letters: int, acting: bool, box: Box) -> Group:
    roomy = box.width >= 140
    radius, y = 13 if roomy else 10, box.centre[1]
    x = box.x + radius + (7 if roomy else 3)
    left, room = x + radius + (8 if roomy else 3), box.right - x - radius - 5
    shapes: list[Shape] = [
        Rect(box, PAPER if acting else None, INK if acting else CLAY, 2 if acting else 1, 8),
        Circle(x, y, radius, palette.PLAYERS[player]),
        Text(x, y, NAMES[player], radius + 3, PAPER, bold=True),
    ]
    if roomy and box.height >= 40 and 0 < len(hand) <= 6:
        for at, number in enumerate(hand):
            tile = Box(left + 22 * at, y - 18, 20, 20)
            shapes.append(art.face_up(tile, str(number)) if number else art.face_down(tile))
        below = y + 11
    else:
        known = " ".join(map(str, hand)) if hand and UNKNOWN not in hand else ""
        count = ngettext("{count} tile", "{count} tiles", len(hand))
        fits = [w for w in (known, known.replace(" ", "")) if w and text.width(w, 12, True) <= room]
        shapes.append(Text(left, y - 7, (*fits, count)[0], art.SMALL, INK, "left", bool(fits)))
        below = y + 7
    unlaid = ngettext("{count} letter", "{count} letters", letters)
    shapes.append(Text(left, below, unlaid, art.SMALL, MUTED, "left"))
    return Group(tuple(shapes))


@cached(64)
def _pile(count: int, box: Box, lit: bool) -> Group:
    side, y = min(box.height - 12, 30), box.centre[1]
    top = Box(box.x + 5, y - side / 2 - 2, side, side)
    shapes: list[Shape] = [Rect(box, GOLD, INK, 1.5, 8)] if lit else []
    if count > 1:
        shapes.append(Rect(top._replace(x=top.x + 3, y=top.y + 3), art.NUMBER, INK, 1, side / 8))
    shapes.append(art.face_down(top) if count else Rect(top, None, MUTED, 1, side / 8, True))
    left = top.right + 7
    shapes.append(Text(left, y - 7, _("Pile"), art.SMALL, INK, "left", True))
    tally = ngettext("{count} left", "{count} left", count) if count else _("empty")
    shapes.append(Text(left, y + 7, tally, art.SMALL, INK, "left"))
    return Group(tuple(shapes))


def _hand(view: State, focus: Focus, player: int, area: Box, rows: int) -> Iterator[_Piece]:
    """The letters, then the numbers. Equal tiles are one region, and stack if room is short."""
    name, hand, letters = NAMES[player], view.hands[player], view.letters[player]
    if UNKNOWN in hand and (
        asked := [n for n in range(10) if held_region(player, n) in focus.named]
    ):
        hand = tuple(sorted({*asked, *hand} - {UNKNOWN}))
    stacks = [(name, letters), *((str(number), len(list(same))) for number, same in groupby(hand))]
    widths = [count if len(hand) <= 5 else 1 for _face, count in stacks]
    widths[0] = letters if rows > 1 and 0 < letters <= 5 else 1
    across = 5 if rows > 1 else max(sum(widths), 6)
    pitch, slot = min(area.width / across, area.height / rows), 0
    for (face, count), width in zip(stacks, widths, strict=True):
        x = area.centre[0] + pitch * (slot % across - across / 2) + 3.5
        y = area.y + area.height / rows * (slot // across) + 3
        tiles = [Box(x + pitch * at, y, pitch - 7, pitch - 7) for at in range(width)]
        slot += across if rows > 1 and face == name and len(stacks) <= 6 else width
        owner = player if face == name else None
        shapes = tuple(_stack(tile, face, owner, count if width == 1 else 1) for tile in tiles)
        label = _held_label(face, count)
        region = Region(
            held_region(player, face), tiles[0]._replace(width=pitch * width - 7), label
        )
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
    if not count:
        gone = Text(*box.centre, face, max(box.height * 0.5, art.SMALL), MUTED)
        return Group((Rect(box, None, MUTED, 1, box.width / 8, True), gone))
    top = art.face_down(box) if face == str(UNKNOWN) else art.face_up(box, face, owner)
    if count == 1:
        return top
    badge = Box(box.right - 22, box.bottom - 15, 23, 15)
    tally = Text(*badge.centre, f"×{count}", art.SMALL, INK, bold=True)
    return Group((top, Rect(badge, PAPER, INK, 1, 7), tally))
