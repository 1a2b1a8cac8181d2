"""A move as short text: `play dragon 0,1`, `magic a b`, `burn ivy`, `capture 0`, `copy a b`."""

import re
from typing import assert_never

from tutor.errors import BadInput
from tutor.games.pyramid.rules.state import Burn, Capture, Copy, Magic, Move, Play, Restore
from tutor.language import _


def write_move(move: Move) -> str:
    match move:
        case Play(card, (row, column)):
            return f"play {card} {row},{column}"
        case Magic(card, other):
            return f"magic {card} {other}".strip()
        case Capture(deck):
            return f"capture {deck}"
        case Copy(copier, card):
            return f"copy {copier} {card}"
        case Burn() | Restore():
            return " ".join((move.power, *move.cards))
        case _:
            assert_never(move)


def read_move(text: str) -> Move:
    match re.findall(r"[^\s,]+", text[:1000]):
        case ["play", card, row, column] if re.fullmatch(r"[0-9] -?[0-9]", f"{row} {column}"):
            return Play(card, (int(row), int(column)))
        case ["magic"]:
            return Magic()
        case ["magic", card, ("0" | "1") as deck]:
            return Magic(card, int(deck))
        case ["magic", card, other]:
            return Magic.of(card, other)
        case ["burn", *cards]:
            return Burn(tuple(cards))
        case ["restore", *cards]:
            return Restore(tuple(cards))
        case ["capture", ("0" | "1") as deck]:
            return Capture(int(deck))
        case ["copy", copier, card]:
            return Copy(copier, card)
    raise BadInput(
        _(
            '"{text}" is not a move. A move reads like "play dragon 0,1" or "capture 0".',
            text=text[:40],
        )
    )


def move_keys(move: Move) -> dict[str, object]:
    """A move with the keys that it has in a record."""
    match move:
        case Play(card, at):
            return {"card": card, "at": list(at)}
        case Magic(card, other):
            return {"magic": [card, other] if card else []}
        case Capture(deck):
            return {"capture": deck}
        case Copy(copier, card):
            return {"copies": {copier: card}}
        case Burn() | Restore():
            return {move.power: list(move.cards)}
        case _:
            assert_never(move)
